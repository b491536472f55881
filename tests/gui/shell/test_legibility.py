"""In every state of the contact sheet, no text is cut off or overlaps, and no plot is squeezed.

With `SCREENS=all`, as in CI, each state is tried on both screens and in both languages.
Otherwise every third state is tried, on one of those by turns.
"""

import os
from collections import defaultdict
from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QScreen
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QScrollArea, QWidget

from adaboost_gui.gui.blocks.chart import ChartPlot
from adaboost_gui.gui.canvas.widget import Canvas
from docs.contact_sheet import STATES

SCREENS = list(product([(1280, 720), (1366, 768)], ["en", "zh_CN"]))
TITLE_AND_TASK_BARS = 72
WIDGET = 1  # as a kind of paint device
LEAST_CANVAS, LEAST_CHART = 150, 70  # pixels, for the plot without its axes
CASES = [
    pytest.param(name, *screen, id=f"{name}-{screen[0][0]}-{screen[1]}")
    for index, name in enumerate(STATES)
    for screen in (
        SCREENS if os.environ.get("SCREENS") == "all" else [SCREENS[index % 4]] * (index % 3 == 0)
    )
]


def painted_texts(window, monkeypatch):
    """The ink of every text that the program paints, by the widget that it is painted on."""
    texts, draw = defaultdict(list), QPainter.drawText

    def record(painter, *arguments):
        draw(painter, *arguments)
        text, metrics = arguments[-1], QFontMetricsF(painter.font())
        if not text.strip() or painter.device().devType() != WIDGET:
            return
        origin = arguments[0]
        if isinstance(origin, QRectF):
            line = metrics.boundingRect(origin, int(arguments[1]), text)
            origin = QPointF(line.left(), line.top() + metrics.ascent())
        ink = painter.transform().mapRect(metrics.tightBoundingRect(text).translated(origin))
        texts[widget].append((text, ink.adjusted(1, 1, -1, -1)))

    window.repaint()  # so that no other widget is still waiting to be painted
    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", record)
        for each in window.findChildren(QWidget):
            if each.isVisible() and type(each).__module__.startswith("adaboost_gui"):
                widget = each.viewport() if isinstance(each, QAbstractScrollArea) else each
                if not (widget.findChildren(QWidget) or isinstance(widget, QLabel)):
                    widget.repaint()
    return texts


def faults_in_painting(texts):
    for widget, own in texts.items():
        scrolls = widget.parent().objectName() == "sum_strip"
        for text, ink in own:
            room = QRectF(widget.rect())
            if room.intersects(ink) and not (scrolls or room.contains(ink.normalized())):
                yield f"“{text}” is cut off"
            if "…" in text and len(text) > 1 and not scrolls:
                yield f"“{text}” is shortened"
        # The parts of a formula are set by their own rules, with indices that tuck in.
        words = [each for each in own if not hasattr(widget, "sheet") and len(each[0]) > 1]
        for (a, one), (b, other) in combinations(words, 2):
            is_on_markers = a.isdigit() and b.isdigit()
            if one.intersects(other) and not is_on_markers:
                yield f"“{a}” overlaps “{b}”"


def faults_in_widgets(window):
    for each in window.findChildren(QWidget):
        if not each.isVisible():
            continue
        if isinstance(each, Canvas | ChartPlot) and each.centralWidget.isVisible():
            least = LEAST_CANVAS if isinstance(each, Canvas) else LEAST_CHART
            if min(each.box.width(), each.box.height()) * each.zoom < least:
                yield f"{each.objectName()} is {each.box.width():.0f} × {each.box.height():.0f}"
        if isinstance(each, QScrollArea) and each.widget().width() > each.viewport().width():
            yield f"{each.objectName()} is too narrow"
        if isinstance(each, QLabel | QAbstractButton) and each.text():
            wraps = isinstance(each, QLabel) and each.wordWrap()
            is_short = wraps and each.heightForWidth(each.width()) > each.height() + 2
            is_narrow = not wraps and each.minimumSizeHint().width() > each.width() + 2
            whole = QRect(each.mapTo(window, each.rect().topLeft()), each.size())
            if is_short or is_narrow or whole.right() > window.width():
                yield f"“{each.text()}” does not fit"


@pytest.mark.parametrize(("name", "screen", "language"), CASES)
def test_everything_can_be_read(app, monkeypatch, name, screen, language):
    window, (width, height) = app.window, screen
    monkeypatch.setattr(QScreen, "size", lambda _: QRect(0, 0, width, height).size())
    monkeypatch.setattr(window, "setWindowState", lambda _: None)  # off screen, a screen is square
    window.setUpdatesEnabled(False)
    window.resize(width, height - TITLE_AND_TASK_BARS)
    for step in (f"language_{language}", *STATES[name]):
        app.action(step).trigger() if isinstance(step, str) else step(window)
        app.settle()
    if window.view.scene.presenting:
        window.resize(width, height)
    window.setUpdatesEnabled(True)
    app.settle()
    texts = painted_texts(window, monkeypatch)
    assert texts
    faults = [*faults_in_painting(texts), *faults_in_widgets(window)]
    assert not faults, "; ".join(faults)


def test_the_checks_notice_a_window_that_is_too_small(app, monkeypatch):
    app.choose("example_heart_disease", "step", "page_stump")
    app.window.setMinimumSize(0, 0)
    app.window.resize(560, 380)
    app.settle()
    assert any(
        "shortened" in each for each in faults_in_painting(painted_texts(app.window, monkeypatch))
    )
    app.choose("table_picture")
    assert any(each.startswith("canvas") for each in faults_in_widgets(app.window))

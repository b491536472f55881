"""The dialogs of the Help menu."""

import platform
from collections.abc import Iterator
from functools import partial, reduce
from html import escape

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMessageBox,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from adaboost_gui.gui.commands import MENUS
from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.commands.command import Command, Menu
from adaboost_gui.gui.qt.dialogs import Standard, button_box
from adaboost_gui.gui.qt.retranslation import plain
from adaboost_gui.language import Phrase, tr

_GUIDE = {
    Phrase("Points"): Phrase(
        "<b>Click</b> to add a point and <b>right-click</b> for the next class; keys "
        "<b>1</b>–<b>6</b> choose the class. <b>Drag</b> a point to move it, or press <b>F3</b> "
        "to type exact numbers. The <b>wheel</b> zooms, and <b>F</b> fits the view."
    ),
    Phrase("Running"): Phrase(
        "<b>Space</b> or <b>→</b> runs one round, <b>←</b> goes back, <b>P</b> plays, <b>End</b> "
        "runs to the last round and <b>Home</b> resets. The <b>full stop</b> and <b>comma</b> "
        "keys walk through a round in slow motion. The tabs beside the canvas show its working."
    ),
    Phrase("The picture"): Phrase(
        "The dashed line is this round’s stump, and the ringed points are its mistakes. A marker’s "
        "area is the point’s weight <i>after</i> the round. The solid line is the boundary of all "
        "the rounds together, and the shading is stronger where they are surer."
    ),
    Phrase("Teaching"): Phrase(
        "The <b>Teach</b> menu has guided lessons and worksheets. <b>F5</b> presents on the whole "
        "screen, where <b>Page Down</b> and <b>Page Up</b> step and <b>Esc</b> leaves."
    ),
}
_WIDTH = 72  # in letters


def connect_help(window: QWidget, actions: Actions) -> None:
    actions["guide"].triggered.connect(lambda: _show(window, actions["guide"], _guide()))
    actions["shortcuts"].triggered.connect(
        lambda: _show(window, actions["shortcuts"], _shortcuts(actions))
    )
    actions["about"].triggered.connect(lambda: _show_about(window, actions["about"]))


def _guide() -> str:
    return "".join(f"<h3>{tr(title)}</h3><p>{tr(text)}</p>" for title, text in _GUIDE.items())


def _keyed(menu: Menu, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Command]]:
    """Each command that has a key, with the submenus that lead to it."""
    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from _keyed(entry, (*path, plain(tr(entry.title))))
        elif entry and entry.keys:
            yield path, entry


def _shortcuts(actions: Actions) -> str:
    """Made from the menus, so that it cannot fall behind them."""
    rows = []
    for menu in MENUS:
        keyed = [(path, actions[command.name]) for path, command in _keyed(menu)]
        if keyed:
            rows.append(f"<tr><td colspan='2'><h3>{plain(tr(menu.title))}</h3></td></tr>")
        rows += [_row(path, action) for path, action in keyed if action.isVisible()]
    return f"<table width='100%' cellpadding='2'>{''.join(rows)}</table>"


def _row(path: tuple[str, ...], action: QAction) -> str:
    name = escape(" ▸ ".join((*path, plain(action.text()))))
    keys = [key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()]
    listed = reduce(partial(tr, Phrase("{} or {}")), (f"<b>{escape(key)}</b>" for key in keys))
    return f"<tr><td>{name}</td><td>{listed}</td></tr>"


def _show(window: QWidget, action: QAction, text: str) -> None:
    dialog, page = QDialog(window), QTextBrowser()
    dialog.setWindowTitle(action.iconText())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page.setAccessibleName(action.iconText())
    page.document().setDocumentMargin(12)
    buttons = button_box(dialog, Standard.Close)
    column = QVBoxLayout(dialog)
    column.addWidget(page)
    column.addWidget(buttons)
    dialog.ensurePolished()
    page.setHtml(text)
    laid_out = page.document().clone(dialog)
    laid_out.setTextWidth(_WIDTH * page.fontMetrics().averageCharWidth())
    wanted = laid_out.size().toSize() + QSize(40, 3 * buttons.sizeHint().height())
    dialog.resize(wanted.boundedTo(window.size() * 0.9))
    dialog.open()


def _show_about(window: QWidget, action: QAction) -> None:
    from importlib.metadata import version  # slow to load

    parts = ", ".join(f"{name} {version(name)}" for name in ("numpy", "pyqtgraph"))
    paragraphs = (
        tr("Click points, press Step and watch boosting learn."),
        tr(
            "It follows Li Hang’s Statistical Learning Methods. The Chinese translation is "
            "model-written."
        ),
        f"Python {platform.python_version()}, Qt {qVersion()}, {parts}",
    )
    title = f"<h2>{QApplication.applicationName()} {version('adaboost-gui')}</h2>"
    box = QMessageBox(window, text=title + "".join(f"<p>{each}</p>" for each in paragraphs))
    box.setWindowTitle(action.iconText())
    box.setIconPixmap(window.windowIcon().pixmap(QSize(64, 64), window.devicePixelRatioF()))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()

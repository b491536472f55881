"""The Help menu, and its dialogs."""

import platform
from collections.abc import Iterator
from functools import partial, reduce
from html import escape

import numpy as np
import pyqtgraph
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QTextBrowser, QWidget

from adaboost_gui.explain.glossary.terms import TERMS
from adaboost_gui.gui.commands.command import App, Key, Menu
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.dialogs import Dialog, Standard, button_box
from adaboost_gui.gui.qt.translation import plain
from adaboost_gui.gui.shell.hover import as_paragraphs
from adaboost_gui.language import Phrase, tr

MENU = Menu("&Help")
_GUIDE = {
    Phrase("Points"): Phrase(
        "<b>Click</b> to add a point and <b>right-click</b> for the next class; keys "
        "<b>1</b>–<b>6</b> choose the class. <b>Drag</b> a point to move it, or press <b>F3</b> "
        "to type exact numbers. The <b>wheel</b> zooms, and <b>F</b> fits the view."
    ),
    Phrase("Running"): Phrase(
        "<b>Space</b> or <b>→</b> runs one round, <b>←</b> goes back, <b>P</b> plays, <b>End</b> "
        "runs to the last round and <b>Home</b> resets. The names beside Step, or the <b>full "
        "stop</b> and <b>comma</b> keys, walk through a round in slow motion."
    ),
    Phrase("The picture"): Phrase(
        "The title and the key over the canvas say what it shows. A marker’s area is the point’s "
        "weight. <b>D</b> splits the canvas into this round’s learner, on the weights that it saw, "
        "and the ensemble so far. The tabs beside the canvas show the working. Rest the "
        "mouse on any word or symbol to see what it means."
    ),
    Phrase("Teaching"): Phrase(
        "The <b>Teach</b> menu has guided lessons and worksheets. <b>F5</b> presents on the whole "
        "screen, where <b>Page Down</b> and <b>Page Up</b> step and <b>Esc</b> leaves."
    ),
}
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_WIDTH = 72  # in letters


@MENU.command("&How to use it", "The mouse, the keys and the picture", "F1", Key.HelpContents)
def guide(app: App) -> None:
    parts = (f"<h3>{tr(title)}</h3><p>{tr(text)}</p>" for title, text in _GUIDE.items())
    _show(app.window(), app.commands["guide"], "".join(parts))


@MENU.command("&Glossary", "What each word and symbol means", "Shift+F1")
def glossary(app: App) -> None:
    terms = sorted(TERMS, key=lambda term: tr(term.name).casefold())
    _show(app.window(), app.commands["glossary"], as_paragraphs(terms))


@MENU.command("&Keyboard shortcuts", "Every command that has a key", "Ctrl+/")
def shortcuts(app: App) -> None:
    rows = []
    for menu in app.menuBar().findChildren(QMenu, options=_DIRECT):
        if keyed := list(_keyed(menu)):
            rows += [f"<tr><td colspan='2'><h3>{plain(menu.title())}</h3></td></tr>", *keyed]
    table = f"<table width='100%' cellpadding='2'>{''.join(rows)}</table>"
    _show(app.window(), app.commands["shortcuts"], table)


def _keyed(menu: QMenu, path: tuple[str, ...] = ()) -> Iterator[str]:
    """A row for each command that has a key, with the submenus that lead to it."""
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu, options=_DIRECT)}
    for action in menu.actions():
        if action in submenus:
            yield from _keyed(submenus[action], (*path, plain(action.text())))
        elif action.shortcuts() and action.isVisible():
            yield _row(path, action)


def _row(path: tuple[str, ...], action: QAction) -> str:
    name = escape(" ▸ ".join((*path, plain(action.text()))))
    keys = [key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()]
    listed = reduce(partial(tr, Phrase("{} or {}")), (f"<b>{escape(key)}</b>" for key in keys))
    return f"<tr><td>{name}</td><td>{listed}</td></tr>"


def _show(window: QWidget, action: QAction, text: str) -> None:
    dialog = Dialog(window, action.iconText())
    page = QTextBrowser()
    page.setAccessibleName(action.iconText())
    page.document().setDocumentMargin(12)
    buttons = button_box(dialog, Standard.Close)
    vbox(page, buttons, on=dialog)
    dialog.ensurePolished()
    page.setHtml(text)
    laid_out = page.document().clone(dialog)
    laid_out.setTextWidth(_WIDTH * page.fontMetrics().averageCharWidth())
    wanted = laid_out.size().toSize() + QSize(40, 3 * buttons.sizeHint().height())
    dialog.resize(wanted.boundedTo(window.size() * 0.9))
    dialog.open()


@MENU.command("&About AdaBoost GUI", "The version, and what it is built on")
def about(app: App) -> None:
    from importlib.metadata import version  # slow to load

    window = app.window()
    action = app.commands["about"]
    parts = ", ".join(f"{each.__name__} {each.__version__}" for each in (np, pyqtgraph))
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

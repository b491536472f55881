"""The dialogs of the Help menu."""

import math
import platform
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QAction, QFontMetrics, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from adaboost_gui.gui.actions import Actions
from adaboost_gui.gui.menus import MENUS
from adaboost_gui.gui.menus.command import Command, Menu
from adaboost_gui.gui.retranslation import plain
from adaboost_gui.gui.theme import font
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
_COLUMNS = 3


def connect_help(window: QWidget, actions: Actions) -> None:
    actions["guide"].triggered.connect(lambda: _show(window, actions["guide"], _guide(), 560))
    actions["shortcuts"].triggered.connect(
        lambda: _show(window, actions["shortcuts"], _shortcuts(actions), 940)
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
        named: dict[str, list[str]] = {}
        for path, command in _keyed(menu):
            action = actions[command.name]
            keys = [
                key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()
            ]
            # Each class has a command, and they share one line.
            numbered = command.name[-1].isdigit() and not command.text
            name = (
                tr(command.tip)
                if numbered
                else " ▸ ".join((*path, plain(tr(command.text)) or tr(command.tip)))
            )
            named.setdefault(name, []).extend(keys[:2])
        rows += [f"<tr><td colspan=2><h3>{plain(tr(menu.title))}</h3></td></tr>"] * bool(named)
        for name, keys in named.items():
            shown = f"{keys[0]} … {keys[-1][-1]}" if len(keys) > 2 else "   ".join(keys)
            key_cell = f"<td style='white-space: pre'><b>{escape(shown)}</b>  </td>"
            rows.append(f"<tr>{key_cell}<td>{escape(name)}</td></tr>")
    each = math.ceil(len(rows) / _COLUMNS)
    tables = ("".join(rows[start : start + each]) for start in range(0, len(rows), each))
    return (
        f"<table><tr>{''.join(f'<td><table>{table}</table></td>' for table in tables)}</tr></table>"
    )


def _show(window: QWidget, action: QAction, text: str, width: int) -> None:
    dialog, page = QDialog(window), QTextBrowser()
    dialog.setWindowTitle(action.iconText())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page.setAccessibleName(action.iconText())
    page.document().setDocumentMargin(12)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    column = QVBoxLayout(dialog)
    column.addWidget(page)
    column.addWidget(buttons)
    dialog.ensurePolished()
    page.setHtml(text)
    page.document().setTextWidth(
        width * page.fontMetrics().height() / QFontMetrics(font()).height()
    )
    wanted = page.document().size().toSize() + QSize(40, 3 * buttons.sizeHint().height())
    dialog.resize(wanted.boundedTo(window.size()))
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

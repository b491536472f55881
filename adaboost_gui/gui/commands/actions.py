"""Turns the menus' data into actions."""

import sys
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.gui.commands import MENUS
from adaboost_gui.gui.commands.command import Command, Key, Menu
from adaboost_gui.gui.commands.edit import CLASS_NUMBERS
from adaboost_gui.gui.qt.icons import class_icon, svg_icon
from adaboost_gui.gui.qt.retranslation import in_language, plain, worded
from adaboost_gui.gui.qt.theme import ICON_SIZE, Theme
from adaboost_gui.language import tr

Actions = dict[str, QAction]

# macOS lends these commands' keys to its file dialogs, and knows them only by these exact words.
_COCOA_WORDS = {"copy": "Copy", "paste": "Paste", "select_all": "Select All"}
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    **dict.fromkeys(_COCOA_WORDS, QAction.MenuRole.TextHeuristicRole),
}


def build_menus(window: QMainWindow) -> Actions:
    actions: Actions = {}
    groups: dict[str, QActionGroup] = {}

    def fill(menu: QMenu, spec: Menu) -> None:
        menu.setObjectName(spec.name)
        menu.setToolTipsVisible(True)
        worded(menu, menu.setTitle, spec.title)
        for entry in spec.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                fill(menu.addMenu(entry.title), entry)
            else:
                action = actions[entry.name] = _make_action(window, entry)
                menu.addAction(action)
                if entry.group:
                    if entry.group not in groups:
                        groups[entry.group] = QActionGroup(window)
                    groups[entry.group].addAction(action)

    for spec in MENUS:
        fill(window.menuBar().addMenu(spec.title), spec)
    return actions


def _make_action(window: QMainWindow, command: Command) -> QAction:
    action = QAction(window)
    action.setObjectName(command.name)
    action.setData(command.icon)
    action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
    action.setIconVisibleInMenu(not command.icon)  # an icon would hide the tick
    action.setCheckable(command.checked is not None)
    action.setChecked(bool(command.checked))
    keys = dict.fromkeys(map(_key_sequence, command.keys))
    action.setShortcuts([key for key in keys if not key.isEmpty()])
    in_language(action, partial(_write_on, action, command))
    window.addAction(action)  # so that its keys work while the menus are hidden
    return action


def _key_sequence(key: str | Key) -> QKeySequence:
    if sys.platform == "darwin" and isinstance(key, str) and key.startswith("Alt+"):
        key = f"Ctrl+{key}"  # Option alone types letters, such as [ and ] on German keys
    return QKeySequence(key)


def _write_on(action: QAction, command: Command) -> None:
    key, tip = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), tr(command.tip)
    if command.text:  # the others are named by what they would act on
        action.setText(tr(command.text))
    if sys.platform == "darwin" and command.name in _COCOA_WORDS:
        action.setText(QCoreApplication.translate("QCocoaMenuItem", _COCOA_WORDS[command.name]))
    action.setIconText(plain(tr(command.short or command.text)))
    action.setToolTip(f"{tip} ({key})" if key else tip)
    action.setStatusTip(tip)


def paint_icons(actions: Actions, theme: Theme, zoom: float) -> None:
    size = round(ICON_SIZE * zoom)
    colours = {
        "step": "white",
        "show_learner": theme.accent_text,
        "show_earlier": theme.accent_text,
        "show_mistakes": theme.mistake,
    }
    for name, action in actions.items():
        if drawing := action.data():
            on = off = (drawing, colours.get(name, theme.ink))
            if name == "play":
                on = ("pause", theme.ink)
            elif name.startswith("show_"):
                off = (drawing, theme.border)
            action.setIcon(svg_icon(off, on, disabled=(drawing, theme.faint), size=size))
    for n in CLASS_NUMBERS:
        icon = class_icon(theme, n - 1, size)
        actions[f"class_{n}"].setIcon(icon)
        actions[f"relabel_{n}"].setIcon(icon)

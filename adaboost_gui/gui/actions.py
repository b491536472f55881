"""Turns the menus' data into actions."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.gui.icons import class_icon, svg_icon
from adaboost_gui.gui.menus import MENUS
from adaboost_gui.gui.menus.command import Command, Menu
from adaboost_gui.gui.menus.edit import CLASS_NUMBERS
from adaboost_gui.gui.retranslation import in_language, plain, worded
from adaboost_gui.gui.theme import ICON_SIZE, Theme
from adaboost_gui.language import tr

Actions = dict[str, QAction]

_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}  # for macOS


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
    keys = dict.fromkeys(QKeySequence(key) for key in command.keys)
    action.setShortcuts([key for key in keys if not key.isEmpty()])
    in_language(action, partial(_write_on, action, command))
    window.addAction(action)  # so that its keys work while the menus are hidden
    return action


def _write_on(action: QAction, command: Command) -> None:
    key, tip = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), tr(command.tip)
    if command.text:  # the others are named by what they would act on
        action.setText(tr(command.text))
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

"""Turns the menus' data into actions."""

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.gui.icons import class_icon, svg_icon
from adaboost_gui.gui.menus import CLASS_NUMBERS, MENUS, Command, Menu
from adaboost_gui.gui.theme import Theme

Actions = dict[str, QAction]


def build_menus(window: QMainWindow) -> Actions:
    actions: Actions = {}
    groups: dict[str, QActionGroup] = {}

    def fill(menu: QMenu, spec: Menu) -> None:
        menu.setObjectName(spec.name)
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
    action = QAction(command.text, window)
    action.setObjectName(command.name)
    action.setData(command.icon)
    action.setIconText(command.short)
    action.setIconVisibleInMenu(not command.icon)  # an icon would hide the tick
    action.setCheckable(command.checked is not None)
    action.setChecked(bool(command.checked))
    action.setShortcuts([QKeySequence(key) for key in command.keys])
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{command.tip} ({key})" if key else command.tip)
    action.setStatusTip(command.tip)
    window.addAction(action)
    return action


def paint_icons(actions: Actions, theme: Theme) -> None:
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
            action.setIcon(svg_icon(off, on, disabled=(drawing, theme.faint)))
    for n in CLASS_NUMBERS:
        icon = class_icon(theme, n - 1)
        actions[f"class_{n}"].setIcon(icon)
        actions[f"relabel_{n}"].setIcon(icon)

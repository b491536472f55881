"""Turns the commands into Qt's actions, and keeps those in step with the state."""

import sys
from collections import defaultdict
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.gui.commands import MENUS
from adaboost_gui.gui.commands.command import App, Command, Key, Menu
from adaboost_gui.gui.drawing.shapes import class_icon
from adaboost_gui.gui.qt.icons import svg_icon
from adaboost_gui.gui.qt.theme import ICON_SIZE
from adaboost_gui.gui.qt.translation import in_language, plain, worded
from adaboost_gui.gui.qt.widgets import Actions, finish_typing
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import tr

# macOS lends these commands' keys to its file dialogs, and knows them only by these exact words.
_COCOA_WORDS = {"copy": "Copy", "paste": "Paste", "select_all": "Select All"}
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    **dict.fromkeys(_COCOA_WORDS, QAction.MenuRole.TextHeuristicRole),
}


class MenuBar(QObject):
    """An action holds no state of its own. It mirrors what its command's tests say."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.actions: Actions = {}
        self._window = window
        self._is_running = False
        self._is_stale = False  # in a drag the menus follow the canvas, as the panels do
        self._commands: list[Command] = []
        self._groups: dict[str, QActionGroup] = defaultdict(lambda: QActionGroup(window))
        self._mirrored: dict[tuple[str, str], object] = {}
        for menu in MENUS:
            self._fill(window.menuBar().addMenu(menu.title), menu)

    def connect_to(self, app: App) -> None:
        """Bring the actions to life, once everything that they work on exists."""
        self._app = app
        workspace = app.workspace
        view = app.view
        for signal in (
            *(workspace.changed, workspace.edited, workspace.selection_changed),
            *(view.changed, app.player.changed, app.lessons.changed),
        ):
            signal.connect(self._mirror)
        view.follower.due.connect(self._mirror_after_drag)
        view.look_changed.connect(self._redraw)
        view.language_changed.connect(self._redraw)
        self._redraw()

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        widget.setObjectName(menu.name)
        widget.setToolTipsVisible(True)
        worded(widget, widget.setTitle, menu.title)
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.title), entry)
            else:
                widget.addAction(self._action(entry))

    def _action(self, command: Command) -> QAction:
        action = self.actions[command.name] = QAction(self._window)
        self._commands.append(command)
        action.setObjectName(command.name)
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.setIconVisibleInMenu(command.name.startswith(("class_", "relabel_")))
        action.setCheckable(command.checked is not None)
        if command.group:
            self._groups[command.group].addAction(action)
        keys = dict.fromkeys(map(_key_sequence, command.keys))
        action.setShortcuts([key for key in keys if not key.isEmpty()])
        action.triggered.connect(partial(self._run, command))
        in_language(action, partial(_write_on, action, command))
        self._window.addAction(action)  # so that its keys work while the menus are hidden
        return action

    def _run(self, command: Command) -> None:
        finish_typing(self._app.canvas)
        self._is_running = True  # so that its many signals lead to one mirroring
        try:
            command.run(self._app)
            if command.page:
                self._app.view.open_page(command.page)
        finally:
            self._is_running = False
            self._mirrored.pop((command.name, "checked"), None)  # Qt has toggled it by itself
            self._mirror()

    def _redraw(self) -> None:
        self._mirrored.clear()
        self._mirror()

    def _mirror_after_drag(self) -> None:
        if self._is_stale:
            self._mirror()

    def _mirror(self) -> None:
        app = self._app
        self._is_stale = app.view.follower.is_dragging and app.view.follower.is_behind
        if self._is_running or self._is_stale:
            return
        mirrored = self._mirrored
        for command in self._commands:
            name = command.name
            action = self.actions[command.name]
            for what in ("enabled", "visible", "checked"):
                test = getattr(command, what)
                if test and mirrored.get((name, what)) is not (value := bool(test(app))):
                    mirrored[name, what] = value
                    action.setProperty(what, value)
            if callable(command.text) and (text := command.text(app)) != action.text():
                action.setText(text)
            icon = command.icon(app) if callable(command.icon) else command.icon
            if icon and mirrored.get((name, "icon")) != icon:
                mirrored[name, "icon"] = icon
                action.setIcon(_icon(icon, app.view))


def _key_sequence(key: str | Key) -> QKeySequence:
    if sys.platform == "darwin" and isinstance(key, str) and key.startswith("Alt+"):
        key = f"Ctrl+{key}"  # Option alone types letters, such as [ and ] on German keys
    return QKeySequence(key)


def _write_on(action: QAction, command: Command) -> None:
    """Write the words that change only with the language."""
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    tip = tr(command.tip)
    if isinstance(command.text, str):
        action.setText(tr(command.text))
    if isinstance(short := command.short or command.text, str):
        action.setIconText(plain(tr(short)))
    if sys.platform == "darwin" and command.name in _COCOA_WORDS:
        action.setText(QCoreApplication.translate("QCocoaMenuItem", _COCOA_WORDS[command.name]))
    action.setToolTip(f"{tip} ({key})" if key else tip)
    action.setStatusTip(tip)


def _icon(drawing: str, view: ViewState) -> QIcon:
    """A file of resources/icons in the theme's colours, or for a number, that class's marker."""
    theme = view.theme
    size = round(ICON_SIZE * view.zoom)
    if drawing.isdecimal():
        return class_icon(theme, int(drawing) - 1, size)

    return svg_icon(drawing, "white" if drawing == "step" else theme.ink, theme.faint, size)

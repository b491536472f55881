"""The main window only lays the views out and connects them."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QLineEdit,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.gui.actions import build_menus, paint_icons
from adaboost_gui.gui.canvas.view import Canvas
from adaboost_gui.gui.containment import contained
from adaboost_gui.gui.dialogs import show_guide
from adaboost_gui.gui.editing import EditCommands
from adaboost_gui.gui.experiments import ExperimentCommands
from adaboost_gui.gui.filing.autosave import Autosave
from adaboost_gui.gui.filing.exporting import Exporter
from adaboost_gui.gui.filing.opening import Opener
from adaboost_gui.gui.filing.pickers import Pickers
from adaboost_gui.gui.filing.preferences import Preferences
from adaboost_gui.gui.filing.recovery import RecoveryBar
from adaboost_gui.gui.filing.saving import Saver
from adaboost_gui.gui.layout import Layout
from adaboost_gui.gui.menus import CLASS_NUMBERS
from adaboost_gui.gui.options import Layer, Options, Tool
from adaboost_gui.gui.player import Player
from adaboost_gui.gui.running import RunCommands
from adaboost_gui.gui.status import StatusBar
from adaboost_gui.gui.theme import DARK, LIGHT, RESOURCES, apply_theme
from adaboost_gui.gui.toolbar import ToolBar
from adaboost_gui.gui.workspace import Workspace

_REMEMBERED = ("theme", "notation")  # groups of commands, by how their names begin


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
        self.workspace = workspace = Workspace(self)
        self.options = options = Options(self)
        self.player = Player(workspace)
        self.commands = actions = build_menus(self)
        for action in actions.values():
            action.triggered.connect(self._finish_typing)  # connected first, so it runs first
        self._apply_theme()
        options.theme_changed.connect(self._apply_theme)

        RunCommands(workspace, self.player, actions)
        EditCommands(self, workspace, options, actions)
        ExperimentCommands(workspace, actions)
        self.canvas = Canvas(workspace, options)
        self._connect_options()
        self.setStatusBar(StatusBar(workspace, options, actions))

        self._preferences, self._may_close = Preferences(), False
        pickers = Pickers(self, self._preferences)
        self._saver, self._autosave = Saver(pickers, workspace, actions), Autosave(workspace)
        self._saver.saved.connect(self._autosave.catch_up)
        self._autosave.failed.connect(pickers.say)
        self.opener = Opener(pickers, self._saver, workspace, options, actions)
        Exporter(pickers, self.canvas, actions)
        self.setAcceptDrops(True)

        self._lay_out()
        self._restore()
        self.canvas.setFocus()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    @contained
    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish_typing()
        self.player.set_playing(False)
        if self.workspace.modified and not self._may_close:
            event.ignore()
            self._saver.when_safe(self.close_without_asking)
            return
        self.workspace.shut_down()
        self._autosave.discard()
        self._remember()

    @contained
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would empty the source's cells
            event.accept()

    @contained
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.opener.take(event.mimeData())

    def _restore(self) -> None:
        self.setMinimumSize(960, 560)
        if not self.restoreGeometry(self._preferences.state("geometry")):
            room = self.screen().availableSize() - QSize(0, 32)  # less a title bar
            self.resize(QSize(1600, 940).boundedTo(room))
        self._layout.restore(self._preferences)
        for group in _REMEMBERED:
            if action := self.commands.get(f"{group}_{self._preferences.text(group)}"):
                action.trigger()

    def _remember(self) -> None:
        self._preferences.keep("geometry", self.saveGeometry())
        self._layout.remember(self._preferences)
        for name, action in self.commands.items():
            group, _, choice = name.partition("_")
            if group in _REMEMBERED and action.isChecked():
                self._preferences.keep(group, choice)

    def _lay_out(self) -> None:
        workspace, actions = self.workspace, self.commands
        self._layout = Layout(self.canvas, actions)
        actions["reset_layout"].triggered.connect(self._layout.reset)
        centre = QWidget()
        # A click on anything that takes no focus ends an entry, and lets Space step again.
        centre.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        centre.setFocusProxy(self.canvas)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(ToolBar(workspace, self.player, self.options, actions))
        column.addWidget(RecoveryBar(workspace, self._saver, self._autosave))
        column.addWidget(self._layout.body, stretch=1)
        self.setCentralWidget(centre)

    def _connect_options(self) -> None:
        options, actions = self.options, self.commands
        for tool in Tool:
            actions[f"tool_{tool}"].triggered.connect(partial(options.choose_tool, tool))
        for layer in Layer:
            actions[f"show_{layer}"].toggled.connect(partial(options.show_layer, layer))
        for name, theme in (("system", None), ("light", LIGHT), ("dark", DARK)):
            actions[f"theme_{name}"].triggered.connect(partial(options.choose_theme, theme))
        for name, notation in NOTATIONS.items():
            actions[f"notation_{name}"].triggered.connect(
                partial(options.choose_notation, notation)
            )
        actions["fractions"].toggled.connect(options.use_fractions)
        actions["fractions"].toggled.connect(actions["show_weights"].setChecked)
        self.workspace.replaced.connect(options.pointer.forget)
        actions["snap"].toggled.connect(options.set_snap)
        actions["fit_view"].triggered.connect(self.canvas.fit_everything)
        actions["guide"].triggered.connect(partial(show_guide, self))
        actions["quit"].triggered.connect(self.close)
        self.canvas.selection_menu.addActions([actions[f"relabel_{n}"] for n in CLASS_NUMBERS])
        self.canvas.selection_menu.addSeparator()
        self.canvas.selection_menu.addActions([actions["mark_test"], actions["delete"]])

    def _finish_typing(self) -> None:
        """A command acts on what the user has typed, whether or not they pressed Enter."""
        if isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox):
            self.canvas.setFocus()

    def _apply_theme(self) -> None:
        apply_theme(self, self.options.theme)
        paint_icons(self.commands, self.options.theme)

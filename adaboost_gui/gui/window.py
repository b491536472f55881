"""The main window only lays the views out and connects them."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QLineEdit,
    QMainWindow,
)

from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.commands.actions import build_menus
from adaboost_gui.gui.commands.edit import CLASS_NUMBERS
from adaboost_gui.gui.commands.editing import EditCommands
from adaboost_gui.gui.commands.experiments import ExperimentCommands
from adaboost_gui.gui.commands.own_stump import StumpCommands
from adaboost_gui.gui.commands.running import RunCommands
from adaboost_gui.gui.io.autosave import Autosave
from adaboost_gui.gui.io.exporting import Exporter
from adaboost_gui.gui.io.opening import Opener
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.recovery import RecoveryBar
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.panels.lesson import LessonBar
from adaboost_gui.gui.qt.containment import contained
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.translation import use_language
from adaboost_gui.gui.shell.appearance import Appearance
from adaboost_gui.gui.shell.help import connect_help
from adaboost_gui.gui.shell.layout import Layout
from adaboost_gui.gui.shell.presenting import Presenter
from adaboost_gui.gui.shell.status import StatusBar
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.player import Player
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        use_language(None)
        self.workspace = workspace = Workspace(self)
        self.view = view = ViewState(self)
        self.player = Player(workspace)
        self.commands = actions = build_menus(self)
        for action in actions.values():
            action.triggered.connect(self._finish_typing)  # connected first, so it runs first
        self._preferences, self._may_close = Preferences(), False
        Appearance(self, view, actions, self._preferences)

        RunCommands(workspace, self.player, actions)
        EditCommands(self, workspace, view, actions)
        ExperimentCommands(workspace, view, actions)
        StumpCommands(workspace, view, actions)
        self.canvas = Canvas(workspace, view)
        self._connect_options()
        self.setStatusBar(StatusBar(workspace, view, actions))

        pickers = Pickers(self, self._preferences)
        self._saver, self._autosave = Saver(pickers, workspace, actions), Autosave(workspace)
        self._saver.saved.connect(self._autosave.catch_up)
        self._autosave.failed.connect(pickers.say)
        self.lessons = LessonPlayer(workspace, view, self._saver, actions)
        self.opener = Opener(pickers, self._saver, self.lessons, workspace, view, actions)

        Exporter(pickers, self.canvas, actions)
        self.setAcceptDrops(True)

        bars = [
            RecoveryBar(workspace, self._saver, self._autosave),
            LessonBar(self.lessons, view, actions),
        ]
        self._layout = Layout(self.canvas, actions, bars)
        self.setCentralWidget(self._layout)
        Presenter(self, self._layout, workspace, view, actions)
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
        self.commands["present"].setChecked(False)  # the desk's layout is the one to remember
        self.workspace.shut_down()
        self._autosave.discard()
        self._remember()

    @contained
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if not isinstance(event, QWindowStateChangeEvent) or self.isMinimized():
            return
        if event.oldState() & Qt.WindowState.WindowFullScreen and not self.isFullScreen():
            self.commands["present"].setChecked(False)  # it was left by the system's own control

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

    def _remember(self) -> None:
        self._preferences.keep("geometry", self.saveGeometry())
        self._layout.remember(self._preferences)

    def _connect_options(self) -> None:
        view, actions = self.view, self.commands
        for tool in Tool:
            actions[f"tool_{tool}"].triggered.connect(partial(view.choose_tool, tool))
        view.language_changed.connect(self.workspace.announce)
        self.workspace.replaced.connect(view.highlights.forget)
        actions["snap"].toggled.connect(view.set_snap)
        actions["fit_view"].triggered.connect(self.canvas.fit_everything)
        actions["zoom_in"].triggered.connect(lambda: self.canvas.magnify(1))
        actions["zoom_out"].triggered.connect(lambda: self.canvas.magnify(-1))
        connect_help(self, actions)
        actions["quit"].triggered.connect(self.close)
        self.canvas.selection_menu.addActions([actions[f"relabel_{n}"] for n in CLASS_NUMBERS])
        self.canvas.selection_menu.addSeparator()
        self.canvas.selection_menu.addActions([actions["mark_test"], actions["delete"]])

    def _finish_typing(self) -> None:
        """A command acts on what the user has typed, whether or not they pressed Enter."""
        if isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox):
            self.canvas.setFocus()

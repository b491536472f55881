"""The main window only lays the views out and connects them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QMainWindow

from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.commands.actions import MenuBar
from adaboost_gui.gui.io.autosave import Autosave, RecoveryBar
from adaboost_gui.gui.io.exporting import Exporter
from adaboost_gui.gui.io.opening import Opener
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.recording import Recorder
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.panels.lesson import LessonBar
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.translation import use_language
from adaboost_gui.gui.qt.widgets import finish_typing
from adaboost_gui.gui.shell.appearance import Appearance
from adaboost_gui.gui.shell.layout import Layout
from adaboost_gui.gui.shell.news import News
from adaboost_gui.gui.shell.presenting import Presenter
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.player import Player
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        use_language(None)
        self.workspace = workspace = Workspace(self)
        self.view = view = ViewState(workspace)
        self.player = Player(workspace, view)
        self._preferences = Preferences()
        self._may_close = False
        menu_bar = MenuBar(self)
        self.commands = actions = menu_bar.actions
        self.appearance = Appearance(self, view, self._preferences)
        self.canvas = Canvas(workspace, view, actions)

        pickers = Pickers(self, self._preferences, view.news.emit)
        self.saver = Saver(pickers, workspace)
        self._autosave = Autosave(workspace)
        self.saver.saved.connect(self._autosave.catch_up)
        self._autosave.failed.connect(pickers.announce)
        self.lessons = LessonPlayer(workspace, view, self.saver.when_safe)
        self.opener = Opener(pickers, self.saver, self.lessons, workspace, view)
        self.exporter = Exporter(pickers, workspace, view, self.lessons)
        self.recorder = Recorder(pickers, workspace, view)
        self.setAcceptDrops(True)

        bars = [
            RecoveryBar(workspace, self.saver, self._autosave),
            LessonBar(self.lessons, view, actions),
        ]
        self.panels = Layout(self.canvas, actions, bars)
        self.setCentralWidget(self.panels)
        News(self, self.canvas, workspace, view)
        self.presenter = Presenter(self, self.canvas)
        menu_bar.connect_to(self)
        self._restore()
        self.canvas.setFocus()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    @contained
    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing(self.canvas)
        self.player.set_playing(False)
        if self.workspace.modified and not self._may_close:
            event.ignore()
            self.saver.when_safe(self.close_without_asking)
            return
        self.presenter.present(False)  # the desk's geometry is the one to remember
        self.workspace.shut_down()
        self._autosave.discard()
        self._remember()

    @contained
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if not isinstance(event, QWindowStateChangeEvent) or self.isMinimized():
            return
        if event.oldState() & Qt.WindowState.WindowFullScreen and not self.isFullScreen():
            self.presenter.present(False)  # it was left by the system's own control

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
        self.panels.restore(self._preferences)

    def _remember(self) -> None:
        self._preferences.keep("geometry", self.saveGeometry())
        self.panels.remember(self._preferences)

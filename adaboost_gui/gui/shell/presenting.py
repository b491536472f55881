"""Full screen for a lecture: the canvas and one page, large, and nothing else."""

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow

from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.shell.layout import Layout
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

_LAID_OUT_FOR = QSize(940, 540)  # the screen is treated as if it were this small


class Presenter(QObject):
    def __init__(
        self,
        window: QMainWindow,
        layout: Layout,
        workspace: Workspace,
        view: ViewState,
        actions: Actions,
    ) -> None:
        super().__init__(window)
        self._window, self._layout, self._view = window, layout, view
        self._workspace, self._actions = workspace, actions
        self._leave = QShortcut(QKeySequence("Esc"), window)
        self._leave.activated.connect(actions["present"].toggle)
        actions["present"].toggled.connect(self._present)
        actions["edit_on_stage"].setEnabled(False)
        actions["edit_on_stage"].toggled.connect(self._lock)
        workspace.changed.connect(self._free_escape)
        self._free_escape()

    def _present(self, presenting: bool) -> None:
        window, screen = self._window, self._window.screen().size()
        zoom = min(screen.width() / _LAID_OUT_FOR.width(), screen.height() / _LAID_OUT_FOR.height())
        for bar in (window.menuBar(), window.statusBar()):
            bar.setVisible(not presenting)
        self._view.present(max(zoom, 1.3) if presenting else None)
        self._actions["edit_on_stage"].setChecked(False)
        self._actions["edit_on_stage"].setEnabled(presenting)
        self._lock()
        self._layout.show_essentials(presenting)
        state, full = window.windowState(), Qt.WindowState.WindowFullScreen
        window.setWindowState(state | full if presenting else state & ~full)
        self._free_escape()

    def _lock(self) -> None:
        """A click that points, or a clicker's B, must not change what the words are about."""
        editing = self._actions["edit_on_stage"].isChecked()
        self._view.lock(self._view.presenting and not editing)

    def _free_escape(self) -> None:
        """During a long run, Esc cancels that first."""
        self._leave.setEnabled(self._view.presenting and not self._workspace.busy)

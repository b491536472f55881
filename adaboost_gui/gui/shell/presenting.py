"""Full screen for a lecture: the canvas and one page, large, and nothing else."""

from PySide6.QtCore import QObject, QPoint, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMenu

from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.language import tr

_LAID_OUT_FOR = QSize(940, 540)  # the screen is treated as if it were this small


class Presenter(QObject):
    def __init__(self, window: QMainWindow, canvas: Canvas) -> None:
        super().__init__(window)
        self._window = window
        self._canvas = canvas
        self._workspace = canvas.workspace
        self._view = canvas.view
        self._leave = QShortcut(QKeySequence("Esc"), window)
        self._leave.activated.connect(lambda: self.present(False))
        self._teach = QShortcut(QKeySequence("Alt+T"), window, enabled=False)
        self._teach.activated.connect(self._offer_lessons)
        self._workspace.changed.connect(self._free_escape)
        self._free_escape()

    def present(self, presenting: bool) -> None:
        if presenting == self._view.scene.presenting:
            return
        window = self._window
        screen = window.screen().size()
        zoom = min(screen.width() / _LAID_OUT_FOR.width(), screen.height() / _LAID_OUT_FOR.height())
        window.menuBar().setVisible(not presenting)
        self._teach.setEnabled(presenting)  # a hidden menu bar answers no key
        self._view.present(max(zoom, 1.3) if presenting else None)
        self._canvas.setFocus()
        state = window.windowState()
        full = Qt.WindowState.WindowFullScreen
        window.setWindowState(state | full if presenting else state & ~full)
        self._free_escape()
        if presenting and not self._view.scene.in_lesson:
            self._view.news.emit(
                tr("Page Down steps, F4 has settings, Alt+T lessons, F6 edits, and Esc leaves.")
            )

    def _offer_lessons(self) -> None:
        menu = self._window.findChild(QMenu, "teach_menu")
        assert menu is not None
        menu.popup(self._window.mapToGlobal(QPoint(40, 40)))

    def _free_escape(self) -> None:
        """Let Esc end presenting, except during a long run, which it cancels first."""
        self._leave.setEnabled(self._view.scene.presenting and not self._workspace.busy)

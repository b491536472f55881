"""Puts the canvas first: the panels beside it hear of a new snapshot once it has been painted."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from adaboost_gui.gui.state.workspace import Workspace

_IN_A_DRAG = 150  # milliseconds from one turn of the panels to the next


class Follower(QObject):
    due = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.catch_up)
        self.is_behind = False
        self.is_dragging = False  # on the canvas
        workspace.changed.connect(self._fall_behind)

    def catch_up(self) -> None:
        self._timer.stop()
        if self.is_behind:
            self.is_behind = False
            for waiting in (QEvent.Type.MetaCall, QEvent.Type.UpdateRequest):  # to paint it
                QCoreApplication.sendPostedEvents(None, waiting)
            self.due.emit()

    def _fall_behind(self) -> None:
        self.is_behind = True
        if not self.is_dragging and QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self._timer.start(0)
        elif not self._timer.isActive():
            self._timer.start(_IN_A_DRAG)

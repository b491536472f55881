"""Playback: a timer that steps."""

import math

from PySide6.QtCore import QObject, QTimer, Signal

from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

SPEEDS = (0.5, 1, 2, 5, 20, 60)  # rounds a second
DEFAULT_SPEED = 2


class Player(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._view = view
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self._stepping = False
        self.set_speed(DEFAULT_SPEED)
        workspace.navigated.connect(self._yield_to_user)
        workspace.changed.connect(self._pause_at_end)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def set_speed(self, rounds_a_second: float) -> None:
        self.speed = rounds_a_second
        self._timer.setInterval(round(1000 / rounds_a_second))

    def set_playing(self, playing: bool) -> None:
        if playing and self._at_end():
            self._workspace.go_to(0)
        playing = playing and not self._at_end()
        if playing:
            self._timer.start()
            self._advance()
        else:
            self._timer.stop()
        self.changed.emit()

    def _advance(self) -> None:
        if not self._workspace.busy:
            self._stepping = True
            self._view.seconds_a_step = 0.8 / self.speed
            try:
                self._workspace.step()
            finally:
                self._stepping = False
                self._view.seconds_a_step = math.inf

    def _at_end(self) -> bool:
        workspace = self._workspace
        return not workspace.can_train or workspace.position >= workspace.last_round

    def _yield_to_user(self) -> None:
        if self._timer.isActive() and not self._stepping:
            self.set_playing(False)

    def _pause_at_end(self) -> None:
        if self._timer.isActive() and self._at_end():
            self.set_playing(False)

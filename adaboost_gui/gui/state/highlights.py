"""What the pages and the canvas point out to each other, without knowing of each other."""

from PySide6.QtCore import QObject, Signal

from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.snapshot import Snapshot


class Highlights(QObject):
    highlight_changed = Signal()
    placed = Signal()  # the user has moved their stump or the probe

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.highlight: Highlight | None = None
        self.stump: UserStump | None = None
        self.probe: Floats | None = None
        self.revealed: Snapshot | None = None  # where the user has asked for the best stump

    def show(self, highlight: Highlight | None) -> None:
        if highlight is not self.highlight:
            self.highlight = highlight
            self.highlight_changed.emit()

    def place_stump(self, stump: UserStump | None) -> None:
        if stump != self.stump:
            self.stump = stump
            self.placed.emit()

    def place_probe(self, position: Floats | None) -> None:
        self.probe = position
        self.placed.emit()

    def reveal(self, snapshot: Snapshot) -> None:
        self.revealed = snapshot
        self.placed.emit()

    def forget(self) -> None:
        self.stump = self.probe = None
        self.placed.emit()

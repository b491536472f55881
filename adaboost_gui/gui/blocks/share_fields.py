"""The share and seed of a random pick of points."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import label
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.sampling import MAX_PERCENT, MAX_SEED, RandomShare


class ShareFields(QWidget):
    changed = Signal(RandomShare)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._percent = QSpinBox(minimum=1, maximum=MAX_PERCENT, singleStep=5, suffix="%")
        self._seed = QSpinBox(minimum=0, maximum=MAX_SEED)
        for field, suffix in ((self._percent, "percent"), (self._seed, "seed")):
            field.setObjectName(f"{name}_{suffix}")
            field.setKeyboardTracking(False)
            field.valueChanged.connect(self._announce)
        describe(self._percent, "Share", "How many of the points to pick")
        describe(self._seed, "Seed", "The same seed picks the same points")
        row = hbox(label(Phrase("Share")), self._percent, label(Phrase("Seed")), self._seed, None)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)

    def show_share(self, draw: RandomShare) -> None:
        for field, value in ((self._percent, draw.percent), (self._seed, draw.seed)):
            if field.value() != value:
                with QSignalBlocker(field):
                    field.setValue(value)

    @property
    def share(self) -> RandomShare:
        return RandomShare(self._percent.value(), self._seed.value())

    def _announce(self) -> None:
        self.changed.emit(self.share)

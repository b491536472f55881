"""Sliders that go straight to a click."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from adaboost_gui.gui.qt.faults import contained

_HANDLE = 16  # its width in style.qss


class Slider(QSlider):
    """A slider on which a click goes straight to that value, and not a page towards it."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _HANDLE / 2) / (self.width() - _HANDLE)
            self.setValue(round(share * self.maximum()))

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

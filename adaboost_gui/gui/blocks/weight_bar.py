"""All the weight as one bar, split between a learner's mistakes and the other points."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.blocks import WeightBar
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.drawing.weight_bar import BAR_HEIGHT, draw_weight_bar
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe


class WeightBarView(QWidget):
    def __init__(self, host: Host, block: WeightBar) -> None:
        super().__init__()
        self.setObjectName(block.name)
        self._view = host.view
        self._block = block
        describe(self, "How the weight is shared")

    def display(self, block: WeightBar) -> None:
        self._block = block
        self.setFixedHeight(round(BAR_HEIGHT * self._view.zoom))
        self.setAccessibleDescription(", ".join(block.texts))
        self.update()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._view.zoom
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            draw_weight_bar(painter, self._block, self.width() / zoom, self._view.theme)

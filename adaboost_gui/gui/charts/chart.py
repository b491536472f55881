"""A small chart with a title and a key. Each kind of chart only describes what it shows."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from adaboost_gui.gui.charts.marks import Mark
from adaboost_gui.gui.drawing.plot import PixelItem, Plot
from adaboost_gui.gui.drawing.projection import Range
from adaboost_gui.gui.options import Options
from adaboost_gui.gui.theme import Theme, font
from adaboost_gui.gui.widgets import Refresher, label
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.snapshot import Snapshot

_GLYPHS = "●▲■◆★▼"  # as drawing/shapes.py numbers them


class KeyEntry(NamedTuple):
    text: str
    colour: str
    shape: int


@dataclass(frozen=True)
class Description:
    title: str
    key: Sequence[KeyEntry]
    x_range: Range
    y_range: Range
    marks: Sequence[Mark]


class Sheet(PixelItem):
    def __init__(self, box: Any, options: Options) -> None:
        super().__init__(box)
        self._options = options
        self.marks: Sequence[Mark] = ()

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        projection = self.projection()
        for mark in self.marks:
            mark.draw(painter, projection, self._options.theme)


class ChartPlot(Plot):
    def __init__(self, name: str, options: Options, picked: Callable[[float, float], None]) -> None:
        super().__init__(name)
        self._picked = picked
        self.sheet = Sheet(self.box, options)
        self.setMinimumHeight(70)
        self.plotItem.layout.setContentsMargins(0, 6, 14, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.LeftButton:
            projection, pixel = self.sheet.projection(), self.pixel_of(event)
            self._picked(projection.value(0, pixel), projection.value(1, pixel))

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """pyqtgraph never saw the press."""


class Chart(QWidget):
    def __init__(self, name: str, workspace: Workspace, options: Options) -> None:
        super().__init__()
        self.workspace, self.options = workspace, options
        self._title = label(role="heading")
        self._key = QLabel(textFormat=Qt.TextFormat.RichText)
        self._key.setFont(font(0.92))
        self.plot = ChartPlot(name, options, self.pick)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(1)
        for text in (self._title, self._key):
            text.setContentsMargins(8, 0, 0, 0)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            column.addWidget(text)
        column.addWidget(self.plot, stretch=1)
        options.theme_changed.connect(self._restyle)
        self._restyle()
        Refresher(self, self._refresh, workspace.changed, options.theme_changed)

    def describe(self, snapshot: Snapshot, theme: Theme) -> Description:
        raise NotImplementedError

    def pick(self, x: float, y: float) -> None:
        """The user clicked or dragged here."""

    def _restyle(self) -> None:
        self.plot.apply_theme(self.options.theme)

    def _refresh(self) -> None:
        description = self.describe(self.workspace.snapshot, self.options.theme)
        self._title.setText(description.title)
        self._key.setText(
            "&nbsp;&nbsp; ".join(
                f'<span style="color: {colour}">{_GLYPHS[shape]}</span>&nbsp;{html.escape(text)}'
                for text, colour, shape in description.key
            )
        )
        self.plot.box.setRange(xRange=description.x_range, yRange=description.y_range, padding=0)
        self.plot.sheet.marks = description.marks
        self.plot.sheet.update()

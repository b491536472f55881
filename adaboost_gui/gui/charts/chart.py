"""A small chart with a title and a key, drawn from a description."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QLabel, QWidget

from adaboost_gui.explain.formatting.ticks import AxisMarks
from adaboost_gui.gui.charts.marks import LaneBand, Mark, draw_marks
from adaboost_gui.gui.drawing.figure import Figure, PlotFigure
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.drawing.plot import PixelItem, Plot
from adaboost_gui.gui.drawing.projection import Projection, Range
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import label, set_size, show_text
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import tr
from adaboost_gui.model.data.lanes import Lane

_GLYPHS = "●▲■◆★▼"  # as drawing/shapes.py numbers them


@dataclass(frozen=True)
class ChartSpec:
    title: str
    key: Sequence[KeyEntry]
    x_range: Range
    y_range: Range
    marks: Sequence[Mark]
    x_name: str = ""  # if not the round
    levels: AxisMarks = ()  # along the bottom

    @property
    def all_marks(self) -> Sequence[Mark]:
        return [LaneBand(self.levels), *self.marks] if isinstance(self.levels, Lane) else self.marks


class ChartItem(PixelItem):
    def __init__(self, box: Any, view: ViewState) -> None:
        super().__init__(box)
        self._view = view
        self.marks: Sequence[Mark] = ()

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_marks(painter, self.marks, self.projection(), self._view.theme)


class ChartPlot(Plot):
    picked = Signal(float, float)  # the user clicked or dragged here
    pointed = Signal(float, float)  # the cursor is here, with or without a button down
    abandoned = Signal()

    def __init__(self, name: str, view: ViewState) -> None:
        super().__init__(name)
        self.item = ChartItem(self.box, view)

        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.grid.setContentsMargins(0, 6, 14, 0)

    def sizeHint(self) -> QSize:
        return QSize(200, 80)

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        projection = self.item.projection()
        pixel = self.pixel_of(event)
        place = projection.value(0, pixel), projection.value(1, pixel)
        self.pointed.emit(*place)
        if event.buttons() == Qt.MouseButton.LeftButton:
            self.picked.emit(*place)

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """pyqtgraph never saw the press."""

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so that the page scrolls

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self.abandoned.emit()


class Chart(QWidget):
    def __init__(self, name: str, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._title = label(role="heading", wrap=True)
        self._key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        set_size(self._key, "small")
        self.plot = ChartPlot(name, view)
        vbox(self._title, self._key, (self.plot, 1), on=self, margins=0, spacing=1)
        view.look_changed.connect(self._restyle)
        self._restyle()

    def figure(self) -> Figure:
        shown = self._description
        theme = self._view.theme

        def contents(painter: QPainter, projection: Projection) -> None:
            draw_marks(painter, shown.all_marks, projection, theme)

        ranges = (shown.x_range, shown.y_range)
        step = self.plot.bottom.least_step
        titles = shown.x_name or tr("round"), ""
        return PlotFigure(
            shown.title, shown.key, theme, ranges, titles, contents, step, levels=(shown.levels, ())
        )

    def display(self, description: ChartSpec) -> None:
        self._description = description
        show_text(self._title, description.title)
        self.plot.setAccessibleName(description.title)
        show_text(self._key, "&nbsp;&nbsp; ".join(map(_key_html, description.key)))
        self.plot.bottom.show_levels(description.levels)
        self.plot.box.setRange(xRange=description.x_range, yRange=description.y_range, padding=0)
        self.plot.item.marks = description.all_marks
        self.plot.item.update()

    def _restyle(self) -> None:
        self.plot.apply_look(self._view.theme, self._view.zoom)
        self.plot.setMinimumHeight(round(80 * self._view.zoom))


def _key_html(entry: KeyEntry) -> str:
    text = html.escape(entry.text).replace(" ", "&nbsp;")
    glyph = _GLYPHS[entry.shape] if isinstance(entry.shape, int) else "○"
    return f'<span style="color: {entry.colour}">{glyph}</span>&nbsp;{text}'

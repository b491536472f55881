"""A small chart with a title and a key."""

import html
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QLabel, QWidget

from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import Cursor
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.drawing.chart import draw_chart
from adaboost_gui.gui.drawing.plot import PixelItem, Plot
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import label, set_size, show_text
from adaboost_gui.gui.state.view import ViewState

_LEAST_HEIGHT = 104  # with its axis; a lower chart cannot be read
_GLYPHS = "●▲■◆★▼"  # as drawing/shapes.py numbers them


class ChartItem(PixelItem):
    def __init__(self, box: Any, view: ViewState, chart: Chart) -> None:
        super().__init__(box)
        self._view = view
        self.chart = chart

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_chart(self.chart, self._view.theme, painter, self.projection())


class ChartPlot(Plot):
    def __init__(self, host: Host, chart: Chart) -> None:
        super().__init__(chart.name)
        self._host = host
        self.item = ChartItem(self.box, host.view, chart)
        if chart.rounds:
            self.bottom.least_step = 1
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        elif chart.dragging:
            self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.grid.setContentsMargins(0, 6, 14, 0)

    def sizeHint(self) -> QSize:
        return QSize(200, 80)

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        projection = self.item.projection()
        pixel = self.pixel_of(event)
        x, y = projection.value(0, pixel), projection.value(1, pixel)
        host, chart = self._host, self.item.chart
        host.preview(chart.preview, x, y)
        if event.buttons() != Qt.MouseButton.LeftButton or not host.is_current:
            return
        if chart.dragging:
            host.view.show(chart.dragging(x))
        elif chart.rounds and host.workspace.can_train:
            number = min(max(round(x), chart.rounds[0]), chart.rounds[-1])
            if Cursor(number) not in chart.marks:
                host.workspace.go_to(number)

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """pyqtgraph never saw the press."""

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so that the page scrolls

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._host.end_preview()


class ChartView(QWidget):
    def __init__(self, host: Host, block: Chart) -> None:
        super().__init__()
        self._view = host.view
        self._title = label(role="heading", wrap=True)
        self._key = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        set_size(self._key, "small")
        self.plot = ChartPlot(host, block)
        vbox(self._title, self._key, (self.plot, 1), on=self, margins=0, spacing=1)
        self._view.look_changed.connect(self._restyle)
        self._restyle()

    def display(self, block: Chart) -> None:
        show_text(self._title, block.title)
        self.plot.setAccessibleName(block.title)
        show_text(self._key, "&nbsp;&nbsp; ".join(map(self._key_html, block.key)))
        self.plot.bottom.show_levels(block.levels)
        self.plot.box.setRange(xRange=block.x_range, yRange=block.y_range, padding=0)
        self.plot.item.chart = block
        self.plot.item.update()

    def _restyle(self) -> None:
        self.plot.apply_look(self._view.theme, self._view.zoom)
        self.plot.setMinimumHeight(round(_LEAST_HEIGHT * self._view.zoom))

    def _key_html(self, entry: KeyEntry) -> str:
        text = html.escape(entry.text).replace(" ", "&nbsp;")
        glyph = _GLYPHS[entry.shape] if isinstance(entry.shape, int) else "○"
        colour = self._view.theme.colour(entry.colour)
        return f'<span style="color: {colour}">{glyph}</span>&nbsp;{text}'

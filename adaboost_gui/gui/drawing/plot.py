"""A pyqtgraph plot with quiet, themed axes and none of the library's own interaction."""

import html
import math
from typing import Any

import pyqtgraph as pg
import PySide6  # noqa: F401 (before pyqtgraph, which binds to the Qt that is already loaded)
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QResizeEvent, QSinglePointEvent, QTransform
from PySide6.QtWidgets import QGraphicsObject

from adaboost_gui.explain.formatting.ticks import AxisMarks, axis_ticks
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import Theme, font


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, orientation: str, box: Any) -> None:
        super().__init__(orientation, linkView=box)
        self.least_step = 0.0
        self.levels: AxisMarks = ()
        self.setZValue(0.5)
        self.setStyle(
            tickFont=font(0.95), tickLength=4, tickTextOffset=4, hideOverlappingLabels=False
        )

    def updateAutoSIPrefix(self) -> None:
        """Only redraw. pyqtgraph would also typeset the title again at every change of range."""
        self.picture = None
        self.update()

    def show_levels(self, levels: AxisMarks) -> None:
        """Name those levels in place of the numbers 0, 1, 2 and so on, or that lane."""
        if levels != self.levels:
            self.levels = levels
            self.updateAutoSIPrefix()

    def ticks(self, low: float, high: float, pixels: float) -> list[tuple[float, str]]:
        return axis_ticks(
            low, high, pixels, self.orientation == "left", self.least_step, self.levels
        )

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        self._texts = dict(self.ticks(low, high, pixels))
        return [(1.0, list(self._texts))]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [self._texts[value] for value in values]


class PixelItem(QGraphicsObject):
    """Covers the view box and paints in its pixels, which is far quicker than many plot items."""

    def __init__(self, box: Any) -> None:
        super().__init__(box)
        self._box = box
        self._bounds = QRectF(box.rect())
        box.sigResized.connect(self._resize)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def projection(self) -> Projection:
        (left, right), (bottom, top) = self._box.viewRange()
        ranges = (float(left), float(right)), (float(bottom), float(top))
        return Projection(ranges, max(1.0, self._bounds.width()), max(1.0, self._bounds.height()))

    def _resize(self) -> None:
        self.prepareGeometryChange()
        self._bounds = QRectF(self._box.rect())


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """A view box and two axes. A `PlotWidget` would also build menus, which is slow."""

    has_titles = False
    zoom = 1.0

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.left_ticks: list[tuple[float, str]] | None = None  # if not the usual round numbers
        self._dressed: object = None
        self.box: Any = pg.ViewBox(enableMenu=False, enableMouse=False)
        self.box.disableAutoRange()
        self.left = Axis("left", self.box)
        self.bottom = Axis("bottom", self.box)
        self.grid = self.centralLayout
        self.grid.setSpacing(0)
        self.grid.addItem(self.left, 0, 0)
        self.grid.addItem(self.box, 0, 1)
        self.grid.addItem(self.bottom, 1, 1)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.left.setWidth(46)
        self.box.sigYRangeChanged.connect(self.fit_left_axis)
        self.box.sigResized.connect(self.fit_left_axis)

    def dress(
        self,
        titles: tuple[str, str],
        levels: tuple[AxisMarks, AxisMarks],
        left_ticks: list[tuple[float, str]] | None,
    ) -> None:
        """Title and mark the axes. A change makes pyqtgraph lay them out afresh, which is slow."""
        if (titles, levels, left_ticks) == self._dressed:
            return
        self._dressed = titles, levels, left_ticks
        self.left_ticks = left_ticks
        self.left.setTicks(None if left_ticks is None else [left_ticks])
        for axis, title, own in zip((self.bottom, self.left), titles, levels, strict=True):
            axis.show_levels(own)
            axis.setLabel(html.escape(title))
        self.fit_left_axis()

    def fit_left_axis(self) -> None:
        """Widen the axis for long numbers. Short ones share a width, so the plot keeps still."""
        low, high = self.box.viewRange()[1]
        ticks = self.left_ticks
        if ticks is None:
            ticks = self.left.ticks(low, high, self.box.height())
        widest = max((text_width(text, 0.95) for _, text in ticks), default=0)
        width = max(46, math.ceil(widest) + 10)
        if self.has_titles:
            width = max(62, math.ceil(widest) + 28)
        if width != self.left.fixedWidth:
            self.left.setWidth(width)

    @contained
    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """Lay the scene out smaller than the widget, and magnify all of it."""
        if not self.closed:
            room = QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)
            pg.GraphicsView.setRange(self, room, padding=0, disableAutoPixel=False)
            self.setTransform(QTransform.fromScale(self.zoom, self.zoom))

    def apply_look(self, theme: Theme, zoom: float) -> None:
        self.zoom = zoom
        self.resizeEvent(None)
        self.setBackground(theme.card)
        for axis in (self.left, self.bottom):
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)

    def pixel_of(self, event: QSinglePointEvent) -> QPointF:
        """Where the event is, in a PixelItem's pixels."""
        in_scene = self.viewportTransform().inverted()[0].map(event.position())
        return QPointF(self.box.mapFromScene(in_scene))

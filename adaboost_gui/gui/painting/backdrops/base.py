"""What the 1D and 2D pictures have in common: the layers behind the points, in order."""

from abc import ABC, abstractmethod

import numpy as np
from PySide6.QtGui import QPainter

from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.formatting.ticks import multiples
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Layer
from adaboost_gui.gui.drawing.lanes import draw_lane
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    lines_across,
    pen,
)
from adaboost_gui.gui.painting.backdrops.learners import (
    cuts_of,
    draw_earlier,
    draw_edges,
    draw_rival,
)
from adaboost_gui.gui.painting.backdrops.shading import Shading, shade
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.framing import marker_scale
from adaboost_gui.gui.painting.spots import spots_of
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Tree


class Backdrop(ABC):
    def __init__(self) -> None:
        self._shaded: dict[PaintContext, Shading] = {}
        self.held: dict[int, Range] = {}  # the range of any axis that the user cannot zoom
        self.left_ticks: list[tuple[float, str]] | None = None  # if not the usual round numbers
        self.moves_points = False  # from one round to the next

    @abstractmethod
    def centres(self, dataset: Dataset, axes: Axes, projection: Projection) -> Floats:
        """Where each point of `dataset` is drawn on `axes`, in the pixels of `projection`."""

    @abstractmethod
    def shaded_band(self, projection: Projection) -> tuple[float, float]:
        """The top and bottom of the area that the regions fill, in the pixels of `projection`."""

    @abstractmethod
    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        """Draw with `painter` what lies over the regions and under the learners of `context`."""

    def draw(self, painter: QPainter, context: PaintContext) -> None:
        picture = context.picture
        layers = context.layers
        if picture.combiner and Layer.REGIONS in layers:
            self.draw_regions(painter, context)
        self.draw_ground(painter, context)
        if Layer.EARLIER in layers:
            self.draw_earlier(painter, context)
        self.draw_boundary(painter, context)
        if isinstance(picture.rival, Tree):
            draw_rival(painter, context, picture.rival)
        if context.shows_learners:
            self.draw_edges(painter, context)

    def lines(self, context: PaintContext) -> list[Floats]:
        """The segments that labels must keep clear of."""
        picture = context.picture
        trees = [
            each for each in picture.learners if isinstance(each, Tree) and context.shows_learners
        ]
        lines = [cuts_of(context, tree) for tree in trees]
        if picture.combiner and not picture.alone and Layer.BOUNDARY in context.layers:
            lines.append(self._boundary(context))
        return lines

    def draw_labels(self, painter: QPainter, context: PaintContext, space: FreeSpace) -> None:  # noqa: B027
        """Write any words of its own, in the room that is left."""

    def _boundary(self, context: PaintContext) -> Floats:
        return self._shading(context).boundary

    def remark(self, context: PaintContext) -> str:
        """Anything that the user should know about what is not in the picture."""
        return ""

    def draw_regions(self, painter: QPainter, context: PaintContext) -> None:
        self._shading(context).draw(painter, context)

    def draw_edges(self, painter: QPainter, context: PaintContext) -> None:
        draw_edges(painter, context)

    def draw_earlier(self, painter: QPainter, context: PaintContext) -> None:
        draw_earlier(painter, context)

    def draw_boundary(self, painter: QPainter, context: PaintContext) -> None:
        picture = context.picture
        if picture.alone or Layer.BOUNDARY not in context.layers:
            return
        if picture.combiner:
            own = self._shading(context)
            width = 3 if len(own.boundary) < 40 and not context.is_crowded else 2
            is_dense = len(context.snapshot.dataset) > 500 and len(own.boundary) > 100
            stroke = pen(context.theme.ink, 1 if is_dense else width)
            draw_segments(painter, own.boundary, stroke, own.smooth)

    def _shading(self, context: PaintContext) -> Shading:
        if context not in self._shaded:
            self._shaded = {context: shade(context, *self.shaded_band(context.projection))}
        return self._shaded[context]


def draw_grid(painter: QPainter, context: PaintContext) -> None:
    projection = context.projection
    for axis in range(context.axes.dimensions):
        low, high = projection.ranges[axis]
        levels = context.axes.levels_along(axis)
        if levels:
            values = [level - 0.5 for level in range(1, len(levels))]
        else:
            values = multiples(projection.grid(axis), low, high)
        if lane := context.axes.lanes[axis]:
            values = [value for value in values if value > lane.edge]
            draw_lane(painter, projection, axis, lane, context.theme)
        lines = lines_across(projection, axis, np.array(values))
        draw_segments(painter, lines, pen(faded(context.theme.ink, 0.16 if levels else 0.05), 1))


class Plane(Backdrop):
    """The backdrop for two features."""

    def centres(self, dataset: Dataset, axes: Axes, projection: Projection) -> Floats:
        spots = spots_of(dataset, axes)
        width = 1.3 * SizeScale.base_for(dataset.training_size) * marker_scale(*projection[1:])
        return projection.points(axes.spread(dataset) + spots.shifts) + width * spots.offsets

    def shaded_band(self, projection: Projection) -> tuple[float, float]:
        return 0, projection.height

    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        draw_grid(painter, context)

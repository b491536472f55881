"""What the 1D and 2D pictures have in common: the layers behind the points, in order."""

from abc import ABC, abstractmethod
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.canvas.learners import draw_earlier, draw_learner, draw_rival
from adaboost_gui.gui.canvas.shading import Shading, shade
from adaboost_gui.gui.canvas.tags import draw_tags
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import draw_segments, levels, pen, uprights
from adaboost_gui.gui.drawing.ticks import grid_step, multiples
from adaboost_gui.gui.options import Layer
from adaboost_gui.gui.theme import Theme, faded, mixed
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.dataset import Dataset


class Scene(ABC):
    def __init__(self) -> None:
        self._shaded: dict[Frame, Shading] = {}

    @abstractmethod
    def centres(self, dataset: Dataset, projection: Projection) -> Floats:
        """Where each point is drawn, in pixels."""

    @abstractmethod
    def shaded_band(self, projection: Projection) -> tuple[float, float]:
        """The top and bottom of the area that the regions fill."""

    @abstractmethod
    def draw_ground(self, painter: QPainter, frame: Frame) -> None:
        """What lies over the regions and under the learners."""

    def draw(
        self, painter: QPainter, frame: Frame, centres: Floats, diameters: Floats
    ) -> list[QRectF]:
        """Returns where it has written, which labels must keep clear of."""
        shown, layers = frame.showing, frame.layers
        if shown.members and Layer.REGIONS in layers:
            top = self.shaded_band(frame.projection)[0]
            painter.drawImage(QPointF(0, top), self._shading(frame).image)
        self.draw_ground(painter, frame)
        if Layer.EARLIER in layers:
            draw_earlier(painter, frame)
        self.draw_boundary(painter, frame)
        if shown.rival:
            draw_rival(painter, frame, shown.rival)
        if shown.tree and (Layer.LEARNER in layers or shown.alone):
            draw_learner(painter, frame, shown.tree)
            return draw_tags(painter, frame, shown.tree, centres, diameters)
        return []

    def draw_boundary(self, painter: QPainter, frame: Frame) -> None:
        shown = frame.showing
        if shown.alone or Layer.BOUNDARY not in frame.layers:
            return
        if shown.pinned:
            # Broad and underneath, so that both can be seen where the two boundaries agree.
            pinned = self._shading(replace(frame, showing=shown.pinned)).boundary
            draw_segments(painter, pinned, pinned_pen(frame.theme))
        if shown.members:
            segments = self._shading(frame).boundary
            draw_segments(painter, segments, pen(frame.theme.ink, 3 if len(segments) < 40 else 2))

    def _shading(self, frame: Frame) -> Shading:
        if frame not in self._shaded:
            self._shaded = dict(list(self._shaded.items())[-1:])  # with this one, two runs' worth
            self._shaded[frame] = shade(frame, *self.shaded_band(frame.projection))
        return self._shaded[frame]


def pinned_pen(theme: Theme) -> QPen:
    return pen(mixed(theme.other, theme.card, 0.65), 6)


def draw_grid(painter: QPainter, frame: Frame) -> None:
    projection = frame.projection
    stroke = pen(faded(frame.theme.ink, 0.06), 1)
    for axis in range(frame.snapshot.dataset.dimensions):
        low, high = projection.ranges[axis]
        at = projection.pixels(axis, np.array(multiples(grid_step(low, high), low, high)))
        lines = levels(at, 0, projection.width) if axis else uprights(at, 0, projection.height)
        draw_segments(painter, lines, stroke)


class Plane(Scene):
    """Two features."""

    def centres(self, dataset: Dataset, projection: Projection) -> Floats:
        return projection.points(dataset.x)

    def shaded_band(self, projection: Projection) -> tuple[float, float]:
        return 0, projection.height

    def draw_ground(self, painter: QPainter, frame: Frame) -> None:
        draw_grid(painter, frame)

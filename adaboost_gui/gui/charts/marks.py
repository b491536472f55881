"""The things that a chart is made of, as data that can draw itself."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from adaboost_gui.gui.drawing.lanes import draw_lane
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.shapes import marker_path
from adaboost_gui.gui.drawing.space import FreeSpace, text_size
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    draw_text,
    lines_across,
    pen,
    verticals,
)
from adaboost_gui.gui.qt.theme import Theme, faded, mixed
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.lanes import Lane

CIRCLE, TRIANGLE, SQUARE, DIAMOND = range(4)  # as drawing/shapes.py numbers them


@dataclass(frozen=True)
class Line:
    x: Floats  # ascending
    y: Floats
    colour: str
    faint: bool = False
    width: float = 2

    def segments(self, projection: Projection) -> Floats:
        points = _thinned(projection.points(np.column_stack([self.x, self.y])), projection.width)
        return np.stack([points[:-1], points[1:]], axis=1)

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        stroke = pen(mixed(self.colour, theme.card, 0.3) if self.faint else self.colour, self.width)
        stroke.setCapStyle(
            Qt.PenCapStyle.SquareCap if len(self.x) > 50 else Qt.PenCapStyle.RoundCap
        )
        # As separate segments: Qt is very slow to stroke one long, thick, jagged path.
        draw_segments(painter, self.segments(projection), stroke, smooth=True)


@dataclass(frozen=True)
class Dots:
    x: Floats
    y: Floats
    colour: str
    shape: int = CIRCLE
    size: float = 7

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        path = marker_path(self.shape, QPointF(), self.size)
        colour = faded(self.colour, 1)
        for x, y in projection.points(np.column_stack([self.x, self.y])).tolist():
            painter.fillPath(path.translated(x, y), colour)


@dataclass(frozen=True)
class Bars:
    x: Floats  # a unit apart
    y: Floats
    colour: str

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        low, high = projection.ranges[0]
        unit = projection.width / (high - low)
        stroke = pen(self.colour, min(max(1.0, 0.6 * unit), 28))
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
        ends = projection.pixels(1, self.y), projection.pixels(1, 0.0)
        draw_segments(painter, verticals(projection.pixels(0, self.x), *ends), stroke)


@dataclass(frozen=True)
class Ring:
    """Singles out one value."""

    x: float
    y: float
    colour: str

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        painter.setPen(pen(self.colour, 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(*projection.points(np.array([self.x, self.y]))), 7.5, 7.5)


@dataclass(frozen=True)
class Guide:
    """A dashed line across the chart, where the value on `axis` is `at`."""

    axis: int
    at: float

    def segments(self, projection: Projection) -> Floats:
        return lines_across(projection, self.axis, self.at)

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        draw_segments(painter, self.segments(projection), pen(theme.faint, 1, dashed=True))


@dataclass(frozen=True)
class LaneBand:
    lane: Lane

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        draw_lane(painter, projection, 0, self.lane, theme)


@dataclass(frozen=True)
class Cursor:
    """A pale vertical bar at the place that the rest of the window shows."""

    x: float

    def segments(self, projection: Projection) -> Floats:
        return lines_across(projection, 0, self.x)

    def draw(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        draw_segments(painter, self.segments(projection), pen(faded(theme.accent, 0.25), 5))


@dataclass(frozen=True)
class Annotation:
    """Words beside a value, wherever there is room for them. `draw_marks` places it."""

    x: float
    y: float
    text: str
    colour: str
    scale: float = 0.92

    def draw_in(self, space: FreeSpace, painter: QPainter, projection: Projection) -> None:
        x, y = projection.points(np.array([self.x, self.y])).tolist()
        size = text_size(self.text, self.scale, bold=True)
        for radius in (9, 24, 44):
            if box := space.claim_beside(size, x, y, radius, below=True):
                draw_text(painter, box.center(), self.text, self.colour, self.scale, bold=True)
                return


Mark = LaneBand | Line | Dots | Bars | Ring | Guide | Cursor | Annotation


def draw_marks(
    painter: QPainter, marks: Sequence[Mark], projection: Projection, theme: Theme
) -> None:
    annotations = [mark for mark in marks if isinstance(mark, Annotation)]
    space = FreeSpace(projection.rect)
    for mark in marks:
        if not isinstance(mark, Annotation):
            mark.draw(painter, projection, theme)
        if annotations and isinstance(mark, Line | Guide | Cursor):
            space.add_segments(mark.segments(projection))
        elif annotations and isinstance(mark, Dots | Ring):
            space.add_dots(
                projection.points(np.column_stack([mark.x, mark.y])),
                9 if isinstance(mark, Ring) else 4,
            )
    for each in annotations:
        each.draw_in(space, painter, projection)


def _thinned(points: Floats, width: float) -> Floats:
    """Of many points in one pixel column, keep the first, the lowest, the highest and the last."""
    if len(points) <= 4 * width:
        return points
    starts = np.flatnonzero(np.diff(np.floor(points[:, 0]), prepend=-np.inf))
    first, last = points[starts], points[np.append(starts[1:], len(points)) - 1]
    low, high = (extreme.reduceat(points[:, 1], starts) for extreme in (np.minimum, np.maximum))
    rises = first[:, 1] <= last[:, 1]
    early = np.column_stack([first[:, 0], np.where(rises, low, high)])
    late = np.column_stack([last[:, 0], np.where(rises, high, low)])
    return np.stack([first, early, late, last], axis=1).reshape(-1, 2)

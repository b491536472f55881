"""Draws the lane that holds the points which lack a number."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import draw_segments, lines_across, pen
from adaboost_gui.gui.qt.theme import Theme, faded
from adaboost_gui.model.data.lanes import Lane


def draw_lane(
    painter: QPainter, projection: Projection, axis: int, lane: Lane, theme: Theme
) -> None:
    _hatch(painter, projection, axis, lane, theme)
    draw_segments(painter, lines_across(projection, axis, lane.edge), pen(theme.muted, 1))


def hatch_lanes(
    painter: QPainter, projection: Projection, lanes: Sequence[Lane | None], theme: Theme
) -> None:
    """Mark the lanes of a small picture, where an edge would pass for a threshold."""
    for axis, lane in enumerate(lanes):
        if lane:
            _hatch(painter, projection, axis, lane, theme)


def _hatch(painter: QPainter, projection: Projection, axis: int, lane: Lane, theme: Theme) -> None:
    """Hatching sets a lane apart from the axis, and lets the shading show through."""
    edge = float(projection.pixels(axis, lane.edge))
    corner = QPointF(projection.width, edge) if axis else QPointF(edge, 0)
    area = QRectF(QPointF(0, projection.height), corner).normalized().intersected(projection.rect)
    painter.fillRect(area, QBrush(faded(theme.ink, 0.16), Qt.BrushStyle.BDiagPattern))

"""Draws the lane that holds the points which lack a number."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import draw_segments, lines_across, pen
from adaboost_gui.gui.qt.theme import Theme, faded
from adaboost_gui.model.data.lanes import Lane


def draw_lane(
    painter: QPainter, projection: Projection, axis: int, lane: Lane, theme: Theme
) -> None:
    """Hatch it, so that it is not taken for a stretch of the axis and the shading shows through."""
    edge = float(projection.pixels(axis, lane.edge))
    corner = QPointF(projection.width, edge) if axis else QPointF(edge, 0)
    area = QRectF(QPointF(0, projection.height), corner).normalized().intersected(projection.rect)
    painter.fillRect(area, QBrush(faded(theme.ink, 0.13), Qt.BrushStyle.BDiagPattern))
    draw_segments(painter, lines_across(projection, axis, lane.edge), pen(theme.muted, 1))

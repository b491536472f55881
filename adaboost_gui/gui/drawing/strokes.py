"""Lines and text, in pixels."""

from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.model.arrays import Floats


def pen(colour: QColor | str, width: float, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width)
    if dashed:
        result.setCapStyle(Qt.PenCapStyle.FlatCap)
        result.setDashPattern([3.2, 1.8])
    return result


def draw_segments(painter: QPainter, segments: Floats, stroke: QPen, smooth: bool = False) -> None:
    """Lines shaped (n, end, x or y). Vertical and horizontal ones are crisper without smoothing."""
    if len(segments) == 0:
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    painter.setPen(stroke)
    if len(segments) < 12:  # for so few, sharing NumPy's memory takes longer than copying
        painter.drawLines([QLineF(*each) for each in segments.reshape(-1, 4).tolist()])
    else:
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(segments))
        lines.ndarray()[:] = segments.reshape(-1, 4)
        painter.drawLines(*lines.drawargs())
    painter.restore()


def verticals(x: Floats, top: Floats | float, bottom: Floats | float) -> Floats:
    return _segments(x, top, x, bottom)


def horizontals(y: Floats | float, left: Floats | float, right: Floats | float) -> Floats:
    return _segments(left, y, right, y)


def lines_across(projection: Projection, axis: int, values: Floats | float) -> Floats:
    """Lines from one side of the view to the other, at those values of an axis."""
    at = projection.pixels(axis, values)
    return horizontals(at, 0, projection.width) if axis else verticals(at, 0, projection.height)


def _segments(*ends: Floats | float) -> Floats:
    segments = np.empty((*np.broadcast(*ends).shape, 4))
    for column, values in enumerate(ends):
        segments[..., column] = values
    return segments.reshape(-1, 2, 2)


@lru_cache(maxsize=4096)
def text_width(text: str, scale: float = 1.0, bold: bool = False) -> float:
    return QFontMetricsF(font(scale, bold)).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def elided(
    text: str, width: float, scale: float = 1.0, bold: bool = False, keep_end: bool = False
) -> str:
    mode = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
    return QFontMetricsF(font(scale, bold)).elidedText(text, mode, width + 0.5)


def draw_text(
    painter: QPainter, centre: QPointF, text: str, colour: str, scale: float = 1, bold: bool = False
) -> None:
    painter.setFont(font(scale, bold))
    painter.setPen(QColor(colour))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(centre, centre), flags, text)


def draw_text_from(
    painter: QPainter, left: QPointF, text: str, colour: str, scale: float = 1, bold: bool = False
) -> None:
    centre = left + QPointF(text_width(text, scale, bold) / 2, 0)
    draw_text(painter, centre, text, colour, scale, bold)


def draw_text_to(
    painter: QPainter, right: QPointF, text: str, colour: str, scale: float = 1, bold: bool = False
) -> None:
    centre = right - QPointF(text_width(text, scale, bold) / 2, 0)
    draw_text(painter, centre, text, colour, scale, bold)


def draw_plate(painter: QPainter, rect: QRectF, fill: QColor | str, rim: str) -> None:
    painter.setPen(pen(rim, 1.2))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, 6, 6)


def steps(across: Floats, heights: Floats) -> Floats:
    """A staircase with a height between each edge and the next."""
    treads = horizontals(heights, across[:-1], across[1:])
    return np.concatenate([treads, verticals(across[1:-1], heights[:-1], heights[1:])])


def draw_dots(painter: QPainter, places: Floats, colour: QColor | str, size: float) -> None:
    stroke = pen(colour, size)
    stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
    draw_segments(painter, np.stack([places, places + 0.01], axis=1), stroke, smooth=True)

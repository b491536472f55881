"""Each class's marker. At one size all shapes have the same area, so area alone shows weight."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from adaboost_gui.gui.qt.icons import SCALES, drawn_pixmap
from adaboost_gui.gui.qt.theme import Theme, faded

# The polygons of the classes after the circle: corners, turn in degrees, and for a star the
# depth of its notches.
_POLYGONS = ((3, 0, None), (4, 45, None), (4, 0, None), (5, 0, 0.55), (3, 180, None))


@cache
def _outline(label: int) -> QPainterPath:
    """A shape with the area of a circle of diameter 1."""
    path = QPainterPath()
    if label == 0:
        path.addEllipse(QPointF(), 0.5, 0.5)
        return path
    corners, turn, notch = _POLYGONS[label - 1]
    radii = np.tile([1.0] if notch is None else [1.0, notch], corners)
    angles = math.radians(turn) + np.linspace(0, 2 * math.pi, len(radii), endpoint=False)
    area = (radii * np.roll(radii, 1)).sum() * math.sin(2 * math.pi / len(radii)) / 2
    radii *= math.sqrt(math.pi / 4 / area)
    path.addPolygon(QPolygonF(list(map(QPointF, radii * np.sin(angles), -radii * np.cos(angles)))))
    path.closeSubpath()
    return path


@cache
def reach(label: int) -> float:
    """How far the shape extends from its centre, in diameters."""
    corners = _outline(label).toFillPolygon().toList()
    return max(math.hypot(corner.x(), corner.y()) for corner in corners)


def marker_path(label: int, centre: QPointF, diameter: float) -> QPainterPath:
    return QTransform(diameter, 0, 0, diameter, centre.x(), centre.y()).map(_outline(label))


def draw_marker(
    theme: Theme, painter: QPainter, label: int, centre: QPointF, diameter: float
) -> None:
    # A thin rim in the background's colour keeps overlapping markers apart.
    draw_filled(theme.classes[label], theme.card, painter, label, centre, diameter)


def draw_filled(
    colour: str, rim: str, painter: QPainter, label: int, centre: QPointF, diameter: float
) -> None:
    painter.setPen(QPen(QColor(rim), min(1.0, diameter / 12)))
    painter.setBrush(QColor(colour))
    painter.drawPath(marker_path(label, centre, diameter))


def draw_hollow(
    colour: str, ground: str, painter: QPainter, label: int, centre: QPointF, diameter: float
) -> None:
    width = min(2.5, 0.7 + diameter / 10)
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(QColor(ground))
    painter.drawPath(marker_path(label, centre, diameter - width))


def draw_cross(
    colour: str, painter: QPainter, label: int, centre: QPointF, diameter: float
) -> None:
    arm = 1 + diameter / 7
    painter.setPen(QPen(QColor(colour), min(2.5, 0.8 + diameter / 16)))
    for slant in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.drawLine(centre - slant, centre + slant)


def draw_ring(colour: str, painter: QPainter, label: int, centre: QPointF, diameter: float) -> None:
    width = min(2.5, 0.6 + diameter / 12)
    radius = reach(label) * diameter + 1.2 * width
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)


def draw_tight_ring(
    colour: str, ground: str, painter: QPainter, label: int, centre: QPointF, diameter: float
) -> None:
    """A ring that follows the shape. In a crowd, round ones would bury their neighbours."""
    width = min(2.0, 1.1 + diameter / 20)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    # The gap lets it be seen as a ring, even by an eye that cannot tell its colour.
    for ink, more in ((ground, 1.0), (colour, 3.0)):
        painter.setPen(QPen(QColor(ink), width))
        painter.drawPath(marker_path(label, centre, diameter + more * width))


def draw_halo(colour: str, painter: QPainter, label: int, centre: QPointF, diameter: float) -> None:
    painter.setPen(QPen(QColor(colour), 1))
    painter.setBrush(faded(colour, 0.3))
    radius = reach(label) * diameter + min(8.0, 2 + diameter / 4)
    painter.drawEllipse(centre, radius, radius)


@cache
def class_icon(theme: Theme, label: int, size: int) -> QIcon:
    icon = QIcon()
    centre = QPointF(size / 2, size / 2)
    for scale in SCALES:
        pixmap = drawn_pixmap(
            size, scale, lambda p: draw_marker(theme, p, label, centre, size / 1.5)
        )
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(pixmap, mode)
    return icon

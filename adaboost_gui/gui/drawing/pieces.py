"""The pieces that a printed page or a slide is stacked from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter


class Piece(NamedTuple):
    """Something that is drawn from the origin down, and is never broken across pages."""

    height: float
    draw: Callable[[QPainter], None]


def paragraph(text: str, face: QFont, colour: str, room: QRectF, at_right: bool = False) -> Piece:
    """Text that is wrapped to the width of `room`."""
    alignment = Qt.AlignmentFlag.AlignRight if at_right else Qt.AlignmentFlag.AlignLeft
    flags = Qt.TextFlag.TextWordWrap | alignment

    def draw(painter: QPainter) -> None:
        painter.setFont(face)
        painter.setPen(QColor(colour))
        painter.drawText(room, flags, text)

    return Piece(QFontMetricsF(face).boundingRect(room, flags, text).bottom(), draw)


def together(pieces: Sequence[Piece]) -> Piece:
    """Pieces that share an origin, as one."""

    def draw(painter: QPainter) -> None:
        for piece in pieces:
            piece.draw(painter)

    return Piece(max(piece.height for piece in pieces), draw)

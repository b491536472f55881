"""Paints a table, on paper or on a slide."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter

from adaboost_gui.explain.blocks import Table
from adaboost_gui.gui.drawing.pieces import Piece
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.drawing.typeset import draw_centred
from adaboost_gui.gui.qt.theme import Theme


def table_piece(
    table: Table, room: float, face: QFont, theme: Theme, millimetre: float = 1
) -> Piece:
    """The table at its own widths if it has any, and otherwise as wide as the `room`."""
    rows = [table.headings, *table.rows] if table.headings else table.rows
    size = QFontInfo(face).pixelSize()
    widths = [millimetre * each for each in table.widths]
    heights = [millimetre * each for each in table.heights] or [1.65 * size] * len(rows)
    scale = 1.0
    if not widths:
        advance = QFontMetricsF(face).horizontalAdvance
        needed = [max(map(advance, column)) + size for column in zip(*rows, strict=True)]
        scale = min(1.0, room / sum(needed))
        widths = [each * room / scale / sum(needed) for each in needed]

    def draw(painter: QPainter) -> None:
        painter.save()
        painter.scale(scale, scale)
        cell = QRectF()
        for row, (texts, height) in enumerate(
            zip(rows, heights, strict=True), -bool(table.headings)
        ):
            cell = QRectF(0, cell.bottom(), 0, height)
            for column, (text, width) in enumerate(zip(texts, widths, strict=True)):
                cell = QRectF(cell.right(), cell.top(), width, height)
                emphasis = table.emphasis.get((row, column))
                if emphasis:
                    painter.fillRect(cell, QColor(theme.colour(emphasis.ground)))
                painter.setPen(
                    pen(theme.border if table.look == "ruled" else theme.line, size / 22)
                )
                if table.look == "ruled":
                    painter.drawRect(cell)
                else:
                    painter.drawLine(QLineF(cell.bottomLeft(), cell.bottomRight()))
                if table.is_markup:
                    draw_centred(painter, text, size, cell.center(), width - size / 3)
                else:
                    painter.setFont(face)
                    painter.setPen(QColor(theme.muted if row < 0 else theme.ink))
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()

    return Piece(scale * sum(heights) + size / 4, draw)

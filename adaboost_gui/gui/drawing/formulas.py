"""Sets captioned equations to a width, and paints them."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontInfo, QFontMetricsF, QPainter

from adaboost_gui.explain.formatting.markup import parse
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.gui.drawing.figure import FixedFigure
from adaboost_gui.gui.drawing.strokes import elided, pen
from adaboost_gui.gui.drawing.typeset import Box, typeset, wrapped
from adaboost_gui.gui.qt.theme import Theme, font

CAPTION = "caption"  # in place of a term's name, for its colour


class FormulaSheet:
    def __init__(self, equations: Sequence[Equation], scale: float, zoom: float) -> None:
        size = scale * zoom * QFontInfo(font()).pixelSize()
        self._zoom = zoom
        self._size = size
        self._equations = [(each, _set(each, size)) for each in equations]
        self._boxes: dict[int, Box] = {}  # by width

    def at_width(self, width: int) -> Box:
        if width not in self._boxes:
            sheet = Box()
            zoom = self._zoom
            small = font(0.88 * zoom)
            for equation, chunks in self._equations:
                caption = elided(equation.caption, width, 0.88 * zoom)
                if (widest := max(chunk.width for chunk in chunks)) > width - 4 > 0:
                    chunks = _set(equation, math.floor(self._size * max((width - 4) / widest, 0.6)))
                ascent = QFontMetricsF(small).capHeight() + 9 * zoom
                lines = [Box(0, ascent, 4 * zoom - 2, [(QPointF(), caption, small, CAPTION)])]
                for line in lines + wrapped(chunks, width - 2, 5 * zoom):
                    sheet.place(line, 0, sheet.descent + line.ascent + 2)
            self._boxes[width] = sheet
        return self._boxes[width]

    def height(self, width: int) -> int:
        return round(self.at_width(width).descent) + 3

    def draw(self, painter: QPainter, width: int, theme: Theme, lit_term: str = "") -> None:
        sheet = self.at_width(width)
        colours = {"wrong": theme.mistake, "like": theme.mistake, CAPTION: theme.muted}

        def colour(term: str) -> str:
            return colours.get(term.partition(" ")[0], theme.ink)

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent_soft))
        for rect, term in sheet.terms:
            if term == lit_term:
                painter.drawRoundedRect(padded(rect), 4, 4)
        for at, text, text_font, term in sheet.runs:
            painter.setFont(text_font)
            painter.setPen(QColor(colour(term)))
            painter.drawText(at, text)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for line, term in sheet.rules:
            painter.setPen(pen(colour(term), round(self._zoom + 0.1)))
            painter.drawLine(line)

    def figure(self, title: str, width: int, theme: Theme) -> FixedFigure:
        size = QSizeF(self.at_width(width).width, self.height(width))
        return FixedFigure(title, (), theme, size, lambda painter: self.draw(painter, width, theme))


def _set(equation: Equation, size: float) -> list[Box]:
    return [typeset(parse(chunk), size) for chunk in equation.chunks]


def padded(rect: QRectF) -> QRectF:
    return rect.adjusted(-2, -2, 2, 2)

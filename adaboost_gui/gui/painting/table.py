"""Paints the points as a table, for the window and for exports alike."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.colours import MISTAKE, Colour
from adaboost_gui.explain.rules import leaf_values, short_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.explain.views.canvas.point_table import PointCell, PointColumn, point_table
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import (
    draw_plate,
    draw_segments,
    draw_text,
    draw_text_from,
    elided,
    horizontals,
    pen,
    text_width,
)
from adaboost_gui.gui.qt.theme import Theme, faded, mixed
from adaboost_gui.model.arrays import NO_ROWS, Ints

_PADDING, _MARKER, _SIGN, _BAR = 14, 16, 16, 56  # widths, at the usual size of text
_LONGEST_TEXT = 130
_LEAST_ROUND_COLUMN = 94  # its heading changes from round to round, and must not move it
_LEAST_SCALE, _MOST_SCALE = 0.72, 1.35
_HEADING, _ROW, _MOST_ROW = 38, 17, 46  # heights
_DIMMED = 0.25


class TablePainter:
    """Lays the table out to fill an area. Features that do not fit give way to dots."""

    def __init__(self, picture: Picture, style: Style, theme: Theme, area: QRectF) -> None:
        self._picture = picture
        self._theme = theme
        self._area = area
        self.columns = _fitting(point_table(picture, style), area.width() / _LEAST_SCALE)
        widths = np.array([_width(column) for column in self.columns])
        rows = len(picture.weights)
        scale = min(
            area.width() / widths.sum(), area.height() / (_HEADING + rows * _ROW), _MOST_SCALE
        )
        self._scale = max(math.floor(20 * scale), 8) / 20  # few sizes, so measured texts are kept
        self._top = area.top() + self._scale * _HEADING
        self._row = min((area.bottom() - self._top) / rows, _MOST_ROW)
        # The bars get most of any room that is left.
        shares = np.array([4 if column.has_bars else 1 for column in self.columns])
        widths = self._scale * widths
        widths += (area.width() - widths.sum()) * shares / shares.sum()
        self._edges = area.left() + np.concatenate([[0], widths.cumsum()])

    def cell(self, row: int, column: int) -> QRectF:
        """Where a cell is. Row −1 is the headings."""
        left, right = self._edges[column : column + 2]
        if row < 0:
            return QRectF(QPointF(left, self._area.top()), QPointF(right, self._top))
        return QRectF(left, self._top + row * self._row, right - left, self._row)

    def cell_at(self, pixel: QPointF) -> tuple[int, PointColumn] | None:
        row = int((pixel.y() - self._top) // self._row)
        column = int(self._edges.searchsorted(pixel.x())) - 1
        is_inside = 0 <= row < len(self._picture.weights) and 0 <= column < len(self.columns)
        return (row, self.columns[column]) if is_inside else None

    def heading_at(self, pixel: QPointF) -> str:
        columns = enumerate(self.columns)
        return next((each.heading for j, each in columns if self.cell(-1, j).contains(pixel)), "")

    def draw(self, painter: QPainter, selection: Ints) -> None:
        picture = self._picture
        theme = self._theme
        rows = len(picture.weights)
        last = len(self.columns) - 1
        for index, column in enumerate(self.columns):
            if column.is_lit:
                whole = self.cell(-1, index).united(self.cell(rows - 1, index))
                painter.fillRect(whole, faded(theme.accent, 0.1))
            self._draw_heading(painter, index)
        for row in range(rows):
            area = self.cell(row, 0).united(self.cell(row, last))
            is_wrong = picture.mistakes is not None and bool(picture.mistakes[row])
            painter.setOpacity(1 if picture.lit is None or picture.lit[row] else _DIMMED)
            if is_wrong:
                painter.fillRect(area, faded(theme.mistake, 0.11))
            for index, column in enumerate(self.columns):
                if column.cells:
                    self._draw_cell(
                        painter, column, column.cells[row], self.cell(row, index), is_wrong
                    )
            painter.setOpacity(1)
            rule = pen(theme.muted, 1.5) if row == 0 else pen(faded(theme.ink, 0.1), 1)
            draw_segments(painter, horizontals(area.top(), area.left(), area.right()), rule)
            if row in selection:
                draw_plate(
                    painter, area.adjusted(1, 1, -1, -1), faded(theme.accent, 0), theme.accent_text
                )
        draw_segments(
            painter, horizontals(area.bottom(), area.left(), area.right()), pen(theme.muted, 1.5)
        )

    def _draw_heading(self, painter: QPainter, index: int) -> None:
        column = self.columns[index]
        theme = self._theme
        colour = theme.accent_text if column.is_lit else theme.ink if column.cells else theme.faint
        area = self.cell(-1, index)
        lines = column.heading.split("\n")
        height = 0.42 * area.height()
        for position, line in enumerate(lines):
            top = area.center().y() + (position - len(lines) / 2) * height
            room = QRectF(area.left(), top, area.width(), height)
            self._write(painter, room, line, colour, 0.92, bold=True)

    def _draw_cell(
        self, painter: QPainter, column: PointColumn, cell: PointCell, area: QRectF, is_wrong: bool
    ) -> None:
        theme = self._theme
        scale = self._scale
        middle = area.center().y()
        if cell.is_lit:
            painter.fillRect(area, faded(theme.accent, 0.16))
        if cell.label is not None:
            centre = QPointF(area.left() + scale * (_PADDING + 10) / 2, middle)
            draw_marker(theme, painter, cell.label, centre, 10 * scale)
            area = area.adjusted(scale * _MARKER, 0, 0, 0)
        colour = theme.accent_text if cell.is_lit else theme.ink
        room = QRectF(area)
        if cell.is_right is not None:
            room.setWidth(scale * (_text_width(column) + _PADDING / 2) + 4)
            sign = QPointF(room.right() + scale * 0.45 * _SIGN, middle)
            colour = theme.ink if cell.is_right else theme.mistake
            ink = theme.faint if cell.is_right else colour
            draw_text(painter, sign, "✓" if cell.is_right else "✗", ink, scale, bold=True)
        self._write(painter, room, cell.text, colour, bold=cell.is_lit)
        if cell.bar is not None:
            start, height = scale * (_text_width(column) + _PADDING), 0.56 * area.height()
            length = max(cell.bar * (area.width() - start - 6), 1.0)
            bar = QRectF(area.left() + start, middle - height / 2, length, height)
            is_wrong = is_wrong and bool(self._picture.mistaken)  # a learner's mistakes have weight
            painter.fillRect(
                bar, QColor(theme.mistake if is_wrong else mixed(theme.muted, theme.card, 0.5))
            )

    def _write(
        self,
        painter: QPainter,
        area: QRectF,
        text: str,
        colour: str,
        size: float = 1,
        bold: bool = False,
    ) -> None:
        scale = size * self._scale
        margin = self._scale * _PADDING / 2
        text = elided(text, round(area.width() - margin), scale, bold)
        draw_text_from(
            painter, QPointF(area.left() + margin, area.center().y()), text, colour, scale, bold
        )


def _text_width(column: PointColumn) -> float:
    texts = [column.widest, *(cell.text for cell in column.cells)]
    return min(
        max(text_width(text, bold=column.feature is not None) for text in texts), _LONGEST_TEXT
    )


def _width(column: PointColumn) -> float:
    extras = _BAR if column.has_bars else _MARKER + _SIGN if column.widest else 0
    if not extras and any(cell.label is not None for cell in column.cells):
        extras = _MARKER
    lines = column.heading.split("\n")
    heading = min(max(text_width(line, 0.92, bold=True) for line in lines), _LONGEST_TEXT)
    least = _LEAST_ROUND_COLUMN if column.widest else 0
    return max(heading, _text_width(column) + extras, least) + _PADDING


def _fitting(columns: list[PointColumn], room: float) -> list[PointColumn]:
    """Keep the lit features, and as many others from the left as there is room for."""
    if sum(map(_width, columns)) <= room:
        return columns
    features = [each for each in columns if each.feature is not None]
    room -= sum(_width(each) for each in columns if each.feature is None) + 50
    by_need = sorted(features, key=lambda each: not each.is_lit)
    count = max(1, int((np.cumsum([_width(each) for each in by_need]) <= room).sum()))
    kept = sorted(by_need[:count], key=lambda each: each.feature or 0)
    if left_out := len(features) - len(kept):
        kept.append(PointColumn(f"+{left_out}", [PointCell("…")] * len(columns[0].cells)))
    return [columns[0], *kept, *columns[1 + len(features) :]]


def table_key(picture: Picture) -> list[KeyEntry]:
    """Say what the lit column and the red rows are."""
    snapshot = picture.snapshot
    key = []
    if len(picture.learners) == 1:
        values = leaf_values(snapshot, snapshot.round) if snapshot.round else None
        rule = short_rule(snapshot, picture.learners[0], values)
        if picture.named:
            key.append(KeyEntry(rule, Colour("accent"), Glyph.BAND))
    if picture.mistakes is not None and picture.mistakes.any():
        key.append(KeyEntry(picture.whose_mistake, MISTAKE, Glyph.BAND))
    return key


@dataclass(frozen=True)
class TableFigure(Figure):
    picture: Picture
    style: Style

    @classmethod
    def of(cls, picture: Picture, style: Style, theme: Theme) -> "TableFigure":
        return cls(picture.title, table_key(picture), theme, picture, style)

    def draw_body(self, painter: QPainter, size: QSizeF, top: int) -> None:
        area = QRectF(14, top, size.width() - 28, size.height() - top - 10)
        TablePainter(self.picture, self.style, self.theme, area).draw(painter, NO_ROWS)

"""Stacks blocks in a column of a slide, as large as they fit. Charts take the room that is left."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.blocks import (
    Advice,
    Block,
    Chart,
    Formulas,
    Numbers,
    Ranking,
    Table,
    WeightBar,
    Words,
)
from adaboost_gui.gui.drawing.chart import chart_figure
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.drawing.formulas import FormulaSheet
from adaboost_gui.gui.drawing.pieces import Piece, paragraph, together
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.drawing.table import table_piece
from adaboost_gui.gui.drawing.weight_bar import BAR_HEIGHT, draw_weight_bar
from adaboost_gui.gui.qt.theme import LIGHT, font

_GAP = 6
_LEAST_CHART = 165  # its height, with its title and key
_MOST_ROWS = 8
_SIZES = {"small": 0.92, "": 1.0, "lead": 1.1, "large": 1.2, "title": 1.35}


def draw_column(painter: QPainter, blocks: Sequence[Block], area: QRectF, most: float) -> float:
    """Draw the blocks magnified by `most`, or as much as fits, and return where they end."""
    charts = sum(isinstance(each, Chart) for each in blocks)
    for zoom in np.geomspace(most, 0.4, 24).tolist():
        width = area.width() / zoom
        pieces = [_piece(each, width, _LEAST_CHART) for each in blocks]
        spare = area.height() / zoom - sum(each.height + _GAP for each in pieces)
        if spare >= 0 and all(_fits(each, width) for each in blocks):
            break
    spare_charts = [each for each in blocks if isinstance(each, Chart) and each.gives_way][1:]
    if spare_charts and zoom < 1:  # two would be too small to read from the back
        kept = [each for each in blocks if each is not spare_charts[-1]]
        return draw_column(painter, kept, area, most)
    if charts:
        pieces = [_piece(each, width, _LEAST_CHART + max(spare, 0) / charts) for each in blocks]
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(zoom, zoom)
    for piece in pieces:
        painter.save()
        piece.draw(painter)
        painter.restore()
        painter.translate(0, piece.height + _GAP)
    painter.restore()
    return area.top() + float(zoom) * sum(each.height + _GAP for each in pieces)


def draw_figure(painter: QPainter, figure: Figure, area: QRectF, zoom: float = 1) -> None:
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(zoom, zoom)
    figure.draw(painter, area.size() / zoom)
    painter.restore()


def _fits(block: Block, width: float) -> bool:
    """Whether nothing that cannot wrap would be cut short, or run off the slide."""
    match block:
        case Formulas(equations, scale=scale):
            return FormulaSheet(equations, scale, 1).at_width(int(width)).width <= width
        case Chart(title=title, key=key):
            keyed = (text_width(entry.text) + 24 for entry in key)
            return max([text_width(title, 0.88, bold=True), *keyed]) + 28 <= width
        case WeightBar(texts=texts):
            return text_width("   ".join(texts), 0.9, bold=True) <= width
    return True


def _piece(block: Block, width: float, chart_height: float) -> Piece:
    match block:
        case Words(text, role, size):
            face = font(_SIZES[size], bold=role in ("heading", "accent"))
            colours = {"accent": LIGHT.accent_text, "muted": LIGHT.muted, "problem": LIGHT.mistake}
            return paragraph(text, face, colours.get(role, LIGHT.ink), QRectF(0, 0, width, 10_000))
        case Advice(text):
            return _piece(Words(text), width, chart_height)
        case Numbers(named):
            return _numbers(named, width)
        case Formulas(equations, scale=scale):
            sheet = FormulaSheet(equations, scale, 1)
            return Piece(
                sheet.height(int(width)), partial(sheet.draw, width=int(width), theme=LIGHT)
            )
        case Table():
            return table_piece(block.excerpt(_MOST_ROWS), width, font(), LIGHT)
        case Ranking():
            return table_piece(block.as_table(block.most_rows), width, font(), LIGHT)
        case WeightBar():
            return Piece(BAR_HEIGHT, partial(draw_weight_bar, bar=block, width=width, theme=LIGHT))
        case Chart():
            room = QSizeF(width, chart_height)
            return Piece(chart_height, partial(chart_figure(block, LIGHT).draw, size=room))
    raise TypeError(f"A slide cannot hold {type(block).__name__}.")


def _numbers(named: Sequence[tuple[str, str]], width: float) -> Piece:
    each = width / len(named)
    pieces = []
    for index, (name, value) in enumerate(named):
        room = QRectF(index * each, 0, each - _GAP, 10_000)
        pieces.append(large := paragraph(value, font(1.2, bold=True), LIGHT.ink, room))
        pieces.append(paragraph(name, font(0.92), LIGHT.muted, room.translated(0, large.height)))
    return together(pieces)

"""A frame's blocks and strip, as words, tables and figures."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSizeF

from adaboost_gui.explain.blocks import (
    Advice,
    Chart,
    Formulas,
    Numbers,
    Ranking,
    Table,
    WeightBar,
    Words,
)
from adaboost_gui.explain.formatting.markup import parse, spoken
from adaboost_gui.files.handouts.frames import Frame
from adaboost_gui.gui.drawing.chart import chart_figure
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.formulas import FormulaSheet
from adaboost_gui.gui.drawing.weight_bar import BAR_HEIGHT, draw_weight_bar
from adaboost_gui.gui.handouts.figures import sum_figure, tree_figure
from adaboost_gui.gui.qt.theme import Theme

WIDTH = 350  # of a page's figures
Part = Words | Table | Figure


def strip_of(frame: Frame, theme: Theme) -> FixedFigure | None:
    if frame.parts.strip == "sum":
        return sum_figure(frame.snapshot, frame.scene, theme)
    return tree_figure(frame.snapshot, frame.scene, theme) if frame.parts.strip == "tree" else None


def parts_of(frame: Frame, theme: Theme) -> Iterator[Part]:
    for block in frame.blocks:
        match block:
            case Words() | Table():
                yield block
            case Advice():
                yield Words(block.text, "notice")
            case Numbers():
                yield from (Words(f"{name}: {value}") for name, value in block.named)
            case Chart():
                yield chart_figure(block, theme)
            case Formulas():
                title = " ".join(spoken(parse(" ".join(each.chunks))) for each in block.equations)
                sheet = FormulaSheet(block.equations, block.scale, 1)
                size = QSizeF(max(WIDTH, sheet.at_width(WIDTH).width), sheet.height(WIDTH))
                yield FixedFigure(
                    title, (), theme, size, partial(sheet.draw, width=WIDTH, theme=theme)
                )
            case WeightBar():
                draw = partial(draw_weight_bar, bar=block, width=WIDTH, theme=theme)
                yield FixedFigure(
                    ", ".join(block.texts), (), theme, QSizeF(WIDTH, BAR_HEIGHT), draw
                )
            case Ranking():
                yield Table((), [block.row_of(j)[:2] for j in block.features[: block.most_rows]])

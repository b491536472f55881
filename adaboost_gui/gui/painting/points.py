"""Paints the points in order: the pale ones, then the large under the small, then the mistakes."""

import numpy as np
from PySide6.QtGui import QPainter

from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.markers import MarkerLayer, draw_markers
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.run.exact import MOST_POINTS

_DIMMED = 0.18
_NOT_DRAWN = 0.35


def draw_points(
    painter: QPainter,
    context: PaintContext,
    rows: Ints,
    centres: Floats,
    diameters: Floats,
    haloed: Ints,
) -> None:
    picture = context.picture
    dataset = context.snapshot.dataset
    if len(haloed) > len(rows):
        haloed = rows[np.isin(rows, haloed, kind="table")]
    large_first = rows[np.argsort(-diameters[rows].astype(np.int16), kind="stable")]
    ringed = context.rings

    def draw(among: Ints) -> None:
        for part in [among] if ringed is None else [among[~ringed[among]], among[ringed[among]]]:
            _stamp(painter, context, part, centres, diameters)

    is_pale = np.zeros(len(dataset), np.bool_)
    if picture.lit is not None:
        is_pale = ~picture.lit
        if not context.is_crowded and picture.region is None:
            haloed = large_first[picture.lit[large_first]]
    elif picture.draws is not None:
        is_pale = (picture.draws == 0) & ~dataset.held_out
    if is_pale.any():
        painter.setOpacity(_NOT_DRAWN if picture.lit is None else _DIMMED)
        draw(large_first[is_pale[large_first]])
        painter.setOpacity(1)
        large_first = large_first[~is_pale[large_first]]
    draw_markers(painter, context, MarkerLayer.SELECTED, haloed, centres, diameters)
    draw(large_first)


def draw_rings(
    painter: QPainter, context: PaintContext, centres: Floats, diameters: Floats, share: float = 1
) -> None:
    """Ring the mistakes, over every marker of a point that is right.

    Rings that are only a `share` of the way there are wider and fainter.
    """
    if (ringed := context.rings) is None or not share:
        return
    lit = ringed if context.picture.lit is None else ringed & context.picture.lit
    for which, strength in ((ringed & ~lit, _DIMMED), (lit, 1)):
        painter.setOpacity(share * strength)
        rows = np.flatnonzero(which)
        wider = diameters * (1.8 - 0.8 * share)
        draw_markers(painter, context, MarkerLayer.MISTAKE, rows, centres, wider)
    painter.setOpacity(1)
    if len(centres) > 2 * MOST_POINTS:  # in a heap of mistakes, the rings would hide their classes
        draws = context.picture.draws
        rows = np.flatnonzero(lit if draws is None else lit & (draws > 0))
        _stamp(painter, context, rows[np.argsort(-diameters[rows])], centres, diameters)


def _stamp(
    painter: QPainter, context: PaintContext, rows: Ints, centres: Floats, diameters: Floats
) -> None:
    dataset = context.snapshot.dataset
    for mark, which in (
        (MarkerLayer.TEST_POINT, dataset.held_out),
        (MarkerLayer.POINT, ~dataset.held_out),
        (MarkerLayer.FLIPPED, dataset.flipped),
    ):
        draw_markers(painter, context, mark, rows[which[rows]], centres, diameters)

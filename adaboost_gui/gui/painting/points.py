"""Paints the points, the pale and the large ones first, and the rings round the mistakes."""

import numpy as np
from PySide6.QtGui import QPainter

from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.framing import marker_scale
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
    is_pale = np.zeros(len(dataset), np.bool_)
    if picture.lit is not None:
        is_pale = ~picture.lit
        if not context.is_crowded and picture.region is None:
            haloed = large_first[picture.lit[large_first]]
    elif picture.draws is not None:
        is_pale = (picture.draws == 0) & ~dataset.held_out
    if is_pale.any():
        painter.setOpacity(_NOT_DRAWN if picture.lit is None else _DIMMED)
        _stamp(painter, context, large_first[is_pale[large_first]], centres, diameters)
        painter.setOpacity(1)
        large_first = large_first[~is_pale[large_first]]
    draw_markers(painter, context, MarkerLayer.SELECTED, haloed, centres, diameters)
    _stamp(painter, context, large_first, centres, diameters)


def draw_rings(
    painter: QPainter,
    context: PaintContext,
    centres: Floats,
    diameters: Floats,
    is_over: bool,
    share: float = 1,
) -> None:
    """Draw the rings that go over the markers, or else those that go under them.

    Among many points, a large mistake must not hide the small points on it, so its ring goes under.
    Rings that are only a `share` of the way there are wider and fainter.
    """
    if (ringed := context.rings) is None or not share:
        return
    picture, is_few = context.picture, len(centres) <= 2 * MOST_POINTS
    usual = SizeScale.base_for(len(centres)) * marker_scale(*context.projection[1:])
    ringed = ringed & ((is_few | (diameters <= 1.3 * usual)) == is_over)
    lit = ringed if picture.lit is None else ringed & picture.lit
    wider = diameters * (1.8 - 0.8 * share)
    for which, strength in ((ringed & ~lit, _DIMMED), (lit, 1)):
        painter.setOpacity(share * strength)
        draw_markers(painter, context, MarkerLayer.MISTAKE, np.flatnonzero(which), centres, wider)
    painter.setOpacity(1)
    if is_over and not is_few:  # in a heap of mistakes, the rings would hide their classes
        is_drawn = lit if picture.draws is None else lit & (picture.draws > 0)
        _stamp(painter, context, np.flatnonzero(is_drawn), centres, diameters)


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

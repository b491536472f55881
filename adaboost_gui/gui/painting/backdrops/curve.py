"""Regression on one feature: the ensemble's curve through the points, and their residuals."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from adaboost_gui.explain.views.canvas.building import combiner_after, combiner_of
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.gui.drawing.strokes import draw_segments, pen, steps, verticals
from adaboost_gui.gui.painting.backdrops.base import Plane
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.qt.theme import faded, mixed
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.arrays import NO_ROWS, Floats, Ints
from adaboost_gui.model.combiners import Combiner

_MOST_STICKS = 2000
_MOST_EARLIER = 20


def staircase(combiner: Combiner, context: PaintContext) -> tuple[Floats, Floats]:
    """The curve's edges and heights, in pixels."""
    projection = context.projection
    found = regions(combiner, context.axes, projection.ranges, [round(projection.width)])
    return projection.pixels(0, found.edges[0]), projection.pixels(1, found.scores[0])


def _draw(painter: QPainter, context: PaintContext, combiner: Combiner, stroke: QPen) -> None:
    draw_segments(painter, steps(*staircase(combiner, context)), stroke)


def curve_before(picture: Picture) -> Combiner | None:
    """The curve that this round's tree was added to, once it has been."""
    snapshot = picture.snapshot
    combiner = picture.combiner
    if (
        combiner is None
        or not snapshot.kind.combiner.adds
        or picture.alone
        or picture.run is not None
    ):
        return None
    added = snapshot.number > 0 and len(combiner.members) == snapshot.number
    return combiner_after(snapshot, snapshot.number - 1) if added else None


def rows_with_sticks(context: PaintContext) -> Ints:
    """The points whose residuals are drawn, which in a large table are a sample."""
    picture, dataset = context.picture, context.snapshot.dataset
    if not (picture.combiner and Layer.MISTAKES in context.layers and picture.run is None):
        return NO_ROWS
    return np.flatnonzero(dataset.in_training)[:: 1 + len(dataset) // _MOST_STICKS]


def draw_sticks(painter: QPainter, context: PaintContext, sticks: Floats) -> None:
    few = len(sticks) <= 60
    draw_segments(painter, sticks, pen(faded(context.theme.mistake, 0.9 if few else 0.35), 1 + few))


def _sticks(context: PaintContext) -> Floats:
    dataset, combiner = context.snapshot.dataset, context.picture.combiner
    rows = rows_with_sticks(context)
    x, y = context.projection.points(context.axes.spread(dataset)[rows]).T
    fitted = combiner.scores(dataset.x[rows])[0] if combiner else y
    return verticals(x, y, context.projection.pixels(1, fitted))


class Curve(Plane):
    """A tree that adds to f is the band between the old curve and the new. One that votes for a
    median predicts the targets itself, so it has a curve of its own.
    """

    def __init__(self) -> None:
        super().__init__()
        self._sticks = lru_cache(maxsize=1)(_sticks)  # the ground and the labels both need them

    def draw_regions(self, painter: QPainter, context: PaintContext) -> None:
        combiner = context.picture.combiner
        projection = context.projection
        before = curve_before(context.picture)
        if before is None or combiner is None:
            return
        across, heights = staircase(combiner, context)
        middles = projection.values(np.column_stack([across[:-1] / 2 + across[1:] / 2, heights]))
        old = projection.pixels(1, before.scores(context.axes.points(middles))[0])
        edges = np.rint(across)
        tint = faded(context.theme.accent_text, 0.22)
        for left, right, a, b in zip(edges[:-1], edges[1:], heights, old, strict=True):
            painter.fillRect(QRectF(QPointF(left, a), QPointF(right, b)).normalized(), tint)

    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        super().draw_ground(painter, context)
        draw_sticks(painter, context, self._sticks(context))

    def lines(self, context: PaintContext) -> list[Floats]:
        return [*super().lines(context), self._sticks(context)]

    def draw_earlier(self, painter: QPainter, context: PaintContext) -> None:
        theme = context.theme
        stroke = pen(mixed(theme.accent_text, theme.card, 0.3), 1)
        if before := curve_before(context.picture):
            _draw(painter, context, before, pen(mixed(theme.ink, theme.card, 0.4), 1))
            return
        for round_ in context.picture.earlier[-_MOST_EARLIER:]:
            _draw(painter, context, combiner_of(context.snapshot, round_), stroke)

    def draw_boundary(self, painter: QPainter, context: PaintContext) -> None:
        picture = context.picture
        if picture.combiner and Layer.BOUNDARY in context.layers and not picture.alone:
            stroke = pen(context.theme.ink, 2 if context.is_crowded else 3)
            _draw(painter, context, picture.combiner, stroke)

    def _boundary(self, context: PaintContext) -> Floats:
        assert context.picture.combiner is not None
        return steps(*staircase(context.picture.combiner, context))

    def remark(self, context: PaintContext) -> str:
        if context.picture.combiner is None:
            return ""
        heights = staircase(context.picture.combiner, context)[1]
        away = ((heights < 0) | (heights > context.projection.height)).all()
        return tr("The curve is out of view. F brings it in.") if away else ""

    def draw_edges(self, painter: QPainter, context: PaintContext) -> None:
        snapshot = context.snapshot
        stroke = pen(context.theme.accent_text, 2.5, dashed=True)
        if snapshot.round and not snapshot.kind.combiner.adds:
            _draw(painter, context, combiner_of(snapshot, snapshot.round), stroke)
        else:
            super().draw_edges(painter, context)

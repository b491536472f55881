"""One feature: the points on a number line, over the staircase of the ensemble's score."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.charts.ranges import Range, range_around
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.formatting.ticks import (
    axis_ticks,
    tick_text,
)
from adaboost_gui.explain.rules import axis_marks
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.canvas.scores import reach_of
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.space import FreeSpace, text_size
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    draw_text,
    horizontals,
    lines_across,
    pen,
    steps,
    text_width,
)
from adaboost_gui.gui.painting.backdrops.base import Backdrop, draw_grid
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.regions import Regions, regions
from adaboost_gui.model.arrays import Floats, Ints, snapped_to_zero
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.run.snapshot import Snapshot

# Shares of the view's height, from the top. The number line never moves, whatever f does.
_LINE, _BAND_BOTTOM, _STAIRS_TOP, _STAIRS_BOTTOM = 0.27, 0.42, 0.51, 0.93
_MOST_STACKED = 60
_SAMPLES = 20_000


@dataclass(frozen=True)
class Staircase:
    edges: Floats
    heights: Floats  # one row for f(x); with more than two classes, a row for each one's score
    winners: Ints
    reach: Range  # the scores at the bottom and top of the axis
    infinite: bool  # a perfect learner decides alone, and the heights are only signs

    @classmethod
    def of(cls, picture: Picture, axes: Axes) -> Self:
        snapshot = picture.snapshot
        if picture.combiner is None:
            reach = _reach(snapshot, np.zeros(1))
            return cls(np.empty(0), np.empty((0, 0)), np.empty(0, np.intp), reach, False)
        ensemble = snapshot.ensemble
        found = _whole_line(picture.combiner, picture.snapshot.dataset, axes)
        winners = picture.winners(found.scores)
        signed = len(ensemble.classes) == 2
        if picture.infinite:
            alone = np.eye(len(ensemble.classes))[:, winners]
            heights = alone[1:] - alone[:1] if signed else alone
        else:
            heights = ensemble.f(found.scores)[None] if signed else found.scores
            heights = snapped_to_zero(heights, picture.combiner.total_vote)
        reach = _reach(snapshot, heights)
        if picture.infinite:
            heights = heights * reach[1]
        return cls(found.edges[0], heights, winners, reach, picture.infinite)

    def in_pixels(self, projection: Projection) -> tuple[Floats, Floats]:
        across = np.clip(projection.pixels(0, self.edges), -2, projection.width + 2)
        return across, projection.pixels(1, self.heights)

    @property
    def view_range(self) -> Range:
        """The vertical range that puts the staircase in its part of the view."""
        bottom, top = self.reach
        span = (top - bottom) / (_STAIRS_BOTTOM - _STAIRS_TOP)
        return bottom - (1 - _STAIRS_BOTTOM) * span, top + _STAIRS_TOP * span

    @property
    def ticks(self) -> list[tuple[float, str]]:
        bottom, top = self.reach
        if self.infinite:
            return [(v, text) for v, text in ((-top, "−∞"), (0, "0"), (top, "+∞")) if v >= bottom]
        return [(v, tick_text(v)) for v in sorted({bottom, bottom / 2, 0.0, top / 2, top})]


class NumberLine(Backdrop):
    def __init__(self, picture: Picture, axes: Axes) -> None:
        super().__init__()
        self.staircase = Staircase.of(picture, axes)
        self.held = {1: self.staircase.view_range}
        self.left_ticks = self.staircase.ticks

    def centres(self, dataset: Dataset, axes: Axes, projection: Projection) -> Floats:
        x = axes.spread(dataset)
        lanes = _lanes(dataset, x)
        room = 2 * (_BAND_BOTTOM - _LINE) * projection.height - 24
        gap = min(30.0, room / max(1.0, float(np.ptp(lanes)))) if len(lanes) else 0.0
        heights = _LINE * projection.height - gap * lanes
        return np.column_stack([projection.pixels(0, x[:, 0]), heights])

    def shaded_band(self, projection: Projection) -> tuple[float, float]:
        return 0, round(_BAND_BOTTOM * projection.height)

    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        projection = context.projection
        theme = context.theme
        top, bottom = self.shaded_band(projection)
        if not context.picture.combiner or Layer.REGIONS not in context.layers:
            painter.fillRect(QRectF(0, top, projection.width, bottom - top), faded(theme.ink, 0.04))
        draw_grid(painter, context)
        draw_segments(
            painter,
            horizontals(_LINE * projection.height, 0, projection.width),
            pen(theme.muted, 2),
        )
        draw_segments(painter, lines_across(projection, 1, 0.0), pen(theme.muted, 1))
        if context.picture.combiner is None:
            return

        across, heights = self.staircase.in_pixels(projection)
        if len(heights) == 1:
            self._draw_f(painter, context, across, heights[0])
            return
        for vote, row in enumerate(heights):
            # Equal scores are common, so each class's line is set a little apart.
            row = row + 3 * (vote - (len(heights) - 1) / 2)
            draw_segments(painter, steps(across, row), pen(context.colour_of(vote), 3))
            label = context.snapshot.dataset.trained_classes[vote]
            for step in np.flatnonzero(np.diff(across) > 40):
                share = (vote + 1) / (len(heights) + 1)
                x = across[step] * (1 - share) + across[step + 1] * share
                draw_marker(theme, painter, label, QPointF(x, row[step]), 10)

    def _draw_f(
        self, painter: QPainter, context: PaintContext, across: Floats, heights: Floats
    ) -> None:
        stairs = self.staircase
        zero = float(context.projection.pixels(1, 0.0))
        if Layer.REGIONS in context.layers:
            for step in np.flatnonzero(np.diff(np.rint(across))):
                area = QRectF(QPointF(across[step], heights[step]), QPointF(across[step + 1], zero))
                tint = faded(context.colour_of(stairs.winners[step]), 0.25)
                painter.fillRect(area.normalized(), tint)
        draw_segments(painter, steps(across, heights), pen(context.theme.ink, 3))

    def lines(self, context: PaintContext) -> list[Floats]:
        projection = context.projection
        across, heights = self.staircase.in_pixels(projection)
        axis = horizontals(_LINE * projection.height, 0, projection.width)
        return [*super().lines(context), axis, *(steps(across, row) for row in heights)]

    def draw_labels(self, painter: QPainter, context: PaintContext, space: FreeSpace) -> None:
        """Write the value of f on each step with room, or until there is one, number the line."""
        stairs = self.staircase
        projection = context.projection
        levels = axis_marks(context.snapshot.dataset, context.axes.features[0])
        for tick, text in axis_ticks(*projection.ranges[0], projection.width, False, levels=levels):
            place = float(projection.pixels(0, tick)), _BAND_BOTTOM * projection.height + 9
            if context.picture.combiner is None and (box := space.claim(text_size(text), [place])):
                draw_text(painter, box.center(), text, context.theme.muted)
        across, heights = stairs.in_pixels(context.projection)
        if context.picture.combiner is None and len(context.snapshot.dataset):
            words = tr("f(x) is 0 until the first round")
            if not context.snapshot.number and not context.snapshot.start.any():
                place = projection.width / 2, float(projection.pixels(1, 0.0)) - 14
                if box := space.claim(text_size(words), [place]):
                    draw_text(painter, box.center(), words, context.theme.muted)
        if len(heights) != 1:
            return
        for step in np.flatnonzero(np.diff(across) > 30):
            value = float(stairs.heights[0, step])
            size = math.inf if stairs.infinite else abs(value)
            text = ("−" if value < 0 else "") + decimal(size)
            left = across[step]
            right = across[step + 1]
            outwards = 12 if value < 0 else -12
            places = [
                (left + share * (right - left), heights[0, step] + shift)
                for shift in (outwards, -outwards)
                for share in (0.5, 0.25, 0.75)
            ]
            if text_width(text) + 8 < right - left and (
                box := space.claim(text_size(text), places)
            ):
                draw_text(painter, box.center(), text, context.theme.ink)


def _reach(snapshot: Snapshot, heights: Floats) -> Range:
    """The ends of the axis. They suit the whole round, so that they hold through its phases."""
    is_finite = not (snapshot.round and snapshot.round.perfect)
    rounds = [snapshot.previous_number, snapshot.number][: 1 + is_finite]
    scores = np.concatenate([snapshot.scores_after(number) for number in rounds], axis=1)
    values = np.append(heights, snapshot.ensemble.f(scores) if len(scores) == 2 else scores)
    top = reach_of(snapshot, float(np.abs(values).max()))
    return -top if len(scores) <= 2 or values.min() < 0 else 0.0, top


def _whole_line(combiner: Combiner, dataset: Dataset, axes: Axes) -> Regions:
    if all(isinstance(member.learner, Tree) for member in combiner.members):
        return regions(combiner, axes, [(-math.inf, math.inf)], [np.iinfo(np.intp).max])
    # A network has no thresholds to list, so sample it finely, well past the points.
    reach = range_around(np.array(range_around(axes.places(dataset))))
    found = regions(combiner, axes, [reach], [_SAMPLES])
    starts = np.flatnonzero(np.diff(found.scores, prepend=np.nan).any(axis=0))
    return Regions((np.append(found.edges[0][starts], reach[1]),), found.scores[:, starts])


def _lanes(dataset: Dataset, x: Floats) -> Floats:
    """Offsets from the line, so that no class hides another.

    Among few points, those with the same x stack up. Among many, each class has a lane.
    """
    if len(dataset) > _MOST_STACKED:
        return np.asarray(dataset.y - (len(dataset.classes) - 1) / 2)
    same = x == x.T
    return np.asarray(np.tril(same, -1).sum(axis=1) - (same.sum(axis=1) - 1) / 2)

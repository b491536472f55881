"""Draws weak learners: this round's dashed, and earlier ones faint."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from adaboost_gui.explain.views.canvas.picture import Region
from adaboost_gui.gui.drawing.strokes import draw_dots, draw_segments, pen
from adaboost_gui.gui.painting.backdrops.tracing import crossings
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.model.analysis.slices import kept_slice, slice_of
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.tree import Split, Tree, stump

_OUTSIDE = 10  # far enough beyond the view that no line shows along its edge
_SHADES = 8
_MOST_NETWORKS = 12  # more would be a fog of dots


def pixel_boxes(context: PaintContext, boxes: Floats) -> Floats:
    """A slice's boxes as (n, top left or bottom right, x or y). In 1D they span the full height."""
    projection = context.projection
    corners = np.empty((len(boxes), 2, 2))
    corners[:, :, 0] = projection.pixels(0, boxes[:, :, 0])
    if boxes.shape[2] == 2:
        corners[:, :, 1] = projection.pixels(1, boxes[:, ::-1, 1])
    else:
        corners[:, :, 1] = -_OUTSIDE, projection.height + _OUTSIDE
    return np.clip(corners, -_OUTSIDE, (projection.width + _OUTSIDE, projection.height + _OUTSIDE))


def cuts_of(context: PaintContext, tree: Tree) -> Floats:
    """The tree's splits that are in view, as segments in pixels."""
    if context.axes.has_scores and isinstance(root := tree.root, Split):
        # Only the first split is asked of every point.
        count = len(context.axes.anchor)
        tree = stump(root.feature, root.threshold, (0, 0), count, root.is_level, root.gaps_right)
    return pixel_boxes(context, slice_of(tree, context.axes).cuts)


def leaves_in_view(context: PaintContext, tree: Tree) -> list[tuple[int, QRectF]]:
    """Each leaf's number with its area. A leaf can have none, or several."""
    found = slice_of(tree, context.axes)
    areas = (QRectF(QPointF(*a), QPointF(*b)) for a, b in pixel_boxes(context, found.boxes))
    return list(zip(found.leaves, areas, strict=True))


def draw_earlier(painter: QPainter, context: PaintContext) -> None:
    earlier = context.picture.earlier
    if not earlier:
        return
    if not isinstance(earlier[0].learner, Tree):
        _draw_earlier_networks(painter, context)
        return

    def cuts_and_vote(index: int) -> Floats:
        round_ = earlier[index]
        cuts = np.concatenate([kept_slice(each, axes, slices).cuts for each in round_.members])
        return np.column_stack(
            [cuts.reshape(-1, width), np.full(len(cuts), abs(round_.contribution))]
        )

    axes = context.axes
    width = 2 * len(axes.features)
    slices = context.snapshot.cache.part("slices", axes)
    table = slices.rows("cuts", len(earlier), cuts_and_vote)
    boxes = table[:, :width].reshape(-1, 2, width // 2)
    votes = table[:, width]
    if len(votes) == 0 or votes.max() == 0:
        return
    # Rounds that cut at the same pixels add their votes, and are drawn once.
    segments = np.rint(pixel_boxes(context, boxes))
    keys = (segments.reshape(-1, 4).astype(np.int64) + _OUTSIDE) @ (1 << 15 * np.arange(4))
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    votes = np.asarray(np.bincount(which, votes), dtype=np.float64)
    shades = np.rint(_SHADES * votes / votes.max())
    # The more lines there are, the fainter each must be for the points to stay in front.
    strongest = float(np.clip(0.9 / len(votes) ** 0.45, 0.1, 0.45))
    for shade in range(1, _SHADES + 1):
        share = shade / _SHADES
        stroke = pen(
            faded(context.theme.accent_text, strongest * share),
            2 if share > 0.6 and len(votes) <= 12 else 1,
        )
        draw_segments(painter, segments[first[np.maximum(shades, 1) == shade]], stroke)


def _draw_earlier_networks(painter: QPainter, context: PaintContext) -> None:
    strongest = sorted(context.picture.earlier, key=lambda round_: -round_.contribution)[
        :_MOST_NETWORKS
    ]
    for round_ in strongest:
        share = round_.contribution / (strongest[0].contribution or 1.0)
        colour = faded(context.theme.accent_text, 0.1 + 0.3 * share)
        draw_dots(painter, crossings(round_.learner, context), colour, 2)


def draw_edges(painter: QPainter, context: PaintContext) -> None:
    """Draw the edges of this round's learners: a tree's dashed, and a network's dotted."""
    learners = context.picture.learners
    for vote, learner in enumerate(learners):
        colour = context.colour_of(vote) if len(learners) > 1 else context.theme.accent_text
        if isinstance(learner, Tree):
            stroke = pen(
                colour, 3 if len(learner.votes) <= 4 and not context.is_crowded else 2, dashed=True
            )
            draw_segments(painter, cuts_of(context, learner), stroke)
        elif not context.axes.has_scores:
            draw_dots(painter, crossings(learner, context), colour, 4.5)


def draw_rival(painter: QPainter, context: PaintContext, tree: Tree) -> None:
    draw_segments(painter, cuts_of(context, tree), pen(context.theme.ink, 3))


def draw_region(painter: QPainter, context: PaintContext, region: Region) -> None:
    """Light one node's region, by paling all that lies outside it."""
    inside, everything = QPainterPath(), QPainterPath()
    for number, area in leaves_in_view(context, region.tree):
        if number in region.leaves:
            inside.addRect(area)
    inside = inside.simplified()
    everything.addRect(context.projection.rect.adjusted(-_OUTSIDE, -_OUTSIDE, _OUTSIDE, _OUTSIDE))
    painter.fillPath(everything.subtracted(inside), faded(context.theme.card, 0.75))
    painter.strokePath(inside, pen(context.theme.accent_text, 3))

"""A wide table: each point at its own score, so that it lies on the colour that it is given."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.rules import voted_name
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.canvas.scores import score_range, spread_scores
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.space import FreeSpace, text_size
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    draw_text,
    elided,
    lines_across,
    pen,
    text_width,
    verticals,
)
from adaboost_gui.gui.painting.backdrops.base import Plane
from adaboost_gui.gui.painting.backdrops.curve import draw_sticks, rows_with_sticks
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_TINT = 0.16
_NEAR = 32  # pixels


class Scores(Plane):
    def __init__(self, picture: Picture, axes: Axes) -> None:
        super().__init__()
        snapshot, number = picture.snapshot, picture.rounds_added
        across = score_range(snapshot)
        self.held = {0: across}
        self.moves_points = True
        self._places = axes.spread(snapshot.dataset)
        self._places[:, 0] = spread_scores(snapshot, number, self._places[:, 1], across)

    def centres(self, dataset: Dataset, axes: Axes, projection: Projection) -> Floats:
        centres = projection.points(self._places)
        if len(centres) <= MOST_POINTS and not dataset.regression:
            # Neighbours in a row that would hide each other stand a little above and below it.
            order = np.lexsort(centres.T)
            across, up = np.diff(centres[order], axis=0).T
            is_near = (up == 0) & (across < _NEAR)
            is_moved = np.append(is_near, False) | np.append(False, is_near)
            centres[order, 1] += is_moved * _NEAR / 2 * (-1) ** np.arange(len(order))
        return centres

    def draw_regions(self, painter: QPainter, context: PaintContext) -> None:
        if context.snapshot.dataset.regression:
            return
        if context.picture.alone:
            if context.shows_whole_learner:
                super().draw_regions(painter, context)
            return
        if not context.picture.rounds_added:
            return
        projection, theme = context.projection, context.theme
        zero = float(projection.pixels(0, 0.0))
        colours = theme.mistake, theme.card
        if context.snapshot.dataset.outputs == 2:
            colours = context.colour_of(0), context.colour_of(1)
        for colour, edge in zip(colours, (0, projection.width), strict=True):
            side = QRectF(QPointF(zero, 0), QPointF(edge, projection.height)).normalized()
            painter.fillRect(side, QColor(mixed(colour, theme.card, _TINT)))

    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        super().draw_ground(painter, context)
        if context.snapshot.dataset.regression and not context.picture.alone:
            projection, places = context.projection, self._places[rows_with_sticks(context)]
            x, y = projection.points(places).T
            draw_sticks(painter, context, verticals(x, y, projection.pixels(1, places[:, 0])))

    def draw_earlier(self, painter: QPainter, context: PaintContext) -> None:
        """The earlier cuts are on other features."""

    def draw_boundary(self, painter: QPainter, context: PaintContext) -> None:
        picture, theme = context.picture, context.theme
        is_regression = context.snapshot.dataset.regression
        if Layer.BOUNDARY in context.layers and (picture.rounds_added or is_regression):
            stroke = pen(theme.faint, 1) if picture.alone else pen(theme.ink, 2)
            draw_segments(painter, self._boundary(context), stroke, smooth=is_regression)

    def _boundary(self, context: PaintContext) -> Floats:
        """The line where the score is 0, or where the prediction is the target."""
        projection = context.projection
        if not context.snapshot.dataset.regression:
            return lines_across(projection, 0, 0.0)
        lows, highs = np.array(projection.ranges).T
        return projection.points(np.repeat([[lows.max()], [highs.min()]], 2, axis=1))[None]

    def draw_labels(self, painter: QPainter, context: PaintContext, space: FreeSpace) -> None:
        """Say in each top corner what that side stands for."""
        picture, projection = context.picture, context.projection
        dataset = context.snapshot.dataset
        if dataset.regression or picture.alone or not picture.rounds_added:
            return
        texts = [tr("wrong"), tr("right")]
        room = round(projection.width / 2) - 12
        if dataset.outputs == 2:
            texts = [voted_name(dataset, vote) for vote in (0, 1)]
            longer = [tr("predicted {}", name) for name in texts]
            texts = longer if all(text_width(each, bold=True) < room for each in longer) else texts
        for side, text in enumerate(texts):
            text = elided(text, room, bold=True)
            size = text_size(text, bold=True)
            x = abs(side * projection.width - size.width() / 2 - 6)
            if box := space.claim(size, [(x, 12), (x, projection.height - 12)]):
                draw_text(painter, box.center(), text, context.theme.muted, bold=True)

"""Paints a small picture of a learner or of the ensemble, with no axes."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from adaboost_gui.explain.charts.ranges import ranges_for
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.sum import MOST_SHOWN, step_range
from adaboost_gui.gui.drawing.lanes import hatch_lanes
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import draw_segments, lines_across, pen, steps
from adaboost_gui.gui.painting.backdrops.curve import staircase
from adaboost_gui.gui.painting.backdrops.scores import Scores
from adaboost_gui.gui.painting.backdrops.shading import shade
from adaboost_gui.gui.painting.context import PaintContext, fineness
from adaboost_gui.gui.painting.framing import Framing
from adaboost_gui.gui.painting.markers import MarkerLayer, draw_markers
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.model.data.axes import Axes


def draw_thumbnail(
    painter: QPainter, box: QRectF, picture: Picture, axes: Axes, theme: Theme
) -> None:
    painter.save()
    painter.translate(box.topLeft())
    painter.setClipRect(QRectF(0, 0, box.width(), box.height()), Qt.ClipOperation.IntersectClip)
    (_draw_scores if axes.has_scores else _draw_features)(painter, box, picture, axes, theme)
    painter.restore()


def _draw_features(
    painter: QPainter, box: QRectF, picture: Picture, axes: Axes, theme: Theme
) -> None:
    dataset = picture.snapshot.dataset
    framing = picture.snapshot.cache.latest(
        ("framing", axes.features), dataset, partial(Framing.of, dataset, axes)
    )
    ranges = [*framing.at(box.size().toTuple(), np.empty((0, 2)), np.empty(0)), (-1.0, 1.0)]
    curve = axes.target_is_up
    # A term that is added lies about 0, far from the points.
    step = curve and picture.alone and picture.snapshot.kind.combiner.adds
    if step:
        ranges[1] = step_range(picture.snapshot, ranges[1])
    elif curve and picture.snapshot.kind.combiner.adds:  # the total, on its terms' scale
        middle = ranges[1][0] / 2 + ranges[1][1] / 2
        low, high = step_range(picture.snapshot, ranges[1])
        ranges[1] = middle + low / 2 - high / 2, middle + high / 2 - low / 2
    projection = Projection((ranges[0], ranges[1]), box.width(), box.height())
    context = PaintContext(picture, axes, projection, theme, frozenset(), *fineness(painter))
    if not curve:
        shading = shade(context, 0, box.height(), even=True)
        shading.draw(painter, context)
        draw_segments(painter, shading.boundary, pen(theme.ink, 1), shading.smooth)
    hatch_lanes(painter, projection, axes.lanes, theme)
    if step:
        draw_segments(painter, lines_across(projection, 1, 0.0), pen(theme.border, 1))
    elif len(dataset) <= MOST_SHOWN:
        _draw_points(painter, context)
    if curve and picture.combiner:
        colour = theme.accent_text if picture.alone else theme.ink
        draw_segments(painter, steps(*staircase(picture.combiner, context)), pen(colour, 2))


def _draw_scores(
    painter: QPainter, box: QRectF, picture: Picture, axes: Axes, theme: Theme
) -> None:
    dataset = picture.snapshot.dataset
    backdrop = Scores(picture, axes)
    ranges = backdrop.held[0], ranges_for(dataset, axes)[1]
    projection = Projection(ranges, box.width(), box.height())
    layers = frozenset({Layer.REGIONS, Layer.BOUNDARY})
    context = PaintContext(picture, axes, projection, theme, layers, *fineness(painter))
    backdrop.draw_regions(painter, context)
    backdrop.draw_boundary(painter, context)
    rows = np.flatnonzero(dataset.in_training)[:: 1 + len(dataset) // (3 * MOST_SHOWN)]
    centres, sizes = backdrop.centres(dataset, axes, projection), np.full(len(dataset), 3.5)
    draw_markers(painter, context, MarkerLayer.POINT, rows, centres, sizes)


def _draw_points(painter: QPainter, context: PaintContext) -> None:
    picture = context.picture
    dataset = context.snapshot.dataset
    weights = (
        picture.weights
        if picture.alone and context.snapshot.kind.has_weights
        else dataset.normalised_weights
    )
    places = np.column_stack([context.axes.spread(dataset), np.zeros(len(dataset))])[:, :2]
    centres = context.projection.points(places)
    sizes = np.clip(22 * np.sqrt(weights), 3, 15)
    draw_markers(
        painter, context, MarkerLayer.POINT, np.flatnonzero(dataset.in_training), centres, sizes
    )

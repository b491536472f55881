"""Paints the backdrop, the points and the labels, for the window and for exports alike."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.formatting.ticks import AxisMarks
from adaboost_gui.explain.rules import axis_marks, one_line, voted_name
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.canvas.scores import score_title
from adaboost_gui.gui.drawing.figure import PlotFigure
from adaboost_gui.gui.drawing.projection import Projection, from_lane
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.painting.backdrops.base import Backdrop, Plane
from adaboost_gui.gui.painting.backdrops.curve import Curve
from adaboost_gui.gui.painting.backdrops.learners import draw_region
from adaboost_gui.gui.painting.backdrops.number_line import NumberLine
from adaboost_gui.gui.painting.backdrops.scores import Scores
from adaboost_gui.gui.painting.context import PaintContext, fineness
from adaboost_gui.gui.painting.framing import Framing, marker_scale
from adaboost_gui.gui.painting.key import key_of
from adaboost_gui.gui.painting.marker_styles import (
    radii_of,
)
from adaboost_gui.gui.painting.markers import drawn_rows, sample_remark
from adaboost_gui.gui.painting.overlays import draw_numbers, draw_probe, draw_remark, draw_weights
from adaboost_gui.gui.painting.points import draw_points, draw_rings
from adaboost_gui.gui.painting.spots import draw_counts, spots_of
from adaboost_gui.gui.painting.tags import draw_tags
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import NO_ROWS, Floats, Ints, read_only
from adaboost_gui.model.data.axes import SCORE, Axes
from adaboost_gui.model.run.exact import MOST_POINTS

_MOST_AVOIDED = 2000
_MOST_ON_TOP = 3000  # points; more would hide the lines under them
_IN_COMPARISON = 0.62  # of a marker's size, since the canvases are small
_ROOM_TO_GROW = 1.6  # times the usual diameter
_USUAL_SIZE = 600, 400  # of a figure's plot
_RING = 6  # pixels


class PicturePainter:
    def __init__(self, picture: Picture, scene: Scene, theme: Theme) -> None:
        self.picture = picture
        self._scene = scene
        self._theme = theme
        dataset = picture.snapshot.dataset
        scale = SizeScale.of(picture.snapshot)
        self.axes = axes = scene.axes_in_view(dataset)
        self.backdrop = backdrop_for(picture, axes)
        self._diameters: Floats = np.where(
            dataset.held_out, scale.hollow, scale.diameters(picture.weights)
        )
        if picture.is_sized_by_draws:  # a point that was not drawn must still be seen
            self._diameters = np.maximum(self._diameters, 0.6 * scale.base)
        if picture.run is not None:
            self._diameters = np.maximum(_IN_COMPARISON * self._diameters, 4.5)

    @property
    def axis_titles(self) -> tuple[str, str]:
        dataset = self.picture.snapshot.dataset
        score = f"{self.picture.score_name}(x)"
        if len(dataset.trained_classes) > 2:
            score = tr("each class’s score")
        elif len(dataset.trained_classes) == 2 and voted_name(dataset, 1) != "+1":
            score = tr("{}, above 0 for {}", score, voted_name(dataset, 1))
        across, up, *_ = *self.axes.names(dataset), score
        if self.axes.has_scores:
            across = score_title(self.picture.snapshot, self.picture.rounds_added)
        return one_line(across), one_line(up)

    @property
    def levels(self) -> tuple[AxisMarks, AxisMarks]:
        dataset = self.picture.snapshot.dataset
        across, up, *_ = (
            *(() if j == SCORE else axis_marks(dataset, j) for j in self.axes.features),
            (),
        )
        return across, up

    def centres(self, projection: Projection) -> Floats:
        """Each point's pixel. They are kept through a Step, unless that moves the points."""
        snapshot = self.picture.snapshot
        place = partial(self.backdrop.centres, snapshot.dataset, self.axes, projection)
        if self.backdrop.moves_points:
            return place()
        key = snapshot.dataset, self.axes, projection
        return read_only(snapshot.cache.latest("centres", key, place))

    def diameters(self, projection: Projection) -> Floats:
        return marker_scale(projection.width, projection.height) * self._diameters

    def context(self, projection: Projection, scale: float, vector: bool = False) -> PaintContext:
        return PaintContext(
            self.picture, self.axes, projection, self._theme, self._scene.layers, scale, vector
        )

    def ranges_at(self, framing: Framing, width: float, height: float) -> tuple[Range, Range]:
        """The ranges of a plot of that size. They leave room for each marker to grow somewhat."""
        dataset = self.picture.snapshot.dataset
        base = SizeScale.base_for(dataset.training_size)
        usual = _ROOM_TO_GROW * base * (1 if self.picture.run is None else _IN_COMPARISON)
        radii = radii_of(dataset, np.maximum(self._diameters, usual))
        radii += 1.3 * base * np.abs(spots_of(dataset, self.axes).offsets).max(axis=1)
        places = np.nan_to_num(self.axes.spread(dataset))
        ranges = framing.at((width, height), places, marker_scale(width, height) * radii + _RING)
        held = dict(enumerate(map(from_lane, ranges, self.axes.lanes))) | self.backdrop.held
        return held[0], held[1]

    def cuts_a_marker(self, projection: Projection) -> bool:
        """Whether any marker reaches past an edge of the plot that a wider view would move."""
        radii = radii_of(self.picture.snapshot.dataset, self.diameters(projection)) + _RING - 1
        centres = self.centres(projection).T
        return any(
            bool((np.minimum(centres[axis], side - centres[axis]) < radii).any())
            for axis, side in enumerate(projection[1:])
            if axis not in self.backdrop.held
        )

    def draw(self, painter: QPainter, context: PaintContext, selection: Ints) -> None:
        projection = context.projection
        centres, diameters = self.centres(projection), self.diameters(projection)
        self.draw_ground(painter, context)
        draw_rings(painter, context, centres, diameters, is_over=False)
        self.draw_points(painter, context, centres, diameters, selection)
        draw_rings(painter, context, centres, diameters, is_over=True)
        self.draw_labels(painter, context, centres, diameters)

    def draw_ground(self, painter: QPainter, context: PaintContext) -> None:
        self.backdrop.draw(painter, context)
        if self.picture.region is not None and not self.axes.has_scores:
            draw_region(painter, context, self.picture.region)

    def draw_points(
        self,
        painter: QPainter,
        context: PaintContext,
        centres: Floats,
        diameters: Floats,
        selection: Ints,
    ) -> None:
        picture = self.picture
        rows, in_view = drawn_rows(context.projection, centres, picture.weights)
        draw_points(painter, context, rows, centres, diameters, selection)
        if len(centres) > _MOST_ON_TOP:
            self.backdrop.draw_boundary(painter, context)
            if context.shows_learners:
                self.backdrop.draw_edges(painter, context)
        if len(rows) < in_view:
            draw_remark(painter, context, sample_remark(context.snapshot, len(rows), in_view))
        elif remark := self.backdrop.remark(context):
            draw_remark(painter, context, remark)
        if picture.probe is not None and not self.axes.has_scores:
            draw_probe(painter, context, picture.probe)

    def draw_labels(
        self, painter: QPainter, context: PaintContext, centres: Floats, diameters: Floats
    ) -> None:
        """Place the labels by the markers' final sizes, so that they keep still as those grow."""
        picture = self.picture
        layers = context.layers
        space = FreeSpace(context.projection.rect)
        is_few = len(centres) <= MOST_POINTS
        radii = radii_of(picture.snapshot.dataset, self.diameters(context.projection)) + 1
        if picture.mistakes is not None and is_few:
            radii += 4.5 * picture.mistakes  # for the ring
        sample = slice(None, None, 1 + len(centres) // _MOST_AVOIDED)
        space.add_dots(centres[sample], radii[sample])
        for segments in self.backdrop.lines(context):
            space.add_segments(segments)
        if context.shows_tags and picture.region is None:
            draw_tags(painter, context, space)
        draw_counts(painter, context, space, centres, radii)
        has_room = is_few and picture.run is None
        wants_weights = layers & {Layer.WEIGHTS, Layer.CHANGES} or picture.numbered
        if has_room and (wants_weights or picture.draws is not None):
            draw_weights(painter, context, self._scene.style, space, centres, radii)
        if has_room and Layer.NUMBERS in layers:
            draw_numbers(painter, context, space, centres, diameters)
        self.backdrop.draw_labels(painter, context, space)

    def heading(
        self, with_classes: bool, width: float, height: float
    ) -> tuple[str, list[KeyEntry]]:
        """The title and the key, for a plot of that size."""
        context = self.context(Projection(((0, 1), (0, 1)), width, height), 1)
        return self.picture.title, key_of(context, with_classes)

    def figure(self, framing: Framing) -> PlotFigure:
        def contents(painter: QPainter, projection: Projection) -> None:
            self.draw(painter, self.context(projection, *fineness(painter)), NO_ROWS)

        return PlotFigure(
            *self.heading(True, *_USUAL_SIZE),
            self._theme,
            partial(self.ranges_at, framing),
            self.axis_titles,
            contents,
            left_ticks=self.backdrop.left_ticks,
            levels=self.levels,
        )


def backdrop_for(picture: Picture, axes: Axes) -> Backdrop:
    if axes.has_scores:
        return Scores(picture, axes)
    if axes.is_number_line:
        return NumberLine(picture, axes)
    return Curve() if axes.target_is_up else Plane()

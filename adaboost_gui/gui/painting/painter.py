"""Paints the backdrop, the points and the labels, for the window and for exports alike."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QPainter

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.ranges import Range, range_around, ranges_for
from adaboost_gui.explain.formatting.ticks import AxisMarks
from adaboost_gui.explain.rules import axis_marks, one_line, voted_name
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.canvas.scores import score_title
from adaboost_gui.gui.drawing.figure import PlotFigure
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.painting.backdrops.base import Backdrop, Plane
from adaboost_gui.gui.painting.backdrops.curve import Curve
from adaboost_gui.gui.painting.backdrops.learners import draw_region
from adaboost_gui.gui.painting.backdrops.number_line import NumberLine
from adaboost_gui.gui.painting.backdrops.scores import Scores
from adaboost_gui.gui.painting.context import PaintContext, fineness
from adaboost_gui.gui.painting.key import key_of
from adaboost_gui.gui.painting.marker_styles import (
    radii_of,
)
from adaboost_gui.gui.painting.markers import MarkerLayer, MarkerPainter, drawn_rows, sample_remark
from adaboost_gui.gui.painting.overlays import draw_numbers, draw_probe, draw_remark, draw_weights
from adaboost_gui.gui.painting.spots import draw_counts, spots_of
from adaboost_gui.gui.painting.tags import draw_tags
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import NO_ROWS, Floats, Ints
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.data.axes import SCORE, Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_MOST_AVOIDED = 2000
_MOST_ON_TOP = 3000  # points; more would hide the lines under them
_IN_COMPARISON = 0.62  # of a marker's size, since the canvases are small
_DIMMED = 0.18
_NOT_DRAWN = 0.35


class PicturePainter:
    def __init__(
        self, picture: Picture, scene: Scene, theme: Theme, markers: MarkerPainter | None = None
    ) -> None:
        """Pass the same `markers` to each picture of a canvas, to keep their pixels."""
        self.picture = picture
        self._scene = scene
        self._theme = theme
        self._markers = markers or MarkerPainter()
        dataset = picture.snapshot.dataset
        scale = SizeScale.of(picture.snapshot)
        self.axes = axes = scene.axes_in_view(dataset)
        self.backdrop = backdrop_for(picture, axes)
        self.diameters: Floats = np.where(
            dataset.held_out, scale.hollow, scale.diameters(picture.weights)
        )
        if picture.is_sized_by_draws:  # a point that was not drawn must still be seen
            self.diameters = np.maximum(self.diameters, 0.6 * scale.base)
        if picture.run is not None:
            self.diameters = np.maximum(_IN_COMPARISON * self.diameters, 4.5)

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
        return self._markers.centres(
            self.backdrop, self.picture.snapshot.dataset, self.axes, projection
        )

    def context(self, projection: Projection, scale: float, vector: bool = False) -> PaintContext:
        return PaintContext(
            self.picture, self.axes, projection, self._theme, self._scene.layers, scale, vector
        )

    def draw(
        self, painter: QPainter, context: PaintContext, diameters: Floats, selection: Ints
    ) -> None:
        picture = self.picture
        centres = self.centres(context.projection)
        self.backdrop.draw(painter, context)
        if picture.region is not None and not self.axes.has_scores:
            draw_region(painter, context, picture.region)
        self._draw_points(painter, context, centres, diameters, selection)
        if picture.probe is not None and not self.axes.has_scores:
            draw_probe(painter, context, picture.probe)
        self._draw_labels(painter, context, centres, diameters)

    def _draw_labels(
        self, painter: QPainter, context: PaintContext, centres: Floats, diameters: Floats
    ) -> None:
        """Place the labels by the markers' final sizes, so that they keep still as those grow."""
        picture = self.picture
        layers = context.layers
        space = FreeSpace(context.projection.rect)
        is_few = len(centres) <= MOST_POINTS
        radii = radii_of(picture.snapshot.dataset, self.diameters) + 1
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

    def heading(self, with_classes: bool) -> tuple[str, list[KeyEntry]]:
        """The title and the key."""
        context = self.context(Projection(((0, 1), (0, 1)), 1, 1), 1)  # of no particular size
        return self.picture.title, key_of(context, with_classes)

    def figure(self, ranges: Sequence[Range]) -> PlotFigure:
        held = dict(enumerate(ranges)) | self.backdrop.held

        def contents(painter: QPainter, projection: Projection) -> None:
            context = self.context(projection, *fineness(painter))
            self.draw(painter, context, self.diameters, NO_ROWS)

        return PlotFigure(
            *self.heading(with_classes=True),
            self._theme,
            (held[0], held[1]),
            self.axis_titles,
            contents,
            left_ticks=self.backdrop.left_ticks,
            levels=self.levels,
        )

    def _draw_points(
        self,
        painter: QPainter,
        context: PaintContext,
        centres: Floats,
        diameters: Floats,
        haloed: Ints,
    ) -> None:
        picture = context.picture
        dataset = context.snapshot.dataset
        rows, in_view = drawn_rows(context.projection, centres, picture.weights)
        if len(haloed) > len(rows):
            haloed = rows[np.isin(rows, haloed, kind="table")]
        large_first = rows[np.argsort(-diameters[rows].astype(np.int16), kind="stable")]
        ringed = context.rings

        def draw(among: Ints) -> None:
            for mark, which in (
                (MarkerLayer.TEST_POINT, dataset.held_out),
                (MarkerLayer.MISTAKE, ringed),
                (MarkerLayer.POINT, ~dataset.held_out),
                (MarkerLayer.FLIPPED, dataset.flipped),
            ):
                if which is not None:
                    self._markers.draw(
                        painter, context, mark, among[which[among]], centres, diameters
                    )

        if picture.lit is not None:
            painter.setOpacity(_DIMMED)
            draw(large_first[~picture.lit[large_first]])
            painter.setOpacity(1)
            large_first = large_first[picture.lit[large_first]]
            if not context.is_crowded and picture.region is None:
                haloed = large_first
        elif picture.draws is not None:
            is_pale = (picture.draws[large_first] == 0) & ~dataset.held_out[large_first]
            painter.setOpacity(_NOT_DRAWN)
            draw(large_first[is_pale])
            painter.setOpacity(1)
            large_first = large_first[~is_pale]
        self._markers.draw(painter, context, MarkerLayer.SELECTED, haloed, centres, diameters)
        draw(large_first)
        if len(dataset) > _MOST_ON_TOP:
            self.backdrop.draw_boundary(painter, context)
            if context.shows_learners:
                self.backdrop.draw_edges(painter, context)
        if len(rows) < in_view:
            draw_remark(painter, context, sample_remark(context.snapshot, len(rows), in_view))
        elif remark := self.backdrop.remark(context):
            draw_remark(painter, context, remark)


def backdrop_for(picture: Picture, axes: Axes) -> Backdrop:
    if axes.has_scores:
        return Scores(picture, axes)
    if axes.is_number_line:
        return NumberLine(picture, axes)
    return Curve() if axes.target_is_up else Plane()


def ranges_to_fit(dataset: Dataset, axes: Axes, combiner: Combiner | None = None) -> list[Range]:
    """Bring the points into view, and any regression curve too, which may lie far from them."""
    ranges = ranges_for(dataset, axes)
    if axes.target_is_up and combiner and len(dataset) and not axes.has_scores:
        heights = np.concatenate([dataset.targets, combiner.scores(dataset.x)[0]])
        return [ranges[0], range_around(heights)]
    if len(dataset) <= 2 * MOST_POINTS and spots_of(dataset, axes).piles:
        return [range_around(np.array(each)) for each in ranges]  # they stand side by side
    return ranges

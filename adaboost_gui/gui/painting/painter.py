"""Paints the scene and the points, for the window and for exported pictures alike."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEngine, QPainter

from adaboost_gui.explain.formatting.numbers import spread_texts
from adaboost_gui.explain.rules import class_name, one_line, voted_name
from adaboost_gui.explain.views.marker_sizes import SizeScale
from adaboost_gui.explain.views.picture import Picture
from adaboost_gui.explain.views.summary import round_title
from adaboost_gui.gui.drawing.figure import Figure, KeyEntry
from adaboost_gui.gui.drawing.projection import Projection, Range
from adaboost_gui.gui.painting.backdrop import Backdrop, Plane
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.curve import Curve
from adaboost_gui.gui.painting.marker_styles import coloured_by_target, ramp_colours, target_range
from adaboost_gui.gui.painting.markers import (
    MOST_VECTOR_MARKERS,
    MarkerLayer,
    MarkerPainter,
    drawn_rows,
    sample_remark,
)
from adaboost_gui.gui.painting.number_line import NumberLine
from adaboost_gui.gui.painting.overlays import draw_probe, draw_remark, draw_weights
from adaboost_gui.gui.painting.tags import draw_tags
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.view import Layer, ViewState
from adaboost_gui.gui.state.workspace import NO_ROWS
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_DIMMED = 0.18
_PRINT_SCALE = 4.0  # the shading in a vector file is an image, this fine


class PicturePainter:
    def __init__(self, picture: Picture, view: ViewState, markers: MarkerPainter) -> None:
        self.picture, self._view, self._markers = picture, view, markers
        dataset, scale = picture.snapshot.dataset, SizeScale.of(picture.snapshot)
        self.axes = axes = view.axes(dataset)
        self.backdrop: Backdrop = Curve() if axes.target_is_up else Plane()
        if axes.is_number_line:
            self.backdrop = NumberLine(picture, axes)
        self.diameters: Floats = np.where(
            dataset.held_out, scale.hollow, scale.diameters(picture.weights)
        )

    @property
    def axis_titles(self) -> tuple[str, str]:
        dataset, score = self.picture.snapshot.dataset, f"{self.picture.score_name}(x)"
        if len(dataset.trained_classes) > 2:
            score = tr("each class’s score")
        elif len(dataset.trained_classes) == 2 and voted_name(dataset, 1) != "+1":
            score = tr("{}, above 0 for {}", score, voted_name(dataset, 1))
        across, up, *_ = *self.axes.names(dataset), score
        return one_line(across), one_line(up)

    def centres(self, projection: Projection) -> Floats:
        return self._markers.centres(
            self.backdrop, self.picture.snapshot.dataset, self.axes, projection
        )

    def context(self, projection: Projection, scale: float, vector: bool = False) -> PaintContext:
        view = self._view
        return PaintContext(
            self.picture, self.axes, projection, view.theme, view.layers, scale, vector
        )

    def draw(
        self, painter: QPainter, context: PaintContext, diameters: Floats, selection: Ints
    ) -> None:
        picture, centres = self.picture, self.centres(context.projection)
        self.backdrop.draw(painter, context)
        # A few points can be kept clear of, and none may be hidden. A crowd would bury the tags.
        few, tags = len(centres) <= MOST_POINTS, list[QRectF]()
        if few and context.shows_tags:
            tags = draw_tags(painter, context, centres, diameters)
        self._draw_points(painter, context, centres, diameters, selection)
        if not few and context.shows_tags:
            draw_tags(painter, context, centres, diameters)
        if few and (Layer.WEIGHTS in context.layers or picture.numbered):
            draw_weights(painter, context, self._view.style, centres, diameters, tags)
        if picture.probe is not None:
            draw_probe(painter, context, picture.probe)

    def figure(self, ranges: list[Range]) -> Figure:
        snapshot, theme, backdrop = self.picture.snapshot, self._view.theme, self.backdrop
        stairs = backdrop.staircase if isinstance(backdrop, NumberLine) else None

        def contents(painter: QPainter, projection: Projection) -> None:
            vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
            scale = _PRINT_SCALE if vector else painter.device().devicePixelRatioF()
            self.draw(painter, self.context(projection, scale, vector), self.diameters, NO_ROWS)

        return Figure(
            self.picture.caption or round_title(snapshot),
            _key(snapshot.dataset, theme),
            (ranges[0], stairs.view_range if stairs else ranges[1]),
            self.axis_titles,
            theme,
            contents,
            left_ticks=stairs.ticks if stairs else None,
        )

    def _draw_points(
        self,
        painter: QPainter,
        context: PaintContext,
        centres: Floats,
        diameters: Floats,
        haloed: Ints,
    ) -> None:
        picture, dataset = context.picture, context.snapshot.dataset
        rows, in_view = drawn_rows(context.projection, centres, picture.weights)
        if len(haloed) > len(rows):
            haloed = rows[np.isin(rows, haloed, kind="table")]
        large_first = rows[
            np.argsort(-diameters[rows].astype(np.int16), kind="stable")
        ]  # so none is hidden
        ringed = picture.mistakes if Layer.MISTAKES in context.layers or picture.alone else None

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
            haloed = large_first if len(dataset) <= MOST_VECTOR_MARKERS else haloed
        self._markers.draw(painter, context, MarkerLayer.SELECTED, haloed, centres, diameters)
        draw(large_first)
        if len(dataset) > MOST_VECTOR_MARKERS:  # a crowd would hide the lines
            self.backdrop.draw_boundary(painter, context)
            if context.shows_learners:
                self.backdrop.draw_edges(painter, context)
        if len(rows) < in_view:
            draw_remark(painter, context, sample_remark(context.snapshot, len(rows), in_view))
        elif remark := self.backdrop.remark(context):
            draw_remark(painter, context, remark)


def _key(dataset: Dataset, theme: Theme) -> list[KeyEntry]:
    if coloured_by_target(dataset):
        values = np.linspace(*target_range(dataset), 3).tolist()
        texts = [f"{one_line(dataset.names[-1])} = {text}" for text in spread_texts(values)]
        return [
            KeyEntry(text, colour, 0) for text, colour in zip(texts, ramp_colours(3), strict=True)
        ]
    labels = [] if dataset.regression else np.unique(dataset.y).tolist()
    return [KeyEntry(class_name(dataset, k), theme.classes[k], k) for k in labels]

"""Paints the scene and the points, for the window and for exported pictures alike."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEngine, QPainter

from adaboost_gui.explain.formatting.numbers import spread_texts
from adaboost_gui.explain.rules import class_name, one_line, voted_name
from adaboost_gui.explain.views.marker_sizes import SizeScale
from adaboost_gui.explain.views.picture import Showing
from adaboost_gui.explain.views.summary import round_title
from adaboost_gui.gui.drawing.figure import Figure, KeyEntry
from adaboost_gui.gui.drawing.projection import Projection, Range
from adaboost_gui.gui.painting.backdrop import Plane, Scene
from adaboost_gui.gui.painting.context import Frame
from adaboost_gui.gui.painting.curve import Curve
from adaboost_gui.gui.painting.marker_styles import coloured_by_target, ramp_colours, target_range
from adaboost_gui.gui.painting.markers import MOST_VECTOR_MARKERS, Mark, MarkerPainter
from adaboost_gui.gui.painting.number_line import NumberLine
from adaboost_gui.gui.painting.overlays import (
    draw_probe,
    draw_remark,
    draw_weights,
)
from adaboost_gui.gui.painting.sample import drawn_rows, sample_remark
from adaboost_gui.gui.painting.tags import draw_tags
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.view import Layer, Options
from adaboost_gui.gui.state.workspace import NO_ROWS
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_DIMMED = 0.18
_PRINT_SCALE = 4.0  # the shading in a vector file is an image, this fine


class Painting:
    def __init__(self, shown: Showing, options: Options, markers: MarkerPainter) -> None:
        self.shown, self._options, self._markers = shown, options, markers
        dataset, scale = shown.snapshot.dataset, SizeScale.of(shown.snapshot)
        self.scene: Scene = Plane()
        if dataset.dimensions == 1:
            self.scene = Curve() if dataset.regression else NumberLine(shown)
        self.diameters: Floats = np.where(
            dataset.held_out, scale.hollow, scale.diameters(shown.weights)
        )

    @property
    def axis_titles(self) -> tuple[str, str]:
        dataset, score = self.shown.snapshot.dataset, f"{self.shown.score_name}(x)"
        if len(dataset.trained_classes) > 2:
            score = tr("each class’s score")
        elif len(dataset.trained_classes) == 2 and voted_name(dataset, 1) != "+1":
            score = tr("{}, above 0 for {}", score, voted_name(dataset, 1))
        return one_line(dataset.features[0]), one_line((*dataset.names, score)[1])

    def centres(self, projection: Projection) -> Floats:
        return self._markers.centres(self.scene, self.shown.snapshot.dataset, projection)

    def frame(self, projection: Projection, scale: float, vector: bool = False) -> Frame:
        options = self._options
        return Frame(self.shown, projection, options.theme, options.layers, scale, vector)

    def draw(self, painter: QPainter, frame: Frame, diameters: Floats, selection: Ints) -> None:
        shown, centres = self.shown, self.centres(frame.projection)
        self.scene.draw(painter, frame)
        # A few points can be kept clear of, and none may be hidden. A crowd would bury the tags.
        few, tags = len(centres) <= MOST_POINTS, list[QRectF]()
        if few and frame.shows_tags:
            tags = draw_tags(painter, frame, centres, diameters)
        self._draw_points(painter, frame, centres, diameters, selection)
        if not few and frame.shows_tags:
            draw_tags(painter, frame, centres, diameters)
        if few and (Layer.WEIGHTS in frame.layers or shown.numbered):
            draw_weights(painter, frame, self._options.style, centres, diameters, tags)
        if shown.probe is not None:
            draw_probe(painter, frame, shown.probe)

    def figure(self, ranges: list[Range]) -> Figure:
        snapshot, theme, scene = self.shown.snapshot, self._options.theme, self.scene
        stairs = scene.staircase if isinstance(scene, NumberLine) else None

        def contents(painter: QPainter, projection: Projection) -> None:
            vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
            scale = _PRINT_SCALE if vector else painter.device().devicePixelRatioF()
            self.draw(painter, self.frame(projection, scale, vector), self.diameters, NO_ROWS)

        return Figure(
            self.shown.caption or round_title(snapshot),
            _key(snapshot.dataset, theme),
            (ranges[0], stairs.view_range if stairs else ranges[1]),
            self.axis_titles,
            theme,
            contents,
            left_ticks=stairs.ticks if stairs else None,
        )

    def _draw_points(
        self, painter: QPainter, frame: Frame, centres: Floats, diameters: Floats, haloed: Ints
    ) -> None:
        shown, dataset = frame.showing, frame.snapshot.dataset
        rows, in_view = drawn_rows(frame.projection, centres, shown.weights)
        if len(haloed) > len(rows):
            haloed = rows[np.isin(rows, haloed, kind="table")]
        large_first = rows[
            np.argsort(-diameters[rows].astype(np.int16), kind="stable")
        ]  # so none is hidden
        ringed = shown.mistakes if Layer.MISTAKES in frame.layers or shown.alone else None

        def draw(among: Ints) -> None:
            for mark, which in (
                (Mark.TEST_POINT, dataset.held_out),
                (Mark.MISTAKE, ringed),
                (Mark.POINT, ~dataset.held_out),
                (Mark.FLIPPED, dataset.flipped),
            ):
                if which is not None:
                    self._markers.draw(
                        painter, frame, mark, among[which[among]], centres, diameters
                    )

        if shown.lit is not None:
            painter.setOpacity(_DIMMED)
            draw(large_first[~shown.lit[large_first]])
            painter.setOpacity(1)
            large_first = large_first[shown.lit[large_first]]
            haloed = large_first if len(dataset) <= MOST_VECTOR_MARKERS else haloed
        self._markers.draw(painter, frame, Mark.SELECTED, haloed, centres, diameters)
        draw(large_first)
        if len(dataset) > MOST_VECTOR_MARKERS:  # a crowd would hide the lines
            self.scene.draw_boundary(painter, frame)
            if frame.shows_learners:
                self.scene.draw_edges(painter, frame)
        if len(rows) < in_view:
            draw_remark(painter, frame, sample_remark(frame.snapshot, len(rows), in_view))
        elif remark := self.scene.remark(frame):
            draw_remark(painter, frame, remark)


def _key(dataset: Dataset, theme: Theme) -> list[KeyEntry]:
    if coloured_by_target(dataset):
        values = np.linspace(*target_range(dataset), 3).tolist()
        texts = [f"{one_line(dataset.names[-1])} = {text}" for text in spread_texts(values)]
        return [
            KeyEntry(text, colour, 0) for text, colour in zip(texts, ramp_colours(3), strict=True)
        ]
    labels = [] if dataset.regression else np.unique(dataset.y).tolist()
    return [KeyEntry(class_name(dataset, k), theme.classes[k], k) for k in labels]

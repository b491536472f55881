"""The one graphics item of the canvas: it paints the scene, the points and the overlays."""

from typing import Any

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.canvas.markers import MOST_VECTOR_MARKERS, Mark, MarkerPainter
from adaboost_gui.gui.canvas.number_line import NumberLine
from adaboost_gui.gui.canvas.overlays import (
    describe_point,
    draw_card,
    draw_invitation,
    draw_probe,
    draw_weights,
)
from adaboost_gui.gui.canvas.scene import Plane, Scene
from adaboost_gui.gui.canvas.showing import showing, whole_round
from adaboost_gui.gui.canvas.sizes import SizeScale
from adaboost_gui.gui.drawing.plot import PixelItem
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.options import Layer, Options
from adaboost_gui.gui.theme import faded
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.exact import MOST_POINTS

_GROWTH_MILLISECONDS = 240
_MOST_ANIMATED = 5000
_DIMMED = 0.18


class Stage(PixelItem):
    def __init__(self, box: Any, workspace: Workspace, options: Options) -> None:
        super().__init__(box)
        self._workspace, self._options = workspace, options
        self.shown = whole_round(workspace.snapshot)
        self._markers = MarkerPainter()
        self.picture: Scene = Plane()
        self.hovered: int | None = None
        self.rubber_band: QRectF | None = None

        self.diameters = self._grow_from = self._grow_to = np.empty(0)
        self.growth = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.growth.setDuration(_GROWTH_MILLISECONDS)
        self.growth.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.growth.valueChanged.connect(self._grow)

    def refresh(self) -> None:
        before, snapshot, options = self.shown.snapshot, self._workspace.snapshot, self._options
        self.shown, dataset = (
            showing(snapshot, options.style, options.pointer.spotlight),
            snapshot.dataset,
        )
        self.picture = NumberLine(self.shown) if dataset.dimensions == 1 else Plane()
        if len(dataset) != len(before.dataset):
            self.hovered = None

        scale = SizeScale.of(dataset)
        wanted = np.where(dataset.held_out, scale.hollow, scale.diameters(self.shown.weights))
        if not np.array_equal(wanted, self._grow_to):
            self.growth.stop()
            self._grow_from, self._grow_to = self.diameters, wanted
            stepped = dataset is before.dataset and abs(snapshot.number - before.number) <= 1
            if stepped and len(dataset) <= _MOST_ANIMATED:
                self.growth.start()
            else:
                self.diameters = wanted
        self.update()

    def centres(self) -> Floats:
        return self.picture.centres(self.shown.snapshot.dataset, self.projection())

    def paint(self, painter: QPainter, *_: object) -> None:
        options, scale = self._options, painter.device().devicePixelRatioF()
        frame = Frame(self.shown, self.projection(), options.theme, options.layers, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centres = self.centres()
        self.picture.draw(painter, frame, centres, self.diameters)
        if len(centres):
            self._draw_points(painter, frame, centres)
            self._draw_overlays(painter, frame, centres)
        else:
            draw_invitation(painter, frame)
        if self.rubber_band is not None:
            painter.setPen(pen(frame.theme.accent_text, 1))
            painter.setBrush(faded(frame.theme.accent, 0.12))
            painter.drawRect(self.rubber_band)

    def _draw_points(self, painter: QPainter, frame: Frame, centres: Floats) -> None:
        shown, dataset, diameters = self.shown, frame.snapshot.dataset, self.diameters
        large_first = np.argsort(-diameters.astype(np.int16), kind="stable")  # so none is hidden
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

        haloed = self._workspace.selection
        if shown.lit is not None:
            painter.setOpacity(_DIMMED)
            draw(large_first[~shown.lit[large_first]])
            painter.setOpacity(1)
            large_first = large_first[shown.lit[large_first]]
            haloed = large_first if len(dataset) <= MOST_VECTOR_MARKERS else haloed
        self._markers.draw(painter, frame, Mark.SELECTED, haloed, centres, diameters)
        draw(large_first)
        if len(dataset) > MOST_VECTOR_MARKERS:  # a crowd would hide it
            self.picture.draw_boundary(painter, frame)

    def _draw_overlays(self, painter: QPainter, frame: Frame, centres: Floats) -> None:
        shown, style, diameters = self.shown, self._options.style, self.diameters
        if len(centres) <= MOST_POINTS and (Layer.WEIGHTS in frame.layers or shown.alone):
            draw_weights(painter, frame, style, centres, diameters)
        if shown.probe is not None:
            draw_probe(painter, frame, shown.probe)
        if (row := self.hovered) is not None:
            text = describe_point(shown, style, row)
            draw_card(painter, frame, QPointF(*centres[row]), diameters[row] / 2 + 4, text)

    def _grow(self, share: float) -> None:
        self.diameters = self._grow_from * (1 - share) + self._grow_to * share
        self.update()

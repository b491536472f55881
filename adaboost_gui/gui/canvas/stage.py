"""The one graphics item of the canvas: it paints the scene, the points and the overlays."""

from typing import Any

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.canvas.markers import MOST_VECTOR_MARKERS, Mark, MarkerPainter
from adaboost_gui.gui.canvas.number_line import NumberLine
from adaboost_gui.gui.canvas.overlays import describe_point, draw_card, draw_invitation
from adaboost_gui.gui.canvas.scene import Plane, Scene
from adaboost_gui.gui.canvas.sizes import SizeScale
from adaboost_gui.gui.drawing.plot import PixelItem
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.options import Layer, Options
from adaboost_gui.gui.theme import faded
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.arrays import Floats

_GROWTH_MILLISECONDS = 240
_MOST_ANIMATED = 5000


class Stage(PixelItem):
    def __init__(self, box: Any, workspace: Workspace, options: Options) -> None:
        super().__init__(box)
        self._workspace, self._options = workspace, options
        self._snapshot = workspace.snapshot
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
        before, self._snapshot = self._snapshot, self._workspace.snapshot
        snapshot, dataset = self._snapshot, self._snapshot.dataset
        self.picture = NumberLine(snapshot) if dataset.dimensions == 1 else Plane()
        if len(dataset) != len(before.dataset):
            self.hovered = None

        self.growth.stop()
        self._grow_from = self.diameters
        self._grow_to = SizeScale.of(dataset).diameters(snapshot.weights)
        stepped = dataset is before.dataset and abs(snapshot.number - before.number) == 1
        if stepped and len(dataset) <= _MOST_ANIMATED:
            self.growth.start()
        else:
            self.diameters = self._grow_to
        self.update()

    def centres(self) -> Floats:
        return self.picture.centres(self._snapshot.dataset, self.projection())

    def paint(self, painter: QPainter, *_: object) -> None:
        options, scale = self._options, painter.device().devicePixelRatioF()
        frame = Frame(self._snapshot, self.projection(), options.theme, options.layers, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        centres = self.centres()
        self.picture.draw(painter, frame, centres)
        if len(self._snapshot.dataset):
            self._draw_points(painter, frame, centres)
        else:
            draw_invitation(painter, frame)
        if self.rubber_band is not None:
            painter.setPen(pen(frame.theme.accent_text, 1))
            painter.setBrush(faded(frame.theme.accent, 0.12))
            painter.drawRect(self.rubber_band)

    def _draw_points(self, painter: QPainter, frame: Frame, centres: Floats) -> None:
        diameters = self.diameters
        wrong = np.flatnonzero(self._snapshot.mistakes & (Layer.MISTAKES in frame.layers))
        large_first = np.argsort(-diameters.astype(np.int16), kind="stable")
        for mark, rows in (
            (Mark.SELECTED, self._workspace.selection),
            (Mark.MISTAKE, wrong),
            (Mark.POINT, large_first),  # so that no small marker is hidden
        ):
            self._markers.draw(painter, frame, mark, rows, centres, diameters)
        if len(diameters) > MOST_VECTOR_MARKERS:  # a crowd would hide it
            self.picture.draw_boundary(painter, frame)
        if (row := self.hovered) is not None:
            text = describe_point(self._snapshot, row)
            draw_card(painter, frame, QPointF(*centres[row]), diameters[row] / 2 + 4, text)

    def _grow(self, share: float) -> None:
        self.diameters = self._grow_from * (1 - share) + self._grow_to * share
        self.update()

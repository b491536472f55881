"""The one graphics item of the canvas: it paints the scene, the points and the overlays."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.scene import Pane
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.gui.drawing.plot import PixelItem
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.painting.overlays import describe_point, draw_card, draw_invitation
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import Floats


class CanvasItem(PixelItem):
    def __init__(self, box: Any, workspace: Workspace, view: ViewState) -> None:
        super().__init__(box)
        self._workspace = workspace
        self._view = view
        self.painting = PicturePainter(whole_round(workspace.snapshot), view.scene, view.theme)
        self.hovered: int | None = None
        self.rubber_band: QRectF | None = None

    @property
    def picture(self) -> Picture:
        return self.painting.picture

    @property
    def diameters(self) -> Floats:
        return self.painting.diameters(self.projection())

    def refresh(self, pane: Pane) -> None:
        before = self.picture.snapshot
        snapshot = self._workspace.snapshot
        view = self._view
        picture = pane.picture(snapshot, view.style, view.highlight)
        self.painting = PicturePainter(picture, view.scene, view.theme)
        dataset = snapshot.dataset
        if len(dataset) != len(before.dataset):
            self.hovered = None
        self.update()

    def centres(self) -> Floats:
        return self.painting.centres(self.projection())

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        scale = painter.device().devicePixelRatioF() * self._view.zoom
        context = self.painting.context(self.projection(), scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painting.draw(painter, context, self._workspace.selection)
        if len(context.snapshot.dataset) == 0:
            draw_invitation(painter, context)
        if (row := self.hovered) is not None:
            text = describe_point(self.picture, context.axes, self._view.style, row)
            draw_card(
                painter, context, QPointF(*self.centres()[row]), self.diameters[row] / 2 + 4, text
            )
        if self.rubber_band is not None:
            painter.setPen(pen(context.theme.accent_text, 1))
            painter.setBrush(faded(context.theme.accent, 0.12))
            painter.drawRect(self.rubber_band)

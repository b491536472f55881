"""The one graphics item of the canvas: it paints the scene, the points and the overlays."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from adaboost_gui.explain.scene import Pane
from adaboost_gui.explain.views.canvas.film import film_between
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.gui.canvas.projector import Projector
from adaboost_gui.gui.drawing.plot import PixelItem
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.painting.film import FilmPainter
from adaboost_gui.gui.painting.overlays import describe_point, draw_card, draw_invitation
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import Floats


class CanvasItem(PixelItem):
    def __init__(
        self, box: Any, workspace: Workspace, view: ViewState, projector: Projector
    ) -> None:
        super().__init__(box)
        self._workspace = workspace
        self._view = view
        self.painting = PicturePainter(whole_round(workspace.snapshot), view.scene, view.theme)
        self._projector = projector
        self._painted: tuple[PicturePainter, Projection] | None = None  # what the user last saw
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
        self._start_film(pane)
        self.update()

    def centres(self) -> Floats:
        return self.painting.centres(self.projection())

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        scale = painter.device().devicePixelRatioF() * self._view.zoom
        context = self.painting.context(self.projection(), scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selection = self._workspace.selection
        seen = self._painted[0].picture.snapshot if self._painted else context.snapshot
        if seen.dataset is context.snapshot.dataset and seen.number < context.snapshot.number:
            self._projector.note_step()
        self._painted = self.painting, context.projection
        if reel := self._projector.reel:
            reel.draw(painter, context.projection, scale, self._projector.share, selection)
            return
        self.painting.draw(painter, context, selection)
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

    def _start_film(self, pane: Pane) -> None:
        """Lead from what the user last saw to the new picture, in place of any other film."""
        view, projector = self._view, self._projector
        projector.finish()
        if self._painted is None or not view.has_films or view.is_table:
            return
        before, projection = self._painted
        is_dragged = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton  # as the timeline is
        in_phases = pane == Pane() and not (view.highlight or is_dragged)
        seconds = view.seconds_a_step
        if self.picture.snapshot.number > before.picture.snapshot.number:
            seconds = min(seconds, projector.patience)
        if film := film_between(before.picture, self.picture, view.style, in_phases, seconds):
            projector.play(FilmPainter(film, view.scene, view.theme, before.centres(projection)))

"""The title and the key over a canvas."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsObject

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.gui.drawing.key import LINE, draw_heading, key_places
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.state.view import ViewState


class CanvasHeader(QGraphicsObject):
    """Paints them, on a line each. The least needed entries of a long key are left out."""

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._area = QRectF()
        self._clear = 0.0
        self.title = ""
        self.passing: tuple[str, Sequence[KeyEntry]] | None = None
        self.key = list[KeyEntry]()

    def fit(self, width: float) -> float:
        """Lay it out for a canvas of that width, and return its height."""
        self.prepareGeometryChange()
        self._area = QRectF(10, 2, width - 16, 2 * LINE + 2)
        return self._area.bottom()

    def keep_clear(self, pixels: float) -> None:
        """Leave so much free at the right of the title."""
        self._clear = pixels

    def display(self, title: str, key: list[KeyEntry]) -> None:
        self.title = title
        self.key = key
        self.update()

    def show_passing(self, passing: tuple[str, Sequence[KeyEntry]] | None) -> None:
        """Show another title and key while a film plays, or go back to the picture's own."""
        if passing != self.passing:
            self.passing = passing
            self.update()

    def text_at(self, place: QPointF) -> str:
        """The title, or the entry of the key, that is at that place."""
        if place.y() < self._area.top() + LINE + 2:
            return self.title
        x = place.x() - self._area.left()
        places = key_places(self.key, self._area.width())
        return [
            text for left, line, text in [(0, 0, ""), *places] if not line and left <= max(x, 0)
        ][-1]

    def boundingRect(self) -> QRectF:
        return self._area

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = self._area.width() - self._clear / self._view.zoom
        title, key = self.passing or (self.title, self.key)
        draw_heading(painter, self._area, title, key, self._view.theme, room)

"""The title and the key over a canvas."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsObject

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.gui.drawing.key import LINE, draw_heading
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.state.view import ViewState

_WIDE = 860  # pixels; a narrower canvas gives the key a second line


class CanvasHeader(QGraphicsObject):
    """Paints them. Its height does not depend on its words, so a Step never shifts the plot."""

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self._area = QRectF()
        self._clear = 0.0
        self.title = ""
        self.key = list[KeyEntry]()
        self.lines = 0  # if it is to have just so many
        self.has_extra_line = False  # for the words about a slice

    def fit(self, width: float) -> float:
        """Lay it out for a canvas of that width, and return its height."""
        self.prepareGeometryChange()
        lines = self.lines or (2 if width >= _WIDE else 3) + self.has_extra_line
        self._area = QRectF(10, 2, width - 16, lines * LINE + 2)
        return self._area.bottom()

    def keep_clear(self, pixels: float) -> None:
        """Leave so much free at the right of the title."""
        self._clear = pixels

    def display(self, title: str, key: list[KeyEntry]) -> None:
        self.title = title
        self.key = key
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = self._area.width() - self._clear / self._view.zoom
        draw_heading(painter, self._area, self.title, self.key, self._view.theme, room)

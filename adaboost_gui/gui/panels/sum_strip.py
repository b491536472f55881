"""The strip that shows the ensemble as a sum of pictures. A click on one goes to its round."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from adaboost_gui.explain.views.sum import term_of
from adaboost_gui.gui.drawing.strokes import (
    draw_text,
)
from adaboost_gui.gui.painting.sum import SumPainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr


class SumStrip(QAbstractScrollArea):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("sum_strip")
        self._workspace = workspace
        self._view = view
        self._is_waiting = False
        describe(self, "The rounds as a sum of pictures")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setSingleStep(30)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        Refresher(self, self._follow_round, view.follower.due, view.changed, view.look_changed)

    @property
    def painting(self) -> SumPainter:
        view = self._view
        size, scrolled = self.viewport().size(), self.horizontalScrollBar().value()
        return SumPainter(
            self._workspace.snapshot,
            view.scene,
            view.theme,
            view.zoom,
            size,
            scrolled,
            self._is_waiting,
        )

    def text_at(self, place: QPoint) -> str:
        """The name of the picture that is there, for the glossary."""
        snapshot = self._workspace.snapshot
        if number := self._round_at(place.x()):
            term = term_of(snapshot, self._view.style, number)
            return ("α " if snapshot.kind.has_alpha else "") + term.name.partition(":")[0]
        return "f" if snapshot.round else ""

    def wait(self, is_waiting: bool) -> None:
        """Keep the room of the round's picture empty, or stop doing so."""
        if is_waiting != self._is_waiting:
            self._is_waiting = is_waiting
            self.viewport().update()

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_round()

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if number := self._round_at(event.position().x()):
            self._workspace.go_to(number)

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        with QPainter(self.viewport()) as painter:
            if self._workspace.snapshot.rounds:
                self.painting.draw(painter, self.devicePixelRatioF())
            else:
                centre = QRectF(self.viewport().rect()).center()
                words = tr("Each Step adds a picture to the sum.")
                draw_text(painter, centre, words, view.theme.muted, view.zoom)

    def _round_at(self, x: float) -> int:
        """The round whose term is so far across, or 0."""
        painting = self.painting
        number = int((x + painting.scrolled) // painting.pitch) + 1
        return number if x <= painting.room and number <= len(painting.snapshot.rounds) else 0

    def _follow_round(self) -> None:
        snapshot = self._workspace.snapshot
        painting = self.painting
        pitch, fitting = painting.pitch, painting.fitting
        bar = self.horizontalScrollBar()
        bar.setPageStep(painting.room)
        bar.setMaximum(max(0, len(snapshot.rounds) - fitting) * pitch)
        bar.setEnabled(bar.maximum() > 0)
        hidden = min(max(bar.value() // pitch, snapshot.number - fitting), snapshot.number - 1)
        bar.setValue(hidden * pitch)
        self.viewport().update()

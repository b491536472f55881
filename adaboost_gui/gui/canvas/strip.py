"""The ensemble as a sum of pictures: α₁·[stump] + α₂·[stump] + … = [ensemble]."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import subscript
from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.canvas.shading import shade
from adaboost_gui.gui.canvas.showing import Showing, whole_round
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.ranges import range_around
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import draw_segments, draw_text, pen, text_width
from adaboost_gui.gui.options import Options
from adaboost_gui.gui.widgets import Refresher
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.rounds import Phase

_CAPTION = 18  # the height of the line under a thumbnail
_MOST_POINTS = 100  # in a thumbnail
_TEXT_SCALE = 1.15


class SumStrip(QAbstractScrollArea):
    """The terms scroll, and only those in view are painted. The total stays at their right."""

    def __init__(self, workspace: Workspace, options: Options) -> None:
        super().__init__()
        self.setObjectName("sum_strip")
        self._workspace, self._options = workspace, options
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setSingleStep(30)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        signals = workspace.changed, options.theme_changed, options.style_changed
        Refresher(self, self._follow_round, *signals)

    def thumbnail(self, number: int) -> QRectF:
        """Where round `number`'s picture is."""
        width, height = self._picture_size()
        right = number * self._pitch() - self.horizontalScrollBar().value()
        return QRectF(right - width - 2, 3, width, height)

    def total(self) -> QRectF:
        last = self.thumbnail(len(self._workspace.snapshot.rounds))
        return last.translated(min(0, self._room() - last.right()) + last.width() + 40, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_round()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        number = int((x + self.horizontalScrollBar().value()) // self._pitch()) + 1
        if x <= self._room() and number <= len(self._workspace.snapshot.rounds):
            self._workspace.go_to(number)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            snapshot, theme = self._workspace.snapshot, self._options.theme
            if not snapshot.rounds:
                centre = QRectF(self.viewport().rect()).center()
                draw_text(painter, centre, "Each Step adds a picture to the sum.", theme.muted)
                return
            if snapshot.round and snapshot.has_done(Phase.ADD):
                total = self.total()
                equals = QPointF(total.left() - 20, total.center().y())
                draw_text(painter, equals, "=", theme.ink, 1.6, bold=True)
                self._draw_picture(painter, total, whole_round(snapshot), "f", snapshot.number)
            painter.setClipRect(QRectF(0, 0, self._room() + 2, self.height()))
            first = self.horizontalScrollBar().value() // self._pitch() + 1
            last = min(first + self._room() // self._pitch() + 1, len(snapshot.rounds))
            for number in range(first, last + 1):
                painter.setOpacity(1 if number <= snapshot.number else 0.3)
                self._draw_term(painter, number)

    def _draw_term(self, painter: QPainter, number: int) -> None:
        snapshot, box = self._workspace.snapshot, self.thumbnail(number)
        round_, wording = snapshot.rounds[number - 1], wording_of(snapshot)
        coefficient = wording.coefficient(round_)
        known = number != snapshot.number or snapshot.has_done(Phase.VOTE)
        text = ("+ " if number > 1 else "") + (coefficient and f"{coefficient if known else '?'} ×")
        at = QPointF(box.left() - 7 - text_width(text, _TEXT_SCALE) / 2, box.center().y())
        draw_text(painter, at, text, self._options.theme.ink, _TEXT_SCALE)
        # Each learner is shown with the weights that it was fitted to.
        few = len(snapshot.dataset) <= _MOST_POINTS
        weights = snapshot.weights_after(number - 1) if few else snapshot.weights
        shown = Showing(snapshot, weights, None, (round_,), alone=True)
        letter = self._options.style.notation.learner if coefficient else "νh"
        self._draw_picture(painter, box, shown, letter, number)

    def _draw_picture(
        self, painter: QPainter, box: QRectF, shown: Showing, letter: str, number: int
    ) -> None:
        dataset, theme = shown.snapshot.dataset, self._options.theme
        ranges = [*map(range_around, dataset.x.T), (-1.0, 1.0)]
        projection = Projection((ranges[0], ranges[1]), box.width(), box.height())
        frame = Frame(shown, projection, theme, frozenset(), painter.device().devicePixelRatioF())
        shading = shade(frame, 0, box.height(), even=True)
        painter.save()
        painter.translate(box.topLeft())
        painter.drawImage(QPointF(), shading.image)
        draw_segments(painter, shading.boundary, pen(theme.ink, 1))
        if len(dataset) <= _MOST_POINTS:
            if not shown.alone:
                shown = replace(shown, weights=dataset.normalised_weights)
            places = np.column_stack([dataset.x, np.zeros(len(dataset))])[:, :2]
            centres, sizes = projection.points(places), np.clip(22 * np.sqrt(shown.weights), 3, 15)
            for row in np.flatnonzero(dataset.in_training).tolist():
                draw_marker(theme, painter, int(dataset.y[row]), QPointF(*centres[row]), sizes[row])
        painter.restore()
        current = shown.alone and number == shown.snapshot.number
        painter.setPen(pen(theme.accent_text, 2.5) if current else pen(theme.border, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        under = QPointF(box.center().x(), box.bottom() + _CAPTION / 2 + 1)
        draw_text(painter, under, letter + subscript(number), theme.muted)

    def _picture_size(self) -> tuple[int, int]:
        height = min(max(self.viewport().height() - _CAPTION - 4, 24), 200)
        return round(1.2 * height), height

    def _pitch(self) -> int:
        snapshot = self._workspace.snapshot
        scaled = snapshot.rounds and wording_of(snapshot).coefficient(snapshot.rounds[0])
        widest = "+ 0.00 ×" if scaled else "+ "
        return self._picture_size()[0] + round(text_width(widest, _TEXT_SCALE)) + 12

    def _room(self) -> int:
        """The width left for the terms."""
        return max(1, self.viewport().width() - self._picture_size()[0] - 44)

    def _follow_round(self) -> None:
        snapshot, bar = self._workspace.snapshot, self.horizontalScrollBar()
        bar.setPageStep(self._room())
        fitting = max(1, self._room() // self._pitch())  # whole terms, so that 0.42 never reads 42
        bar.setMaximum(max(0, len(snapshot.rounds) - fitting) * self._pitch())
        bar.setEnabled(bar.maximum() > 0)
        hidden = min(
            max(bar.value() // self._pitch(), snapshot.number - fitting), snapshot.number - 1
        )
        bar.setValue(hidden * self._pitch())
        self.viewport().update()

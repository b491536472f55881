"""All the weight as one bar, split between a learner's mistakes and the other points."""

from fractions import Fraction

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.maths import split_of_weight
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.drawing.strokes import draw_segments, draw_text, pen, text_width, verticals
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.model.arrays import Bools, Floats
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_TOP, _BOTTOM, _TEXT_SCALE = 17, 33, 0.9


class WeightBar(QWidget):
    def __init__(self, name: str, view: ViewState) -> None:
        super().__init__()
        self.setObjectName(name)
        self._view = view
        self._wrong = self._right = np.zeros(1)
        self._texts = ("", "")
        self._chance = Fraction(1, 2)
        describe(self, "How the weight is shared")

    def display(self, weights: Floats, wrong: Bools, classes: int, texts: tuple[str, str]) -> None:
        """Show the weights, with `texts` over the two parts."""
        if len(weights) <= MOST_POINTS:
            self._wrong, self._right = weights[wrong], weights[~wrong]
        else:  # too many for a piece each
            self._wrong, self._right = np.array([weights @ wrong]), np.array([weights @ ~wrong])
        self._texts = texts
        self.setFixedHeight(round((_BOTTOM + 19) * self._view.zoom))
        self._chance = Fraction(classes - 1, classes)
        self.setAccessibleDescription(", ".join(self._texts))
        self.update()

    def display_round(self, snapshot: Snapshot, style: Style) -> None:
        """Show how the round's mistakes share the weight, as far as it has got; or nothing."""
        is_known = (
            snapshot.round
            and snapshot.kind.learners_classify
            and not snapshot.kind.averages
            and snapshot.has_done(Phase.MISTAKES)
        )
        self.setVisible(bool(is_known))
        if is_known and isinstance(snapshot, TrainedSnapshot):
            work = Working(snapshot, style)
            weights = snapshot.weights_in_phase if snapshot.phase else snapshot.weights_before
            self.display(weights, work.wrong, work.classes, split_of_weight(work))

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        theme = self._view.theme
        width = self.width() / self._view.zoom - 2
        ends = np.cumsum(np.concatenate([self._wrong, self._right]))
        unit = width / max(1.0, float(ends[-1]))  # before normalising, the total may be above 1
        split = unit * float(self._wrong.sum())
        end = unit * float(ends[-1])
        painter.scale(self._view.zoom, self._view.zoom)
        painter.translate(1, 0)
        for left, right, colour in (
            (0.0, split, theme.mistake),
            (split, end, mixed(theme.muted, theme.card, 0.4)),
        ):
            painter.fillRect(QRectF(left, _TOP, right - left, _BOTTOM - _TOP), QColor(colour))
        draw_segments(painter, verticals(unit * ends, _TOP, _BOTTOM), pen(theme.card, 1))
        painter.setPen(pen(theme.border, 1))
        painter.drawRect(QRectF(0, _TOP, unit - 1, _BOTTOM - _TOP))

        chance = unit * float(self._chance)
        tick = verticals(np.array(chance), _TOP - 2, _BOTTOM + 3)
        draw_segments(painter, tick, pen(theme.ink, 2))
        for x, y, text, colour in (
            (0.0, 8, self._texts[0], theme.mistake),
            (width, 8, self._texts[1], theme.muted),
            (0.0, _BOTTOM + 12, "0", theme.muted),
            (chance, _BOTTOM + 12, str(self._chance), theme.ink),
            (unit, _BOTTOM + 12, "1", theme.muted),
        ):
            half = text_width(text, _TEXT_SCALE, bold=True) / 2
            inside = QPointF(min(max(x, half), width - half), y)
            draw_text(painter, inside, text, colour, _TEXT_SCALE, bold=True)

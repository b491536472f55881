"""The curve that a round's vote minimises."""

import math

import numpy as np
from PySide6.QtCore import Qt

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.working import LossCurve, Working
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import (
    CIRCLE,
    DIAMOND,
    Annotation,
    Cursor,
    Dots,
    Guide,
    Line,
    Mark,
    Ring,
)
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.parts.equations import EquationView
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_SAMPLES = 161


class WhyAlphaPage(Page):
    title = Phrase("Why α?")
    tip = Phrase("The curve that α minimises")
    in_slow_motion = True
    needs_a_round = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return wording_of(snapshot).has_loss_curve

    def build(self) -> None:
        self._title = self.add_text("heading", "large")
        self._formula = EquationView("loss_formula", self.view)
        self._chart = Chart("loss_chart", self.view)
        self.on_pointer(self._chart.plot.picked, self._try)
        self._chart.plot.setCursor(Qt.CursorShape.SizeHorCursor)
        self._bar = WeightBar("alpha_bar", self.view)
        self.body.addWidget(self._formula)
        self.body.addWidget(self._chart, stretch=1)
        self.body.addWidget(self._bar)
        self._reason = self.add_note()

    def waiting_for(self, snapshot: Snapshot) -> str:
        if snapshot.round and snapshot.round.perfect:
            return tr(
                "This learner makes no mistake, so Z falls for ever as its vote grows: α is ∞."
            )
        return super().waiting_for(snapshot)

    def display(self, snapshot: TrainedSnapshot) -> None:
        self._work = Working(snapshot, self.view.style)
        self._curve = curve = wording_of(snapshot).loss_curve(self._work)
        least = tr("{} is least at {} = {}", curve.name, curve.variable, decimal(curve.best))
        if math.isinf(curve.best):
            least = tr("{} has no minimum", curve.name)
        self._title.setText(tr("Round {:,}: {}", snapshot.number, least))
        self._formula.display([] if self.view.presenting else [curve.formula])
        self._reason.setText(curve.reason)
        self._draw(curve, curve.taken)

    def _try(self, x: float, y: float) -> None:
        """Show what Z and the weights would be with another vote. It snaps to the round's own."""
        curve = self._curve
        work = self._work
        tried = round(sorted([x, 0.0, curve.reach])[1], 2)
        if abs(x - curve.taken) < abs(curve.reach) / 80:
            tried = curve.taken
        self._draw(curve, tried)
        caption = tr("The weights that {} = {} would leave", curve.variable, decimal(tried))
        weights = work.weights_for(tried / curve.taken)
        self.highlights.show(
            Highlight(work.snapshot, caption, tree=work.round.learner, weights=weights)
        )

    def _draw(self, curve: LossCurve, tried: float) -> None:
        theme = self.view.theme
        across = (min(0, curve.reach), max(0, curve.reach))
        x = np.concatenate(
            [np.linspace(*across, _SAMPLES), [min(curve.best, curve.reach, key=abs), tried]]
        )
        wrong, right = curve.parts(x)
        total = wrong + right
        along = slice(_SAMPLES)
        least, here = total[-2:].tolist()
        marks: list[Mark] = [
            Cursor(tried),
            Line(x[along], wrong[along], theme.mistake),
            Line(x[along], right[along], theme.faint),
            Line(x[along], total[along], theme.ink, width=3),
        ]
        if math.isfinite(curve.best):
            note = Annotation(
                curve.best, least, tr("minimum {}", decimal(least)), theme.accent_text
            )
            marks += [Guide(0, curve.best), Ring(curve.best, least, theme.accent_text), note]
        marks.append(Dots(x[-1:], total[-1:], theme.accent_text, DIAMOND, 13))
        weights = self._work.weights_for(tried / curve.taken)
        is_wrong = self._work.wrong
        share = float(weights @ is_wrong)
        texts = (
            tr("mistakes, reweighted {}", decimal(share)),
            tr("the rest {}", decimal(1 - share)),
        )
        self._bar.display(weights, is_wrong, self._work.classes, texts)
        value = f"{curve.name}({decimal(tried)}) = {decimal(here)}"
        key = [
            KeyEntry(tr("mistakes {}", decimal(wrong[-1])), theme.mistake, CIRCLE),
            KeyEntry(tr("the rest {}", decimal(right[-1])), theme.faint, CIRCLE),
            KeyEntry(value, theme.accent_text, DIAMOND),
        ]
        title = tr("{0} against {1}. Drag {1} to try another.", curve.name, curve.variable)
        self._chart.display(ChartSpec(title, key, across, (0, 1.3), marks, curve.variable))

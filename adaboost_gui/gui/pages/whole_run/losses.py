"""The 0–1, exponential and logistic losses against the margin, with the points on them."""

import numpy as np

from adaboost_gui.explain.views.losses import compare_pulls, exponential, logistic
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import CIRCLE, SQUARE, TRIANGLE, Dots, Line, Mark
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import half_logit_margins
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_DOTS = 150
_MEANING = Phrase(
    "A point pulls as hard as its loss is steep. AdaBoost’s and Gentle AdaBoost’s "
    "exponential loss steepens without end, so a wrong label can take over. The "
    "logistic loss of LogitBoost and gradient boosting straightens out, and never "
    "pulls more than twice as hard."
)


class LossesPage(Page):
    title = Phrase("Losses")
    tip = Phrase("The losses against the margin, with the points on them")
    group = PageGroup.RUN
    needs_a_round = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return (
            not (snapshot.dataset.regression or snapshot.kind.averages)
            and snapshot.dataset.outputs <= 2
        )

    def build(self) -> None:
        self._chart = Chart("losses_chart", self.view)
        self.body.addWidget(self._chart, stretch=1)
        self._pulls = self.add_text("accent")
        self.add_note(_MEANING)

    def waiting_for(self, snapshot: Snapshot) -> str:
        if snapshot.round and snapshot.round.perfect:
            return tr("Every margin is infinite, so every loss is 0.")
        return super().waiting_for(snapshot)

    def display(self, snapshot: TrainedSnapshot) -> None:
        theme = self.view.theme
        data = snapshot.algorithm.data
        margins = half_logit_margins(snapshot)
        flipped = snapshot.dataset.flipped[data.rows]
        self._pulls.setText(compare_pulls(margins))

        low = min(-2.5, 1.1 * float(margins.min()))
        high = max(2.0, 1.05 * float(margins.max()))
        # Finer at the left, where the bend is.
        x = np.union1d(np.linspace(low, high, 121), np.linspace(low, 2, 61))
        order = np.argsort(margins, kind="stable")
        drawn = order[:: 1 + len(order) // _MOST_DOTS]  # from the worst, which is always among them
        marks: list[Mark] = [
            Line(np.array([low, 0, 0, high]), np.array([1.0, 1, 0, 0]), theme.faint)
        ]
        key = [KeyEntry("0–1", theme.faint, SQUARE)]
        for name, loss, colour, shape in (
            (tr("exponential"), exponential, theme.accent_text, CIRCLE),
            (tr("logistic"), logistic, theme.ink, TRIANGLE),
        ):
            plain = margins[drawn[~flipped[drawn]]]
            marked = margins[flipped][:_MOST_DOTS]
            marks += [Line(x, loss(x), colour, width=1), Dots(plain, loss(plain), colour, shape)]
            marks.append(Dots(marked, loss(marked), theme.mistake, shape))
            key.append(KeyEntry(name, colour, shape))
        if flipped.any():
            key.append(KeyEntry(tr("flipped"), theme.mistake, CIRCLE))
        top = float(exponential(np.array(low)))
        title = tr("Loss against the margin y·f(x)")
        self._chart.display(ChartSpec(title, key, (low, high), (-0.04 * top, top), marks, "y·f(x)"))

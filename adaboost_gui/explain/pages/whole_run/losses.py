"""The 0–1, exponential and logistic losses against the margin, with the points on them."""

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import CIRCLE, SQUARE, TRIANGLE, Dots, Line, Mark
from adaboost_gui.explain.colours import ACCENT, FAINT, INK, MISTAKE
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.pages.base import Content, Page
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.losses import compare_pulls, exponential, logistic
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.diagnostics import half_logit_margins
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_DOTS = 150


class LossesTopic(Page):
    needs_a_round = True

    def applies(self, snapshot: Snapshot) -> bool:
        return (
            family_of(snapshot).boosts
            and not snapshot.dataset.regression
            and snapshot.dataset.outputs <= 2
        )

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if snapshot.round and snapshot.round.perfect:
            return tr("Every margin is infinite, so every loss is 0.")
        return super().waiting_for(snapshot, scene)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        return Content(self.blocks(snapshot))

    def blocks(self, snapshot: TrainedSnapshot) -> list[Block]:
        data = snapshot.algorithm.data
        margins = half_logit_margins(snapshot)
        flipped = snapshot.dataset.flipped[data.rows]

        low = min(-2.5, 1.1 * float(margins.min()))
        high = max(2.0, 1.05 * float(margins.max()))
        # Finer at the left, where the bend is.
        x = np.union1d(np.linspace(low, high, 121), np.linspace(low, 2, 61))
        order = np.argsort(margins, kind="stable")
        drawn = order[:: 1 + len(order) // _MOST_DOTS]  # from the worst, which is always among them
        marks: list[Mark] = [Line(np.array([low, 0, 0, high]), np.array([1.0, 1, 0, 0]), FAINT)]
        key = [KeyEntry("0–1", FAINT, SQUARE)]
        for name, loss, colour, shape in (
            (tr("exponential"), exponential, ACCENT, CIRCLE),
            (tr("logistic"), logistic, INK, TRIANGLE),
        ):
            plain = margins[drawn[~flipped[drawn]]]
            marked = margins[flipped][:_MOST_DOTS]
            marks += [Line(x, loss(x), colour, width=1), Dots(plain, loss(plain), colour, shape)]
            marks.append(Dots(marked, loss(marked), MISTAKE, shape))
            key.append(KeyEntry(name, colour, shape))
        if flipped.any():
            key.append(KeyEntry(tr("flipped"), MISTAKE, CIRCLE))
        top = float(exponential(np.array(low)))
        title = tr("Loss against the margin y·f(x)")
        chart = Chart("losses_chart", title, key, (low, high), (-0.04 * top, top), marks, "y·f(x)")
        return [chart, Words(compare_pulls(margins))]

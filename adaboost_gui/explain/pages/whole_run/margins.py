"""The distribution of the training points' margins, now and in earlier rounds."""

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import SQUARE, Guide, Line, Mark
from adaboost_gui.explain.colours import ACCENT, FAINT, INK
from adaboost_gui.explain.formatting.numbers import signed
from adaboost_gui.explain.formatting.ticks import nice_above
from adaboost_gui.explain.pages.base import Content, Page, PageGroup
from adaboost_gui.explain.pages.whole_run.losses import LossesTopic
from adaboost_gui.explain.scene import Scene
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import margins
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def _rounds_shown(number: int) -> tuple[int, int, int]:
    return max(number // 10, 1), max(number // 2, 1), number


class MarginsPage(Page):
    title = Phrase("Margins")
    tip = Phrase("How sure the ensemble is of the training points, and the loss that follows")
    group = PageGroup.RUN
    needs_a_round = True

    def applies(self, snapshot: Snapshot) -> bool:
        return not snapshot.dataset.regression

    def prepare(self, snapshot: TrainedSnapshot) -> None:
        for number in _rounds_shown(snapshot.number):
            snapshot.history.state_at(number)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        number = snapshot.number
        # Later entries win where rounds coincide, and the round shown is drawn last.
        colours = dict(zip(_rounds_shown(number), (FAINT, INK, ACCENT), strict=True))
        marks: list[Mark] = [Guide(0, 0)]
        reach = 0.01
        for at, colour in colours.items():
            ordered = np.sort(margins(snapshot.history, at))
            reach = max(reach, -float(ordered[0]), float(np.quantile(ordered, 0.95)))
            x = np.concatenate([[-1], np.repeat(ordered, 2), [1]])
            shares = np.repeat(np.arange(len(ordered) + 1) / len(ordered), 2)
            marks.append(Line(x, shares, colour, width=3 if at == number else 2))
        least, median = (signed(float(value)) for value in (ordered[0], np.median(ordered)))
        summary = tr("Round {:,}: least margin {}, median {}.", number, least, median)
        key = [KeyEntry(tr("round {:,}", at), colour, SQUARE) for at, colour in colours.items()]
        title = tr("Share of the points with at most this margin")
        reach = 1.06 * nice_above(reach)  # SAMME.R's margins huddle near 0
        chart = Chart(
            "margin_chart", title, key, (-reach, reach), (-0.03, 1.03), marks, tr("margin")
        )
        blocks: list[Block] = [Words(summary, "accent", "lead"), chart]
        losses = LossesTopic()
        has_losses = losses.applies(snapshot) and not losses.waiting_for(snapshot, scene)
        if has_losses and not scene.in_lesson:
            blocks += losses.blocks(snapshot)[: 1 if scene.presenting else 2]
        return Content(blocks)

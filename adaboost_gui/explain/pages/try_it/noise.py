"""Label noise, and the weight that it draws to itself."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Buttons,
    Controls,
    Space,
    Words,
)
from adaboost_gui.explain.charts.marks import Guide
from adaboost_gui.explain.charts.rounds import Series, series_chart
from adaboost_gui.explain.colours import MISTAKE
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, note
from adaboost_gui.explain.scene import Scene
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class NoisePage(Page):
    title = Phrase("Noise")
    tip = Phrase("Flip some labels, and watch them soak up the weight")
    group = PageGroup.TRY

    def applies(self, snapshot: Snapshot) -> bool:
        return family_of(snapshot).boosts and not snapshot.dataset.regression

    def controls(self, snapshot: Snapshot) -> Sequence[Block]:
        return [Controls("noise_share"), Buttons(("flip_labels",))]

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if waiting := super().waiting_for(snapshot, scene):
            return waiting
        if (snapshot.dataset.flipped & snapshot.dataset.in_training).any():
            return ""
        if not scene.is_live:
            return tr("No label has been flipped.")
        return tr(
            "Give a share of the training points a wrong label, then Play, and watch them grow."
        )

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        dataset = snapshot.dataset
        flipped = dataset.flipped & dataset.in_training
        what = tr("weight") if snapshot.kind.has_weights else tr("residuals’ total size")
        start = snapshot.weights_after(0)
        shares = [float(np.abs(start[flipped]).sum() / np.abs(start).sum())]
        shares += [round_.flipped_weight for round_ in snapshot.rounds]
        points = counted(int(flipped.sum()), "flipped point")
        number = snapshot.number
        summary = tr("{}: {:.1%} of the {} at the start.", points, shares[0], what)
        if number:
            later = Phrase("{}: {:.1%} of the {} at the start, and {:.1%} after round {:,}.")
            summary = tr(later, points, shares[0], what, shares[number], number)
        blocks: list[Block] = [Words(summary, "accent", "lead")]
        if snapshot.rounds:
            series = Series(tr("share"), shares, MISTAKE, first=0)
            title = tr("The flipped points’ share")
            blocks.append(
                series_chart("noise_chart", title, snapshot, [series], [Guide(1, shares[0])])
            )
        reason = tr(
            "Where a flipped point, marked ×, lies among another class, learners keep getting it "
            "wrong, and its marker grows. Undo puts the labels back."
        )
        return Content([*blocks, *note(scene, Words(reason)), Space()])

"""Label noise, and the weight that it draws to itself."""

import numpy as np

from adaboost_gui.explain.blocks import (
    Chart,
    Space,
    Words,
)
from adaboost_gui.explain.charts.marks import Guide
from adaboost_gui.explain.charts.rounds import Series, series_chart
from adaboost_gui.explain.colours import MISTAKE
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.pages.base import Content, Page
from adaboost_gui.explain.scene import Scene
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class NoiseTopic(Page):
    def applies(self, snapshot: Snapshot) -> bool:
        return family_of(snapshot).boosts and not snapshot.dataset.regression

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if waiting := super().waiting_for(snapshot, scene):
            return waiting
        return "" if has_noise(snapshot) else tr("No label has been flipped.")

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        summary, chart = flipped_share(snapshot)
        return Content(
            [Words(summary, "accent", "lead"), *[chart] * bool(snapshot.rounds), Space()]
        )


def has_noise(snapshot: Snapshot) -> bool:
    dataset = snapshot.dataset
    return family_of(snapshot).boosts and bool((dataset.flipped & dataset.in_training).any())


def flipped_share(snapshot: Snapshot) -> tuple[str, Chart]:
    """How much of the weight the flipped points hold, in a sentence and by round."""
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
    series = Series(tr("share"), shares, MISTAKE, first=0)
    title = tr("The flipped points’ share")
    return summary, series_chart("noise_chart", title, snapshot, [series], [Guide(1, shares[0])])

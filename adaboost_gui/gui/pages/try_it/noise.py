"""Label noise, and the weight that it draws to itself."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.gui.charts.marks import Guide
from adaboost_gui.gui.charts.rounds import RoundChart, Series
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.gui.pages.parts.share_fields import ShareFields
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.sampling import RandomShare
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class NoisePage(Page):
    title = Phrase("Noise")
    tip = Phrase("Flip some labels, and watch them soak up the weight")
    group = PageGroup.TRY

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return not (snapshot.dataset.regression or snapshot.kind.averages)

    def build(self) -> None:
        self._fields = ShareFields("noise")
        self._fields.changed.connect(self._keep)
        self.top.addWidget(self._fields)
        self.top.addLayout(self.buttons("flip_labels"))
        self._summary = self.add_text("accent", "lead")
        self._chart = RoundChart("noise_chart", self.workspace, self.view)
        self.body.addWidget(self._chart, stretch=100)
        reason = Phrase(
            "Where a flipped point, marked ×, lies among another class, learners keep getting it "
            "wrong, and its marker grows. Undo puts the labels back."
        )
        self.add_note(reason)
        self.body.addStretch(1)

    def display_top(self, snapshot: Snapshot) -> None:
        self._fields.display(snapshot.document.noise_draw)

    def waiting_for(self, snapshot: Snapshot) -> str:
        if waiting := super().waiting_for(snapshot):
            return waiting
        if (snapshot.dataset.flipped & snapshot.dataset.in_training).any():
            return ""
        return tr(
            "Give a share of the training points a wrong label, then Play, and watch them grow."
        )

    def display(self, snapshot: TrainedSnapshot) -> None:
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
        self._summary.setText(summary)
        self._chart.setVisible(bool(snapshot.rounds))
        series = Series(tr("share"), shares, self.view.theme.mistake, first=0)
        self._chart.display_series(tr("The flipped points’ share"), [series], [Guide(1, shares[0])])

    def _keep(self, draw: RandomShare) -> None:
        self.workspace.edit(
            Phrase("change noise share"), replace(self.workspace.document, noise_draw=draw)
        )

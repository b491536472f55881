"""The run beside a pinned one."""

from collections.abc import Callable

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.rules import error_name
from adaboost_gui.explain.views.comparison import differences
from adaboost_gui.gui.charts.marks import DIAMOND
from adaboost_gui.gui.charts.rounds import RoundChart, Series, by_round
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class ComparePage(Page):
    title = Phrase("Compare")
    tip = Phrase("Pin this run, and set another beside it")
    group = PageGroup.RUN

    def build(self) -> None:
        self.top.addLayout(self.buttons("pin", "unpin", "split"))
        self._ours, self._theirs = self.add_text("heading"), self.add_text("pinned")
        self._training, self._test, self._votes = charts = [
            RoundChart(f"compare_{name}", self.workspace, self.view)
            for name in ("training", "test", "votes")
        ]
        for chart in charts:
            self.body.addWidget(chart, stretch=100)
        self.body.addStretch(1)

    def waiting_for(self, snapshot: Snapshot) -> str:
        if snapshot.document.pinned is None and self.workspace.can_train:
            return tr(
                "Pin this run, then change the rate, the depth or the algorithm. Both runs are "
                "trained on the same points, and step together."
            )
        if self.workspace.busy and not snapshot.pinned:
            return tr("Training…")
        return super().waiting_for(snapshot) or (
            "" if snapshot.pinned else tr("The pinned run cannot take these classes.")
        )

    def display(self, snapshot: TrainedSnapshot) -> None:
        pinned, theme = snapshot.pinned, self.view.theme
        assert pinned is not None
        ours, theirs = differences(snapshot, pinned)
        self._ours.setText(tr("Now change a setting.") if ours == theirs else tr("Now: {}", ours))
        self._theirs.setText(tr("Pinned: {}", theirs))

        if not snapshot.rounds:
            for chart in (self._training, self._test, self._votes):
                chart.hide()
            return

        def both(name: str, value: Callable[[Round], float | None]) -> list[Series]:
            old, new = (by_round(name, run, value) for run in (pinned, snapshot))
            return [
                Series(tr("pinned"), old, theme.pinned, DIAMOND, shown=pinned.number, width=4),
                Series(tr("now"), new, theme.ink),
            ]

        training = both("training error", lambda r: r.training_error)
        self._training.display_series(error_name(snapshot.dataset), training)
        tested = bool(snapshot.dataset.held_out.any())
        self._test.setVisible(tested)
        self._votes.setVisible(not self.view.presenting)
        self._training.setVisible(not (tested and self.view.presenting))  # a slide has one chart
        if tested:
            self._test.display_series(tr("Test error"), both("test error", lambda r: r.test_error))
        symbols = dict.fromkeys(wording_of(run).vote_symbol for run in (pinned, snapshot))
        title = tr("Vote: {}", tr(" and ").join(symbols))
        self._votes.display_series(title, both("vote", shown_vote))

"""One point's weight over the rounds, and the votes at it or at any other spot."""

import numpy as np

from adaboost_gui.explain.formatting.numbers import exact, signed, with_minus_sign
from adaboost_gui.explain.rules import size_name, voted_name
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.inspection import (
    Breakdown,
    Median,
    break_down,
    median_at,
    place_name,
    point_name,
)
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import (
    CIRCLE,
    SQUARE,
    Annotation,
    Bars,
    Dots,
    Guide,
    Line,
    Mark,
    Ring,
)
from adaboost_gui.gui.charts.rounds import RoundChart, Series
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.drawing.projection import range_around
from adaboost_gui.gui.pages.base import Page, PageGroup, first_round_needed
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.gui.qt.widgets import show_text
from adaboost_gui.gui.state.view import Tool
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import point_history
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class InspectorPage(Page):
    title = Phrase("Inspect")
    tip = Phrase("The weight of one point, and the votes at any spot")
    group = PageGroup.TRY
    tool = Tool.PROBE

    def build(self) -> None:
        self._title = self.add_text("heading", "lead")
        self._answer = self.add_text("accent")
        self._sum = self.add_text()
        self._votes = RoundChart("votes_chart", self.workspace, self.view)
        self._weights = RoundChart("weight_chart", self.workspace, self.view)
        self._median = Chart("median_chart", self.view)
        for chart in (self._votes, self._median, self._weights):
            self.body.addWidget(chart, stretch=100)
        self.body.addStretch(1)
        self.highlights.placed.connect(self.refresh)
        self.workspace.selection_changed.connect(self.refresh)
        self.view.viewpoint.changed.connect(self.refresh)

    def waiting_for(self, snapshot: Snapshot) -> str:
        nothing = tr("Click a point, or any empty spot, on the canvas.")
        if self.view.viewpoint.is_table:
            nothing = tr("Click a row of the table.")
        return super().waiting_for(snapshot) or (
            nothing if self.view.inspected_point is None else ""
        )

    def display(self, snapshot: TrainedSnapshot) -> Highlight | None:
        dataset = snapshot.dataset
        row = self.view.viewpoint.inspected
        position = self.view.inspected_point
        assert position is not None
        place = place_name(dataset, position, self.view.axes(dataset))
        title = tr("At {}", place)
        own = None
        if row is not None:
            title = tr("{}, at {}", point_name(dataset, row), place)
            if dataset.regression:
                title = tr("{}, target {}", title, with_minus_sign(exact(dataset.targets[row])))
            own = int(dataset.ranks[row]) if dataset.ranks[row] >= 0 else None
        self._title.setText(title)

        median = median_at(snapshot, position)
        votes = break_down(snapshot, position, own) if snapshot.round and not median else None
        found = median or votes
        self._answer.setText(found.answer if found else first_round_needed(snapshot))
        show_text(self._sum, votes.written_out if votes else "")
        self._votes.setVisible(votes is not None)
        self._median.setVisible(median is not None)
        if votes:
            self._draw_votes(snapshot, votes)
        if median:
            self._draw_median(median)

        self._weights.setVisible(row is not None and bool(dataset.in_training[row]))
        if row is not None and dataset.in_training[row]:
            name = size_name(snapshot)
            series = Series(name, point_history(snapshot, row), self.view.theme.ink, first=0)
            self._weights.display_series(tr("Its {} after each round", name), [series])
        return Highlight(snapshot, probe=position) if row is None else None

    def _draw_votes(self, snapshot: Snapshot, breakdown: Breakdown) -> None:
        theme = self.view.theme
        dataset = snapshot.dataset
        both = np.concatenate([breakdown.votes, breakdown.sums, [0.0]])
        reach = float(np.abs(both[np.isfinite(both)]).max()) or 1.0
        votes, sums = np.clip([breakdown.votes, breakdown.sums], -1.3 * reach, 1.3 * reach)
        x = np.arange(1.0, len(votes) + 1)
        marks: list[Mark] = [Guide(1, 0)]
        key = []
        for index, side, name in ((0, votes < 0, tr("down")), (1, votes > 0, tr("up"))):
            colour = theme.classes[index]
            if breakdown.sides:
                vote = breakdown.sides[index]
                colour = theme.classes[dataset.trained_classes[vote]]
                name = tr("for {}", voted_name(dataset, vote))
            marks.append(Bars(x[side], votes[side], mixed(colour, theme.card, 0.8)))
            key.append(KeyEntry(name, colour, SQUARE))
        marks += [Line(x, sums, theme.ink), Dots(x[-1:], sums[-1:], theme.ink)]
        for index in np.flatnonzero(np.isinf(breakdown.votes)).tolist():
            text = signed(breakdown.votes[index], plus=True)
            marks.append(Annotation(x[index], votes[index], text, theme.ink, 1.3))
        name = tr("their sum with f₀") if breakdown.start else tr("their sum")
        key.append(KeyEntry(name, theme.ink, CIRCLE))
        low, high = (float(end(np.concatenate([votes, sums, [0]]))) for end in (np.min, np.max))
        heights = low - 0.12 * reach, high + 0.12 * reach
        rounds = self._votes.frame_rounds(1, len(snapshot.rounds))
        self._votes.display(ChartSpec(tr("Each round’s vote here"), key, rounds, heights, marks))

    def _draw_median(self, median: Median) -> None:
        theme = self.view.theme
        answers = median.answers
        shares = median.shares
        across = range_around(answers) if np.ptp(answers) else (answers[0] - 1, answers[0] + 1)
        x = np.concatenate([across[:1], np.repeat(answers, 2), across[1:]])
        few = slice(None if len(answers) <= 60 else 0)
        marks: list[Mark] = [
            Guide(1, 0.5),
            Line(x, np.repeat([0.0, *shares], 2), theme.ink),
            Dots(answers[few], shares[few], theme.ink),
            Ring(median.value, 0.5, theme.accent_text),
            Annotation(median.value, 0.5, tr("median"), theme.accent_text),
        ]
        key = [KeyEntry(tr("a tree: its step is its vote"), theme.ink, CIRCLE)]
        title = tr("Share of the vote for this answer or less")
        self._median.display(ChartSpec(title, key, across, (-0.05, 1.08), marks, tr("answer")))

"""For a tree that is fitted to numbers: the squared error that each first split would leave."""

from functools import partial

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.explain.rules import condition, one_line
from adaboost_gui.explain.views.picture import Highlight
from adaboost_gui.explain.views.tree import chosen_tree
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import Annotation, Dots, Line, Mark, Ring
from adaboost_gui.gui.drawing.projection import range_around
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.analysis.candidates import squared_errors
from adaboost_gui.model.learners.tree import Leaf, Split, Tree, stump
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class WhySplitPage(Page):
    in_slow_motion = True
    needs_a_round = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return snapshot.kind.fits_numbers

    def build(self) -> None:
        self._reason = self.add_text()
        self._charts = [Chart(f"split_chart_{j + 1}", self.view) for j in range(2)]
        for feature, chart in enumerate(self._charts):
            self.on_pointer(chart.plot.pointed, partial(self._preview, feature))
            chart.plot.abandoned.connect(lambda: self.highlights.show(None))
            self.body.addWidget(chart, stretch=1)
        self._table = Grid("splits", Phrase("Candidate splits"), centred=True)
        self.body.addWidget(self._table, stretch=1)
        self.view.changed.connect(self.refresh)

    def display(self, snapshot: TrainedSnapshot) -> None:
        assert snapshot.round is not None
        dataset, theme = snapshot.dataset, self.view.theme
        problems = snapshot.algorithm.problems(snapshot.state_before)
        which, name = chosen_tree(snapshot, len(problems), self.view.label)
        tree = snapshot.round.members[which].learner
        root = tree.root if isinstance(tree, Tree) and isinstance(tree.root, Split) else None
        self._reason.setText(
            sentences(
                tr("The {} is fitted to {}.", name, tr(wording_of(snapshot).fitted_to)),
                tr("Its first split leaves the least squared error about each side’s mean."),
                tr("The weights are scaled to average 1.") if snapshot.kind.has_weights else "",
            )
        )
        self._errors = squared_errors(snapshot.history, problems[which])
        every = np.concatenate([errors for _, errors in self._errors])
        low, high = (
            range_around(every)
            if len(every) and np.ptp(every)
            else (-1.0, float(every.max(initial=0)) + 1)
        )
        rows, chosen = list[list[str]](), None
        for feature, chart in enumerate(self._charts):
            chart.setVisible(feature < dataset.dimensions)
        for feature, (x, y) in enumerate(self._errors):
            marks: list[Mark] = [Line(x, y, theme.ink)]
            for index, (threshold, error) in enumerate(zip(x.tolist(), y.tolist(), strict=True)):
                taken = root is not None and (root.feature, root.threshold) == (feature, threshold)
                if taken:
                    chosen = len(rows)
                    marks += [
                        Ring(threshold, error, theme.accent_text),
                        Annotation(threshold, error, tr("chosen"), theme.accent_text),
                    ]
                if len(dataset) <= MOST_POINTS:
                    marks.append(Dots(x[index, None], y[index, None], theme.ink))
                    rows.append([self._condition(feature, threshold), decimal(error)])
            title = tr(
                "Squared error against the threshold on {}", one_line(dataset.features[feature])
            )
            heights = low - 0.2 * (high - low), high
            self._charts[feature].display(
                ChartSpec(
                    title, [], range_around(dataset.x[:, feature]), heights, marks, tr("threshold")
                )
            )
        self._table.setVisible(bool(rows))
        self._table.display((tr("Split"), tr("Squared error")), rows)
        if rows and chosen is not None:
            for column in (0, 1):
                self._table.emphasise(chosen, column, theme.accent_soft, theme.accent_text)
            self._table.keep_in_view(chosen)

    def _condition(self, feature: int, threshold: float) -> str:
        return condition(self.workspace.snapshot, Split(feature, threshold, Leaf(0), Leaf(1)))

    def _preview(self, feature: int, x: float, y: float) -> None:
        snapshot, (thresholds, errors) = self.workspace.snapshot, self._errors[feature]
        if len(thresholds):
            index = int(np.abs(thresholds / 2 - x / 2).argmin())
            threshold = float(thresholds[index])
            caption = tr(
                "A split at {} leaves {}",
                self._condition(feature, threshold),
                decimal(errors[index]),
            )
            cut = stump(feature, threshold, (0, 0), snapshot.dataset.dimensions)
            self.highlights.show(
                Highlight(snapshot, caption, rival=cut, weights_after=snapshot.number - 1)
            )

"""What the next tree will be fitted to, and that tree."""

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.rules import axis_marks, one_line
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.explain.views.tree import chosen_tree
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import CIRCLE, SQUARE, Dots, Guide, Line, Mark
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.drawing.projection import feature_range, range_with_zero
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms.stagewise import Stagewise
from adaboost_gui.model.analysis.importance import features_to_show
from adaboost_gui.model.analysis.slices import slice_of
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.tree import as_tree
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_DOTS = 400


class ResidualsPage(Page):
    title = Phrase("Residuals")
    tip = Phrase("What the next tree will be fitted to")

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return snapshot.kind.fits_residuals

    def build(self) -> None:
        self._title = self.add_text("heading", "large")
        self._about = self.add_text()
        self._charts = [Chart(f"residual_chart_{j + 1}", self.view) for j in range(2)]
        for chart in self._charts:
            self.body.addWidget(chart, stretch=1)
        self.view.changed.connect(self.refresh)

    def waiting_for(self, snapshot: Snapshot) -> str:
        return super().waiting_for(snapshot) or stop_reason(snapshot)

    def display(self, snapshot: TrainedSnapshot) -> None:
        history = snapshot.history
        dataset = snapshot.dataset
        theme = self.view.theme
        data = history.algorithm.data
        problems = history.algorithm.drawn_problems(snapshot.state)
        which, name = chosen_tree(snapshot, len(problems), self.view.label)
        problem = problems[which]
        algorithm = history.algorithm
        weights = problem.weights
        targets = problem.targets
        assert isinstance(algorithm, Stagewise)
        learner, leaves = history.cache.latest(
            "next",
            (snapshot.number, which),
            lambda: algorithm.pruned(history.trainer.fit(problem, snapshot.number + 1), problem),
        )
        tree = as_tree(learner)
        assert targets is not None
        means = leaf_means(targets, weights, leaves, len(tree.votes))
        sample = slice(None, None, 1 + len(data) // _MOST_DOTS)
        some = tr("{:,} of the points are drawn.", len(targets[sample]))
        self._title.setText(tr("What round {:,} will fit", snapshot.number + 1))
        fitted = tr("The next {} is fitted to {}.", name, tr(wording_of(snapshot).fitted_to))
        self._about.setText(sentences(fitted, some if sample.step > 1 else ""))

        features = [
            j
            for j in features_to_show([tree], self.view.viewpoint.features)
            if j < dataset.dimensions
        ]
        self._charts[1].setVisible(len(features) > 1)
        heights = range_with_zero(targets)
        key = [
            KeyEntry(tr("a point"), theme.muted, CIRCLE),
            KeyEntry(tr("a leaf’s mean"), theme.accent_text, SQUARE),
        ]
        for chart, feature in zip(self._charts, features, strict=False):
            axes = Axes.of(dataset, [feature])
            across = feature_range(dataset, feature)
            values = axes.spread(dataset)[data.rows, 0]
            size = 9 if len(data) <= 60 else 4
            marks: list[Mark] = [
                Guide(1, 0),
                Dots(values[sample], targets[sample], theme.muted, CIRCLE, size),
            ]
            found = slice_of(tree, axes, whole=True)
            for leaf, box in zip(found.leaves, found.boxes, strict=True):
                ends = np.clip(box[:, 0], *across)
                marks.append(Line(ends, np.full(2, means[leaf]), theme.accent_text, width=3))
            axis = one_line(dataset.features[feature])
            levels = axis_marks(dataset, feature)
            chart.display(
                ChartSpec(tr("Against {}", axis), key, across, heights, marks, axis, levels)
            )

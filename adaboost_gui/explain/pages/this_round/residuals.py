"""What the next tree will be fitted to, and that tree."""

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
    Block,
    Chart,
    Words,
)
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import CIRCLE, SQUARE, Dots, Guide, Line, Mark
from adaboost_gui.explain.charts.ranges import feature_range, range_with_zero
from adaboost_gui.explain.colours import ACCENT, MUTED
from adaboost_gui.explain.pages.base import Content, Page
from adaboost_gui.explain.rules import axis_marks, one_line
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.explain.views.tree import chosen_tree
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms.base import Family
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

    def applies(self, snapshot: Snapshot) -> bool:
        return snapshot.kind.family is Family.RESIDUAL

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        return super().waiting_for(snapshot, scene) or stop_reason(snapshot)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        history = snapshot.history
        dataset = snapshot.dataset
        algorithm = history.algorithm
        assert isinstance(algorithm, Stagewise)
        data = algorithm.data
        problems = algorithm.drawn_problems(snapshot.state)
        which, name = chosen_tree(snapshot, len(problems), scene.label, scene.is_live)
        problem = problems[which]
        targets = problem.targets
        learner, leaves = history.cache.latest(
            "next",
            (snapshot.number, which),
            lambda: algorithm.pruned(history.trainer.fit(problem, snapshot.number + 1), problem),
        )
        tree = as_tree(learner)
        assert targets is not None
        means = leaf_means(targets, problem.weights, leaves, len(tree.votes))
        sample = slice(None, None, 1 + len(data) // _MOST_DOTS)
        some = tr("{:,} of the points are drawn.", len(targets[sample]))
        fitted = tr("The next {} is fitted to {}.", name, tr(wording_of(snapshot).fitted_to))
        blocks: list[Block] = [
            Words(tr("What round {:,} will fit", snapshot.number + 1), "heading", "large"),
            Words(sentences(fitted, some if sample.step > 1 else "")),
        ]

        features = [j for j in features_to_show([tree], scene.features) if j < dataset.dimensions]
        heights = range_with_zero(targets)
        key = [
            KeyEntry(tr("a point"), MUTED, CIRCLE),
            KeyEntry(tr("a leaf’s mean"), ACCENT, SQUARE),
        ]
        for number, feature in enumerate(features, 1):
            axes = Axes.of(dataset, [feature])
            across = feature_range(dataset, feature)
            values = axes.spread(dataset)[data.rows, 0]
            size = 9 if len(data) <= 60 else 4
            marks: list[Mark] = [
                Guide(1, 0),
                Dots(values[sample], targets[sample], MUTED, CIRCLE, size),
            ]
            found = slice_of(tree, axes, whole=True)
            for leaf, box in zip(found.leaves, found.boxes, strict=True):
                ends = np.clip(box[:, 0], *across)
                marks.append(Line(ends, np.full(2, means[leaf]), ACCENT, width=3))
            axis = one_line(dataset.features[feature])
            title, levels = tr("Against {}", axis), axis_marks(dataset, feature)
            blocks.append(
                Chart(f"residual_chart_{number}", title, key, across, heights, marks, axis, levels)
            )
        return Content(blocks)

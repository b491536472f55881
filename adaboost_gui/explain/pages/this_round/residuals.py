"""What a tree is fitted to, with the means of its leaves."""

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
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
from adaboost_gui.language import tr
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.algorithms.stagewise import Stagewise
from adaboost_gui.model.analysis.importance import features_to_show
from adaboost_gui.model.analysis.slices import slice_of
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.tree import Tree, as_tree
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_DOTS = 400


class ResidualsTopic(Page):
    def applies(self, snapshot: Snapshot) -> bool:
        return snapshot.kind.family is Family.RESIDUAL

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        return super().waiting_for(snapshot, scene) or stop_reason(snapshot)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        history = snapshot.history
        dataset = snapshot.dataset
        algorithm = history.algorithm
        assert isinstance(algorithm, Stagewise)
        problems = algorithm.drawn_problems(snapshot.state)
        which, name = chosen_tree(snapshot, len(problems), scene.label, scene.is_live)
        problem = problems[which]
        learner, _ = history.cache.latest(
            "next",
            (snapshot.number, which),
            lambda: algorithm.pruned(history.trainer.fit(problem, snapshot.number + 1), problem),
        )
        tree = as_tree(learner)
        fitted = tr("The next {} is fitted to {}.", name, tr(wording_of(snapshot).fitted_to))
        features = [j for j in features_to_show([tree], scene.features) if j < dataset.dimensions]
        return Content(
            [
                Words(tr("What round {:,} will fit", snapshot.number + 1), "heading", "large"),
                Words(fitted),
                *(
                    residual_chart(snapshot, problem, tree, j, f"residual_chart_{k}")
                    for k, j in enumerate(features, 1)
                ),
            ]
        )


def residual_chart(
    snapshot: TrainedSnapshot, problem: Problem, tree: Tree, feature: int, name: str
) -> Chart:
    """Chart what a tree was fitted to against one feature, with the mean of each of its leaves."""
    dataset, data, targets = snapshot.dataset, snapshot.algorithm.data, problem.targets
    assert targets is not None
    means = leaf_means(targets, problem.weights, tree.leaves_of(data.x), len(tree.votes))
    sample = slice(None, None, 1 + len(data) // _MOST_DOTS)
    axes = Axes.of(dataset, [feature])
    across = feature_range(dataset, feature)
    values = axes.spread(dataset)[data.rows, 0]
    size = 9 if len(data) <= 60 else 4
    marks: list[Mark] = [Guide(1, 0), Dots(values[sample], targets[sample], MUTED, CIRCLE, size)]
    found = slice_of(tree, axes, whole=True)
    for leaf, box in zip(found.leaves, found.boxes, strict=True):
        marks.append(Line(np.clip(box[:, 0], *across), np.full(2, means[leaf]), ACCENT, width=3))
    some = tr("{:,} of the points", len(targets[sample])) if sample.step > 1 else tr("a point")
    key = [KeyEntry(some, MUTED, CIRCLE), KeyEntry(tr("a leaf’s mean"), ACCENT, SQUARE)]
    axis = one_line(dataset.features[feature])
    title, levels = tr("What it fits, against {}", axis), axis_marks(dataset, feature)
    return Chart(name, title, key, across, range_with_zero(targets), marks, axis, levels)

"""Second-order boosting, as in XGBoost's exact method (Chen and Guestrin, 2016).

g and h are the loss's first and second derivatives at a point, and G and H their sums in a node.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from adaboost_gui.model.algorithms.gbdt import GradientBoosting
from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.criteria import Criterion
from adaboost_gui.model.learners.level import UNITS, Level
from adaboost_gui.model.learners.tree import Leaf, Node, Split, as_tree, leaves_under
from adaboost_gui.model.rounds import Phase, State

LEAST_GAIN = 1e-6
_LEAST_HESSIAN = 1e-16
_SLACK = 1 - 1e-9  # so that a sum which is exactly enough on paper counts, however it was rounded


class NodeSums(NamedTuple):
    g: float
    h: float
    similarity: float
    gain: float = 0.0  # of its split: left + right − its own
    is_pruned: bool = False  # its split goes, and it becomes a leaf


class SecondOrderGain(Criterion):
    """Rates a split by its sides' similarities, G² / (H + λ)."""

    name = "gain"

    def __init__(self, data: TrainingSet, reg_lambda: float, least_weight: float) -> None:
        super().__init__(data)
        self._lambda = reg_lambda
        self._least_weight = least_weight * _SLACK

    def quantities(self, problem: Problem) -> Floats:
        """g and h, each times its point's weight."""
        assert problem.targets is not None
        assert problem.hessians is not None
        return np.stack([-problem.targets, problem.hessians]) * problem.counted_weights

    def similarity(self, g: Any, h: Any) -> Any:
        return g * g / np.maximum(h + self._lambda, 1e-100)

    def impurity(self, sums: Floats) -> Floats:
        return np.asarray(-self.similarity(*sums))

    def allows(self, left: Floats, right: Floats) -> Bools:
        return np.asarray(np.minimum(left[1], right[1]) >= self._least_weight)

    def reported(self, values: Any, unsplit: float) -> Any:
        return unsplit - values

    def gains(self, level: Level, problem: Problem) -> Floats:
        g, h = map(level.of_points, self.quantities(problem))
        # Each node is worked in units of its own, in which the sums are whole numbers.
        g_unit, h_unit = (np.maximum(level.totals(abs(each)), 1e-100) / UNITS for each in (g, h))
        g_left, g_total = level.left_sums((g / level.spread(g_unit)).astype(np.int64))
        h_units = (h / level.spread(h_unit)).astype(np.int64)
        if h.min() == h.max():  # as for squared loss: every column then has the same sums
            h_left = (level.positions - level.spread(level.starts - 1)) * h_units
            h_right = level.spread(level.totals(h_units)) - h_left
        else:
            h_left, h_right = level.side_sums(h_units)
        least = level.spread(
            np.ceil(np.clip(self._least_weight / h_unit, 1, UNITS)).astype(np.int64)
        )
        is_allowed = np.minimum(h_left, h_right) >= least

        scores = g_left.astype(np.float64)
        penalty = level.spread(self._lambda / h_unit + 1e-3)
        other = g_total.astype(np.float64) - scores
        for side, weight in ((scores, h_left), (other, h_right)):
            side *= side
            side /= weight + penalty
        scores += other
        scores *= is_allowed

        needed = self.similarity(level.totals(g), level.totals(h)) + LEAST_GAIN
        needed *= h_unit / g_unit**2
        best = np.maximum(np.maximum.reduceat(scores, level.starts, axis=1).max(axis=0), needed)
        scores *= level.spread(1 / best)
        scores[0][level.ends] = needed / best + 2 * TIE  # a gain must be above that, not equal
        return scores


class XGBoost(GradientBoosting):
    name = "xgboost"
    default_rate = 0.3
    own_settings = ("subsample", "start", "reg_lambda", "gamma", "min_child_weight")
    losses = ("squared",)
    phases = (Phase.RESIDUALS, Phase.CHOOSE, Phase.PRUNE, Phase.VOTE, Phase.ADD)

    def criterion(self, data: TrainingSet) -> SecondOrderGain:
        return SecondOrderGain(data, self.options["reg_lambda"], self.options["min_child_weight"])

    def problems(self, state: State) -> list[Problem]:
        """The residuals, which are −g, together with h."""
        residuals = self.residuals(state)
        classes = self.data.class_count
        hessians = np.ones_like(residuals)
        if classes:
            p = self.expected(state.scores)[-len(residuals) :]
            hessians = np.maximum((1 if classes == 2 else 2) * p * (1 - p), _LEAST_HESSIAN)
        return [Problem(state.weights, *pair) for pair in zip(residuals, hessians, strict=True)]

    def leaf_values(
        self, state: State, problem: Problem, output: int, leaves: Ints, means: Floats
    ) -> Floats:
        g, h = self._in_leaves(problem, leaves, len(means))
        return np.asarray(-g / (h + self.options["reg_lambda"]))

    def node_sums(self, fit: Fit, problem: Problem) -> dict[Node, NodeSums]:
        """Work a grown tree out from the bottom up, and mark the splits that γ prunes."""
        criterion = self.criterion(self.data)
        sums = dict[Node, NodeSums]()
        in_leaves = self._in_leaves(problem, fit.leaves, len(fit.learner.votes)).T.tolist()
        for node in reversed(as_tree(fit.learner).nodes):
            if isinstance(node, Leaf):
                g, h = in_leaves[node.number]
                sums[node] = NodeSums(g, h, float(criterion.similarity(g, h)))
                continue
            left, right = sums[node.left], sums[node.right]
            g, h = left.g + right.g, left.h + right.h
            similarity = float(criterion.similarity(g, h))
            gain = left.similarity + right.similarity - similarity
            of_two_leaves = all(
                isinstance(each, Leaf) or sums[each].is_pruned for each in node[2:4]
            )
            sums[node] = NodeSums(
                g, h, similarity, gain, of_two_leaves and gain < self.options["gamma"] * _SLACK
            )
        return sums

    def pruned(self, fit: Fit, problem: Problem) -> Fit:
        if not self.options["gamma"]:
            return fit
        sums = self.node_sums(fit, problem)
        tree = as_tree(fit.learner)
        sizes = list[int]()

        def kept(node: Node) -> Node:
            if isinstance(node, Split) and not sums[node].is_pruned:
                return node._replace(left=kept(node.left), right=kept(node.right))
            sizes.append(len(leaves_under(node)))
            return Leaf(len(sizes) - 1)

        root = kept(tree.root)
        new_numbers = np.arange(len(sizes)).repeat(sizes)
        return Fit(replace(tree, root=root, votes=(0,) * len(sizes)), new_numbers.take(fit.leaves))

    def _in_leaves(self, problem: Problem, leaves: Ints, count: int) -> Floats:
        """G and H of each leaf, shaped (2, leaves)."""
        quantities = self.criterion(self.data).quantities(problem)
        return np.array([np.bincount(leaves, each, count) for each in quantities])

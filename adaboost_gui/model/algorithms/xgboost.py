"""Second-order boosting, as in XGBoost's exact method (Chen and Guestrin, 2016).

g and h are the loss's first and second derivatives at a point, and G and H their sums in a node.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.algorithms.gbdt import GradientBoosting
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.criteria import GAIN, Criterion, similarity
from adaboost_gui.model.learners.leaves import leaf_sums
from adaboost_gui.model.learners.tree import Leaf, Node, Split, as_tree, leaves_under, table_of
from adaboost_gui.model.rounds import Phase, State

_LEAST_HESSIAN = 1e-16
_SLACK = 1 - 1e-9  # so that a sum which is exactly enough on paper counts, however it was rounded


class NodeSums(NamedTuple):
    g: float
    h: float
    similarity: float
    gain: float = 0.0  # of its split: left + right − its own
    is_pruned: bool = False  # its split goes, and it becomes a leaf


class XGBoost(GradientBoosting):
    name = "xgboost"
    default_rate = 0.3
    own_settings = ("subsample", "start", "reg_lambda", "gamma", "min_child_weight")
    losses = ("squared",)
    phases = (Phase.RESIDUALS, Phase.CHOOSE, Phase.PRUNE, Phase.VOTE, Phase.ADD)

    @cached_property
    def criterion(self) -> Criterion:
        options = self.options
        least = float(options["min_child_weight"]) * _SLACK
        return Criterion(GAIN, int(options["min_leaf"]), float(options["reg_lambda"]), least)

    def problems(self, state: State) -> list[Problem]:
        """The residuals, which are −g, together with h."""
        residuals = self.residuals(state)
        classes = self.data.class_count
        if not classes:
            return [Problem(state.weights, residuals[0], self._ones)]
        p = self.expected(state.scores)[-len(residuals) :]
        hessians = np.maximum((1 - p) * (p if classes == 2 else 2 * p), _LEAST_HESSIAN)
        return [Problem(state.weights, residuals[k], hessians[k]) for k in range(len(residuals))]

    @cached_property
    def _ones(self) -> Floats:
        return np.ones(len(self.data))

    def leaf_values(
        self, state: State, problem: Problem, output: int, leaves: Ints, means: Floats
    ) -> Floats:
        g, h = self.in_leaves(problem, leaves, len(means))
        return np.asarray(-g / (h + self.options["reg_lambda"]))

    def node_sums(self, fit: Fit, problem: Problem) -> dict[Node, NodeSums]:
        """Work a grown tree out from the bottom up, and mark the splits that γ prunes."""
        reg_lambda = self.criterion.reg_lambda
        sums = dict[Node, NodeSums]()
        in_leaves = np.transpose(
            self.in_leaves(problem, fit.leaves, len(fit.learner.votes))
        ).tolist()
        for node in reversed(as_tree(fit.learner).nodes):
            if isinstance(node, Leaf):
                g, h = in_leaves[node.number]
                sums[node] = NodeSums(g, h, similarity(g, h, reg_lambda))
                continue
            left, right = sums[node.left], sums[node.right]
            g, h = left.g + right.g, left.h + right.h
            own = similarity(g, h, reg_lambda)
            gain = left.similarity + right.similarity - own
            of_two_leaves = all(
                isinstance(each, Leaf) or sums[each].is_pruned for each in node[2:4]
            )
            sums[node] = NodeSums(
                g, h, own, gain, of_two_leaves and gain < self.options["gamma"] * _SLACK
            )
        return sums

    def pruned(self, fit: Fit, problem: Problem) -> Fit:
        if not self.options["gamma"]:
            return fit
        sums = self.node_sums(fit, problem)
        tree = as_tree(fit.learner)
        sizes = list[int]()
        gains = dict[Node, float]()

        def kept(node: Node) -> Node:
            if isinstance(node, Split) and not sums[node].is_pruned:
                split = node._replace(left=kept(node.left), right=kept(node.right))
                gains[split] = sums[node].gain
                return split
            sizes.append(len(leaves_under(node)))
            return Leaf(len(sizes) - 1)

        table = table_of(kept(tree.root), gains)
        new_numbers = np.arange(len(sizes)).repeat(sizes)
        return Fit(
            replace(tree, table=table, votes=(0,) * len(sizes)), new_numbers.take(fit.leaves)
        )

    def in_leaves(self, problem: Problem, leaves: Ints, count: int) -> tuple[Floats, Floats]:
        """G and H of each leaf."""
        assert problem.targets is not None
        assert problem.hessians is not None
        weights = problem.counted_weights
        g = 0.0 - leaf_sums(problem.targets, weights, leaves, count)
        return g, leaf_sums(problem.hessians, weights, leaves, count)

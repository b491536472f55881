"""Fits a regression tree to weighted numbers, by exact search over presorted features."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.columns import Column
from adaboost_gui.model.grower import best_split
from adaboost_gui.model.learner import Problem
from adaboost_gui.model.tree import Leaf, Node, Split, Tree

_LIGHTEST_SIDE = 1e-15  # of the node's weight; anything less is the dust of a running sum


class LeastSquaresGrower:
    """It finds only the splits. What a leaf says is the algorithm's business."""

    def __init__(self, columns: Sequence[Column], depth: int) -> None:
        self._columns, self._depth = [column.without_empty_sides() for column in columns], depth

    def grow(self, problem: Problem, number: int) -> Tree:
        leaves = count()
        root = self._grow_node(self._columns, problem, self._depth, leaves)
        return Tree(root, (0,) * next(leaves), len(self._columns))

    def _grow_node(
        self, columns: Sequence[Column], problem: Problem, depth: int, leaves: Iterator[int]
    ) -> Node:
        assert problem.targets is not None
        if np.ptp(problem.targets.take(columns[0].rows)) == 0:
            return Leaf(next(leaves))
        best = best_split([explained(column, problem) for column in columns], 0.0)
        if best is None:
            return Leaf(next(leaves))
        feature, candidate = best
        column, children = columns[feature], list[Node]()
        for side in np.split(column.rows, [column.cuts[candidate]]):
            if depth == 1:
                children.append(Leaf(next(leaves)))
                continue
            keep = np.zeros(len(problem.weights), dtype=np.bool_)
            keep[side] = True
            part = [other.restricted(keep) for other in columns]
            children.append(self._grow_node(part, problem, depth - 1, leaves))
        return Split(feature, column.threshold(candidate), *children)


def explained(column: Column, problem: Problem) -> Floats:
    """For each candidate, the share of the node's squared error that splitting there removes.

    With centred targets and weights that sum to 1, that is S²/(W(1 − W)) over the variance, where
    W is the weight on the left and S its weighted sum.
    """
    assert problem.targets is not None
    weights, targets = problem.weights.take(column.rows), problem.targets.take(column.rows)
    weights /= weights.sum()
    targets -= targets[0]
    targets /= np.abs(targets).max() or 1.0  # so that squares neither overflow nor vanish
    targets -= (weights * targets).sum()
    weighted = weights * targets
    (weight, total), variance = (
        column.sums_left(np.stack([weights, weighted]))[0],
        (weighted * targets).sum(),
    )
    spread = np.maximum(weight * (1 - weight), _LIGHTEST_SIDE) * (variance or 1.0)
    return np.asarray(total**2 / spread)


def leaf_means(values: Floats, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
    """Where a leaf's values are all equal, its mean is exactly that value."""
    some = np.zeros(leaf_count)
    some[leaves] = values
    offsets = np.bincount(leaves, weights * (values - some.take(leaves)), leaf_count)
    return np.asarray(some + offsets / np.bincount(leaves, weights, leaf_count))

"""Fits a regression tree to weighted numbers, by exact search over presorted features."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.grower import best_split
from adaboost_gui.model.learners.tree import Leaf, Node, Split, Tree

_LIGHTEST_SIDE = 1e-300


class LeastSquaresGrower:
    """It finds only the splits. What a leaf says is the algorithm's business."""

    def __init__(self, columns: Sequence[Column], depth: int) -> None:
        self._columns, self._depth = [column.without_empty_sides() for column in columns], depth

    def fit(self, problem: Problem, number: int) -> Tree:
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

    With centred targets that is S²/W_left + S²/W_right over the variance, where S is the weighted
    sum on the left. Each W is summed from its own end, so a very light side keeps its digits.
    """
    assert problem.targets is not None
    weights, targets = problem.weights.take(column.rows), problem.targets.take(column.rows)
    weights /= weights.sum()
    targets -= targets[weights.argmax()]
    targets /= np.abs(targets).max() or 1.0  # so that squares neither overflow nor vanish
    targets -= (weights * targets).sum()
    weighted = weights * targets
    size, variance = np.abs(weighted).sum() or 1.0, (weighted * targets).sum() or 1.0
    total = column.sums_left(weighted / size)[0] * size
    left, right = np.cumsum(weights)[column.cuts - 1], np.cumsum(weights[::-1])[::-1][column.cuts]
    return np.asarray(total / variance * (total / np.maximum(left * right, _LIGHTEST_SIDE)))


def leaf_means(values: Floats, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
    """Where a leaf's values are all equal, its mean is exactly that value."""
    some = np.zeros(leaf_count)
    some[leaves] = values
    offsets = np.bincount(leaves, weights * (values - some.take(leaves)), leaf_count)
    return np.asarray(some + offsets / np.bincount(leaves, weights, leaf_count))

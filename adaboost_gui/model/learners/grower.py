"""Fits a tree to weighted points by exact search over presorted features."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import CRITERIA, heaviest_class
from adaboost_gui.model.learners.tree import Leaf, Node, Split, Tree


class TreeGrower:
    def __init__(self, columns: Sequence[Column], depth: int, criterion: str) -> None:
        self._depth = depth
        self._criterion = CRITERIA[criterion]
        self.columns = columns
        # Exercises list thresholds beyond the data as stumps. In a tree they would waste a level.
        if (depth, criterion) != (1, "error"):
            self.columns = [column.without_empty_sides() for column in self.columns]

    def fit(self, problem: Problem, number: int) -> Tree:
        votes: list[int] = []
        root = self._grow_node(self.columns, problem.weights, self._depth, votes)
        return Tree(root, tuple(votes), len(self.columns))

    def _grow_node(
        self, columns: Sequence[Column], weights: Floats, depth: int, votes: list[int]
    ) -> Node:
        ordered = [weights.take(column.rows) for column in columns]
        if depth < self._depth:  # ties are relative to the node's weight; the root's is 1 already
            node_weight = ordered[0].sum()
            ordered = [column_weights / node_weight for column_weights in ordered]

        rated = list(map(self._criterion.gains, columns, ordered))
        best = best_split([gains for gains, _ in rated], constant=rated[0][1])
        if best is None:
            return _leaf(votes, heaviest_class(_by_class(columns[0], ordered[0], slice(None))))

        feature, candidate = best
        column = columns[feature]
        cut = int(column.cuts[candidate])
        sides = slice(None, cut), slice(cut, None)
        children: list[Node] = []
        left, right = (_by_class(column, ordered[feature], side) for side in sides)
        for side, vote in zip(sides, self._criterion.votes(left, right), strict=True):
            if depth == 1 or np.ptp(column.labels[side]) == 0:
                children.append(_leaf(votes, vote))
                continue
            keep = np.zeros(len(weights), dtype=np.bool_)
            keep[column.rows[side]] = True
            part = [other.restricted(keep) for other in columns]
            children.append(self._grow_node(part, weights, depth - 1, votes))
        return Split(feature, column.threshold(candidate), *children)


def best_split(gains: Sequence[Floats], constant: float) -> tuple[int, int] | None:
    """The best (feature, candidate), or None for the constant rule, given the merit of each.

    Of tied rules the lowest feature wins, then the lowest threshold; the constant comes last.
    """
    peaks = [float(each.max(initial=-np.inf)) for each in gains]
    good_enough = max(*peaks, constant) - TIE
    for feature, each in enumerate(gains):
        if peaks[feature] >= good_enough:
            return feature, int((each >= good_enough).argmax())
    return None


def _by_class(column: Column, weights: Floats, side: slice) -> Floats:
    # Summed afresh: a difference of running sums would lose a very light side to rounding.
    class_weights: Floats = np.einsum("kn,n->k", column.membership[:, side], weights[side])
    return class_weights


def _leaf(votes: list[int], vote: int) -> Leaf:
    votes.append(vote)
    return Leaf(len(votes) - 1)

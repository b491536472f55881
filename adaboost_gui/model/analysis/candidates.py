"""Every stump that a round could have chosen, with its weighted error."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.learners.least_squares import explained
from adaboost_gui.model.learners.tree import Leaf, Tree, stump
from adaboost_gui.model.run.history import History


@dataclass(frozen=True, eq=False)
class Family:
    """One feature's stumps in one direction; with more than two classes, the best at each cut."""

    feature: int
    thresholds: Floats
    errors: Floats
    votes: Ints  # (thresholds, left or right)


class Candidates:
    def __init__(self, history: History, weights: Floats) -> None:
        """`weights` are in the dataset's row order."""
        self._columns, data = history.columns, history.algorithm.data
        self._weights = weights[data.rows]
        self.families = [
            family
            for feature, column in enumerate(self._columns)
            for family in _families(feature, column, self._weights[column.rows])
        ]
        self._constant_errors = 1 - np.bincount(data.y, self._weights)
        every_error = [self._constant_errors, *(family.errors for family in self.families)]
        self._errors = np.concatenate(every_error)
        self.least_error = float(self._errors.min())

    def __len__(self) -> int:
        return len(self._errors)

    def is_least(self, errors: Floats) -> Bools:
        return errors <= self.least_error + TIE

    @property
    def tied(self) -> int:
        """How many other rules share the least error."""
        return int(self.is_least(self._errors).sum()) - 1

    def best_by(self, criterion: str) -> Tree:
        return TreeGrower(self._columns, 1, criterion).fit(Problem(self._weights), 1)

    def tree(self, family: Family, index: int) -> Tree:
        left, right = family.votes[index].tolist()
        threshold = float(family.thresholds[index])
        return stump(family.feature, threshold, (left, right), len(self._columns))

    def trees(self) -> list[Tree]:
        """All of them, in the order that settles ties."""
        places = [(family, i) for family in self.families for i in range(len(family.thresholds))]
        places.sort(key=lambda place: (place[0].feature, place[1]))
        constants = range(len(self._constant_errors))
        return [self.tree(*place) for place in places] + [
            Tree(Leaf(0), (vote,), len(self._columns)) for vote in constants
        ]


def _families(feature: int, column: Column, weights: Floats) -> list[Family]:
    left, total = column.sums_left(weights * column.membership)
    pairs = np.array(list(permutations(range(column.class_count), 2)))
    errors = np.maximum(total.sum() - left[pairs[:, 0]] - (total - left)[pairs[:, 1]], 0.0)
    thresholds = column.thresholds
    if column.class_count == 2:
        return [
            Family(feature, thresholds, row, np.tile(pair, (len(row), 1)))
            for pair, row in zip(pairs, errors, strict=True)
        ]
    least = errors.min(axis=0)
    return [Family(feature, thresholds, least, pairs[(errors <= least + TIE).argmax(axis=0)])]


def squared_errors(column: Column, problem: Problem) -> Floats:
    """What each candidate leaves of the squared error, with the weights scaled to average 1."""
    assert problem.targets is not None
    weights, targets = problem.weights, problem.targets
    whole = len(weights) * float((weights * (targets - (weights * targets).sum()) ** 2).sum())
    return np.asarray(whole * np.maximum(1 - explained(column, problem), 0.0))

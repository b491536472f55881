"""Every stump that a round could have chosen, with its weighted error."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import CRITERIA, LeastError, SquaredError
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.learners.level import UNITS, Level
from adaboost_gui.model.learners.tree import Tree, as_tree, constant_rule, stump
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True, eq=False)
class Family:
    """One feature's stumps in one direction; with more than two classes, the best at each cut."""

    feature: int
    thresholds: Floats
    errors: Floats
    votes: Ints  # (thresholds, left or right)


class Candidates:
    def __init__(self, history: History, weights: Floats) -> None:
        """Rate them on `weights`, which are in the dataset's row order."""
        self._columns, self._data = history.columns, history.algorithm.data
        data, self._weights = self._data, weights[self._data.rows]
        sums = LeastError(data).class_sums(Level.root(self._columns), Problem(self._weights))
        by_feature = np.stack([left for left, _ in sums], axis=1) / UNITS
        self.families = [
            family
            for feature, column in enumerate(self._columns)
            for family in _families(feature, column, by_feature[feature])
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
        grower = TreeGrower(self._columns, CRITERIA[criterion](self._data), 1)
        return as_tree(grower.fit(Problem(self._weights)).learner)

    def tree(self, family: Family, index: int) -> Tree:
        left, right = family.votes[index].tolist()
        threshold = float(family.thresholds[index])
        return stump(family.feature, threshold, (left, right), len(self._columns))

    def trees(self) -> list[Tree]:
        """List every candidate, in the order that settles ties."""
        places = [(family, i) for family in self.families for i in range(len(family.thresholds))]
        places.sort(key=lambda place: (place[0].feature, place[1]))
        constants = range(len(self._constant_errors))
        return [self.tree(*place) for place in places] + [
            constant_rule(vote, len(self._columns)) for vote in constants
        ]


def _families(feature: int, column: Column, running: Floats) -> list[Family]:
    """One feature's stumps, from each class's running sum of weight along it."""
    left, total = column.at_cuts(running), running[:, -1:]
    pairs = np.array(list(permutations(range(len(running)), 2)))
    errors = np.maximum(total.sum() - left[pairs[:, 0]] - (total - left)[pairs[:, 1]], 0.0)
    thresholds = column.thresholds
    if len(running) == 2:
        return [
            Family(feature, thresholds, row, np.tile(pair, (len(row), 1)))
            for pair, row in zip(pairs, errors, strict=True)
        ]
    least = errors.min(axis=0)
    return [Family(feature, thresholds, least, pairs[(errors <= least + TIE).argmax(axis=0)])]


def squared_errors(history: History, problem: Problem) -> list[tuple[Floats, Floats]]:
    """For each feature, its thresholds and the squared error that each leaves.

    The weights are scaled to average 1.
    """
    assert problem.targets is not None
    weights, targets = problem.weights, problem.targets
    whole = len(weights) * float((weights * (targets - (weights * targets).sum()) ** 2).sum())
    rated = TreeGrower(history.columns, SquaredError(history.algorithm.data), 1).root_gains(problem)
    return [(thresholds, whole * np.maximum(1 - gains, 0.0)) for thresholds, gains in rated]


def takes_a_stump(snapshot: Snapshot) -> bool:
    """Whether the user may choose the next round's stump."""
    is_open = isinstance(snapshot, TrainedSnapshot) and snapshot.stop is not Stop.PERFECT
    return is_open and "played" in snapshot.document.applicable


def beats_chance(snapshot: Snapshot, stump: UserStump | None) -> bool:
    """Whether the algorithm would take `stump` for the next round."""
    tree = stump.tree(snapshot.dataset) if stump else None
    if tree is None or not isinstance(snapshot, TrainedSnapshot):
        return False
    return snapshot.algorithm.admit(snapshot.state, tree) is not None

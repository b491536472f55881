"""Every stump that a round could have chosen, rated by a criterion."""

from dataclasses import dataclass
from itertools import groupby, permutations
from operator import attrgetter, itemgetter
from typing import Any, Self

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import CRITERIA, heaviest_class
from adaboost_gui.model.learners.grower import TreeGrower
from adaboost_gui.model.learners.sample import drawn_only
from adaboost_gui.model.learners.tree import Tree, as_tree, constant_rule, stump
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True, eq=False)
class Family:
    """One feature's stumps. By least error between two classes, each direction is a family."""

    feature: int
    thresholds: Floats  # or the numbers of levels
    values: Floats  # of the criterion: the weighted error, impurity or squared error that is left
    votes: Ints  # (thresholds, left or right)


class Candidates:
    def __init__(self, history: History, problem: Problem, criterion: str | None = None) -> None:
        """Rate them by the criterion of that name, or else by the run's own."""
        algorithm = history.algorithm
        self._columns, self._data, problem = drawn_only(history.columns, algorithm.data, problem)
        self._problem = problem
        make_criterion = CRITERIA[criterion] if criterion else algorithm.criterion
        self._measure = make_criterion(self._data)
        self.criterion = criterion = self._measure.name
        self.is_on_sample = problem.draws is not None
        self._quantities = self._measure.quantities(problem)
        totals = self._quantities.sum(axis=1)
        self.unsplit = float(self._measure.impurity(totals))
        # Only least error has a constant rule for each class. Otherwise the heaviest is voted for.
        self.constants = dict(enumerate((1 - totals).tolist()))
        if criterion != "error":
            self.constants = {int(self._votes(totals[:, None])[0]): self.unsplit}
        self._tie = TIE * (abs(self.unsplit) if problem.targets is not None else 1)
        by_feature = [list(own) for _, own in groupby(self._columns, key=attrgetter("feature"))]
        self.offered = np.ones(len(by_feature), np.bool_)
        if problem.features:
            can_cut = np.array([[any(each.is_inside.any() for each in own)] for own in by_feature])
            self.offered = problem.features.offers()(can_cut)[:, 0]
        self.families = list(map(self._families, by_feature))
        # For each feature; infinite if it cannot be cut.
        self.best = np.array(
            [min(each.values.min(initial=np.inf) for each in own) for own in self.families]
        )
        self.least = min(float(self.best.min()), *self.constants.values())

    @classmethod
    def on_weights(cls, history: History, weights: Floats, criterion: str = "error") -> Self:
        """Rate them on `weights`, which are in the dataset's row order."""
        return cls(history, Problem(weights[history.algorithm.data.rows]), criterion)

    def reported(self, values: Any) -> Any:
        """Values as a textbook gives them. A gain is the higher, the lower its value is."""
        return self._measure.reported(values, self.unsplit)

    def is_least(self, values: Floats) -> Bools:
        return values <= self.least + self._tie

    @property
    def tied(self) -> int:
        """How many other rules are as good as the best."""
        values = [each.values for own in self.families for each in own]
        rules = np.concatenate([*values, list(self.constants.values())])
        return int(self.is_least(rules).sum()) - 1

    @property
    def ranking(self) -> list[int]:
        """The features, from the one with the best split. Tied ones stay in their own order."""
        order = np.argsort(self.best)
        values = np.minimum(self.best[order], np.finfo(np.float64).max)
        places = np.cumsum(np.diff(values, prepend=values[0]) > self._tie)
        ranking: list[int] = order[np.lexsort((order, places))].tolist()
        return ranking

    def best_by(self, criterion: str) -> Tree:
        """The stump that training would choose by that criterion."""
        grower = TreeGrower(self._columns, CRITERIA[criterion](self._data), 1)
        return as_tree(grower.fit(self._problem).learner)

    def best_of(self, feature: int) -> Tree | None:
        """The first of a feature's best stumps, if it has any."""
        firsts = [
            (int(is_best.argmax()), family)
            for family in self.families[feature]
            if (is_best := family.values <= self.best[feature] + self._tie).any()
        ]
        index, family = min(firsts, key=itemgetter(0), default=(0, None))
        return self.tree(family, index) if family else None

    def begins(self, chosen: Tree | None, candidate: Tree, value: float) -> bool:
        """Whether a candidate, which has that `value`, is the first split of the tree `chosen`."""
        if chosen is None or chosen.features[:1] != candidate.features:
            return False
        if chosen.root[:2] != candidate.root[:2]:
            return False
        if self.criterion != "error":
            return True
        # Least error has a candidate for each direction.
        return (
            chosen == candidate if len(chosen.votes) <= 2 else bool(self.is_least(np.array(value)))
        )

    def tree(self, family: Family, index: int) -> Tree:
        left, right = family.votes[index].tolist()
        threshold = float(family.thresholds[index])
        levels = self._data.levels
        is_level = levels[family.feature] is not None
        return stump(family.feature, threshold, (left, right), len(levels), is_level)

    def listed(self, feature: int) -> list[tuple[Tree, float]]:
        """A feature's stumps with their values, in the order that settles ties."""
        families = self.families[feature]
        return [
            (self.tree(family, index), float(family.values[index]))
            for index in range(len(families[0].thresholds))
            for family in families
        ]

    def listed_constants(self) -> list[tuple[Tree, float]]:
        dimensions = len(self.families)
        return [(constant_rule(vote, dimensions), value) for vote, value in self.constants.items()]

    def _votes(self, sums: Floats) -> Ints:
        is_for_classes = self._problem.targets is None
        return heaviest_class(sums) if is_for_classes else np.zeros(sums.shape[1], np.intp)

    def _families(self, columns: list[Column]) -> list[Family]:
        feature = columns[0].feature
        lefts = []
        rights = []
        for column in columns:
            running = np.cumsum(self._quantities.take(column.rows, axis=1), axis=1)
            lefts.append(column.at_cuts(running))
            rights.append(running[:, -1:] - lefts[-1])
        left, right = np.hstack(lefts), np.hstack(rights)
        thresholds = np.concatenate([column.thresholds for column in columns])
        is_allowed = self._measure.allows(left, right) & self.offered[feature]
        if self.criterion != "error":
            is_allowed &= np.concatenate([column.is_inside for column in columns])
        if not is_allowed.all():
            thresholds = thresholds[is_allowed]
            left = left[:, is_allowed]
            right = right[:, is_allowed]
        if self.criterion == "error":
            return _by_error(feature, thresholds, left, right)
        values = self._measure.impurity(left) + self._measure.impurity(right)
        votes = np.column_stack([self._votes(left), self._votes(right)])
        return [Family(feature, thresholds, values, votes)]


def _by_error(feature: int, thresholds: Floats, left: Floats, right: Floats) -> list[Family]:
    """Rate each pair of different votes. With more than two classes, keep the best at each cut."""
    pairs = np.array(list(permutations(range(len(left)), 2)))
    # The weight of the other classes on each side. A pure side gives exactly 0.
    errors = (left.sum(axis=0) - left)[pairs[:, 0]] + (right.sum(axis=0) - right)[pairs[:, 1]]
    if len(left) == 2:
        return [
            Family(feature, thresholds, row, np.broadcast_to(pair, (len(row), 2)))
            for pair, row in zip(pairs, errors, strict=True)
        ]
    least = errors.min(axis=0)
    return [Family(feature, thresholds, least, pairs[(errors <= least + TIE).argmax(axis=0)])]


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

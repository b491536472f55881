"""Every stump that a round could have chosen, rated by a criterion."""

import math
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, Self

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import (
    ERROR,
    GAIN,
    NAMES,
    SQUARED,
    Criterion,
    error,
    heaviest_class,
    is_for_classes,
    votes_of,
)
from adaboost_gui.model.learners.cuts import GAPS_LEFT, GAPS_RIGHT
from adaboost_gui.model.learners.grower import TreeGrower, numbers_of
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.rating import rate_candidates, rate_root
from adaboost_gui.model.learners.search import is_heavier, keep_lowest
from adaboost_gui.model.learners.tree import Split, Tree, as_tree, constant_rule, stump
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True, eq=False)
class CandidateSeries:
    """One feature's stumps.

    By least error between two classes, each direction is a series. If the feature has gaps, so is
    each side for them, and so is the question "is it missing?".
    """

    feature: int
    thresholds: Floats  # or the numbers of levels
    values: Floats  # of the criterion: the weighted error, impurity or squared error that is left
    votes: Ints  # (thresholds, left or right)
    is_left_heavier: Bools
    gaps_right: bool | None = None  # None if there are no gaps

    @property
    def asks_if_missing(self) -> bool:
        return bool((self.thresholds[:1] == MISSING).any())

    def rank_in_ties(self, index: int) -> tuple[float, bool]:
        """What sorts a stump among its feature's: the threshold, and then the heavier side."""
        threshold = math.inf if self.asks_if_missing else float(self.thresholds[index])
        return threshold, self.gaps_right == bool(self.is_left_heavier[index])


class Candidates:
    def __init__(self, history: History, problem: Problem, criterion: str | None = None) -> None:
        """Rate them by the criterion of that name, or else by the run's own."""
        self._history = history
        self._problem = problem
        self._data = history.algorithm.data
        self._measure = self._named(criterion) if criterion else history.algorithm.criterion
        self.criterion = self._measure.name
        self.is_on_sample = problem.draws is not None
        columns = history.columns
        if problem.draws is not None:  # points that were not drawn add no thresholds
            columns = tuple(column.among(problem.draws > 0) for column in columns)

        self._amounts, weights, targets = numbers_of(self._measure, self._data, problem)
        points = columns[0].rows.astype(np.uint32)
        self._root = rate_root(self._measure, self._amounts, weights, targets, points)
        self.unsplit = float(self._impurity(self._root.score))
        self._tie = TIE * (abs(self.unsplit) if problem.targets is not None else 1)
        self.constants = self._constants()

        self.offered = np.ones(len(columns), np.bool_)
        if draw := problem.features:
            self.offered = np.array([column.can_cut for column in columns])
            keep_lowest(self.offered, draw.lots(len(columns)), draw.size)
        self.by_feature = [self._series_of(*each) for each in enumerate(columns)]
        # For each feature; infinite if it cannot be cut.
        self.best = np.array(
            [min(each.values.min(initial=np.inf) for each in own) for own in self.by_feature]
        )
        self.least = min(float(self.best.min()), *self.constants.values())

    @classmethod
    def on_weights(cls, history: History, weights: Floats, criterion: str = "error") -> Self:
        """Rate them on `weights`, which are in the dataset's row order."""
        return cls(history, Problem(weights[history.algorithm.data.rows]), criterion)

    def reported(self, values: Any) -> Any:
        """Values as a textbook gives them. A gain is the higher, the lower its value is."""
        return self.unsplit - values if self._measure.kind == GAIN else np.maximum(values, 0.0)

    def is_least(self, values: Floats) -> Bools:
        return values <= self.least + self._tie

    @property
    def tied(self) -> int:
        """How many other rules are as good as the best."""
        values = [each.values for own in self.by_feature for each in own]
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
        grower = TreeGrower(self._history.columns, self._data, self._named(criterion), 1)
        return as_tree(grower.fit(self._problem).learner)

    def best_of(self, feature: int) -> Tree | None:
        """The first of a feature's best stumps, if it has any."""
        firsts = [
            (int(is_best.argmax()), series)
            for series in self.by_feature[feature]
            if (is_best := series.values <= self.best[feature] + self._tie).any()
        ]
        firsts.sort(key=lambda each: each[1].rank_in_ties(each[0]))
        return self.tree(firsts[0][1], firsts[0][0]) if firsts else None

    def begins(self, chosen: Tree | None, candidate: Tree, value: float) -> bool:
        """Whether a candidate, which has that `value`, is the first split of the tree `chosen`."""
        if chosen is None or chosen.features[:1] != candidate.features:
            return False
        own, other = chosen.root, candidate.root
        if not (isinstance(own, Split) and isinstance(other, Split)):
            return self.criterion != "error" or chosen == candidate
        has_gaps = self.by_feature[own.feature][0].gaps_right is not None
        if own.threshold != other.threshold or (has_gaps and own.gaps_right != other.gaps_right):
            return False
        if self.criterion != "error":
            return True
        # Least error has a candidate for each direction.
        if len(chosen.votes) <= 2:
            return chosen.votes == candidate.votes
        return bool(self.is_least(np.array(value)))

    def tree(self, series: CandidateSeries, index: int) -> Tree:
        left, right = series.votes[index].tolist()
        threshold = float(series.thresholds[index])
        levels = self._data.levels
        is_level = levels[series.feature] is not None
        gaps_right = series.gaps_right
        if gaps_right is None:
            gaps_right = is_level or not series.is_left_heavier[index]
        return stump(series.feature, threshold, (left, right), len(levels), is_level, gaps_right)

    def listed(self, feature: int) -> list[tuple[Tree, float]]:
        """A feature's stumps with their values, in the order that settles ties."""
        stumps = [
            (series.rank_in_ties(index), self.tree(series, index), value)
            for series in self.by_feature[feature]
            for index, value in enumerate(series.values.tolist())
        ]
        return [each[1:] for each in sorted(stumps, key=itemgetter(0))]

    def listed_constants(self) -> list[tuple[Tree, float]]:
        dimensions = len(self.by_feature)
        return [(constant_rule(vote, dimensions), value) for vote, value in self.constants.items()]

    def _named(self, criterion: str) -> Criterion:
        return Criterion(NAMES.index(criterion), self._history.algorithm.criterion.min_leaf)

    def _impurity(self, scores: Any) -> Any:
        impurity = self._root.unit * (self._root.offset + scores)
        if self._measure.kind != SQUARED:
            return impurity
        # What is left of a perfect fit is rounding error.
        return np.where(impurity > TIE * self._root.unit * self._root.offset, impurity, 0.0)

    def _constants(self) -> dict[int, float]:
        """Only least error has a constant rule for each class. Otherwise the heaviest wins."""
        if not is_for_classes(self._measure):
            return {0: self.unsplit}
        sums = self._amounts.sum(axis=1, keepdims=True)
        if self._measure.kind == ERROR:
            return dict(enumerate((1 - sums[1:, 0]).tolist()))
        return {heaviest_class(sums, 0): self.unsplit}

    def _series_of(self, feature: int, column: Column) -> list[CandidateSeries]:
        present = len(column.values)
        cuts, thresholds = column.cuts, column.thresholds
        is_kept = np.full(len(cuts), self.offered[feature])
        if not column.has_gaps:
            return self._rated(feature, column, cuts[is_kept], thresholds[is_kept], None)
        is_kept &= (cuts > 0) & (cuts < present)
        inside = cuts[is_kept], thresholds[is_kept]
        series = [
            each for side in (False, True) for each in self._rated(feature, column, *inside, side)
        ]
        if present and self.offered[feature]:
            series += self._rated(feature, column, np.array([present]), np.array([MISSING]), False)
        return series

    def _rated(
        self, feature: int, column: Column, cuts: Ints, thresholds: Floats, gaps_right: bool | None
    ) -> list[CandidateSeries]:
        asks_if_missing = bool((thresholds[:1] == MISSING).any())
        left, right, scores, votes = rate_candidates(
            self._measure,
            self._amounts,
            column.rows.astype(np.uint32),
            self._data.x[:, feature],
            column.is_category,
            GAPS_LEFT if gaps_right is False and not asks_if_missing else GAPS_RIGHT,
            cuts,
        )
        if asks_if_missing:  # the search has the gaps last, and the question has them first
            left, right = right, left
            votes = np.array([votes_of(self._measure, left, right, 0)]) if votes.any() else votes
        allowed = np.flatnonzero(scores < math.inf)
        below = np.append(
            0.0, self._problem.weights.take(column.rows[: len(column.values)]).cumsum()
        )
        weights = below[cuts[allowed]]
        is_left_heavier = np.asarray(is_heavier(weights, below[-1] - weights))
        rated = [(self._impurity(scores[allowed]), votes[allowed])]
        if self._measure.kind == ERROR and self._data.class_count == 2:
            rated = [
                (
                    error(left, allowed, pair[0]) + error(right, allowed, pair[1]),
                    np.broadcast_to(pair, (len(allowed), 2)),
                )
                for pair in ((0, 1), (1, 0))
            ]
        return [
            CandidateSeries(feature, thresholds[allowed], *each, is_left_heavier, gaps_right)
            for each in rated
        ]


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

"""How good a split is, for classes and for numbers."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.level import UNITS, Level, Units

_LIGHTEST_SIDE = 1e-300


class Criterion(ABC):
    name: ClassVar[str]

    def __init__(self, data: TrainingSet) -> None:
        self.data = data

    @abstractmethod
    def gains(self, level: Level, problem: Problem) -> Floats:
        """Rate every cut of every node. Higher is better, on a scale where a node counts 1.

        Args:
            level: The nodes to split.
            problem: The weights, and any targets, of the whole training set.

        Returns:
            An array shaped as `level.rows`. In its first row, a node's last position rates making
            no split.
        """

    @abstractmethod
    def impurity(self, sums: Floats) -> Floats:
        """Each node's impurity times its weight, from the sums of its points' `quantities`.

        This is the criterion as a textbook writes it, for the views. `gains` is the quick form.
        """

    def quantities(self, problem: Problem) -> Floats:
        """What is summed over a node, shaped (quantities, points): the weight in each class."""
        return self.data.truth * problem.weights

    def allows(self, left: Floats, right: Floats) -> Bools:
        """Which splits may be made, from their sides' sums."""
        return np.ones(left.shape[1], np.bool_)

    def reported(self, values: Any, unsplit: float) -> Any:
        """The number that a textbook gives a split, from the impurity that it leaves."""
        return np.maximum(values, 0.0)

    def votes(self, class_weights: Floats, lefts: Ints) -> Ints:
        """The class of each leaf, from its weight in each. `lefts` begin the pairs just split."""
        return heaviest_class(class_weights)

    def _units(self, level: Level, problem: Problem) -> tuple[Units, Ints]:
        """Each point's share of its node's weight, and its class."""
        weights = level.of_points(problem.weights)
        weights /= level.spread(level.totals(weights))
        weights *= UNITS
        return weights.astype(np.int64), level.of_points(self.data.y)

    def class_sums(self, level: Level, problem: Problem) -> Iterator[tuple[Units, Units]]:
        """For each class in turn, its share of the node's weight left and right of each cut."""
        units, labels = self._units(level, problem)
        for k in range(self.data.class_count):
            yield level.side_sums(units * (labels == k))


def heaviest_class(class_weights: Floats) -> Ints:
    """For each column of weights by class, the first of its heaviest."""
    enough = class_weights.max(axis=0) - TIE * class_weights.sum(axis=0)
    return np.asarray((class_weights >= enough).argmax(axis=0))


class LeastError(Criterion):
    """Rates a split by the weight that it classifies correctly.

    The two sides vote for different classes: if they agreed, the rule would be the constant one.
    """

    name = "error"

    def impurity(self, sums: Floats) -> Floats:
        return np.asarray(sums.sum(axis=0) - sums.max(axis=0))

    def gains(self, level: Level, problem: Problem) -> Floats:
        sums = self.class_sums(level, problem)
        best_left, best_right = next(sums)
        best = np.zeros_like(best_left)
        for left, right in sums:  # pair each class with the best earlier one
            np.maximum(best, np.maximum(left + best_right, best_left + right), out=best)
            np.maximum(best_left, left, out=best_left)
            np.maximum(best_right, right, out=best_right)
        return best / UNITS

    def votes(self, class_weights: Floats, lefts: Ints) -> Ints:
        votes, classes = heaviest_class(class_weights), len(class_weights)
        left, right = class_weights[:, lefts], class_weights[:, lefts + 1]
        correct = (left[:, None] + right).reshape(classes**2, len(lefts))
        correct[:: classes + 1] = -1.0  # the pairs in which both sides agree
        enough = correct.max(axis=0) - TIE * (left + right).sum(axis=0)
        votes[lefts], votes[lefts + 1] = np.divmod((correct >= enough).argmax(axis=0), classes)
        return votes


class Gini(Criterion):
    """Rates a split by the sum of its sides' purities: W·(1 − Gini) = Σ_k W_k² / W."""

    name = "gini"

    def impurity(self, sums: Floats) -> Floats:
        weight = sums.sum(axis=0)
        return np.asarray((sums * (weight - sums)).sum(axis=0) / np.maximum(weight, _LIGHTEST_SIDE))

    def gains(self, level: Level, problem: Problem) -> Floats:
        units, labels = self._units(level, problem)
        if self.data.class_count == 2:
            # With d = Σ w·y, a purity is (W + d²/W)/2, and the two Ws always add up to 1.
            differences = level.side_sums(units * (2 * labels - 1))
            squares, scale = [np.square(d, dtype=np.float64) for d in differences], 0.5 / UNITS
        else:
            squares, scale = [np.zeros(level.rows.shape), np.zeros(level.rows.shape)], 1 / UNITS
            for sides in self.class_sums(level, problem):
                for total, side in zip(squares, sides, strict=True):
                    total += np.square(side, dtype=np.float64)
        for total, weight in zip(squares, level.side_sums(units), strict=True):
            weight += 1  # so that an empty side counts for nothing
            total /= weight
        gains = np.add(squares[0], squares[1], out=squares[0])
        gains *= scale
        return np.asarray(gains)


class Entropy(Criterion):
    """Rates a split by its sides' weighted entropy: W·H = W·log₂ W − Σ_k W_k·log₂ W_k, in bits."""

    name = "entropy"

    def impurity(self, sums: Floats) -> Floats:
        return np.asarray(_times_log(sums.sum(axis=0)) - _times_log(sums).sum(axis=0))

    def gains(self, level: Level, problem: Problem) -> Floats:
        left, right = level.side_sums(self._units(level, problem)[0])
        entropy = _times_log(left / UNITS) + _times_log(right / UNITS)
        for sides in self.class_sums(level, problem):
            for side in sides:
                entropy -= _times_log(side / UNITS)
        return 1 - entropy / math.log2(self.data.class_count)


def _times_log(weights: Floats) -> Floats:
    """w·log₂ w, which is 0 at 0."""
    return np.asarray(weights * np.log2(np.maximum(weights, _LIGHTEST_SIDE)))


class SquaredError(Criterion):
    """Rates a split by the share of the node's squared error that it removes.

    With centred targets that is S²/(W_left·W_right) over the variance, where S is their weighted
    sum on the left and the Ws are the sides' shares of the weight.
    """

    name = "squared"

    def impurity(self, sums: Floats) -> Floats:
        weight, total, squares = sums
        return np.asarray(np.maximum(squares - total**2 / np.maximum(weight, _LIGHTEST_SIDE), 0.0))

    def quantities(self, problem: Problem) -> Floats:
        """w, w·t and w·t² for centred targets t, with the weights scaled to average 1."""
        assert problem.targets is not None
        weights = problem.counted_weights
        centred = problem.targets - problem.weights @ problem.targets
        return np.stack([weights, weights * centred, weights * centred**2])

    def gains(self, level: Level, problem: Problem) -> Floats:
        assert problem.targets is not None
        targets = level.of_points(problem.targets)
        if problem.weights is self.data.weights and self.data.equally_weighted:
            weights = level.spread(1 / (level.ends - level.starts + 1))
            left = (level.positions - level.spread(level.starts - 1)) * weights
            product = left * (level.spread(level.ends) - level.positions) * weights
            heaviest = level.starts
        else:
            weights = level.of_points(problem.weights)
            weights /= level.spread(level.totals(weights))
            if problem.draws is not None and self.data.equally_weighted:  # no side is very light
                sides = level.side_sums((weights * UNITS).astype(np.int64))
                product = np.multiply(*sides, dtype=np.float64) / UNITS**2
            else:
                product = _product_of_sides(level, level.sorted(weights))
            heaviest = level.first(
                weights == level.spread(np.maximum.reduceat(weights, level.starts))
            )

        # Measured first from the heaviest point, so that a light one's difference keeps its digits.
        targets -= level.spread(targets.take(heaviest))
        targets -= level.spread(level.totals(weights * targets))
        weighted = weights * targets
        size = level.totals(np.abs(weighted))
        is_pure = size == 0
        weighted /= level.spread(size + is_pure)  # so that no square overflows or vanishes
        variance = level.totals(weighted * targets) + is_pure

        # Each node sums to exactly 0, so one running sum serves them all.
        units = (weighted * UNITS).astype(np.int64)
        units[heaviest] -= level.totals(units)
        gains = np.add.accumulate(level.sorted(units), axis=1).astype(np.float64)
        gains *= gains
        gains *= level.spread(size / variance / UNITS**2) / np.maximum(product, _LIGHTEST_SIDE)
        gains[0][level.ends] = is_pure  # a node whose targets are all equal is best left whole
        return gains


def _product_of_sides(level: Level, weights: Floats) -> Floats:
    """W_left·W_right. Each is summed from its own end, so that a light side keeps its digits."""
    left, right = np.empty_like(weights), np.zeros_like(weights)
    for start, end in zip(level.starts.tolist(), level.ends.tolist(), strict=True):
        np.add.accumulate(weights[:, start : end + 1], axis=1, out=left[:, start : end + 1])
        np.add.accumulate(weights[:, end:start:-1], axis=1, out=right[:, start:end][:, ::-1])
    left *= right
    return left


CRITERIA: dict[str, type[Criterion]] = {each.name: each for each in (LeastError, Gini, Entropy)}

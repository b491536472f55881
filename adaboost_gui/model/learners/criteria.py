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
_LOPSIDED = 500  # the largest squared deviation in a node, over its variance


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
        """Each node's impurity times its weight, from the `sums` of its points' `quantities`.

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

    def votes(self, class_weights: Floats) -> Ints:
        """The class of both sides of some splits, from weights shaped (classes, 2, splits)."""
        return heaviest_class(class_weights)

    def _units(self, level: Level, problem: Problem) -> tuple[Units, Ints]:
        """Each point's share of its node's weight, and its class."""
        return (_shares(level, problem) * UNITS).astype(np.int64), level.of_points(self.data.y)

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

    def votes(self, class_weights: Floats) -> Ints:
        classes = len(class_weights)
        left = class_weights[:, 0]
        right = class_weights[:, 1]
        correct = (left[:, None] + right).reshape(classes**2, -1)
        correct[:: classes + 1] = -1.0  # the pairs in which both sides agree
        enough = correct.max(axis=0) - TIE * (left + right).sum(axis=0)
        return np.array(np.divmod((correct >= enough).argmax(axis=0), classes))


class Gini(Criterion):
    """Rates a split by the fall in Gini impurity, which is Σ_k S_k² / (W_left·W_right).

    S_k is how much more of class k's weight lies on the left than an even mix would put there.
    """

    name = "gini"

    def impurity(self, sums: Floats) -> Floats:
        weight = sums.sum(axis=0)
        return np.asarray((sums * (weight - sums)).sum(axis=0) / np.maximum(weight, _LIGHTEST_SIDE))

    def gains(self, level: Level, problem: Problem) -> Floats:
        shares = _shares(level, problem)
        labels = level.of_points(self.data.y)

        def squared_excess(k: int) -> Floats:
            own = shares * (labels == k)
            own -= shares * level.spread(level.totals(own))
            excess = level.centred_sums(own, level.starts)
            return np.multiply(excess, excess, out=excess)

        gains = squared_excess(0)
        product = _product_of_sides(level, shares)
        if self.data.class_count == 2:  # what one class has too much of, the other lacks
            gains += gains
        else:
            for k in range(1, self.data.class_count):
                gains += squared_excess(k)
        return np.divide(gains, product, out=gains)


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
        if self.data.is_even(problem.weights):
            gains, is_pure = _even_gains(level, targets)
        else:
            gains, is_pure = _weighted_gains(level, targets, _shares(level, problem))
        gains[0][level.ends] = is_pure  # a node whose targets are all equal is best left whole
        return gains


def _even_gains(level: Level, targets: Floats) -> tuple[Floats, Bools]:
    """The gains where all points weigh the same, so that a side's weight is its count."""
    targets -= level.spread(targets.take(level.starts))  # so that equal targets give exactly 0
    targets -= level.spread(level.totals(targets) / level.sizes)
    size = level.totals(np.abs(targets))
    is_pure = size == 0
    size[is_pure] = 1.0
    targets /= level.spread(size)  # so that no square overflows or vanishes
    squares = level.totals(targets * targets)
    squares[is_pure] = 1.0
    gains = level.centred_sums(targets, level.starts)
    gains *= gains
    right = level.spread(level.ends) - level.positions
    product = (level.spread(level.sizes) - right) * right
    product[level.ends] = 1
    gains *= level.spread(level.sizes / (squares * UNITS**2)) / product
    return gains, is_pure


def _weighted_gains(level: Level, targets: Floats, shares: Floats) -> tuple[Floats, Bools]:
    """The gains for any weights, and which nodes have only one target."""
    peaks = np.maximum.reduceat(shares, level.starts)
    heaviest = level.first(shares == level.spread(peaks))
    # Measure from the heaviest point first, so that a light one's difference keeps its digits.
    targets -= level.spread(targets.take(heaviest))
    targets -= level.spread(level.totals(shares * targets))
    weighted = shares * targets
    size = level.totals(np.abs(weighted))
    is_pure = size == 0
    weighted /= level.spread(size + is_pure)  # so that no square overflows or vanishes
    variance = level.totals(weighted * targets) + is_pure
    gains = level.centred_sums(weighted, heaviest)
    gains *= gains
    product = _product_of_sides(level, shares)
    # Where a few light points hold the variance, their weights need all their digits.
    reach = np.maximum.reduceat(np.abs(targets), level.starts)
    if (is_lopsided := reach > np.sqrt(_LOPSIDED * variance * size)).any():
        _make_exact(product, level, shares, is_lopsided)
    gains /= product
    gains *= level.spread(size / variance)
    return gains, is_pure


def _shares(level: Level, problem: Problem) -> Floats:
    """Each point's share of its node's weight."""
    weights = level.of_points(problem.weights)
    weights /= level.spread(level.totals(weights))
    return weights


def _product_of_sides(level: Level, shares: Floats) -> Floats:
    """W_left·W_right in units, plus a floor that keeps rounding error from being divided by 0."""
    units, totals = level.left_sums((shares * UNITS).astype(np.int64))
    left = units.astype(np.float64)
    product = totals.astype(np.float64) - left
    product *= left
    product += 1e-16 * UNITS**2
    return product


def _make_exact(product: Floats, level: Level, shares: Floats, nodes: Bools) -> None:
    """Work those nodes' products out again, with each side summed from its own end."""
    by_column = level.sorted(shares * UNITS)
    for start, end in zip(level.starts[nodes].tolist(), level.ends[nodes].tolist(), strict=True):
        left = np.add.accumulate(by_column[:, start:end], axis=1)
        left *= np.add.accumulate(by_column[:, end:start:-1], axis=1)[:, ::-1]
        np.maximum(left, _LIGHTEST_SIDE * UNITS**2, out=product[:, start:end])


CRITERIA: dict[str, type[Criterion]] = {each.name: each for each in (LeastError, Gini, Entropy)}

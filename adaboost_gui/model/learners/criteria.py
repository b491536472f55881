"""How good a split is. Each criterion rates all of a column's candidates at once; higher is better.

`weights` are the node's, in the column's order.
"""

from typing import Protocol

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats, first_best
from adaboost_gui.model.learners.columns import UNITS, Column

_TINY = float(np.finfo(np.float64).tiny)


class Criterion(Protocol):
    def gains(self, column: Column, weights: Floats) -> tuple[Floats, float]:
        """The merit of each candidate threshold, and of the constant rule."""

    def votes(self, left: Floats, right: Floats) -> tuple[int, int]:
        """The classes that the two sides vote for, given each side's weight by class."""


def heaviest_class(class_weights: Floats) -> int:
    amounts: list[float] = class_weights.tolist()
    enough = max(amounts) - TIE * sum(amounts)
    return next(k for k, amount in enumerate(amounts) if amount >= enough)


class LeastError:
    """Merit is the weight classified correctly, less a constant.

    The two sides vote for different classes: if they agreed, the rule would be the constant one.
    """

    def gains(self, column: Column, weights: Floats) -> tuple[Floats, float]:
        if column.class_count == 2:
            # With d = Σ w·y on the left, the better direction gets ½ + |d − ½ Σ w·y| right.
            left, total = column.sums_left(weights * column.signs)
            half = float(total[0]) / 2
            left -= half
            return np.abs(left, out=left), abs(half)

        left, total = column.sums_left(weights * column.membership)
        right = total - left
        best, best_left, best_right = np.zeros(left.shape[1]), left[0], right[0]
        for k in range(1, column.class_count):  # pair class k with the best earlier class
            best = np.maximum(best, np.maximum(left[k] + best_right, best_left + right[k]))
            best_left, best_right = np.maximum(best_left, left[k]), np.maximum(best_right, right[k])
        return best, float(total.max())

    def votes(self, left: Floats, right: Floats) -> tuple[int, int]:
        correct = (left[:, None] + right).ravel()
        correct[:: len(left) + 1] = -1.0  # the pairs in which both sides agree
        return divmod(first_best(correct, TIE * float(left.sum() + right.sum())), len(left))


class Gini:
    """Merit is the node's weight less the weighted Gini impurity of the two sides."""

    def gains(self, column: Column, weights: Floats) -> tuple[Floats, float]:
        if column.class_count == 2:
            return _two_class_purity(column, weights)
        left, total = column.sums_left(weights * column.membership)
        return _purity(left) + _purity(total - left), float(_purity(total)[0])

    def votes(self, left: Floats, right: Floats) -> tuple[int, int]:
        return heaviest_class(left), heaviest_class(right)


def _two_class_purity(column: Column, weights: Floats) -> tuple[Floats, float]:
    """Less a constant. With d = Σ w·y, a side's purity is (W + d²/W)/2, and the Ws add up to 1."""
    units = (weights * UNITS).astype(np.int64)
    (weight, whole), (d, total) = column.units_left(units), column.units_left(units * column.signs)
    sides = []
    for side_d, side_weight in ((d, weight), (total - d, whole - weight)):
        squares = np.square(side_d, dtype=np.float64)
        squares /= side_weight + 1  # one unit more, so that an empty side counts for nothing
        sides.append(squares)
    gains = sides[0]
    gains += sides[1]
    gains *= 0.5 / UNITS
    return gains, 0.5 / UNITS * float(total[0]) ** 2 / float(whole[0])


def _purity(class_weights: Floats) -> Floats:
    """W·(1 − Gini) = Σ_k W_k² / W. A side so light that W rounds to 0 counts for nothing."""
    purity: Floats = np.einsum("kn,kn->n", class_weights, class_weights)
    purity /= class_weights.sum(axis=0) + _TINY
    return purity


CRITERIA: dict[str, Criterion] = {"error": LeastError(), "gini": Gini()}

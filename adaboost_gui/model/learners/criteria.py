"""How good a split is. Each criterion is written here once, and a lower score is better.

A criterion sees only *sums* over the points on one side of a cut. Row 0 is their weight W, and the
other rows are each class's weight, or else the weighted sum of the targets. In XGBoost the two rows
are H and G, the sums of the loss's second and first derivatives. There is a column for each cut.
"""

import math
from typing import Any, NamedTuple

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.compiled import inner

NAMES = ("error", "gini", "entropy", "squared", "gain")
ERROR, GINI, ENTROPY, SQUARED, GAIN = range(len(NAMES))

LIGHTEST = 1e-305  # stands in for a weight of 0, which cannot be divided by


class Criterion(NamedTuple):
    kind: int
    min_leaf: int = 1  # points that each side must have
    reg_lambda: float = 0.0  # these two are XGBoost's
    min_child_weight: float = 0.0

    @property
    def name(self) -> str:
        return NAMES[self.kind]


@inner
def is_for_classes(criterion: Criterion) -> bool:
    return criterion.kind != SQUARED and criterion.kind != GAIN


@inner
def gini(class_weight: float, weight: float) -> float:
    """One class's part of W·Σ p(1 − p), where p is its share of the weight."""
    return class_weight * (1 - class_weight / max(weight, LIGHTEST))


@inner
def entropy(class_weight: float, weight: float) -> float:
    """One class's part of −W·Σ p·log₂ p."""
    return -class_weight * math.log2(class_weight / weight) if class_weight > 0 else 0.0


@inner
def squared_error(total: float, weight: float) -> float:
    """Σ w(t − mean)² is Σ w·t² − (Σ w·t)²/W. No split changes the first term, so it is left out."""
    return -total * (total / max(weight, LIGHTEST))


@inner
def similarity(g: float, h: float, reg_lambda: float) -> float:
    return g * g / max(h + reg_lambda, 1e-100)


@inner
def error(sums: Floats, cut: Any, vote: int) -> Any:
    """The weight that one side gets wrong if it votes for that class."""
    return sums[0, cut] - sums[1 + vote, cut]


@inner
def least_error(left: Floats, right: Floats, cut: int) -> float:
    """A cut's error with the best votes. They must differ, or the rule is the constant one."""
    least = math.inf
    least_left, least_right = error(left, cut, 0), error(right, cut, 0)  # of the classes so far
    for k in range(1, len(left) - 1):  # pair each class with the best earlier one
        on_left, on_right = error(left, cut, k), error(right, cut, k)
        least = min(least, on_left + least_right, least_left + on_right)
        least_left, least_right = min(least_left, on_left), min(least_right, on_right)
    return float(least)


@inner
def heaviest_class(sums: Floats, cut: int) -> int:
    """The first of the classes with the most weight."""
    most = 0.0
    for k in range(1, len(sums)):
        most = max(most, sums[k, cut])
    vote = 0
    while sums[vote + 1, cut] < most - TIE * sums[0, cut]:
        vote += 1
    return vote


@inner
def votes_of(criterion: Criterion, left: Floats, right: Floats, cut: int) -> tuple[int, int]:
    """The classes that the two sides of a cut vote for."""
    if criterion.kind == ERROR:
        enough = least_error(left, right, cut) + TIE * (left[0, cut] + right[0, cut])
        for j in range(len(left) - 1):
            for k in range(len(left) - 1):
                if j != k and error(left, cut, j) + error(right, cut, k) <= enough:
                    return j, k
    return heaviest_class(left, cut), heaviest_class(right, cut)


@inner
def add_impurities(criterion: Criterion, sums: Floats, scores: Floats) -> None:
    """Add the impurity of each column of `sums` to its score."""
    weights = sums[0]
    for k in range(1, len(sums)):
        own = sums[k]
        if criterion.kind == GINI:
            for cut in range(len(scores)):
                scores[cut] += gini(own[cut], weights[cut])
        elif criterion.kind == ENTROPY:
            for cut in range(len(scores)):
                if scores[cut] < math.inf:  # logarithms are slow
                    scores[cut] += entropy(own[cut], weights[cut])
        elif criterion.kind == SQUARED:
            for cut in range(len(scores)):
                scores[cut] += squared_error(own[cut], weights[cut])
        elif criterion.kind == GAIN:
            for cut in range(len(scores)):
                scores[cut] -= similarity(own[cut], weights[cut], criterion.reg_lambda)
    if criterion.kind == ERROR:
        for cut in range(len(scores)):
            scores[cut] += error(sums, cut, heaviest_class(sums, cut))


@inner
def rate_cuts(criterion: Criterion, left: Floats, right: Floats, scores: Floats) -> None:
    """Score each cut from the sums on its two sides. One that is ruled out stays at infinity."""
    if criterion.kind == ERROR:
        for cut in range(len(scores)):
            scores[cut] += least_error(left, right, cut)
        return
    add_impurities(criterion, left, scores)
    add_impurities(criterion, right, scores)
    if criterion.min_child_weight > 0:
        for cut in range(len(scores)):
            is_light = min(left[0, cut], right[0, cut]) < criterion.min_child_weight
            scores[cut] += math.inf if is_light else 0.0

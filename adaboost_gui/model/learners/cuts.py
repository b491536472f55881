"""Rates every cut of one feature in a node, in one pass over its sorted points with running sums.

`amounts[k, point]` is what a point adds to row k of a criterion's sums. *Cut i* is the one just
after the node's i-th point in a feature's order. Points with a gap come last in that order.
"""

import math
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats, Points
from adaboost_gui.model.compiled import inner
from adaboost_gui.model.learners.criteria import LIGHTEST, Criterion, add_impurities, rate_cuts

GAPS_RIGHT, GAPS_LEFT = 0, 1


class Sums(NamedTuple):
    """The points' amounts, and room for their sums on each side of every cut."""

    amounts: Floats
    left: Floats
    right: Floats


@inner
def total(values: Floats, points: Points) -> float:
    result = 0.0
    for point in points:
        result += values[point]
    return result


@inner
def add_up(amounts: Floats, points: Points, sums: Floats) -> int:
    """Put the points' sums in the first column of `sums`. Return how many classes have weight."""
    classes = 0
    for k in range(len(amounts)):
        sums[k, 0] = total(amounts[k], points)
        classes += int(k > 0 and sums[k, 0] > 0)
    return classes


@inner
def running_sums(sums: Sums, points: Points, on_left: Points, on_right: Points) -> None:
    """Sum each side of every cut of `points`. Those `on_left` and `on_right` stay there.

    Each side is summed from its own end. As the total less the other, a light side would be lost.
    """
    for k in range(len(sums.amounts)):
        amounts = sums.amounts[k]
        left, right = total(amounts, on_left), total(amounts, on_right)
        for cut in range(len(points)):
            left += amounts[points[cut]]
            sums.left[k, cut] = left
            back = np.uint64(len(points) - 1 - cut)  # an index with no sign is the quicker
            sums.right[k, back] = right
            right += amounts[points[back]]


@inner
def threshold_sums(
    sums: Sums, points: Points, keys: Floats, side: int, min_leaf: int, scores: Floats
) -> int:
    """Sum the sides of "is it ≤ t?", with the gaps on one `side`. Return the number of cuts.

    Each cut's score starts at 0, or at infinity if a side would have too few points.
    With the gaps on the right, the last cut leaves them alone there: that is "is it missing?".
    """
    present = count_present(points, keys)
    gaps, nobody = points[present:], points[:0]
    on_left, on_right = (gaps, nobody) if side == GAPS_LEFT else (nobody, gaps)
    running_sums(sums, points[:present], on_left, on_right)
    for cut in range(present):
        left_size = len(on_left) + cut + 1
        is_allowed = min(left_size, len(points) - left_size) >= min_leaf
        scores[cut] = 0.0 if is_allowed else math.inf
    return present


@inner
def level_sums(sums: Sums, points: Points, keys: Floats, min_leaf: int, scores: Floats) -> int:
    """Sum the sides of "is it this level?", which is the cut after that level's last point.

    The level's `own` points go left. The `earlier` levels join the later ones on the right.
    """
    running_sums(sums, points, points[:0], points[:0])
    for k in range(len(sums.amounts)):
        earlier = own = 0.0
        size = 0
        for cut in range(len(points)):
            if cut > 0 and keys[points[cut]] != keys[points[cut - 1]]:
                earlier, own, size = earlier + own, 0.0, 0
            own += sums.amounts[k, points[cut]]
            size += 1
            sums.left[k, cut] = own
            sums.right[k, cut] += earlier
            scores[cut] = 0.0 if min(size, len(points) - size) >= min_leaf else math.inf
    return len(points)


@inner
def rate_feature(
    criterion: Criterion,
    sums: Sums,
    points: Points,
    keys: Floats,
    is_category: bool,
    has_repeats: bool,
    side: int,
    scores: Floats,
) -> float:
    """Score each of a feature's cuts, with the gaps on one `side`. Return the best score."""
    if is_category:
        cuts = level_sums(sums, points, keys, criterion.min_leaf, scores)
    else:
        cuts = threshold_sums(sums, points, keys, side, criterion.min_leaf, scores)
    if has_repeats:  # no question can part two equal values
        for cut in range(cuts - 1):
            scores[cut] += math.inf if keys[points[cut]] == keys[points[cut + 1]] else 0.0
    rate_cuts(criterion, sums.left, sums.right, scores[:cuts])
    best = math.inf
    for cut in range(cuts):
        best = min(best, scores[cut])
    return best


@inner
def count_present(points: Points, keys: Floats) -> int:
    """How many of the points have a value."""
    present = len(points)
    while present > 0 and math.isnan(keys[points[present - 1]]):
        present -= 1
    return present


@inner
def unsplit_score(criterion: Criterion, sums: Sums, points: Points) -> float:
    """The score of making no split. The points' sums are left in the first column of `left`."""
    add_up(sums.amounts, points, sums.left)
    score = sums.right[0][:1]  # room for one number
    score[0] = 0.0
    add_impurities(criterion, sums.left, score)
    return float(score[0])


@inner
def centre(
    weights: Floats, targets: Floats, points: Points, amounts: Floats
) -> tuple[float, float]:
    """Set the points' amounts to w and w·t, with t measured from the node's mean.

    That keeps small differences between large targets. Both are scaled so that no square overflows
    or vanishes. Return the node's squared error on that scale, and what 1 stands for on it.
    """
    weight = heaviest = origin = 0.0
    for point in points:
        weight += weights[point]
        if (
            weights[point] > heaviest
        ):  # measure from it first, so that light points keep their digits
            heaviest, origin = weights[point], targets[point]
    per_weight, mean, reach = 1 / max(weight, LIGHTEST), 0.0, 0.0
    for point in points:
        amounts[0, point] = share = weights[point] * per_weight
        mean += share * (targets[point] - origin)
        reach = max(reach, abs(targets[point] - origin))
    per_reach, squares = 1 / max(reach, LIGHTEST), 0.0
    for point in points:
        target = (targets[point] - origin - mean) * per_reach
        amounts[1, point] = amounts[0, point] * target
        squares += amounts[1, point] * target
    return squares, weight * reach * reach

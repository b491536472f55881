"""Finds a node's best split: rate every cut of every feature, and take the first of the best."""

import math
from typing import Any, NamedTuple

from adaboost_gui.model.arrays import TIE, Bools, Floats, Points
from adaboost_gui.model.compiled import inner
from adaboost_gui.model.learners.criteria import (
    ENTROPY,
    GAIN,
    SQUARED,
    Criterion,
    is_for_classes,
)
from adaboost_gui.model.learners.cuts import (
    GAPS_LEFT,
    GAPS_RIGHT,
    Sums,
    centre,
    count_present,
    rate_feature,
    total,
    unsplit_score,
)
from adaboost_gui.model.learners.nodes import MISSING

LEAST_GAIN = 1e-6  # for which XGBoost makes a split


class Features(NamedTuple):
    """The training set's features. Each array has a row or an entry for each."""

    values: Floats
    keys: Floats  # the values, each rounded up to a given threshold if the feature has those
    is_category: Bools
    is_given: Bools
    has_repeats: Bools  # among its keys


class Search(NamedTuple):
    """What one tree is fitted to, and room for the work.

    `order[j]` lists the points in order of feature j. A node owns the same stretch of every such
    list, from its `start` to its `end`.
    """

    features: Features
    criterion: Criterion
    order: Points
    weights: Floats
    targets: Floats
    sums: Sums
    scores: Floats  # (features, the gaps' side, cuts)
    best: Floats  # each feature's best score
    offered: Bools  # the features that the node may ask about


@inner
def find_split(search: Search, start: int, end: int, node: Any) -> bool:
    """Write the best question into `node`, and return True; or return False to leave it whole.

    This is the rule for ties. Of the rules that tie with the best, the lowest feature wins, then
    the lowest threshold or the first level, and making no split comes last. If the gaps could go
    either way, they go to the heavier side.
    """
    criterion, sums = search.criterion, search.sums
    points = search.order[0][start:end]
    spread, unit = 0.0, 1.0  # for squared error: the node's own, and what a score of 1 stands for
    if criterion.kind == SQUARED:
        spread, unit = centre(search.weights, search.targets, points, sums.amounts)
        if spread == 0:  # all its targets are equal
            return False
    unsplit = unsplit_score(criterion, sums, points)
    weight = sums.left[0, 0]  # where `unsplit_score` leaves it

    least = math.inf
    for j in range(len(search.order)):
        search.best[j] = _best_score(search, j, start, end) if search.offered[j] else math.inf
        least = min(least, search.best[j])
    if least == math.inf:
        return False

    # Scores tie if they differ by no more than rounding could make them.
    tie = TIE * (weight if is_for_classes(criterion) else spread)
    if criterion.kind == ENTROPY:
        tie *= math.log2(len(sums.amounts) - 1)
    if criterion.kind == GAIN:
        tie = TIE * -least
    fall = unsplit - least
    if fall < -tie or (criterion.kind == GAIN and fall <= LEAST_GAIN + tie):
        return False

    enough = min(least, unsplit) + tie
    j = 0
    while search.best[j] > enough:
        j += 1
    _write_question(search, j, search.order[j][start:end], enough, node)
    node["fall"] = fall * unit if fall > tie else 0.0
    return True


@inner
def _best_score(search: Search, j: int, start: int, end: int) -> float:
    """Rate all the cuts of feature j. If the node has gaps in it, try them on both sides."""
    features = search.features
    points, keys = search.order[j][start:end], features.keys[j]
    has_gaps = math.isnan(keys[points[-1]])
    best = math.inf
    for side in range(GAPS_RIGHT, 1 + (GAPS_LEFT if has_gaps else GAPS_RIGHT)):
        score = rate_feature(
            search.criterion,
            search.sums,
            points,
            keys,
            features.is_category[j],
            features.has_repeats[j],
            side,
            search.scores[j, side],
        )
        best = min(best, score)
    return best


@inner
def _write_question(search: Search, j: int, points: Points, enough: float, node: Any) -> None:
    """Write into `node` the first cut of feature j whose score is low `enough`."""
    features, keys = search.features, search.features.keys[j]
    present = count_present(points, keys)
    with_gaps_right = search.scores[j, GAPS_RIGHT]
    with_gaps_left = search.scores[j, GAPS_LEFT] if present < len(points) else with_gaps_right
    cut = 0
    while min(with_gaps_right[cut], with_gaps_left[cut]) > enough:
        cut += 1

    node["feature"], node["is_level"] = j, features.is_category[j]
    low = keys[points[cut]]
    if features.is_category[j]:
        node["threshold"], node["gaps_right"] = low, True
    elif cut == present - 1:  # it parts the gaps from the rest. As a question, gaps answer yes.
        node["threshold"], node["gaps_right"] = MISSING, False
    else:
        node["threshold"] = low if features.is_given[j] else midpoint(low, keys[points[cut + 1]])
        if max(with_gaps_right[cut], with_gaps_left[cut]) > enough:
            node["gaps_right"] = with_gaps_right[cut] <= enough
        else:  # either side would do
            left = total(search.weights, points[: cut + 1])
            right = total(search.weights, points[cut + 1 : present])
            node["gaps_right"] = not is_heavier(left, right)


@inner
def midpoint(low: Any, high: Any) -> Any:
    """The threshold between two values, or between two arrays of them."""
    middle = low / 2 + high / 2  # low + high could overflow
    is_between = (low <= middle) & (middle < high)  # between adjacent floats it may round up
    return is_between * middle + (1 - is_between) * low


@inner
def is_heavier(left: Any, right: Any) -> Any:
    """Whether the left side is the heavier. Of equal sides, the right one counts as heavier."""
    return left - right > TIE * (left + right)


@inner
def offer_features(search: Search, start: int, end: int, lots: Floats, offers: int) -> None:
    """Offer the features that can cut the node. In a forest, each also draws one of the `lots`."""
    for j in range(len(search.order)):
        keys, points = search.features.keys[j], search.order[j]
        first, last = keys[points[start]], keys[points[end - 1]]  # gaps come last
        search.offered[j] = not math.isnan(first) and (math.isnan(last) or first < last)
    if len(lots) > 0:
        keep_lowest(search.offered, lots, offers)


@inner
def keep_lowest(offered: Bools, lots: Floats, offers: int) -> None:
    """Of the `offered` features, keep the `offers` whose lots are the lowest."""
    highest = -1.0  # of the lots that are kept
    for _ in range(offers):  # each turn finds the next lot up
        following = math.inf
        for j in range(len(lots)):
            following = min(following, lots[j] if offered[j] & (lots[j] > highest) else math.inf)
        highest = following
    for j in range(len(lots)):
        offered[j] &= lots[j] <= highest

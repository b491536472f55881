"""Grows a tree: split the root at its best cut, share its points out, and do the same to each half.

`order[feature]` lists the points in order of that feature. A node owns the same stretch of every
such list, from `start` to `end`, and within it the points stay sorted.
"""

import math
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints, Points
from adaboost_gui.model.compiled import compiled, inner
from adaboost_gui.model.learners.criteria import (
    ENTROPY,
    GAIN,
    SQUARED,
    Criterion,
    heaviest_class,
    votes_of,
)
from adaboost_gui.model.learners.nodes import MISSING, NODE, Nodes, child_for, make_leaf
from adaboost_gui.model.learners.search import (
    GAPS_LEFT,
    GAPS_RIGHT,
    Sums,
    centre,
    first_good_cut,
    midpoint,
    rate_feature,
    total,
    unsplit_score,
)

LEAST_GAIN = 1e-6  # for which XGBoost makes a split
_NONE = np.uint64(0)  # a count with no sign, which is the quicker as an index


class Features(NamedTuple):
    """The training set's features. Each array has a row or an entry for each."""

    values: Floats
    keys: Floats  # the values; or with given thresholds, the first that each is at or below
    is_category: Bools
    is_given: Bools
    has_repeats: Bools  # among its keys


class _Task(NamedTuple):
    features: Features
    criterion: Criterion
    order: Points
    weights: Floats
    targets: Floats
    sums: Sums
    scores: Floats  # (features, the gaps' side, cuts)
    best: Floats  # each feature's best score
    offered: Bools


@compiled(changes=("order", "amounts"))
def grow(
    features: Features,
    criterion: Criterion,
    order: Points,
    amounts: Floats,
    weights: Floats,
    targets: Floats,
    depth: int,
    lots: Floats,
    offers: int,
) -> tuple[Nodes, Ints]:
    """The tree's nodes, and the class that each leaf votes for.

    In a forest, each node is offered the `offers` features with the lowest of its random `lots`.
    """
    width, size = order.shape
    sums = Sums(amounts, np.empty(amounts.shape), np.empty(amounts.shape))
    scores, offered = np.empty((width, 2, size)), np.empty(width, np.bool_)
    task = _Task(
        features, criterion, order, weights, targets, sums, scores, np.empty(width), offered
    )
    most = 2 * min(size, 1 << min(depth, 40))
    nodes = np.empty(most, NODE)
    start, end = np.empty(most, np.intp), np.empty(most, np.intp)
    votes, level = np.empty(most, np.intp), np.empty(most, np.intp)
    goes_on = np.empty(most, np.bool_)
    is_right, spare = np.empty(len(weights), np.bool_), np.empty(size, np.uint32)

    make_leaf(nodes, 0, 0)
    start[0], end[0], votes[0], level[0] = 0, size, 0, 0
    count = waiting = 1
    for steps_left in range(depth - 1, -1, -1):
        first_child = count
        for place in range(waiting):
            index = level[place]
            low, high = start[index], end[index]
            _offer(task, low, high, lots[place : width * waiting : waiting], offers)
            if not _find_split(task, low, high, nodes, index):
                if criterion.kind < SQUARED:
                    votes[index] = heaviest_class(sums.left, 0)
                continue
            nodes[index]["left"] = count
            make_leaf(nodes, count, depth - steps_left)
            make_leaf(nodes, count + 1, depth - steps_left)
            votes[count] = votes[count + 1] = 0
            if steps_left > 0 or criterion.kind < SQUARED:
                lists = order if steps_left > 0 else order[:1]  # leaves need no sorting
                middle = _partition(features, nodes, index, lists, low, high, is_right, spare)
                start[count], end[count], start[count + 1], end[count + 1] = (
                    low,
                    middle,
                    middle,
                    high,
                )
                goes_on[count] = _is_mixed(task, order[0][low:middle], sums.left)
                goes_on[count + 1] = _is_mixed(task, order[0][middle:high], sums.right)
            if criterion.kind < SQUARED:
                votes[count], votes[count + 1] = votes_of(criterion, sums.left, sums.right, 0)
            count += 2

        lots = lots[width * waiting :]
        waiting = 0
        for side in range(2 if steps_left > 0 else 0):  # the left children, and then the right ones
            for child in range(first_child + side, count, 2):
                if goes_on[child]:
                    level[waiting] = child
                    waiting += 1
    leaves = _number_leaves(nodes, votes, start, level)
    return nodes[:count].copy(), level[:leaves]


@inner
def _find_split(task: _Task, start: int, end: int, nodes: Nodes, index: int) -> bool:
    """Give a node its best question, unless it is better left whole.

    This is the rule for ties. Of the rules within `TIE` of the best, the lowest feature wins, then
    the lowest threshold or the first level, and making no split comes last.
    """
    features, criterion, sums = task.features, task.criterion, task.sums
    points = task.order[0][start:end]
    scale, unit = 0.0, 1.0  # what a tie is small beside, and what a score of 1 stands for
    if criterion.kind == SQUARED:
        scale, unit = centre(task.weights, task.targets, points, sums.amounts)
        if scale == 0:
            return False
    unsplit = unsplit_score(criterion, sums, points)
    if criterion.kind < SQUARED:
        scale = sums.left[0, 0] * (
            math.log2(len(sums.left) - 1) if criterion.kind == ENTROPY else 1
        )

    least = math.inf
    for j in range(len(task.order)):
        task.best[j] = _rate(task, j, start, end) if task.offered[j] else math.inf
        least = min(least, task.best[j])
    if criterion.kind == GAIN:
        scale = -least
        is_split = unsplit - least > LEAST_GAIN + TIE * scale and least < math.inf
    else:
        is_split = least <= unsplit + TIE * scale
    if not is_split:
        unsplit_score(criterion, sums, points)  # leave the node's own sums, for its vote
        return False

    enough = min(least, unsplit) + TIE * scale
    j = 0
    while task.best[j] > enough:
        j += 1
    points, keys = task.order[j][start:end], features.keys[j]
    cut, gaps_left = first_good_cut(points, keys, task.weights, task.scores[j], enough)
    low, high = keys[points[cut]], keys[points[min(cut + 1, len(points) - 1)]]
    node = nodes[index]
    node["feature"], node["is_level"] = j, features.is_category[j]
    node["fall"] = (unsplit - least) * unit if unsplit - least > TIE * scale else 0.0
    if math.isnan(high):
        node["threshold"], node["gaps_right"] = MISSING, False
    else:
        is_named = features.is_category[j] or features.is_given[j]
        node["threshold"] = low if is_named else midpoint(low, high)
        node["gaps_right"] = features.is_category[j] or not gaps_left
    return True


@inner
def _rate(task: _Task, j: int, start: int, end: int) -> float:
    """The best score of feature j, with any gaps tried on both sides."""
    features = task.features
    points, keys = task.order[j][start:end], features.keys[j]
    kind = features.is_category[j], features.has_repeats[j]
    best = math.inf
    for side in range(1 + (GAPS_LEFT if math.isnan(keys[points[-1]]) else GAPS_RIGHT)):
        scores = task.scores[j, side]
        best = min(best, rate_feature(task.criterion, task.sums, points, keys, *kind, side, scores))
    return best


@inner
def _offer(task: _Task, start: int, end: int, lots: Floats, offers: int) -> None:
    """Offer the features that can cut the node: in a forest, only those with the lowest lots."""
    for j in range(len(task.order)):
        keys, points = task.features.keys[j], task.order[j]
        first = keys[points[start]]
        task.offered[j] = first != keys[points[end - 1]] and not math.isnan(first)
    if len(lots) > 0:
        keep_lowest(task.offered, lots, offers)


@inner
def keep_lowest(offered: Bools, lots: Floats, offers: int) -> None:
    highest = -1.0
    for _ in range(offers):
        following = math.inf
        for j in range(len(lots)):
            following = min(following, lots[j] if offered[j] & (lots[j] > highest) else math.inf)
        highest = following
    for j in range(len(lots)):
        offered[j] &= lots[j] <= highest


@inner
def _partition(
    features: Features,
    nodes: Nodes,
    index: int,
    order: Points,
    start: int,
    end: int,
    is_right: Bools,
    spare: Points,
) -> int:
    """Move the points that go left to the front of the node's stretch. Return where they end."""
    node = nodes[index]
    values = features.values[node["feature"]]
    for point in order[0][start:end]:
        is_right[point] = child_for(node, values[point]) != node["left"]
    lefts = _NONE
    for j in range(len(order)):
        points = order[j][start:end]
        lefts = rights = _NONE
        for i in range(len(points)):  # write to both and advance one, as an `if` would be slow here
            point = points[lefts] = spare[rights] = points[i]
            lefts, rights = (
                lefts + np.uint64(not is_right[point]),
                rights + np.uint64(is_right[point]),
            )
        behind = points[lefts:]
        for i in range(len(behind)):
            behind[i] = spare[i]
    return start + int(np.intp(lefts))


@inner
def _is_mixed(task: _Task, points: Points, sums: Floats) -> bool:
    """Whether a new node has two classes, or for numbers two points. Note its classes' `sums`."""
    if task.criterion.kind >= SQUARED:
        return len(points) > 1
    classes = 0
    for k in range(len(sums)):
        sums[k, 0] = total(task.sums.amounts[k], points)
        classes += int(k > 0 and sums[k, 0] > 0)
    return classes > 1


@inner
def _number_leaves(nodes: Nodes, votes: Ints, stack: Ints, leaf_votes: Ints) -> int:
    """Number the leaves from the left, list their votes in that order, and count them."""
    stack[0], waiting, leaves = 0, 1, 0
    while waiting > 0:
        waiting -= 1
        index = stack[waiting]
        left = int(nodes[index]["left"])
        if left == index:
            nodes[index]["leaf"], leaf_votes[leaves] = leaves, votes[index]
            leaves += 1
        else:
            stack[waiting], stack[waiting + 1] = left + 1, left
            waiting += 2
    return leaves

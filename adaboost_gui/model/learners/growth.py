"""Grows a tree: split the root, share its points between its children, and split those in turn."""

from typing import Any, NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints, Points
from adaboost_gui.model.compiled import compiled, inner
from adaboost_gui.model.learners.criteria import (
    Criterion,
    heaviest_class,
    is_for_classes,
    votes_of,
)
from adaboost_gui.model.learners.cuts import Sums, add_up
from adaboost_gui.model.learners.nodes import NODE, Nodes, child_for, make_leaf
from adaboost_gui.model.learners.search import Features, Search, find_split, offer_features


class _Tree(NamedTuple):
    """A tree as it grows. The first five arrays have an entry for each node."""

    nodes: Nodes
    start: Ints  # of its stretch of `Search.order`
    end: Ints
    votes: Ints
    is_mixed: Bools  # it has two classes, or for numbers two points, and so may be split
    goes_right: Bools  # for each point, while its node is shared out
    spare: Points  # room for those that do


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
    most = 2 * min(size, 1 << min(depth, 40))  # nodes
    sums = Sums(amounts, np.empty(amounts.shape), np.empty(amounts.shape))
    scores, best, offered = np.empty((width, 2, size)), np.empty(width), np.empty(width, np.bool_)
    search = Search(features, criterion, order, weights, targets, sums, scores, best, offered)
    tree = _Tree(
        np.empty(most, NODE),
        np.empty(most, np.intp),
        np.empty(most, np.intp),
        np.empty(most, np.intp),
        np.empty(most, np.bool_),
        np.empty(len(weights), np.bool_),
        np.empty(size, np.uint32),
    )
    queue = np.empty(most, np.intp)  # the nodes of one depth that wait to be split

    _add_leaf(tree, 0, 0, 0, size)
    queue[0], waiting, count = 0, 1, 1
    for reached in range(depth):
        first_child = count
        for position in range(waiting):
            index = queue[position]
            start, end = tree.start[index], tree.end[index]
            # One depth's lots are a table with a row for each feature and a column for each node.
            own_lots = lots[position : width * waiting : waiting]
            offer_features(search, start, end, own_lots, offers)
            if find_split(search, start, end, tree.nodes[index]):
                _add_children(search, tree, index, count, reached + 1 == depth)
                count += 2
            elif is_for_classes(criterion):
                add_up(amounts, order[0][start:end], sums.left)
                tree.votes[index] = heaviest_class(sums.left, 0)
        lots = lots[width * waiting :]
        waiting = _queue_children(tree, first_child, count, queue)
        if waiting == 0:
            break

    leaf_votes = np.empty(count // 2 + 1, np.intp)
    _number_leaves(tree, queue, leaf_votes)
    return tree.nodes[:count].copy(), leaf_votes


@inner
def _add_leaf(tree: _Tree, index: int, depth: int, start: int, end: int) -> None:
    make_leaf(tree.nodes, index, depth)
    tree.start[index], tree.end[index] = start, end
    tree.votes[index], tree.is_mixed[index] = 0, end - start > 1


@inner
def _add_children(search: Search, tree: _Tree, index: int, left: int, are_last: bool) -> None:
    """Give a node that has its question two leaves, at `left` and `left` + 1."""
    node, start, end = tree.nodes[index], tree.start[index], tree.end[index]
    node["left"] = left
    has_classes = is_for_classes(search.criterion)
    middle = start
    if not are_last:
        middle = _partition(search.features, tree, node, search.order, start, end)
    elif has_classes:  # one list is enough to count the votes
        middle = _partition(search.features, tree, node, search.order[:1], start, end)
    _add_leaf(tree, left, int(node["depth"]) + 1, start, middle)
    _add_leaf(tree, left + 1, int(node["depth"]) + 1, middle, end)
    if has_classes:
        sums, points = search.sums, search.order[0]
        tree.is_mixed[left] = add_up(sums.amounts, points[start:middle], sums.left) > 1
        tree.is_mixed[left + 1] = add_up(sums.amounts, points[middle:end], sums.right) > 1
        tree.votes[left], tree.votes[left + 1] = votes_of(
            search.criterion, sums.left, sums.right, 0
        )


@inner
def _partition(
    features: Features, tree: _Tree, node: Any, order: Points, start: int, end: int
) -> int:
    """Move the points that go left to the front of the node's stretch, and return where they end.

    Each side keeps its order, so nothing ever has to be sorted again.
    """
    values = features.values[node["feature"]]
    for point in order[0][start:end]:
        tree.goes_right[point] = child_for(node, values[point]) != node["left"]
    lefts = np.uint64(0)
    for j in range(len(order)):
        points = order[j][start:end]
        lefts = rights = np.uint64(0)  # an index with no sign is the quicker
        for i in range(len(points)):  # write to both and advance one, as an `if` would be slow here
            point = points[i]
            points[lefts], tree.spare[rights] = point, point
            is_right = tree.goes_right[point]
            lefts += np.uint64(not is_right)
            rights += np.uint64(is_right)
        behind = points[lefts:]
        for i in range(len(behind)):
            behind[i] = tree.spare[i]
    return start + int(np.intp(lefts))


@inner
def _queue_children(tree: _Tree, first: int, end: int, queue: Ints) -> int:
    """Queue the new nodes that are mixed, and count them.

    The left children go first. That order decides which of a forest's lots each node gets.
    """
    waiting = 0
    for side in range(2):
        for child in range(first + side, end, 2):
            if tree.is_mixed[child]:
                queue[waiting] = child
                waiting += 1
    return waiting


@inner
def _number_leaves(tree: _Tree, stack: Ints, leaf_votes: Ints) -> None:
    """Number the leaves from the left, and list their votes in that order."""
    stack[0], waiting, leaves = 0, 1, 0
    while waiting > 0:
        waiting -= 1
        index = stack[waiting]
        left = int(tree.nodes[index]["left"])
        if left == index:  # only a leaf leads to itself
            tree.nodes[index]["leaf"], leaf_votes[leaves] = leaves, tree.votes[index]
            leaves += 1
        else:
            stack[waiting], stack[waiting + 1] = left + 1, left
            waiting += 2

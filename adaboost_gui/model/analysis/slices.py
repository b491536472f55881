"""A tree as it looks on the axes in view: boxes, and the cuts between them."""

import math
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.cache import RunCache
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.lanes import Lane
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Leaf, Node, Split, as_tree, stump
from adaboost_gui.model.rounds import Member

_Corner = tuple[float, ...]


class Slice(NamedTuple):
    """A leaf that the slice misses has no box, and one for "is not this level" can have two."""

    leaves: list[int]  # the one that each box belongs to
    boxes: Floats  # low < place ≤ high, shaped (boxes, low or high, axes)
    cuts: Floats  # as boxes that are flat along one axis: in a plane, line segments


def slice_of(tree: Learner, axes: Axes, whole: bool = False) -> Slice:
    """Slice a tree through the axes' anchor. With `whole`, project every leaf onto them instead."""
    leaves: list[int] = []
    boxes: list[tuple[_Corner, _Corner]] = []
    cuts: list[tuple[_Corner, _Corner]] = []

    def visit(node: Node, low: _Corner, high: _Corner) -> None:
        if isinstance(node, Leaf):
            leaves.append(node.number)
            boxes.append((low, high))
        elif node.feature in axes.features:
            axis = axes.features.index(node.feature)
            for start, end, child in _bands(node, len(axes.levels_along(axis)), axes.lanes[axis]):
                start, end = max(start, low[axis]), min(end, high[axis])
                if start < end:
                    visit(child, _with(low, axis, start), _with(high, axis, end))
                if start < end < high[axis]:
                    cuts.append((_with(low, axis, end), _with(high, axis, end)))
        elif whole:
            visit(node.left, low, high)
            visit(node.right, low, high)
        else:
            visit(
                node.right if node.goes_right(axes.anchor[node.feature]) else node.left, low, high
            )

    count = len(axes.features)
    visit(as_tree(tree).root, (-math.inf,) * count, (math.inf,) * count)
    return Slice(leaves, np.array(boxes), np.array(cuts).reshape(-1, 2, count))


def kept_slice(member: Member, axes: Axes, cache: RunCache) -> Slice:
    """A member's slice, from a cache that is for those axes."""
    table = as_tree(member.learner).table
    if len(table) == 3:
        return _slice_of_stump(cast(Any, table.item(0))[:5], axes)
    return cache.latest(member, None, lambda: slice_of(member.learner, axes))


@lru_cache(maxsize=2048)
def _slice_of_stump(root: tuple[float, int, int, bool, bool], axes: Axes) -> Slice:
    """The same stumps come again and again, within a run and from frame to frame of a drag."""
    threshold, feature, _, is_level, gaps_right = root
    return slice_of(stump(feature, threshold, (0, 1), len(axes.anchor), is_level, gaps_right), axes)


def _bands(split: Split, levels: int, lane: Lane | None) -> list[tuple[float, float, Node]]:
    """The stretches of the split's own axis, with the child that each leads to."""
    at = split.threshold
    if lane:
        at = max(at, lane.edge)
    if lane and split.gaps_right and at == lane.edge:
        return [(-math.inf, math.inf, split.right)]
    if lane and split.gaps_right:
        edge = lane.edge
        return [(-math.inf, edge, split.right), (edge, at, split.left), (at, math.inf, split.right)]
    if not split.is_level:
        return [(-math.inf, at, split.left), (at, math.inf, split.right)]
    low, high = (at - 0.5 if at > 0 else -math.inf), (at + 0.5 if at < levels - 1 else math.inf)
    return [(-math.inf, low, split.right), (low, high, split.left), (high, math.inf, split.right)]


def _with(corner: _Corner, axis: int, value: float) -> _Corner:
    return (corner[0], value) if axis else (value, *corner[1:])  # there are two axes at most

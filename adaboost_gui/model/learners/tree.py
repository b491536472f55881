"""The weak learner: a decision tree. A stump has one split, and the constant rule has none."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Learner


class Leaf(NamedTuple):
    number: int  # leaves are numbered from the left


class Split(NamedTuple):
    """x[feature] ≤ threshold goes left."""

    feature: int
    threshold: float
    left: "Node"
    right: "Node"


Node = Leaf | Split
Corner = tuple[float, ...]
_TWO_LEAVES = Leaf(0), Leaf(1)


@dataclass(frozen=True)
class Tree(Learner):
    root: Node

    def leaves_of(self, x: Floats) -> Ints:
        root = self.root
        if isinstance(root, Split) and len(self.votes) == 2:
            return (x[:, root.feature] > root.threshold).astype(np.intp)
        if isinstance(root, Leaf) or len(x) == 0:
            return np.zeros(len(x), dtype=np.intp)
        # All the points go down together, a level at a time. A leaf leads back to itself.
        features, thresholds, first_child, numbers, depth = self._table
        values, rows = x.ravel(order="F"), np.arange(len(x))
        offsets, at = features * len(x), 1 + (x[:, root.feature] > root.threshold)
        for _ in range(depth - 1):
            goes_right = values.take(offsets.take(at) + rows) > thresholds.take(at)
            at = first_child.take(at) + goes_right
        return numbers.take(at)

    @cached_property
    def _table(self) -> tuple[Ints, Floats, Ints, Ints, int]:
        """The nodes, level by level, as arrays; and the tree's depth."""
        nodes, depths, table = [self.root], [0], []
        for index, node in enumerate(nodes):  # the list grows as it is read
            if isinstance(node, Leaf):
                table.append((0, math.inf, index, node.number))
            else:
                table.append((node.feature, node.threshold, len(nodes), 0))
                nodes += node.left, node.right
                depths += [depths[index] + 1] * 2
        features, thresholds, first_child, numbers = map(np.array, zip(*table, strict=True))
        return features, thresholds, first_child, numbers, depths[-1]

    def walk(self) -> Iterator[tuple[Node, Corner, Corner]]:
        """Every node, from the left, with the box low < x ≤ high that reaches it."""
        return _walk(self.root, (-math.inf,) * self.dimensions, (math.inf,) * self.dimensions)

    @cached_property
    def leaf_boxes(self) -> Floats:
        """The box of each leaf, shaped (leaves, low or high, features)."""
        return np.array([(low, high) for node, low, high in self.walk() if isinstance(node, Leaf)])

    @cached_property
    def split_boxes(self) -> Floats:
        """Each split as a box that is flat along its feature: in 2D, a line segment."""
        boxes = [
            (_cut(low, node), _cut(high, node))
            for node, low, high in self.walk()
            if isinstance(node, Split)
        ]
        return np.array(boxes).reshape(-1, 2, self.dimensions)


def as_tree(learner: Learner) -> Tree:
    """Narrow the type, in code that is reached only where the learners are trees."""
    assert isinstance(learner, Tree)
    return learner


def stump(feature: int, threshold: float, votes: tuple[int, int], dimensions: int) -> Tree:
    return Tree(votes, dimensions, Split(feature, threshold, *_TWO_LEAVES))


def constant_rule(vote: int, dimensions: int) -> Tree:
    return Tree((vote,), dimensions, Leaf(0))


def _walk(node: Node, low: Corner, high: Corner) -> Iterator[tuple[Node, Corner, Corner]]:
    yield node, low, high
    if isinstance(node, Split):
        yield from _walk(node.left, low, _cut(high, node))
        yield from _walk(node.right, _cut(low, node), high)


def _cut(corner: Corner, split: Split) -> Corner:
    return (*corner[: split.feature], split.threshold, *corner[split.feature + 1 :])

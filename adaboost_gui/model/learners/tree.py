"""The weak learner: a decision tree. A stump has one split, and the constant rule has none."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Learner


@dataclass(frozen=True, slots=True)
class Leaf:
    number: int  # leaves are numbered from the left


@dataclass(frozen=True, slots=True)
class Split:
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
    votes: tuple[int, ...]
    dimensions: int

    def leaves_of(self, x: Floats) -> Ints:
        root = self.root
        if isinstance(root, Split) and len(self.votes) == 2:
            return (x[:, root.feature] > root.threshold).astype(np.intp)
        leaves = np.zeros(len(x), dtype=np.intp)
        if isinstance(root, Split):
            _send_down(root, x, np.arange(len(x)), leaves)
        return leaves

    def walk(self) -> Iterator[tuple[Node, Corner, Corner]]:
        """Every node, from the left, with the box low < x ≤ high that reaches it."""
        return _walk(self.root, (-math.inf,) * self.dimensions, (math.inf,) * self.dimensions)

    @cached_property
    def leaf_boxes(self) -> Floats:
        """Shaped (leaves, low or high, features)."""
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
    """For code that is reached only where the learners are trees."""
    assert isinstance(learner, Tree)
    return learner


def stump(feature: int, threshold: float, votes: tuple[int, int], dimensions: int) -> Tree:
    return Tree(Split(feature, threshold, *_TWO_LEAVES), votes, dimensions)


def _send_down(node: Node, x: Floats, rows: Ints, leaves: Ints) -> None:
    if isinstance(node, Leaf):
        leaves[rows] = node.number
        return
    goes_left = x[rows, node.feature] <= node.threshold
    _send_down(node.left, x, rows[goes_left], leaves)
    _send_down(node.right, x, rows[~goes_left], leaves)


def _walk(node: Node, low: Corner, high: Corner) -> Iterator[tuple[Node, Corner, Corner]]:
    yield node, low, high
    if isinstance(node, Split):
        yield from _walk(node.left, low, _cut(high, node))
        yield from _walk(node.right, _cut(low, node), high)


def _cut(corner: Corner, split: Split) -> Corner:
    return (*corner[: split.feature], split.threshold, *corner[split.feature + 1 :])

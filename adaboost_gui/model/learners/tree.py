"""The weak learner: a decision tree. A stump has one split, and the constant rule has none."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.learners.base import Learner


class Leaf(NamedTuple):
    number: int  # leaves are numbered from the left


class Split(NamedTuple):
    """A question. Yes goes left: x[feature] ≤ threshold, or for a category, that it is a level."""

    feature: int
    threshold: float  # for a category feature, the level's number
    left: "Node"
    right: "Node"
    is_level: bool = False

    def goes_right(self, values: Any) -> Any:
        """Whether the answer is no, for one value of its feature or an array of them."""
        return values != self.threshold if self.is_level else values > self.threshold


Node = Leaf | Split
PURE_DEPTH = 200  # "until the leaves are pure". Code that walks a tree needs some limit.
_TWO_LEAVES = Leaf(0), Leaf(1)


@dataclass(frozen=True)
class Tree(Learner):
    root: Node

    def leaves_of(self, x: Floats) -> Ints:
        root = self.root
        if isinstance(root, Split) and len(self.votes) == 2:
            return np.asarray(root.goes_right(x[:, root.feature]), dtype=np.intp)
        if isinstance(root, Leaf) or len(x) == 0:
            return np.zeros(len(x), dtype=np.intp)
        # All the points go down together, a level at a time. A leaf leads back to itself.
        features, thresholds, is_level, first_child, numbers, depth = self._table
        values, rows = x.ravel(order="F"), np.arange(len(x))
        offsets, at = features * len(x), 1 + root.goes_right(x[:, root.feature])
        has_levels = is_level.any()
        for _ in range(depth - 1):
            asked, threshold = values.take(offsets.take(at) + rows), thresholds.take(at)
            goes_right = asked > threshold
            if has_levels:
                goes_right |= is_level.take(at) & (asked < threshold)
            at = first_child.take(at) + goes_right
        return np.asarray(numbers.take(at))

    @cached_property
    def nodes(self) -> list[Node]:
        """Every node, a level at a time from the root."""
        nodes = [self.root]
        for node in nodes:  # the list grows as it is read
            if isinstance(node, Split):
                nodes += node.left, node.right
        return nodes

    @cached_property
    def features(self) -> tuple[int, ...]:
        """The features that it asks about, those nearest the root first."""
        return tuple(dict.fromkeys(node.feature for node in self.nodes if isinstance(node, Split)))

    @cached_property
    def _table(self) -> tuple[Ints, Floats, Bools, Ints, Ints, int]:
        """The nodes as arrays, and the tree's depth."""
        depths, table = [0], []
        for index, node in enumerate(self.nodes):
            if isinstance(node, Leaf):
                table.append((0, math.inf, False, index, node.number))
            else:
                table.append((node.feature, node.threshold, node.is_level, len(depths), 0))
                depths += [depths[index] + 1] * 2
        features, thresholds, is_level, first_child, numbers = map(
            np.array, zip(*table, strict=True)
        )
        return features, thresholds, is_level, first_child, numbers, depths[-1]


def leaves_under(node: Node) -> range:
    """The numbers of the leaves that a node leads to."""
    first = last = node
    while isinstance(first, Split):
        first = first.left
    while isinstance(last, Split):
        last = last.right
    return range(first.number, last.number + 1)


def level_asked(split: Split, levels: Levels) -> str | None:
    """The name of the level that a split asks for; None if it compares a number."""
    own = levels[split.feature]
    return own[int(split.threshold)] if own else None


def as_tree(learner: Learner) -> Tree:
    """Narrow the type, in code that is reached only where the learners are trees."""
    assert isinstance(learner, Tree)
    return learner


def stump(
    feature: int, threshold: float, votes: tuple[int, int], dimensions: int, is_level: bool = False
) -> Tree:
    return Tree(votes, dimensions, Split(feature, threshold, *_TWO_LEAVES, is_level))


def constant_rule(vote: int, dimensions: int) -> Tree:
    return Tree((vote,), dimensions, Leaf(0))

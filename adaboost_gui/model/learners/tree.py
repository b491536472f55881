"""The weak learner: a decision tree. A stump has one split, and the constant rule has none."""

import math
from collections import deque
from dataclasses import dataclass, fields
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

    def __getstate__(self) -> dict[str, Any]:
        """List the nodes for pickle, which would overflow the stack in a deep tree."""
        flat = [
            node._replace(left=Leaf(0), right=Leaf(0)) if isinstance(node, Split) else node
            for node in self.nodes
        ]
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"root": flat}

    def __setstate__(self, state: dict[str, Any]) -> None:
        built = deque[Node]()
        for node in reversed(state["root"]):
            if isinstance(node, Split):
                node = node._replace(right=built.popleft(), left=built.popleft())
            built.append(node)
        self.__dict__.update(state, root=built.pop())

    def leaves_of(self, x: Floats) -> Ints:
        root = self.root
        leaves = len(self.votes)
        if isinstance(root, Leaf) or len(x) == 0:
            return np.zeros(len(x), dtype=np.intp)
        if leaves == 2:
            return np.asarray(root.goes_right(x[:, root.feature]), dtype=np.intp)
        if leaves <= min(8 + len(x) // 200, 80):  # bytes are so quick that this beats walking
            return np.asarray(_reached(root, x, PURE_DEPTH, []), dtype=np.intp)
        return self._leaves_by_walking(x)

    def _leaves_by_walking(self, x: Floats) -> Ints:
        """Take all the points down together, a level at a time. A leaf leads back to itself."""
        features, thresholds, is_level, first_child, numbers, depth = self._table
        values = x.ravel(order="F")
        offsets = features * len(x)
        has_levels = is_level.any()
        asked_of_all = min(1 + len(x) // 3000, 5)
        ends = list[Node]()
        reached = np.asarray(_reached(self.root, x, asked_of_all, ends), dtype=np.intp)
        top = {id(node): index for index, node in enumerate(self.nodes[: 2 << asked_of_all])}
        rows = np.arange(len(x))
        at = np.array([top[id(node)] for node in ends]).take(reached)
        for step in range(asked_of_all + 1, depth + 1):
            asked = values.take(offsets.take(at) + rows)
            threshold = thresholds.take(at)
            goes_right = asked > threshold
            if has_levels:
                goes_right |= is_level.take(at) & (asked < threshold)
            at = first_child.take(at) + goes_right
            if step > 8 and step % 4 == 0:  # leave behind the points that have arrived
                reached[rows] = at
                going = (first_child.take(at) != at).nonzero()[0]
                rows = rows.take(going)
                at = at.take(going)
        reached[rows] = at
        return np.asarray(numbers.take(reached))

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
        depths = [0]
        table = []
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


def _reached(node: Node, x: Floats, depth: int, ends: list[Node]) -> Any:
    """Where each point is after `depth` questions: a byte that indexes `ends`, which this fills.

    It asks every question of every point. The ends on the right have the higher numbers.
    """
    if isinstance(node, Leaf) or depth == 0:
        ends.append(node)
        return len(ends) - 1
    left, right = (_reached(child, x, depth - 1, ends) for child in (node.left, node.right))
    reached = node.goes_right(x[:, node.feature]).view(np.uint8)
    if isinstance(left, int) and isinstance(right, int):
        reached += left
        return reached
    reached *= right
    return np.maximum(reached, left, out=reached)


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

"""The weak learner: a decision tree. A stump has one split, and the constant rule has none."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.nodes import MISSING, NODE, Nodes, find_leaves, goes_right

PURE_DEPTH = 200  # "until the leaves are pure". Code that walks a tree needs some limit.


class Leaf(NamedTuple):
    number: int  # leaves are numbered from the left


class Split(NamedTuple):
    """A question. Yes goes left: x[feature] ≤ threshold, or for a category, that it is a level."""

    feature: int
    threshold: float  # for a category feature, the level's number
    left: "Node"
    right: "Node"
    is_level: bool = False
    gaps_right: bool = True  # where a point goes that lacks the number

    @property
    def asks_if_missing(self) -> bool:
        return self.threshold == MISSING

    def goes_right(self, values: Any) -> Any:
        """Whether the answer is no, for one value of its feature or an array of them."""
        return goes_right(values, self.threshold, self.is_level, self.gaps_right)


Node = Leaf | Split


@dataclass(frozen=True, eq=False)
class Tree(Learner):
    """Training and prediction use its `table`. Views and exports read it as nested nodes."""

    table: Nodes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and (self.votes, self.root) == (other.votes, other.root)

    def __hash__(self) -> int:
        return hash((self.votes, self.root))

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the nested nodes, which would overflow pickle's stack in a deep tree."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Version 0.3 pickled only the nested nodes."""
        self.__dict__.update(
            state if "table" in state else state | {"table": table_of(state["root"])}
        )

    def leaves_of(self, x: Floats) -> Ints:
        if len(self.votes) > 2:
            return find_leaves(self.table, np.ascontiguousarray(x.T, np.float64))
        # A stump asks one question of a whole column, so textbook AdaBoost needs no compiler.
        threshold, feature, _, is_level, gaps_right, *_ = cast(Any, self.table.item(0))
        return np.asarray(goes_right(x[:, feature], threshold, is_level, gaps_right), np.intp)

    @cached_property
    def root(self) -> Node:
        rows = self.table.tolist()
        built: list[Node] = [Leaf(0)] * len(rows)
        for index in reversed(range(len(rows))):
            threshold, feature, left, is_level, gaps_right, _, leaf, _ = rows[index]
            built[index] = (
                Leaf(leaf)
                if left == index
                else Split(feature, threshold, built[left], built[left + 1], is_level, gaps_right)
            )
        return built[0]

    @cached_property
    def nodes(self) -> list[Node]:
        return _level_by_level(self.root)

    @cached_property
    def features(self) -> tuple[int, ...]:
        """The features that it asks about, those nearest the root first."""
        return tuple(dict.fromkeys(node.feature for node in self.nodes if isinstance(node, Split)))


def table_of(root: Node, falls: Mapping[Node, float] | None = None) -> Nodes:
    """Nested nodes as an array. `falls` is how much each split lowered the criterion."""
    rows = []
    depths = [0]
    for index, node in enumerate(_level_by_level(root)):
        if isinstance(node, Leaf):
            rows.append((math.inf, 0, index, False, False, depths[index], node.number, 0.0))
        else:
            fall = falls[node] if falls else 0.0
            rows.append(
                (node.threshold, node.feature, len(depths), *node[4:], depths[index], 0, fall)
            )
            depths += [depths[index] + 1] * 2
    return np.array(rows, NODE)


def _level_by_level(root: Node) -> list[Node]:
    nodes = [root]
    for node in nodes:  # the list grows as it is read
        if isinstance(node, Split):
            nodes += node.left, node.right
    return nodes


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


def side_of_gaps(split: Split) -> Literal["left", "right"] | None:
    """Where a split sends a missing number. A category has no such gaps."""
    return None if split.is_level else "right" if split.gaps_right else "left"


def as_tree(learner: Learner) -> Tree:
    """Narrow the type, in code that is reached only where the learners are trees."""
    assert isinstance(learner, Tree)
    return learner


def stump(
    feature: int,
    threshold: float,
    votes: tuple[int, int],
    dimensions: int,
    is_level: bool = False,
    gaps_right: bool = True,
) -> Tree:
    rows = [(threshold, feature, 1, is_level, gaps_right, 0, 0, 0.0), *_TWO_LEAVES]
    return Tree(votes, dimensions, np.array(rows, NODE))


def constant_rule(vote: int, dimensions: int) -> Tree:
    return Tree((vote,), dimensions, _LEAF)


_TWO_LEAVES = table_of(Split(0, 0.0, Leaf(0), Leaf(1)))[1:].tolist()
_LEAF = table_of(Leaf(0))

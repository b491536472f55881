"""A tree as one array of nodes, and a point's way down it."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Floats, Ints, Points
from adaboost_gui.model.compiled import compiled, inner

# The root comes first, and then each level of nodes in turn.
NODE = np.dtype(
    [
        ("threshold", np.float64),  # or the number of a level
        ("feature", np.uint32),
        ("left", np.uint32),  # the right child is the next node. A leaf leads to itself.
        ("is_level", np.bool_),
        ("gaps_right", np.bool_),
        ("depth", np.uint8),  # the questions above it
        ("leaf", np.uint32),  # its number, counting from the left
        ("fall", np.float64),  # how much its split lowered the criterion
    ],
    align=True,
)
Nodes = NDArray[np.void]

MISSING = -math.inf  # as a threshold it asks "is it missing?", since only a gap can go left
_BLOCK = 256  # points that go down together
_TOP = 4  # levels
_STEPS = 8  # that they take before those which have arrived are left behind


@inner
def goes_right(value: Any, threshold: float, is_level: bool, gaps_right: bool) -> Any:
    """Whether a question's answer is no. A gap is NaN, which fails every comparison."""
    is_above, is_above_or_gap = value > threshold, np.logical_not(value <= threshold)
    no = is_above_or_gap if gaps_right else is_above
    return value != threshold if is_level else no


@inner
def make_leaf(nodes: Nodes, index: int, depth: int) -> None:
    node = nodes[index]
    node["threshold"], node["feature"], node["left"] = math.inf, 0, index
    node["is_level"] = node["gaps_right"] = False
    node["depth"], node["leaf"], node["fall"] = depth, 0, 0.0


@inner
def child_for(node: Any, value: float) -> Any:
    """The node that a point goes to next, given its value of the node's feature."""
    return node["left"] + goes_right(value, node["threshold"], node["is_level"], node["gaps_right"])


@compiled()
def find_leaves(nodes: Nodes, values: Floats) -> Ints:
    """The leaf that each point reaches. `values` is shaped (features, points).

    A block of points takes each step together, so that the processor can overlap their work.
    """
    leaves = np.empty(values.shape[1], np.intp)
    points, at = np.empty(_BLOCK, np.uint32), np.empty(_BLOCK, np.uint32)
    for first in range(0, len(leaves), _BLOCK):
        going = min(_BLOCK, len(leaves) - first)
        for i in range(going):
            points[i], at[i] = first + i, 0
        for index in range(len(nodes)):  # near the root it is quicker to go node by node
            if nodes[index]["depth"] == _TOP:
                break
            _pass_on(nodes, index, values[nodes[index]["feature"]][first : first + going], at)
        for steps_left in range(max(int(nodes[-1]["depth"]) - _TOP, 0), -1, -_STEPS):
            for _ in range(min(steps_left, _STEPS)):
                for i in range(going):
                    node = nodes[at[i]]
                    at[i] = child_for(node, values[node["feature"], points[i]])
            still_going = 0
            for i in range(going):
                point, index = points[i], at[i]
                leaves[point] = nodes[index]["leaf"]
                points[still_going], at[still_going] = point, index
                still_going += int(nodes[index]["left"] != index)
            going = still_going
    return leaves


@inner
def _pass_on(nodes: Nodes, index: int, values: Floats, at: Points) -> None:
    """Send the points that are `at` one node on to its children."""
    node = nodes[index]
    question, left = (node["threshold"], node["is_level"], node["gaps_right"]), node["left"]
    if left != index:
        for i in range(len(values)):
            at[i] = at[i] + (at[i] == np.uint32(index)) * np.uint32(
                left - index + goes_right(values[i], *question)
            )

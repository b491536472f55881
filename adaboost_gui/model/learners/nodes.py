"""A tree as one array of nodes, and a point's way down it."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.compiled import compiled, inner

# The root comes first, and every node comes before its children.
NODE = np.dtype(
    [
        ("threshold", np.float64),  # or the number of a level
        ("feature", np.uint32),
        ("left", np.uint32),  # the right child is the next node. A leaf leads to itself.
        ("is_level", np.bool_),
        ("gaps_right", np.bool_),
        ("leaf", np.uint32),  # its number, counting from the left
        ("fall", np.float64),  # how much its split lowered the criterion
    ],
    align=True,
)
Nodes = NDArray[np.void]

MISSING = -math.inf  # as a threshold it asks "is it missing?", since only a gap can go left
_BLOCK = 256  # points that go down together


@inner
def goes_right(value: Any, threshold: float, is_level: bool, gaps_right: bool) -> Any:
    """Whether a question's answer is no. A gap is NaN, which is not even equal to itself."""
    return (value > threshold) | (is_level & (value < threshold)) | (gaps_right & (value != value))


@inner
def make_leaf(nodes: Nodes, index: int) -> None:
    node = nodes[index]
    node["threshold"], node["feature"], node["left"] = math.inf, 0, index
    node["is_level"] = node["gaps_right"] = False
    node["leaf"], node["fall"] = 0, 0.0


@compiled
def find_leaves(nodes: Nodes, values: Floats) -> Ints:
    """The leaf that each point reaches. `values` is shaped (features, points).

    A block of points takes each step together, so that the processor can overlap their work.
    """
    count = values.shape[1]
    leaves = np.empty(count, np.intp)
    points, at = np.empty(_BLOCK, np.uint32), np.empty(_BLOCK, np.uint32)
    for first in range(0, count, _BLOCK):
        going = min(_BLOCK, count - first)
        for i in range(going):
            points[i], at[i] = first + i, 0
        while going > 0:
            still_going = 0
            for i in range(going):
                point, node = points[i], nodes[at[i]]
                child = node["left"] + goes_right(
                    values[node["feature"], point],
                    node["threshold"],
                    node["is_level"],
                    node["gaps_right"],
                )
                leaves[point] = nodes[child]["leaf"]
                points[still_going], at[still_going] = point, child
                still_going += nodes[child]["left"] != child
            going = still_going
    return leaves

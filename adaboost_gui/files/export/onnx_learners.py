"""The ONNX operations that find the `term` that one learner, numbered `index`, gives each row."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.language import Phrase
from adaboost_gui.model.learners.network import FARTHEST, Network
from adaboost_gui.model.learners.tree import Leaf, Node, Tree
from adaboost_gui.model.rounds import Member
from adaboost_gui.progress import tracked

Constants = dict[str, NDArray[Any]]

# One level down. A leaf leads to itself, so a shallow tree just waits.
# A level's split has the level for both its threshold and its floor. A number's has no floor.
_DESCEND = """
    feature_{0} = Gather (features, node_{0})
    values_{0} = GatherElements <axis = 1> (points, feature_{0})
    threshold_{0} = Gather (thresholds, node_{0})
    not_above_{0} = LessOrEqual (values_{0}, threshold_{0})
    floor_{0} = Gather (floors, node_{0})
    not_below_{0} = GreaterOrEqual (values_{0}, floor_{0})
    within_{0} = And (not_above_{0}, not_below_{0})
    is_gap_{0} = IsNaN (values_{0})
    takes_gaps_{0} = Gather (gaps_left, node_{0})
    is_left_gap_{0} = And (is_gap_{0}, takes_gaps_{0})
    goes_left_{0} = Or (within_{0}, is_left_gap_{0})
    flat_{0} = Squeeze (goes_left_{0}, second_axis)
    left_{0} = Gather (lefts, node_{0})
    right_{0} = Gather (rights, node_{0})
    node_{1} = Where (flat_{0}, left_{0}, right_{0})
"""
_STANDARDISE = """
    values = Gather <axis = 1> (points, input_features)
    has_level = Equal (values, input_levels)
    zero_or_one = Cast <to = 11> (has_level)
    given = Where (is_level, zero_or_one, values)
    centre = Gather (centres, index)
    is_gap = IsNaN (given)
    inputs = Where (is_gap, centre, given)
    scale = Gather (scales, index)
    centred = Sub (inputs, centre)
    standard = Div (centred, scale)
    signals_0 = Clip (standard, least, most)
"""
# Input {j} of layer {0} joins its units' sums, one term at a time, as in the program.
_TERM = """
    input_{0}_{j} = Gather <axis = 1> (signals_{0}, column_{j})
    weights_{0}_{j} = Gather (all_weights_{0}_{j}, index)
    term_{0}_{j} = Mul (input_{0}_{j}, weights_{0}_{j})
    sums_{0}_{next} = Add (sums_{0}_{j}, term_{0}_{j})
"""


class Asking(NamedTuple):
    operations: str
    constants: Constants


def asking(members: Sequence[Member]) -> Asking:
    networks = [member.learner for member in members if isinstance(member.learner, Network)]
    return _networks(networks, members) if networks else _trees(members)


def _trees(members: Sequence[Member]) -> Asking:
    """Add the trees to the graph, with all their nodes in one table."""
    nodes: list[tuple[int, float, float, bool, int, int, int, list[float]]] = []

    def add(node: Node, member: Member, depth: int) -> int:
        scores = member.leaf_scores[:, node.number if isinstance(node, Leaf) else 0].tolist()
        if isinstance(node, Leaf):
            nodes.append((0, 0.0, 0.0, False, len(nodes), len(nodes), depth, scores))
        else:
            left, right = (add(side, member, depth + 1) for side in (node.left, node.right))
            floor = node.threshold if node.is_level else -np.inf
            nodes.append(
                (
                    node.feature,
                    node.threshold,
                    floor,
                    not node.gaps_right,
                    left,
                    right,
                    depth,
                    scores,
                )
            )
        return len(nodes) - 1

    roots = [
        add(m.learner.root, m, 0)
        for m in tracked(members, Phrase("Writing"))
        if isinstance(m.learner, Tree)
    ]
    features, thresholds, floors, gaps_left, lefts, rights, depths, scores = zip(
        *nodes, strict=True
    )
    deepest = max(*depths, 1)
    operations = (
        "root = Gather (roots, index)\n node_0 = Expand (root, rows)",
        *(_DESCEND.format(depth, depth + 1) for depth in range(deepest)),
        f"term = Gather (leaf_scores, node_{deepest})",
    )
    constants = {
        "roots": np.array(roots, np.int64),
        "features": np.array(features, np.int64)[:, None],
        "thresholds": np.array(thresholds)[:, None],
        "floors": np.array(floors)[:, None],
        "gaps_left": np.array(gaps_left)[:, None],
        "lefts": np.array(lefts, np.int64),
        "rights": np.array(rights, np.int64),
        "leaf_scores": np.array(scores),
    }
    return Asking("\n".join(operations), constants)


def _networks(networks: Sequence[Network], members: Sequence[Member]) -> Asking:
    inputs = networks[0].inputs  # the same in every round
    constants: Constants = {
        "input_features": np.array([each.feature for each in inputs], np.int64),
        "input_levels": np.array([each.level or 0 for each in inputs], np.float64),
        "is_level": np.array([each.level is not None for each in inputs]),
        "centres": np.array([network.centre for network in networks]),
        "scales": np.array([network.scale for network in networks]),
        "leaf_scores": np.array([member.leaf_scores.T for member in members]),
        "least": np.array(-FARTHEST),
        "most": np.array(FARTHEST),
    }
    operations = [_STANDARDISE]
    sums = ""
    for depth in range(len(networks[0].layers)):
        if depth:
            constants["zero"] = np.array(0.0)
            operations.append(f"signals_{depth} = Max ({sums}, zero)")
        layers = np.array([network.layers[depth] for network in networks])
        constants[f"biases_{depth}"] = layers[:, :, 0]
        operations.append(f"sums_{depth}_0 = Gather (biases_{depth}, index)")
        for j in range(layers.shape[2] - 1):
            constants[f"column_{j}"] = np.array([j], np.int64)
            constants[f"all_weights_{depth}_{j}"] = layers[:, :, j + 1]
            operations.append(_TERM.format(depth, j=j, next=j + 1))
            sums = f"sums_{depth}_{j + 1}"
    operations += [
        f"leaf = ArgMax <axis = 1, keepdims = 0> ({sums})",
        "own_scores = Gather (leaf_scores, index)",
        "term = Gather (own_scores, leaf)",
    ]
    return Asking("\n".join(operations), constants)

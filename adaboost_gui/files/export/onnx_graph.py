"""A model as an ONNX graph.

The usual tree operators round thresholds to float32, and add the trees up in any order. This graph
walks each tree in float64 with standard operators, one round after another, as the program does.
"""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.tree import Leaf, Node

_GRAPH = """
<ir_version: 8, opset_import: ["" : 17], producer_name: "AdaBoost GUI">
boosting (double[n, {features}] X) => ({label}[n] label, double[n, {classes}] probabilities) {{
    rows = Shape <end = 1> (X)
    zeros = ConstantOfShape <value = double[1] {{0}}> (rows)
    zero_column = Unsqueeze (zeros, second_axis)
    start = Add (zero_column, no_scores)
    scores = Scan <num_scan_inputs = 1, body = one_round (double[n, {classes}] before, int64 root)
        => (double[n, {classes}] after) {{
        node_0 = Expand (root, rows)
        {steps}
        votes = Gather (leaf_scores, node_{depth})
        after = Add (before, votes)
    }}> (start, roots)
    best = ReduceMax <axes = [1]> (scores)
    behind = Sub (best, scores)
    tied = LessOrEqual (behind, tie)
    tied_number = Cast <to = 6> (tied)
    winner = ArgMax <axis = 1, keepdims = 0> (tied_number)
    label = Gather (classes, winner)
    logits = Mul (scores, logit_scale)
    probabilities = Softmax <axis = 1> (logits)
}}
"""
# One level down. A leaf leads to itself, so a shallow tree just waits.
_STEP = """
        feature_{0} = Gather (features, node_{0})
        values_{0} = GatherElements <axis = 1> (X, feature_{0})
        threshold_{0} = Gather (thresholds, node_{0})
        goes_left_{0} = LessOrEqual (values_{0}, threshold_{0})
        flat_{0} = Squeeze (goes_left_{0}, second_axis)
        left_{0} = Gather (lefts, node_{0})
        right_{0} = Gather (rights, node_{0})
        node_{1} = Where (flat_{0}, left_{0}, right_{0})
"""


class _Nodes:
    """Every tree's nodes, in parallel lists. Node 0 is a leaf that gives no score."""

    def __init__(self, classes: int) -> None:
        self.features, self.thresholds = [[0]], [[0.0]]
        self.lefts, self.rights, self.leaf_scores = [0], [0], [[0.0] * classes]
        self.depth = 0

    def add(self, node: Node, round_: Round, depth: int = 0) -> int:
        if isinstance(node, Leaf):
            left = right = len(self.lefts)
            feature, threshold, scores = 0, 0.0, round_.leaf_scores[:, node.number].tolist()
        else:
            left, right = (self.add(side, round_, depth + 1) for side in (node.left, node.right))
            feature, threshold, scores = node.feature, node.threshold, self.leaf_scores[0]
        self.features.append([feature])
        self.thresholds.append([threshold])
        self.lefts.append(left)
        self.rights.append(right)
        self.leaf_scores.append(scores)
        self.depth = max(self.depth, depth)
        return len(self.lefts) - 1


def model_as_onnx(model: Ensemble) -> bytes:
    import onnx  # slow to load, and seldom needed

    count, labels = len(model.classes), _labels(model)
    nodes = _Nodes(count)
    roots = [nodes.add(round_.tree.root, round_) for round_ in model.rounds] or [0]
    depth = max(nodes.depth, 1)
    graph = onnx.parser.parse_model(
        _GRAPH.format(
            features=len(model.features),
            classes=count,
            label={"b": "bool", "i": "int64", "f": "double", "O": "string"}[labels.dtype.kind],
            depth=depth,
            steps="".join(_STEP.format(level, level + 1) for level in range(depth)),
        )
    )
    whole = {
        "roots": roots,
        "features": nodes.features,
        "lefts": nodes.lefts,
        "rights": nodes.rights,
    }
    constants: dict[str, NDArray[Any]] = {
        **{name: np.array(values, np.int64) for name, values in whole.items()},
        "second_axis": np.array([1], np.int64),
        "thresholds": np.array(nodes.thresholds),
        "leaf_scores": np.array(nodes.leaf_scores),
        "no_scores": np.zeros(count),
        "tie": np.array(TIE * model.total_vote),
        "logit_scale": np.array(float(ALGORITHMS[model.algorithm].logit_scale(count))),
        "classes": labels,
    }
    for name, values in constants.items():
        graph.graph.initializer.append(onnx.numpy_helper.from_array(values, name))
    about = {"features": model.features, "classes": model.classes}
    onnx.helper.set_model_props(graph, {key: json.dumps(names) for key, names in about.items()})
    return bytes(graph.SerializeToString())


def _labels(model: Ensemble) -> NDArray[Any]:
    """Numbers and booleans stay so, if they are all of one kind; anything else is text."""
    labels = np.array(model.classes)
    if labels.dtype.kind in "bif" and len({type(label) for label in model.classes}) == 1:
        return labels
    return np.array(list(map(str, model.classes)), dtype=object)

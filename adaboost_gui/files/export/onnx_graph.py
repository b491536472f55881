"""A model as an ONNX graph.

The usual tree operators round thresholds to float32, and add the trees up in any order. This graph
asks each learner in float64 with standard operators, one round after another, as the program does.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.files.export.onnx_learners import Constants, asking
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.combiners import Mean, WeightedMedian
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.learners.tree import constant_rule
from adaboost_gui.model.rounds import Member
from adaboost_gui.model.voting import half_of

_GRAPH = """
<ir_version: 8, opset_import: ["" : 17{more_opsets}], producer_name: "AdaBoost GUI">
boosting ({inputs}) => ({results}) {{
    {reading}
    rows = Shape <end = 1> (points)
    {combining}
    {answering}
}}
"""
_SUM = """
    zeros = ConstantOfShape <value = double[1] {{0}}> (rows)
    zero_column = Unsqueeze (zeros, second_axis)
    first = Add (zero_column, start)
    sums = Scan <num_scan_inputs = 1, body = each_learner
        (double[n, {outputs}] before, int64 index) => (double[n, {outputs}] after) {{
        {asking}
        after = Add (before, term)
    }}> (first, indices)
    scores = Div (sums, divisor)
"""
_MEDIAN = """
    terms = Scan <num_scan_inputs = 1, body = each_learner (int64 index) => (double[n, 1] term) {{
        {asking}
    }}> (indices)
    ascending, order = TopK <axis = 0, largest = 0> (terms, count)
    ordered_votes = Gather (votes, order)
    so_far = CumSum (ordered_votes, first_axis)
    reached = GreaterOrEqual (so_far, half)
    reached_number = Cast <to = 6> (reached)
    middle = ArgMax <axis = 0> (reached_number)
    scores = GatherElements <axis = 0> (ascending, middle)
"""
_CLASS = """
    best = ReduceMax <axes = [1]> (scores)
    behind = Sub (best, scores)
    tied = LessOrEqual (behind, tie)
    tied_number = Cast <to = 6> (tied)
    winner = ArgMax <axis = 1, keepdims = 0> (tied_number)
    label = Gather (classes, winner)
    logits = Mul (scores, logit_scale)
    probabilities = {0} (logits)
"""
# Column {0} of the words becomes the numbers of its levels, and −1 for any other word.
_LEVELS = """
    words_{0} = Gather <axis = 1> (words, word_column_{0})
    whole_{0} = ai.onnx.ml.LabelEncoder <default_int64 = -1> (words_{0})
    levels_{0} = Cast <to = 11> (whole_{0})
"""
_NUMBER = "prediction = Reshape (scores, flat)"


def model_as_onnx(model: Ensemble) -> bytes:
    import onnx  # slow to load, and seldom needed

    outputs = len(model.start)
    combiner = model.combiner
    votes = combiner.votes if isinstance(combiner, WeightedMedian) and model.rounds else None
    silent = Member(constant_rule(0, len(model.features)), np.zeros((outputs, 1)))
    members = combiner.members or [silent]  # a Scan must have something to scan
    operations, constants = asking(members)
    inputs, reading = _reading(model.levels, constants)
    constants["indices"] = np.arange(len(members), dtype=np.int64)
    constants["second_axis"] = np.array([1], np.int64)
    if votes is None:
        constants |= {"start": model.start, "divisor": np.array(float(combiner.divisor))}
    else:
        constants |= {"votes": votes, "half": np.array(half_of(float(votes.sum())))}
        constants |= {
            "count": np.array([len(votes)], np.int64),
            "first_axis": np.array(0, np.int64),
        }

    if model.classes:
        constants |= {"classes": _labels(model), "tie": np.array(TIE * model.total_vote)}
        constants["logit_scale"] = np.array(model.logit_scale)
        kind = {"b": "bool", "i": "int64", "f": "double"}.get(
            constants["classes"].dtype.kind, "string"
        )
        results = f"{kind}[n] label, double[n, {outputs}] probabilities"
        answering = _CLASS
        answering = answering.format(
            "Identity" if isinstance(combiner, Mean) else "Softmax <axis = 1>"
        )
    else:
        constants["flat"] = np.array([-1], np.int64)
        results = "double[n] prediction"
        answering = _NUMBER

    combining = (_SUM if votes is None else _MEDIAN).format(outputs=outputs, asking=operations)
    graph = onnx.parser.parse_model(
        _GRAPH.format(
            more_opsets=', "ai.onnx.ml" : 2' if any(model.levels) else "",
            inputs=inputs,
            reading=reading,
            results=results,
            combining=combining,
            answering=answering,
        )
    )
    # The user's words go in as data, and never through the parser.
    encoders = (node for node in graph.graph.node if node.op_type == "LabelEncoder")
    categories = (pair for pair in zip(model.levels, model.known_levels, strict=True) if pair[0])
    for node, (levels, known) in zip(encoders, categories, strict=True):
        numbers = _level_numbers(levels or (), known or ())
        node.attribute.append(onnx.helper.make_attribute("keys_strings", list(numbers)))
        node.attribute.append(onnx.helper.make_attribute("values_int64s", list(numbers.values())))
    # Some runtimes refuse two nodes of one name, even if it is the empty one.
    bodies = (each.g for node in graph.graph.node for each in node.attribute if each.name == "body")
    for node in (*graph.graph.node, *(node for body in bodies for node in body.node)):
        node.name = f"{node.op_type}_{node.output[0]}"
    for name, values in constants.items():
        graph.graph.initializer.append(onnx.numpy_helper.from_array(values, name))
    about = {"features": model.features, "levels": model.known_levels, "classes": model.classes}
    onnx.helper.set_model_props(graph, {key: json.dumps(names) for key, names in about.items()})
    return bytes(graph.SerializeToString())


def _reading(levels: Levels, constants: Constants) -> tuple[str, str]:
    """The graph's inputs, and the operations that make `points` of them. It adds to `constants`."""
    is_category = np.array([own is not None for own in levels])
    words, numbers = int(is_category.sum()), int((~is_category).sum())
    inputs = [f"double[n, {numbers}] X"] if numbers else []
    if not words:
        return inputs[0], "points = Identity (X)"
    constants |= {f"word_column_{j}": np.array([j], np.int64) for j in range(words)}
    constants["order_of_features"] = is_category.argsort(kind="stable").argsort().astype(np.int64)
    parts = (["X"] if numbers else []) + [f"levels_{j}" for j in range(words)]
    operations = [
        *map(_LEVELS.format, range(words)),
        f"joined = Concat <axis = 1> ({', '.join(parts)})",
        "points = Gather <axis = 1> (joined, order_of_features)",
    ]
    return ", ".join([*inputs, f"string[n, {words}] words"]), "\n".join(operations)


def _level_numbers(levels: Sequence[str], known: Sequence[str]) -> dict[str, int]:
    """Each known level's number, under its name. The level 1 is also a table's 1.0."""
    numbers = {name: levels.index(name) for name in known}
    whole = (name for name in known if re.fullmatch(r"-?\d+", name))
    return {f"{name}.0": numbers[name] for name in whole} | numbers


def _labels(model: Ensemble) -> NDArray[Any]:
    """Numbers and booleans stay so, if they are all of one kind; anything else is text."""
    labels = np.array(model.classes)
    if labels.dtype.kind in "bif" and len({type(label) for label in model.classes}) == 1:
        return labels
    return np.array(list(map(str, model.classes)), dtype=object)

"""A model as a Python file that a student can read, and that needs only the standard library."""

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.tree import Leaf, Node

# The user's names appear only as repr() literals, never in a comment or a docstring.
_TEMPLATE = '''"""A model exported by AdaBoost GUI: {count} round(s) of {algorithm}.

Each round gives every class a score, and the class with the highest total wins.
A row is a list with one number for each of FEATURES.
"""

import math

FEATURES = {features!r}
CLASSES = {classes!r}
TIE = {tie!r}  # totals this close are equal on paper; the first class then wins


def predict(rows):
    """The label of each row."""
    labels = []
    for row in rows:
        totals = scores(row)
        best = max(totals)
        labels.append(next(c for c, total in zip(CLASSES, totals) if best - total <= TIE))
    return labels


def predict_proba(rows):
    """For each row, the probability of each of CLASSES."""
    result = []
    for row in rows:
        totals = scores(row)
        odds = [math.exp({scale!r} * (total - max(totals))) for total in totals]
        result.append([each / sum(odds) for each in odds])
    return result


def scores(row):
    x = [float(value) for value in row]
    if len(x) != len(FEATURES) or not all(map(math.isfinite, x)):
        raise ValueError(f"A row needs a finite number for each of {{FEATURES}}, not {{row!r}}.")
    totals = [0.0] * len(CLASSES)
    for learner in ROUNDS:
        totals = [total + vote for total, vote in zip(totals, learner(x))]
    return totals
{learners}

ROUNDS = [
{names}]
'''


def model_as_python(model: Ensemble) -> bytes:
    numbered = list(enumerate(model.rounds, 1))
    return _TEMPLATE.format(
        count=len(model.rounds),
        algorithm=model.algorithm,
        features=list(model.features),
        classes=list(model.classes),
        tie=TIE * model.total_vote,
        scale=ALGORITHMS[model.algorithm].logit_scale(len(model.classes)),
        learners="".join(
            f"\n\ndef round_{m}(x):\n{_body(round_.tree.root, round_, '    ')}"
            for m, round_ in numbered
        ),
        names="".join(f"    round_{m},\n" for m, _ in numbered),
    ).encode()


def _body(node: Node, round_: Round, indent: str) -> str:
    if isinstance(node, Leaf):
        return f"{indent}return {round_.leaf_scores[:, node.number].tolist()!r}\n"
    return (
        f"{indent}if x[{node.feature}] <= {node.threshold!r}:\n"
        + _body(node.left, round_, indent + "    ")
        + _body(node.right, round_, indent)
    )

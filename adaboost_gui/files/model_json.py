"""A model as versioned JSON. docs/formats.md describes the file."""

import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.versioned import Heading, Index, decode, format_name, opening
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.arrays import read_only
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.labels import Label
from adaboost_gui.model.rounds import Round, Stop
from adaboost_gui.model.settings import MAX_DEPTH
from adaboost_gui.model.tree import Leaf, Node, Split, Tree

VERSION = 1


class _Leaf(msgspec.Struct, tag="leaf"):
    vote: Index
    scores: list[float]


class _Split(msgspec.Struct, tag="split"):
    feature: Index
    threshold: float
    left: "_Leaf | _Split"
    right: "_Leaf | _Split"


class _Round(msgspec.Struct):
    error: float
    mistakes: Index
    alpha: float | None
    contribution: float
    z: float
    training_error: float
    training_mistakes: Index
    bound: float | None
    total_vote: Annotated[float, msgspec.Meta(ge=0)]
    tree: _Leaf | _Split


class _Model(Heading):
    algorithm: str
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    classes: Annotated[tuple[Label, ...], msgspec.Meta(min_length=2)]
    stop: Stop | None
    rounds: list[_Round]


_FIGURES = [name for name in _Round.__struct_fields__ if name != "tree"]


def round_figures(round_: Round | _Round) -> dict[str, Any]:
    """A round's plain numbers, under the names that they have in JSON."""
    return {name: getattr(round_, name) for name in _FIGURES}


def model_as_json(model: Ensemble) -> bytes:
    rounds = [_Round(tree=_stored_node(r.tree.root, r), **round_figures(r)) for r in model.rounds]
    stored = _Model(
        format_name("model"),
        VERSION,
        model.algorithm,
        model.features,
        model.classes,
        model.stop,
        rounds,
    )
    return msgspec.json.format(msgspec.json.encode(stored)) + b"\n"


def load_model(path: str | os.PathLike[str]) -> Ensemble:
    """Read a JSON model that the window, `adaboost-gui fit` or `save_model` wrote."""
    content = read_bytes(Path(path))
    with opening(Path(path), "model"):
        stored = decode(content, "model", VERSION, _Model)
        if stored.algorithm not in ALGORITHMS:
            raise ValueError(f"the algorithm “{stored.algorithm}” is unknown")
        rounds = tuple(_loaded_round(round_, stored) for round_ in stored.rounds)
    return Ensemble(stored.algorithm, stored.features, stored.classes, rounds, stored.stop)


def _stored_node(node: Node, round_: Round) -> _Leaf | _Split:
    if isinstance(node, Leaf):
        return _Leaf(round_.tree.votes[node.number], round_.leaf_scores[:, node.number].tolist())
    left, right = _stored_node(node.left, round_), _stored_node(node.right, round_)
    return _Split(node.feature, node.threshold, left, right)


def _loaded_round(stored: _Round, model: _Model) -> Round:
    leaves: list[_Leaf] = []

    def load(node: _Leaf | _Split, depth: int) -> Node:
        if isinstance(node, _Leaf):
            if len(node.scores) != len(model.classes) or node.vote >= len(model.classes):
                raise ValueError(f"a leaf does not fit the {len(model.classes)} classes")
            leaves.append(node)
            return Leaf(len(leaves) - 1)
        if node.feature >= len(model.features):
            raise ValueError(f"a split uses feature {node.feature}, which the model lacks")
        if depth == MAX_DEPTH:
            raise ValueError(f"a tree is deeper than {MAX_DEPTH}")
        left, right = load(node.left, depth + 1), load(node.right, depth + 1)
        return Split(node.feature, node.threshold, left, right)

    root = load(stored.tree, 0)
    return Round(
        tree=Tree(root, tuple(leaf.vote for leaf in leaves), len(model.features)),
        leaf_scores=read_only(np.array([leaf.scores for leaf in leaves]).T),
        **round_figures(stored),
    )

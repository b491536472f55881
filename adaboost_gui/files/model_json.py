"""A model as versioned JSON. docs/formats.md describes the file."""

import os
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.model import Model
from adaboost_gui.files.versioned import (
    FileHeader,
    Index,
    StoredLayout,
    decode,
    format_name,
    layout_in,
    levels_in,
    opening,
    stored_layout,
)
from adaboost_gui.language import Phrase
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.data.labels import Label
from adaboost_gui.model.data.levels import Input, Levels
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.network import Network
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.tree import (
    PURE_DEPTH,
    Leaf,
    Node,
    Split,
    Tree,
    level_asked,
    side_of_gaps,
    table_of,
)
from adaboost_gui.model.rounds import Member, Round, Stop
from adaboost_gui.progress import tracked

VERSION = 3

_TimeUnit = Annotated[
    str, msgspec.Meta(pattern=r"^(datetime|timedelta)64(\[([1-9]\d?)?([YMWDhms]|[munpfa]s)\])?$")
]


class _Leaf(msgspec.Struct, tag="leaf"):
    vote: Index
    scores: list[float]


class _Split(msgspec.Struct, tag="split", kw_only=True, omit_defaults=True):
    feature: Index
    threshold: float | None = None  # one of these two, unless it asks "is it missing?"
    level: str | None = None
    gaps: Literal["left", "right"] | None = None
    left: "_Leaf | _Split"
    right: "_Leaf | _Split"


class _Network(msgspec.Struct, tag="network", omit_defaults=True):
    centre: list[float]
    scale: list[Annotated[float, msgspec.Meta(gt=0)]]
    layers: Annotated[list[list[list[float]]], msgspec.Meta(min_length=1, max_length=2)]
    scores: list[list[float]]  # for each class that it may say
    inputs: list[tuple[Index, str | None]] | None = None  # if they are not just the features


class _Round(msgspec.Struct):
    error: float
    mistakes: Index
    alpha: float | None
    contribution: float
    z: float | None
    loss: float | None
    perfect: bool
    training_error: float
    training_mistakes: Index
    bound: float | None
    total_vote: Annotated[float, msgspec.Meta(ge=0)]
    learners: Annotated[list[_Leaf | _Split | _Network], msgspec.Meta(min_length=1)]
    out_of_bag_error: float | None = None


class _Model(FileHeader, kw_only=True):
    algorithm: str
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    levels: Levels = ()  # version 1 has only numbers
    table: StoredLayout | None = None
    time_units: tuple[_TimeUnit | None, ...] = ()
    takes_gaps: bool = False
    classes: tuple[Label, ...]
    start: list[float]
    stop: Stop | None
    rounds: list[_Round]


_FIGURES = [name for name in _Round.__struct_fields__ if name != "learners"]


def round_figures(round_: Round | _Round) -> dict[str, Any]:
    """A round's plain numbers, under the names that they have in JSON."""
    return {name: getattr(round_, name) for name in _FIGURES}


def model_as_json(model: Ensemble) -> bytes:
    stored = _Model(
        format=format_name("model"),
        version=VERSION,
        algorithm=model.algorithm,
        features=model.features,
        levels=model.known_levels,
        table=stored_layout(model.layout),
        time_units=model.time_units,
        takes_gaps=model.takes_gaps,
        classes=model.classes,
        start=model.start.tolist(),
        stop=model.stop,
        rounds=[
            _Round(learners=[_stored(m, model) for m in r.members], **round_figures(r))
            for r in tracked(model.rounds, Phrase("Writing"))
        ],
    )
    return msgspec.json.format(msgspec.json.encode(stored)) + b"\n"


def load_model(path: str | os.PathLike[str]) -> Model:
    """Read a JSON model that the window, `adaboost-gui fit` or `save_model` wrote."""
    content = read_bytes(Path(path))
    with opening(Path(path), "model"):
        if Path(path).suffix.lower() in (".py", ".onnx"):
            raise InputError("that format is for other programs, and only JSON is read back")
        stored = decode(content, "model", VERSION, _Model)
        stored.levels = levels_in(stored.levels, stored.features)
        layout = layout_in(stored.table, stored.features)
        if len(stored.time_units) not in (0, len(stored.features)):
            raise InputError("its units of time do not fit its features")
        kind = ALGORITHMS.get(stored.algorithm)
        classes = len(stored.classes)
        if kind is None:
            raise InputError("the algorithm “{}” is unknown", stored.algorithm)
        possible = 2 <= classes <= kind.most_classes if classes else kind.regresses
        if not possible or len(stored.start) != (classes or 1):
            raise InputError("its {} classes do not fit its algorithm and its start", classes)
        if not classes and any(len(each.learners) > 1 for each in stored.rounds):
            raise InputError("a round of regression has more than one tree")
        rounds = tuple(
            Round(members=tuple(_loaded(each, stored) for each in r.learners), **round_figures(r))
            for r in stored.rounds
        )
    start = np.array(stored.start)
    return Model(
        stored.algorithm,
        stored.features,
        stored.levels,
        stored.classes,
        start,
        rounds,
        stored.stop,
        layout,
        stored.time_units,
        takes_gaps=stored.takes_gaps,
    )


def _stored(member: Member, model: Ensemble) -> _Leaf | _Split | _Network:
    levels = model.levels
    learner = member.learner
    scores = member.leaf_scores.T.tolist()

    def store(node: Node) -> _Leaf | _Split:
        if isinstance(node, Leaf):
            return _Leaf(learner.votes[node.number], scores[node.number])
        level = level_asked(node, levels)
        return _Split(
            feature=node.feature,
            threshold=node.threshold if level is None and not node.asks_if_missing else None,
            level=level,
            gaps=side_of_gaps(node) if model.takes_gaps else None,
            left=store(node.left),
            right=store(node.right),
        )

    if isinstance(learner, Tree):
        return store(learner.root)
    assert isinstance(learner, Network)
    layers = [layer.tolist() for layer in learner.layers]
    inputs = [(j, None if k is None else (levels[j] or ())[k]) for j, k in learner.inputs]
    centre, scale = learner.centre.tolist(), learner.scale.tolist()
    return _Network(centre, scale, layers, scores, inputs if any(levels) else None)


def _loaded(stored: _Leaf | _Split | _Network, model: _Model) -> Member:
    if isinstance(stored, _Network):
        return _loaded_network(stored, model)
    leaves: list[_Leaf] = []

    def load(node: _Leaf | _Split, depth: int) -> Node:
        if isinstance(node, _Leaf):
            if len(node.scores) != len(model.start) or node.vote >= len(model.start):
                raise InputError("a leaf does not fit the {} classes", len(model.classes))
            leaves.append(node)
            return Leaf(len(leaves) - 1)
        level = _input(model, node.feature, node.level).level
        threshold = node.threshold if level is None else float(level)
        if threshold is None and node.gaps == "left":
            threshold = MISSING
        if threshold is None:
            raise InputError("a split on a number has no threshold")
        if depth == PURE_DEPTH:
            raise InputError("a tree is deeper than {}", PURE_DEPTH)
        left, right = load(node.left, depth + 1), load(node.right, depth + 1)
        return Split(node.feature, threshold, left, right, level is not None, node.gaps != "left")

    root = load(stored, 0)
    tree = Tree(tuple(leaf.vote for leaf in leaves), len(model.features), table_of(root))
    return Member(tree, np.array([leaf.scores for leaf in leaves]).T)


def _input(model: _Model, feature: int, level: str | None) -> Input:
    """Check that the model has the feature, and that it is a number or has that level."""
    if feature >= len(model.features):
        raise InputError("a split uses feature {}, which the model lacks", feature)
    levels = model.levels[feature]
    if level not in (levels or [None]):
        raise InputError("a learner does not fit the levels of “{}”", model.features[feature])
    return Input(feature, None if levels is None else levels.index(level))


def _loaded_network(stored: _Network, model: _Model) -> Member:
    features = range(len(model.features))
    own = tuple(_input(model, *each) for each in stored.inputs or [(j, None) for j in features])
    inputs = len(own)
    classes = len(model.classes)
    fits = len(stored.centre) == len(stored.scale) == inputs
    fits = fits and [j for j, _ in groupby(each.feature for each in own)] == list(features)
    for layer in stored.layers:
        fits = fits and {len(unit) for unit in layer} == {inputs + 1}
        inputs = len(layer)
    if not fits or inputs != classes or [len(row) for row in stored.scores] != [classes] * classes:
        raise InputError("a network does not fit the features and the classes")
    arrays = map(np.array, (stored.centre, stored.scale, *stored.layers))
    return Member(Network.of(own, *arrays), np.array(stored.scores).T)

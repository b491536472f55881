"""A project as versioned JSON. docs/formats.md describes the file."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from adaboost_gui.files.versioned import (
    FileHeader,
    Index,
    StoredLayout,
    decode,
    format_name,
    layout_in,
    levels_in,
    opening,
    settings_in,
    stored_layout,
)
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.data.sampling import RandomShare
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.given import Rule
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.setting_fields import MAX_ROUNDS, SETTINGS
from adaboost_gui.model.run.settings import Settings

VERSION = 3
SUFFIX = ".adaboost"

_Name = Annotated[str, msgspec.Meta(min_length=1)]


@dataclass(frozen=True)
class Project:
    document: Document
    number: int  # the round shown
    copy_of: str | None = None  # in an autosave, the file that the work belongs in


# These spell the format out, so that renaming a field of the model cannot change it.
class _Played(msgspec.Struct):
    round: Annotated[int, msgspec.Meta(ge=1, le=MAX_ROUNDS)]
    feature: Index
    threshold: float | None  # None asks "is it missing?"
    left: Index
    right: Index
    gaps_right: bool = True


class _Structured(msgspec.Struct):
    """The settings that are not in the table of plain ones."""

    thresholds: tuple[tuple[float, ...] | None, ...]
    played: list[_Played]
    rules: list[tuple[Index, str, float]] = []
    own_rate: bool = False  # the user chose the rate, though it is the algorithm's default


_Settings = dict[str, Any]
# A setting that is added later is optional, so that older files open with its default.
_REQUIRED = {
    "algorithm",
    "rounds",
    "learning_rate",
    "depth",
    "criterion",
    "learner",
    "loss",
    "seed",
}


class _Draw(msgspec.Struct):
    percent: int
    seed: int


class _Points(msgspec.Struct):
    x: list[list[float | None]]  # a list for each feature. NaN is written as null.
    labels: list[Index] | None  # one of these two
    targets: list[float] | None
    weights: list[float]
    held_out: list[Index]
    flipped: list[Index]
    from_test_file: list[Index] = []


class _Project(FileHeader, omit_defaults=True, kw_only=True):
    features: Annotated[tuple[_Name, ...], msgspec.Meta(min_length=1)]
    levels: Levels = ()  # version 1 has only numbers
    classes: tuple[_Name, ...]
    target: _Name | None
    label: str = ""
    table: StoredLayout | None = None
    round: Index
    settings: _Settings
    pinned: list[_Settings] | _Settings | None  # version 1 has one at most
    place: Index = 0
    test_draw: _Draw
    noise_draw: _Draw
    points: _Points
    copy_of: str | None = None


def looks_like_project(path: Path, content: bytes) -> bool:
    opens_as_json = re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"', content) is not None
    return opens_as_json or path.suffix.lower() in (SUFFIX, ".json")


def encode_project(project: Project) -> bytes:
    document = project.document
    dataset = document.dataset
    marked = (
        np.flatnonzero(rows).tolist()
        for rows in (dataset.held_out, dataset.flipped, dataset.from_test_file)
    )
    stored = _Project(
        format=format_name("project"),
        version=VERSION,
        features=dataset.features,
        levels=dataset.levels,
        classes=dataset.classes,
        label=dataset.label,
        table=stored_layout(dataset.layout),
        target=dataset.target,
        round=project.number,
        settings=_stored_settings(document.settings),
        pinned=list(map(_stored_settings, document.pinned)),
        place=document.own_index,
        test_draw=_Draw(document.test_draw.percent, document.test_draw.seed),
        noise_draw=_Draw(document.noise_draw.percent, document.noise_draw.seed),
        points=_Points(
            dataset.x.T.tolist(),
            None if dataset.regression else dataset.y.tolist(),
            dataset.targets.tolist() if dataset.regression else None,
            dataset.weights.tolist(),
            *marked,
        ),
        copy_of=project.copy_of,
    )
    return msgspec.json.encode(stored) + b"\n"


def decode_project(content: bytes, path: Path) -> Project:
    with opening(path, "project"):
        stored = decode(content, "project", VERSION, _Project)
        dataset = _loaded_points(stored)
        pinned = [stored.pinned] if isinstance(stored.pinned, dict) else stored.pinned or []
        document = Document(
            dataset,
            _loaded_settings(stored.settings, dataset),
            tuple(_loaded_settings(each, dataset) for each in pinned),
            RandomShare(stored.test_draw.percent, stored.test_draw.seed),
            RandomShare(stored.noise_draw.percent, stored.noise_draw.seed),
            stored.place,
        )
        if stored.round > document.most_rounds:
            raise InputError("it shows round {} of {}", stored.round, document.most_rounds)
    return Project(document, stored.round, stored.copy_of)


def _stored_settings(s: Settings) -> _Settings:
    stored = {name: getattr(s, name) for name in SETTINGS}
    played = [
        _Played(m, p.feature, p.threshold, p.left, p.right, p.gaps_right) for m, p in s.played
    ]
    if s.learning_rate == s.kind.default_rate:
        stored["own_rate"] = True
    return stored | {
        "learning_rate": float(s.rate),
        "thresholds": s.thresholds,
        "played": played,
        "rules": s.rules,
    }


def _loaded_settings(stored: _Settings, dataset: Dataset) -> Settings:
    if missing := _REQUIRED - stored.keys():
        raise InputError("it lacks the setting {}", min(missing))
    s = msgspec.convert(stored, _Structured)
    if len(s.thresholds) not in (0, dataset.dimensions):
        raise InputError("its thresholds do not fit its features")
    for p in s.played:
        fits = p.feature < dataset.dimensions and max(p.left, p.right) < len(dataset.classes)
        if not fits or (
            (levels := dataset.levels[p.feature]) and p.threshold not in range(len(levels))
        ):
            raise InputError(
                "the stump of round {} needs a feature, level or class that it lacks", p.round
            )
    played = tuple(
        (
            p.round,
            UserStump(
                p.feature,
                MISSING if p.threshold is None else p.threshold,
                p.left,
                p.right,
                p.gaps_right,
            ),
        )
        for p in s.played
    )
    plain = settings_in({name: stored[name] for name in SETTINGS.keys() & stored})
    settings = Settings(
        played=played,
        rules=tuple(Rule(*each) for each in s.rules),
        thresholds=s.thresholds,
        **plain,
    )
    is_default = not s.own_rate and settings.rate == settings.kind.default_rate
    return replace(settings, learning_rate=None) if is_default else settings


def _loaded_points(stored: _Project) -> Dataset:
    points = stored.points
    count = len(points.weights)
    regression = stored.target is not None
    answers = points.targets if regression else points.labels
    if answers is None or (len(stored.classes) > 0 if regression else len(stored.classes) < 2):
        raise InputError(
            "it needs either two classes or more with labels, or a target with numbers"
        )
    if len(points.x) != len(stored.features) or {*map(len, (*points.x, answers))} != {count}:
        raise InputError("its lists of coordinates, labels and weights differ in length")
    if len(set(stored.classes)) < len(stored.classes):
        raise InputError("two of its classes have the same name")
    if not regression and max(answers, default=0) >= len(stored.classes):
        raise InputError("a point has a class that it lacks")
    if max(points.held_out + points.flipped + points.from_test_file, default=-1) >= count:
        raise InputError("it marks a point that it lacks")
    x = np.ascontiguousarray(np.array(points.x, np.float64).T)
    weights = np.array(points.weights)
    levels = levels_in(stored.levels, stored.features)
    for values, own in zip(x.T, levels, strict=True):
        if own and not np.isin(values, np.arange(len(own))).all():
            raise InputError("a point has a level that it lacks")
    if stored.target is not None:
        dataset = Dataset.of_targets(
            x, np.array(answers), stored.target, stored.features, weights, levels
        )
    else:
        dataset = Dataset.of(
            x, np.array(answers, np.intp), stored.classes, stored.features, weights, levels
        )
    marks = points.held_out + points.from_test_file, points.flipped, points.from_test_file
    held_out, flipped, from_test_file = (np.isin(np.arange(count), rows) for rows in marks)
    dataset = replace(dataset, held_out=held_out, flipped=flipped, from_test_file=from_test_file)
    return replace(dataset, label=stored.label, layout=layout_in(stored.table, stored.features))

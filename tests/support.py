"""Reference data and small builders, shared by the tests."""

import io
import json
import os
from pathlib import Path

import numpy as np
import openpyxl

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot

ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "tests" / "reference"
TABLES = REFERENCE / "tables"
EXACT = json.loads((REFERENCE / "exact.json").read_text())
SKLEARN_RUNS = [json.loads(x) for x in (REFERENCE / "sklearn_1_5.jsonl").read_text().splitlines()]


def table_path(name):
    example = ROOT / "resources" / "examples" / f"{name}.csv"
    return example if example.exists() else REFERENCE / f"{name}.csv"


def load(name, kind=int):
    """X and y, read without the program's own reader."""
    table = np.loadtxt(table_path(name), delimiter=",", skiprows=1)
    return table[:, :-1], table[:, -1].astype(kind)


def document(x, y, weights=None, **settings):
    x = np.array(x, dtype=float).reshape(len(y), -1)
    classes, indices = np.unique(y, return_inverse=True)
    weights = np.ones(len(y)) if weights is None else np.array(weights, dtype=float)
    dataset = Dataset.of(x, indices, tuple(map(str, classes)), weights=weights)
    return Document(dataset, Settings(**settings))


def noisy(points, classes=2, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(points, 2))
    radius = np.hypot(*x.T) + random.normal(0, 0.3, points)
    return x, np.searchsorted(np.quantile(radius, np.arange(1, classes) / classes), radius)


AWKWARD_NAMES = ("=1+1", "<b>x</b>", 'a"b\\', "50%_&", "two\nlines", "'@|{x}")


def awkward_document():
    """Six classes and two axes, each named to break some format."""
    x, y = noisy(24, 6)
    dataset = Dataset.of(x, y, AWKWARD_NAMES, ('=2*"""\nimport os', "<i>$_^~#`--</i>"))
    return Document(dataset, Settings(rounds=12))


def wavy(points, dimensions=1, seed=0):
    random = np.random.default_rng(seed)
    x = random.uniform(-3, 3, (points, dimensions))
    return x, 5 + np.sin(x).sum(axis=1) + random.normal(0, 0.2, points)


COLOURS, SIZES = ("blue", "green", "red", ""), ("large", "small")


def mixed_rows(points, seed=0):
    """Rows of a number, a word with gaps, a number and a word; and a target that needs them all."""
    random = np.random.default_rng(seed)
    a, b = random.normal(size=(2, points)).round(2)
    colour, size = random.integers(4, size=points), random.integers(2, size=points)
    target = a + 2 * (colour == 1) - (colour == 3) + size * b + random.normal(0, 0.5, points)
    rows = zip(
        a.tolist(),
        np.take(COLOURS, colour).tolist(),
        b.tolist(),
        np.take(SIZES, size).tolist(),
        strict=True,
    )
    return list(map(list, rows)), target


def one_hot(rows):
    """The same rows as numbers, with a column that is 0 for a level and 1 for the rest."""
    return np.array(
        [
            [a, *(colour != each for each in COLOURS), b, size != "large"]
            for a, colour, b, size in rows
        ]
    )


def mixed_table(points, regression=False):
    rows, target = mixed_rows(points)
    x = np.array([[a, COLOURS.index(c), b, SIZES.index(s)] for a, c, b, s in rows])
    about = {"features": ("a", "colour", "b", "size"), "levels": (None, COLOURS, None, SIZES)}
    if regression:
        return Dataset.of_targets(x, target.round(2), **about)
    return Dataset.of(x, (target > np.median(target)).astype(int), ("no", "yes"), **about)


# Whether each regresses, and its settings.
FAMILY = {
    "adaboost line": (False, {"learner": "line"}),
    "samme.r line": (False, {"algorithm": "samme.r", "learner": "line"}),
    "samme mlp": (False, {"algorithm": "samme", "learner": "mlp"}),
    "gentle": (False, {"algorithm": "gentle"}),
    "logitboost": (False, {"algorithm": "logitboost", "learning_rate": 0.5}),
    "gbdt classes": (False, {"algorithm": "gbdt", "depth": 2, "learning_rate": 0.5}),
    "boosting-tree": (True, {"algorithm": "boosting-tree"}),
    "gbdt squared": (True, {"algorithm": "gbdt", "depth": 2, "learning_rate": 0.5}),
    "gbdt absolute": (True, {"algorithm": "gbdt", "loss": "absolute"}),
    "resample": (False, {"resample": True}),
    "bagging": (False, {"algorithm": "bagging"}),
    "forest numbers": (True, {"algorithm": "random-forest"}),
    "xgboost classes": (
        False,
        {"algorithm": "xgboost", "depth": 3, "gamma": 0.3, "min_child_weight": 0.1},
    ),
    "xgboost numbers": (True, {"algorithm": "xgboost", "depth": 2, "subsample": 0.7}),
    "adaboost.r2": (True, {"algorithm": "adaboost.r2", "depth": 2, "loss": "square"}),
}


def each_round(run):
    return [TrainedSnapshot.at(run.document, run.history, m + 1) for m in range(run.number)]


def is_by_weight(settings):
    """Whether a run depends on the weights alone, and on no random draw."""
    draws = {"resample", "subsample"} & set(settings) or settings.get("learner") == "mlp"
    return not draws and settings.get("algorithm") not in ("bagging", "random-forest")


def unpenalised(settings):
    """XGBoost's penalties count points, so they tell a copy from a weight, which has no scale."""
    none = {"reg_lambda": 0, "gamma": 0, "min_child_weight": 0}
    return settings | none if settings.get("algorithm") == "xgboost" else settings


def family_document(member, x=None, y=None, dimensions=2, classes=2, points=80, **settings):
    regression, own = FAMILY[member]
    if regression:
        return Document(Dataset.of_targets(*wavy(points, dimensions)), Settings(**own | settings))
    if x is None:
        x, y = noisy(points, classes)
        x, y = x[:, :dimensions], np.where(x[:, 0] > 0.6, 0, y)  # so that a line can do something
    return document(x, y, **own | settings)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def refuse_to_replace(monkeypatch, name, times):
    """Behave as Windows does while another program holds the file of that name."""
    refusals, replace = [], os.replace

    def held(source, target):
        if Path(target).name == name and len(refusals) < times:
            refusals.append(target)
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)


def gapped(points, seed=0):
    """Four numbers, three of them with gaps, and a target that the gaps say something about."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(points, 4)).astype(np.float32).astype(float)  # as the peers hold them
    y = x[:, 0] + x[:, 1] * x[:, 2] + x[:, 3] + random.normal(0, 0.3, points)
    x[:, :3][random.random((points, 3)) < 0.2] = np.nan
    return x, y + 1.5 * np.isnan(x[:, 1])

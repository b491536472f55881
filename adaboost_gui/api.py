"""Training from Python."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.columns import Thresholds
from adaboost_gui.model.dataset import Dataset, default_features
from adaboost_gui.model.document import Document
from adaboost_gui.model.ensemble import Ensemble, as_points
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.labels import Label, label_values
from adaboost_gui.model.settings import Settings
from adaboost_gui.model.snapshot import Snapshot


def fit(
    X: ArrayLike,
    y: ArrayLike,
    algorithm: str = "adaboost",
    rounds: int = 50,
    learning_rate: float = 1.0,
    depth: int = 1,
    *,
    criterion: str | None = None,
    sample_weight: ArrayLike | None = None,
    thresholds: Iterable[Any] | None = None,
    feature_names: Sequence[str] | None = None,
) -> Ensemble:
    """Boost trees on the rows of `X` with labels `y`.

    `thresholds` replaces the midpoints as candidates: a list of numbers for every feature, or
    one list (or None) for each. Bad input raises `InputError`, which is a `ValueError`.
    """
    x = as_points(X)
    points, dimensions = x.shape
    labels, indices = _sorted_labels(y, points)
    features = default_features(dimensions) if feature_names is None else feature_names
    if len(features) != dimensions:
        raise InputError(f"X has {dimensions} feature(s), but feature_names has {len(features)}.")

    weights = _initial_weights(sample_weight, points)
    dataset = Dataset.of(x, indices, tuple(map(str, labels)), tuple(map(str, features)), weights)
    given = _thresholds_by_feature(thresholds, dimensions)
    settings = Settings(algorithm, rounds, learning_rate, depth, criterion, given)
    model = Snapshot.trained(Document(dataset, settings)).ensemble
    return replace(model, classes=tuple(labels[k] for k in dataset.trained_classes))


def _sorted_labels(y: ArrayLike, points: int) -> tuple[list[Label], Ints]:
    column = np.asarray(y, dtype=object)  # so that the caller's 1 does not become "1" or 1.0
    if column.shape not in ((points,), (points, 1)):
        raise InputError(f"X has {points} rows, so y needs {points} labels, not {column.shape}.")
    given = column.ravel().tolist()
    for kind in set(map(type, given)):
        if not issubclass(kind, str | int | float | np.integer | np.floating | np.bool_):
            raise InputError(f"A label must be text or a number, not {kind.__name__}.")
    labels = [label.item() if isinstance(label, np.generic) else label for label in set(given)]
    if any(isinstance(label, float) and not math.isfinite(label) for label in labels):
        raise InputError("A label in y is NaN or infinite.")

    labels.sort(key=str)
    if (values := label_values(map(str, labels))) is not None:
        labels.sort(key=dict(zip(labels, values, strict=True)).__getitem__)
    index = {label: k for k, label in enumerate(labels)}
    return labels, np.array([index[label] for label in given], dtype=np.intp)


def _initial_weights(given: ArrayLike | None, points: int) -> Floats:
    try:
        weights = np.ones(points) if given is None else np.array(given, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"sample_weight must hold numbers: {error}") from error
    if weights.shape != (points,):
        raise InputError(f"sample_weight needs one number for each of the {points} rows of X.")
    return weights


def _thresholds_by_feature(given: Iterable[Any] | None, dimensions: int) -> Thresholds:
    if given is None:
        return ()
    try:
        entries = list(given)
        if all(np.isscalar(entry) for entry in entries):
            entries = [entries] * dimensions
        return tuple(None if entry is None else tuple(map(float, entry)) for entry in entries)
    except (TypeError, ValueError) as error:
        raise InputError(
            "thresholds must be a list of numbers, or one such list for each feature."
        ) from error

"""Training from Python."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset, default_features
from adaboost_gui.model.data.labels import Label, could_be_either, label_values, looks_continuous
from adaboost_gui.model.ensemble import Ensemble, as_points, column_names
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import requested_settings, requested_task
from adaboost_gui.model.run.snapshot import TrainedSnapshot


def fit(
    X: ArrayLike,
    y: ArrayLike,
    algorithm: str | None = None,
    rounds: int = 50,
    learning_rate: float | None = None,
    depth: int = 1,
    *,
    task: str | None = None,
    thresholds: Iterable[float] | Iterable[Iterable[float] | None] | None = None,
    sample_weight: ArrayLike | None = None,
    feature_names: Sequence[str] | None = None,
    **settings: Any,
) -> Ensemble:
    """Boost weak learners on the rows of `X`.

    Args:
        X: Numbers shaped (points, features); a flat list is one feature. A data frame's column
            names are kept, and `predict` matches them.
        y: A label for each row, or for regression a number.
        algorithm: adaboost (the default), samme, samme.r, gentle, logitboost, gbdt, boosting-tree
            or adaboost.r2.
        rounds: How many to run, unless training stops sooner.
        learning_rate: Scales every vote. The default is 1, and for gbdt 0.1.
        depth: Of each tree. 1 is a stump.
        task: "classification" or "regression", where `y` could be either.
        thresholds: Candidates in place of the midpoints: one list for all features, or a list or
            None for each.
        sample_weight: The initial weights, on any scale.
        feature_names: For rules and exports.
        **settings: Any other option of `adaboost-gui fit`, such as `learner`, `loss`, `criterion`
            or `seed`.

    Returns:
        The trained model.

    Raises:
        InputError: For bad input. It is a `ValueError`.
    """
    loss = settings.get("loss")
    x = as_points(X)
    points, dimensions = x.shape
    features = feature_names
    if features is None:
        features = column_names(X) or default_features(dimensions)
    if len(features) != dimensions:
        raise InputError(f"X has {dimensions} feature(s), but feature_names has {len(features)}.")

    given, names = _column(y, points), tuple(map(str, features))
    weights = _initial_weights(sample_weight, points)
    algorithm = algorithm or (None if task else "adaboost")
    regression = requested_task(algorithm, loss, task).regression
    if regression is None:
        regression = _is_target(given)
    labels: list[Label] = []
    if regression:
        dataset = Dataset.of_targets(x, _targets(given), features=names, weights=weights)
    else:
        labels, indices = _sorted_labels(given)
        decimals = all(isinstance(label, float) for label in labels) and any(v % 1 for v in given)
        if decimals and loss is None and task is None and looks_continuous(set(given), points):
            raise InputError(
                f"y holds measurements, but {algorithm} predicts classes. For regression choose "
                "boosting-tree, gbdt or adaboost.r2; if they are classes, pass them as text."
            )
        dataset = Dataset.of(x, indices, tuple(map(str, labels)), names, weights)
    settings |= {
        "algorithm": algorithm,
        "rounds": rounds,
        "learning_rate": learning_rate,
        "depth": depth,
    }
    settings["thresholds"] = _thresholds_by_feature(thresholds, dimensions)
    model = TrainedSnapshot.of(Document(dataset, requested_settings(dataset, **settings))).ensemble
    return replace(model, classes=tuple(labels[k] for k in dataset.trained_classes))


def _column(y: ArrayLike, points: int) -> list[Any]:
    column = np.asarray(y, dtype=object)  # so that the caller's 1 does not become "1" or 1.0
    if column.shape not in ((points,), (points, 1)):
        raise InputError(f"X has {points} rows, so y needs {points} labels, not {column.shape}.")
    given: list[Any] = column.ravel().tolist()
    for kind in set(map(type, given)):
        if not issubclass(kind, str | int | float | np.integer | np.floating | np.bool_):
            raise InputError(f"A label must be text or a number, not {kind.__name__}.")
    return given


def _is_target(given: list[Any]) -> bool:
    """Whether `y` holds numbers to predict, for an algorithm that could also classify."""
    values = set(given)
    if any(isinstance(value, str) for value in values):
        return False
    if could_be_either(values, len(given)):
        raise InputError(
            f"y has {len(values)} different whole numbers, which could be classes or a number to "
            'predict. Say which, with task="classification" or task="regression".'
        )
    return looks_continuous(values, len(given))


def _targets(given: list[Any]) -> Floats:
    try:
        return np.array(given, dtype=np.float64)
    except (ValueError, OverflowError) as error:
        raise InputError(f"For regression, y must hold numbers: {error}") from error


def _sorted_labels(given: list[Any]) -> tuple[list[Label], Ints]:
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

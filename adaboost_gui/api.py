"""Training from Python."""

import math
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.files.model import Model
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset, default_features
from adaboost_gui.model.data.labels import (
    Label,
    could_be_either,
    label_values,
    looks_continuous,
    looks_scattered,
)
from adaboost_gui.model.data.levels import Levels, TimeUnits
from adaboost_gui.model.errors import InputError, InputWarning
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.reading.frames import (
    column_names,
    feature_count,
    new_points,
    training_points,
)
from adaboost_gui.model.reading.names import known_classes
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import for_every_number, requested_settings, requested_task
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.snapshot import TrainedSnapshot


def fit(
    X: ArrayLike,
    y: ArrayLike,
    algorithm: str | None = None,
    rounds: int = 50,
    learning_rate: float | None = None,
    depth: int | str | None = None,
    *,
    task: str | None = None,
    thresholds: Iterable[float] | Iterable[Iterable[float] | None] | None = None,
    sample_weight: ArrayLike | None = None,
    feature_names: Sequence[str] | None = None,
    categories: Iterable[str | int] = (),
    test: tuple[ArrayLike, ArrayLike] | None = None,
    **settings: Any,
) -> Model:
    """Boost weak learners on the rows of `X`.

    Args:
        X: Shaped (points, features); a flat list is one feature. A column of words, or of
            True and False, is a category.
            A data frame's column names are kept, and `predict` matches them.
        y: A label for each row, or for regression a number.
        algorithm: adaboost (the default), samme, samme.r, gentle, logitboost, gbdt, xgboost,
            boosting-tree, adaboost.r2, bagging or random-forest.
        rounds: How many to run, unless training stops sooner.
        learning_rate: Scales every vote. The default is 1; for gbdt 0.1, and for xgboost 0.3.
        depth: Of each tree: 1, a stump, to 8, or "pure". The default is 1, and in bagging "pure".
        task: "classification" or "regression", where `y` could be either.
        thresholds: Candidates in place of the midpoints: one list for all features, or a list or
            None for each.
        sample_weight: The initial weights, on any scale.
        feature_names: For rules and exports.
        categories: The names or indices of features whose numbers are only codes for levels.
        test: Another X and y, which give each round its `test_error`.
        **settings: Any other option of `adaboost-gui fit`, such as `criterion`, `rules`, `seed`
            or `reg_lambda`.

    Returns:
        The trained model.

    Raises:
        InputError: For bad input. It is a `ValueError`.
    """
    settings |= {"rounds": rounds, "learning_rate": learning_rate, "depth": depth}
    return train(
        X,
        y,
        algorithm,
        task,
        thresholds,
        sample_weight,
        feature_names,
        categories,
        test,
        **settings,
    )[0]


def train(*arguments: Any, **settings: Any) -> tuple[Model, TrainedSnapshot]:
    """Do what `fit` does, and return the model together with its run."""
    document, labels, levels, time_units = prepare(*arguments, **settings)
    run = TrainedSnapshot.of(document)
    dataset = document.dataset
    used = {name: value for name, value in document.options.items() if name in document.applicable}
    model = Model.of(
        run.ensemble,
        classes=tuple(labels[k] for k in dataset.trained_classes),
        levels=levels,  # the test points' own come last, so leaving them out renumbers none
        time_units=time_units,
        settings={name: SETTINGS[name].worded(used[name]) for name in SETTINGS if name in used},
        features_with_gaps=tuple(j for j, lane in enumerate(dataset.lanes) if lane),
    )
    return model, run


class Prepared(NamedTuple):
    """A document to train, and what a model of it must remember of the caller's own values."""

    document: Document
    labels: list[Label]
    levels: Levels
    time_units: TimeUnits


def prepare(
    X: ArrayLike,
    y: ArrayLike,
    algorithm: str | None = None,
    task: str | None = None,
    thresholds: Iterable[Any] | None = None,
    sample_weight: ArrayLike | None = None,
    feature_names: Sequence[str] | None = None,
    categories: Iterable[str | int] = (),
    test: tuple[ArrayLike, ArrayLike] | None = None,
    **settings: Any,
) -> Prepared:
    """Check and convert the arguments of `fit`."""
    names = _feature_names(X, feature_names)
    x, levels, time_units = training_points(X, _category_indices(categories, names))
    given = _column(y, len(x))
    weights = _initial_weights(sample_weight, len(x))
    algorithm = algorithm or (None if task else "adaboost")
    regression = _is_regression(given, algorithm, settings.get("loss"), task)
    labels: list[Label] = []
    if regression:
        dataset = Dataset.of_targets(x, _targets(given), "y", names, weights, levels)
    else:
        labels, indices = _sorted_labels(given)
        dataset = Dataset.of(x, indices, tuple(map(str, labels)), names, weights, levels)
    if test is not None:
        dataset = _with_test_points(dataset, *test, time_units)
    settings |= {"algorithm": algorithm, "thresholds": _thresholds_by_feature(thresholds, levels)}
    if (rules := settings.get("rules")) is not None:
        settings["rules"] = parse_rules(
            rules if isinstance(rules, str) else ";".join(map(str, rules)), dataset
        )
    document = Document(dataset, requested_settings(dataset, **settings))
    return Prepared(document, labels, levels, time_units)


def _feature_names(X: ArrayLike, given: Sequence[str] | None) -> tuple[str, ...]:
    own = column_names(X) or default_features(feature_count(X))
    names = own if given is None else tuple(map(str, given))
    if len(names) != len(own):
        raise InputError(f"X has {len(own)} feature(s), but feature_names has {len(names)}.")
    return names


def _category_indices(categories: Iterable[str | int], names: Sequence[str]) -> set[int]:
    indices: dict[str | int, int] = {key: j for j, name in enumerate(names) for key in (name, j)}
    asked = [categories] if isinstance(categories, str) else list(categories)
    if unknown := [key for key in asked if key not in indices]:
        raise InputError(f"X has no feature {unknown[0]!r} to make a category of.")
    return {indices[key] for key in asked}


def _with_test_points(dataset: Dataset, X: ArrayLike, y: ArrayLike, units: TimeUnits) -> Dataset:
    x, levels, _ = new_points(X, dataset.features, dataset.levels, units)
    given = _column(y, len(x))
    if dataset.regression:
        return dataset.with_test_file(x, levels, _targets(given))
    names, doubt = known_classes(_sorted_labels(given)[0], dataset.classes, "The test’s y")
    if doubt:
        warnings.warn(doubt, InputWarning, stacklevel=4)
    return dataset.with_test_file(x, levels, [names[label] for label in given])


def _is_regression(
    given: list[Any], algorithm: str | None, loss: str | None, task: str | None
) -> bool:
    regression = requested_task(algorithm, loss, task).regression
    if regression is None:
        regression = _is_target(given)
    if not regression and loss is None and task is None:
        values = set(given)
        decimals = all(
            isinstance(each, float | np.floating) and math.isfinite(each) for each in values
        )
        if decimals and any(each % 1 for each in values) and looks_continuous(values, len(given)):
            raise InputError(
                f"y holds measurements, but {algorithm} predicts classes. For regression choose "
                "boosting-tree, gbdt or adaboost.r2; if they are classes, pass them as text."
            )
    return regression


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
    return looks_continuous(values, len(given)) or looks_scattered(values, len(given), fewest=3)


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
    return labels, np.fromiter(map(index.__getitem__, given), np.intp, len(given))


def _initial_weights(given: ArrayLike | None, points: int) -> Floats:
    try:
        weights = np.ones(points) if given is None else np.array(given, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"sample_weight must hold numbers: {error}") from error
    if weights.shape != (points,):
        raise InputError(f"sample_weight needs one number for each of the {points} rows of X.")
    if points and not weights.any():
        raise InputError("Every weight in sample_weight is zero, so there is nothing to train on.")
    return weights


def _thresholds_by_feature(given: Iterable[Any] | None, levels: Levels) -> Thresholds:
    if given is None:
        return ()
    try:
        entries = list(given)
        if all(np.isscalar(entry) for entry in entries):
            return for_every_number(tuple(map(float, entries)), levels)
        return tuple(None if entry is None else tuple(map(float, entry)) for entry in entries)
    except (TypeError, ValueError) as error:
        raise InputError(
            "thresholds must be a list of numbers, or one such list for each feature."
        ) from error

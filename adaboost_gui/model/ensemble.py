"""A trained model: all that prediction needs."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.data.dataset import default_features
from adaboost_gui.model.data.labels import Label
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.rounds import Round, Stop
from adaboost_gui.model.voting import softmax, winners


def column_names(x: ArrayLike) -> tuple[str, ...] | None:
    """The names of a data frame's columns; None for anything else."""
    if not hasattr(x, "columns"):
        return None
    names = tuple(map(str, x.columns))
    if len(set(names)) < len(names):
        raise InputError(f"X has two columns of one name among {', '.join(names)}.")
    return names


def as_points(x: ArrayLike) -> Floats:
    """A float64 copy shaped (points, features). A flat list is one feature."""
    try:
        given = np.asarray(x)
        points = np.array(given, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"X must be a table of numbers: {error}") from error
    # NumPy would turn both into ordinary numbers.
    if np.ma.is_masked(x) or (
        given.dtype.kind in "mMO" and (given != given).any() and np.isfinite(points).all()
    ):
        raise InputError("X has a missing value (NaT, or a masked entry).")
    if points.ndim == 1:
        points = points[:, None]
    if points.ndim != 2 or points.shape[1] == 0:
        raise InputError(f"X must be shaped (points, features), not {points.shape}.")
    if not np.isfinite(points).all():
        row, column = np.argwhere(~np.isfinite(points))[0]
        raise InputError(f"X[{row}][{column}] is {points[row, column]}, not a finite number.")
    return points


@dataclass(frozen=True, eq=False)
class Ensemble:
    algorithm: str
    features: tuple[str, ...]
    classes: tuple[Label, ...]  # none in regression
    start: Floats = field(repr=False)  # f_0, for each class or for the target
    rounds: tuple[Round, ...] = field(repr=False)
    stop: Stop | None = None

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of each row of `X`, or in regression its number."""
        if not self.classes:
            return np.asarray(self.scores(X)[0])
        mixed = len({type(label) for label in self.classes}) > 1
        labels = np.array(self.classes, dtype=object if mixed else None)
        return labels[self.winners(self.scores(X))]

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each row's probability of each class, in the order of `classes`."""
        if not self.classes:
            raise InputError("A regression model has no classes to give probabilities for.")
        return self.probabilities(self.scores(X)).T

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x), which with two classes is positive for the second; with more, each one's score."""
        scores = self.scores(X)
        return self.f(scores) if len(scores) <= 2 else scores.T

    @cached_property
    def combiner(self) -> Combiner:
        return ALGORITHMS[self.algorithm].combiner.of(self.rounds, self.start)

    @property
    def total_vote(self) -> float:
        return self.rounds[-1].total_vote if self.rounds else 0.0

    @property
    def logit_scale(self) -> float:
        return float(ALGORITHMS[self.algorithm].logit_scale(len(self.classes)))

    def winners(self, scores: Floats) -> Ints:
        return winners(scores, self.total_vote)

    def probabilities(self, scores: Floats) -> Floats:
        return softmax(scores * self.logit_scale)

    def f(self, scores: Floats) -> Floats:
        if len(scores) == 1:
            return np.asarray(scores[0])
        signed: Floats = ALGORITHMS[self.algorithm].lead_to_f * (scores[1] - scores[0])
        return signed

    def scores(self, x: ArrayLike) -> Floats:
        """The score of each output for each row, shaped (outputs, points)."""
        points = as_points(self._own_columns(x))
        if len(points) == 0:
            return np.zeros((len(self.start), 0))
        if points.shape[1] != len(self.features):
            raise InputError(
                f"The model needs {len(self.features)} number(s) a row "
                f"({', '.join(self.features)}), but X has {points.shape[1]}."
            )
        return self.combiner.scores(points)

    def _own_columns(self, x: Any) -> Any:
        """Of a data frame, the model's features by name. Unnamed ones are taken in order."""
        names = column_names(x)
        if names is None:
            return x
        missing = [name for name in self.features if name not in names]
        if not missing:
            labels = list(x.columns)
            return x[[labels[names.index(name)] for name in self.features]]
        is_numbered = names == tuple(map(str, range(len(names))))
        is_unnamed = self.features == default_features(len(self.features))
        if len(missing) == len(self.features) and (is_numbered or is_unnamed):
            return x
        raise InputError(f"X has no column “{missing[0]}”. Its columns are {', '.join(names)}.")

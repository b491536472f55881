"""scikit-learn estimators over `fit`. This is the only module that needs scikit-learn."""

from collections.abc import Iterator
from dataclasses import field, make_dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from adaboost_gui.api import train
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.analysis.importance import has_importance, importance
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.settings import Settings

__all__ = ["BoostingClassifier", "BoostingRegressor"]


_POSITIONAL = ("algorithm", "rounds", "learning_rate", "depth")
_DEFAULTS = {name: getattr(Settings, name) for name in SETTINGS}
_DEFAULTS |= {"algorithm": None, "rules": None, "thresholds": None, "categories": ()}

# scikit-learn reads the parameters from the signature of __init__, so each setting must be in it.
_Parameters: Any = make_dataclass(
    "_Parameters",
    [
        (name, Any, field(default=default, kw_only=name not in _POSITIONAL))
        for name, default in _DEFAULTS.items()
    ],
    eq=False,
    repr=False,
)


class _Boosting(_Parameters, BaseEstimator):  # type: ignore[misc]
    """The parameters are those of `adaboost_gui.fit`. None stands for the algorithm's own."""

    _task: str

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Train on the rows of `X`, whose columns may hold words. The result is `model_`."""
        X = self._checked(X, reset=True)
        if y is None:
            raise InputError("fit requires y to be passed, but the target y is None.")
        answers = column_or_1d(
            check_array(y, ensure_2d=False, dtype=None, input_name="y"), warn=True
        )
        self._note_answers(answers)
        parameters = self.get_params()
        if self.rules and self.learner == _DEFAULTS["learner"]:
            parameters["learner"] = None  # rules bring their own
        self.model_, run = train(
            X, answers, task=self._task, sample_weight=sample_weight, **parameters
        )
        self._importance = importance(run) if has_importance(run) else None
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of each row, or its number."""
        X = self._checked(X)
        return self._labelled(self.model_.predict(X))

    def staged_predict(self, X: ArrayLike) -> Iterator[NDArray[Any]]:
        """What `predict` would give after each round in turn."""
        X = self._checked(X)
        return map(self._labelled, self.model_.staged_predict(X))

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of the splits' credit."""
        check_is_fitted(self)
        if self._importance is None:
            raise AttributeError("Only trees have feature_importances_.")
        return self._importance

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.allow_nan = True
        return tags

    def _checked(self, X: ArrayLike, reset: bool = False) -> ArrayLike:
        """Check the shape and the names. A frame stays one, so that its columns keep types."""
        if not reset:
            check_is_fitted(self)
        if hasattr(X, "columns"):  # scikit-learn would force all its columns to one type
            validate_data(self, X, reset=reset, skip_check_array=True)
            return X
        if isinstance(X, list | tuple) and np.asarray(X).dtype.kind not in "mM":
            X = np.asarray(X, dtype=object)  # so that numbers, gaps and True stay what they are
        array: ArrayLike = validate_data(self, X, reset=reset, dtype=None, ensure_all_finite=False)
        return array

    def _note_answers(self, y: NDArray[Any]) -> None:
        """Check `y`, and keep whatever the estimator must know of it."""

    def _labelled(self, answers: NDArray[Any]) -> NDArray[Any]:
        return answers


class BoostingClassifier(ClassifierMixin, _Boosting):  # type: ignore[misc]
    """Boosts weak classifiers: by default, textbook AdaBoost with stumps."""

    _task = "classification"

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each row's probability of each of `classes_`."""
        X = self._checked(X)
        scores = self.model_.scores(X)
        return self._for_every_class(self.model_.probabilities(scores), scores, absent=0.0)

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x), which with two classes is positive for the second; with more, each one's score."""
        X = self._checked(X)
        scores = self.model_.scores(X)
        columns = self._for_every_class(scores, scores, absent=-np.inf)
        return self.model_.f(columns.T) if len(self.classes_) == 2 else columns

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        kind = ALGORITHMS.get(self.algorithm or "")
        tags.classifier_tags.multi_class = not self.rules and (
            kind is None or kind.most_classes > 2
        )
        return tags

    def _note_answers(self, y: NDArray[Any]) -> None:
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        if len(self.classes_) == 1:
            raise InputError("y has only one class, and training needs two.")
        if len(self.classes_) > 2 and not self.__sklearn_tags__().classifier_tags.multi_class:
            raise InputError("Only binary classification is supported with these settings.")

    def _labelled(self, answers: NDArray[Any]) -> NDArray[Any]:
        return answers.astype(self.classes_.dtype)

    def _for_every_class(self, values: Floats, scores: Floats, absent: float) -> Floats:
        """Make a column of `values` for each of `classes_`. The model lacks any class of weight 0.

        The model sorts "9" before "10" and `classes_` does not, so on a tie they would pick
        different classes. There the model's winner is raised by the least step that a float has.
        """
        places = self.classes_.searchsorted(self.model_.classes)
        result = np.full((values.shape[1], len(self.classes_)), absent)
        result[:, places] = values.T
        winners = places[self.model_.winners(scores)]
        tied = np.flatnonzero(result.argmax(axis=1) != winners)
        highest = result[tied].max(axis=1)
        result[tied, winners[tied]] = highest + np.spacing(np.maximum(np.abs(highest), 1e-300))
        return result


class BoostingRegressor(RegressorMixin, _Boosting):  # type: ignore[misc]
    """Boosts regression trees: by default, the boosting tree with stumps."""

    _task = "regression"

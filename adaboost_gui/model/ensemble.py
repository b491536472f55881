"""A trained model: all that prediction needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.data.frames import points_for
from adaboost_gui.model.data.labels import Label
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.rounds import Round, Stop
from adaboost_gui.model.voting import winners


@dataclass(frozen=True, eq=False)
class Ensemble:
    algorithm: str
    features: tuple[str, ...]
    levels: Levels = field(repr=False)  # of each feature, or None for a number
    classes: tuple[Label, ...]  # none in regression
    start: Floats = field(repr=False)  # f_0, for each class or for the target
    rounds: tuple[Round, ...] = field(repr=False)
    stop: Stop | None = None

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of each row of `X`, or in regression its number."""
        return self.answers(self.scores(X))

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each row's probability of each class, in the order of `classes`."""
        if not self.classes:
            raise InputError("A regression model has no classes to give probabilities for.")
        return self.probabilities(self.scores(X)).T

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x), which with two classes is positive for the second; with more, each one's score."""
        scores = self.scores(X)
        return self.f(scores) if len(scores) <= 2 else scores.T

    def staged_predict(self, X: ArrayLike) -> Iterator[NDArray[Any]]:
        """What `predict` would give after each round in turn."""
        staged = self.combiner.staged_scores(points_for(X, self.features, self.levels))
        for round_, scores in zip(self.rounds, staged, strict=True):
            yield self._answers(scores, round_.total_vote)

    def answers(self, scores: Floats) -> NDArray[Any]:
        """The labels or numbers that those scores stand for."""
        return self._answers(scores, self.total_vote)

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
        return self.combiner.probabilities(scores * self.logit_scale)

    def f(self, scores: Floats) -> Floats:
        if len(scores) == 1:
            return np.asarray(scores[0])
        signed: Floats = ALGORITHMS[self.algorithm].lead_to_f * (scores[1] - scores[0])
        return signed

    def scores(self, x: ArrayLike) -> Floats:
        """The score of each output for each row, shaped (outputs, points)."""
        return self.combiner.scores(points_for(x, self.features, self.levels))

    def _answers(self, scores: Floats, total_vote: float) -> NDArray[Any]:
        if not self.classes:
            return np.asarray(scores[0])
        mixed = len({type(label) for label in self.classes}) > 1
        labels = np.array(self.classes, dtype=object if mixed else None)
        return labels[winners(scores, total_vote)]

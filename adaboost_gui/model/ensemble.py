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
from adaboost_gui.model.data.labels import Label
from adaboost_gui.model.data.levels import Input, Levels, TimeUnits
from adaboost_gui.model.data.table_layout import TableLayout
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.reading.frames import new_points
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
    layout: TableLayout | None = field(default=None, repr=False)  # of the table it was trained on
    time_units: TimeUnits = field(default=(), repr=False)
    test_only_levels: frozenset[Input] = field(default=frozenset(), repr=False)
    takes_gaps: bool = field(default=False, repr=False)  # one saved before version 3 has no sides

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
        staged = self.combiner.staged_scores(self._points(X))
        for round_, scores in zip(self.rounds, staged, strict=True):
            yield self._answers(scores, round_.total_vote)

    def answers(self, scores: Floats) -> NDArray[Any]:
        """The labels or numbers that those scores stand for."""
        return self._answers(scores, self.total_vote)

    @cached_property
    def combiner(self) -> Combiner:
        return ALGORITHMS[self.algorithm].combiner.of(self.rounds, self.start)

    @property
    def splits(self) -> list[Split]:
        """Every question that its trees ask."""
        learners = (member.learner for member in self.combiner.members)
        nodes = (node for each in learners if isinstance(each, Tree) for node in each.nodes)
        return [node for node in nodes if isinstance(node, Split)]

    @cached_property
    def known_levels(self) -> Levels:
        """The levels that training saw or that a given rule names, which are the ones to save."""
        if not self.test_only_levels:
            return self.levels
        asked = {Input(each.feature, int(each.threshold)) for each in self.splits if each.is_level}
        unknown = self.test_only_levels - asked
        return tuple(
            own and tuple(name for k, name in enumerate(own) if Input(j, k) not in unknown)
            for j, own in enumerate(self.levels)
        )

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
        return self.combiner.scores(self._points(x))

    def _points(self, x: ArrayLike) -> Floats:
        points = new_points(x, self.features, self.levels, self.time_units).x
        if not self.takes_gaps and np.isnan(points).any():
            row, feature = np.argwhere(np.isnan(points))[0].tolist()
            raise InputError(
                f"X[{row}][{feature}] is NaN, and this model was saved by a version that "
                "took no gaps. Train it again."
            )
        return points

    def _answers(self, scores: Floats, total_vote: float) -> NDArray[Any]:
        if not self.classes:
            return np.asarray(scores[0])
        mixed = len({type(label) for label in self.classes}) > 1
        labels = np.array(self.classes, dtype=object if mixed else None)
        return labels[winners(scores, total_vote)]

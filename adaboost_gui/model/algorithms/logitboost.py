"""LogitBoost (Friedman, Hastie and Tibshirani, 2000, algorithm 3): Newton steps on the log loss."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.algorithms.base import EPSILON
from adaboost_gui.model.algorithms.stagewise import Stagewise
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.rounds import Round, State
from adaboost_gui.model.voting import log_loss

LARGEST_RESPONSE = 4.0


class LogitBoost(Stagewise):
    name = "logitboost"
    most_classes = 2
    has_weights = True

    @staticmethod
    def logit_scale(class_count: int) -> float:
        return 2.0  # p = 1 / (1 + exp(−2f))

    def weights_for(self, scores: Floats) -> tuple[Floats, float]:
        weights = self.data.weights * self._hessian(scores)
        return weights / weights.sum(), float(weights.sum())

    def problems(self, state: State) -> list[Problem]:
        # The working response (y* − p)/(p(1 − p)) is y over the probability of the point's class.
        own = (self.expected(state.scores) * self.data.truth).sum(axis=0)
        return [Problem(state.weights, self.data.signs / np.maximum(own, 1 / LARGEST_RESPONSE))]

    def leaf_values(
        self, state: State, problem: Problem, output: int, leaves: Ints, means: Floats
    ) -> Floats:
        return 0.5 * means

    def loss_of(self, scores: Floats) -> float:
        return float((self.data.weights * log_loss(2 * scores, self.data.y)).sum())

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        totals = np.array([0.25, *(round_.z for round_ in rounds)])
        hessians = self._hessian(self.scores_by_round(rounds, point))
        values: list[float] = (self.data.weights[point] * hessians / totals).tolist()
        return values

    def _hessian(self, scores: Floats) -> Floats:
        """p(1 − p), floored as the paper advises."""
        return np.asarray(np.maximum(self.expected(scores).prod(axis=0), 2 * EPSILON))

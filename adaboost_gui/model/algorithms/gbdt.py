"""Gradient boosting (Friedman, 2001)."""

from typing import ClassVar

import numpy as np

from adaboost_gui.model.algorithms.stagewise import Stagewise
from adaboost_gui.model.arrays import TIE, Floats, Ints
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.leaves import leaf_means, leaf_medians
from adaboost_gui.model.rounds import State
from adaboost_gui.model.voting import log_loss

_LEAST_HESSIAN = 1e-150


class GradientBoosting(Stagewise):
    name = "gbdt"
    regresses = True
    default_rate = 0.1  # as in scikit-learn; at 1, its Newton steps can overshoot without limit
    own_settings: ClassVar[tuple[str, ...]] = ("subsample", "start")
    losses: ClassVar[tuple[str, ...]] = ("squared", "absolute")

    @property
    def absolute(self) -> bool:
        return self.data.regression and self.loss == "absolute"

    def first_scores(self) -> Floats:
        """The user's start, or else the constant with the least loss."""
        data = self.data
        start = self.options["start"]
        if start is not None:  # with two classes, the first always scores 0
            return np.array(
                [0.0, start] if data.class_count == 2 else [float(start)] * data.outputs
            )
        if self.absolute:
            return leaf_medians(data.targets, data.weights, data.y, 1)
        if data.regression:
            return leaf_means(data.targets, data.weights, data.y, 1)
        log_shares = np.log(np.bincount(data.y, data.weights))
        return np.asarray(
            log_shares - (log_shares[0] if data.class_count == 2 else log_shares.mean())
        )

    def problems(self, state: State) -> list[Problem]:
        """The negative gradient of the loss, for each tree to be fitted to."""
        if self.absolute:
            residuals = self.residuals(state)[0]
            is_zero = np.abs(residuals) <= TIE * self.data.target_size  # on paper
            return [Problem(state.weights, np.where(is_zero, 0.0, np.sign(residuals)))]
        return super().problems(state)

    def leaf_values(
        self, state: State, problem: Problem, output: int, leaves: Ints, means: Floats
    ) -> Floats:
        """The step that lowers the loss most in each leaf; for log loss, one Newton step to it."""
        data = self.data
        weights = problem.weights
        count = len(means)
        if self.absolute:
            return leaf_medians(self.residuals(state)[0], weights, leaves, count)
        if data.regression:
            return means
        p = self.expected(state.scores)[output]
        classes = data.class_count
        hessian = leaf_means(p * (1 - p), weights, leaves, count)
        gradient = means if classes == 2 else means * ((classes - 1) / classes)
        return np.asarray(gradient / np.where(hessian < _LEAST_HESSIAN, np.inf, hessian))

    def loss_of(self, scores: Floats) -> float:
        data = self.data
        if not data.regression:
            return float((data.weights * log_loss(scores, data.y)).sum())
        misses = np.abs(data.targets - scores[0])
        return float((data.weights * (misses if self.absolute else misses**2)).sum())

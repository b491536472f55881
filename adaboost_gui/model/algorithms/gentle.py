"""Gentle AdaBoost (Friedman, Hastie and Tibshirani, 2000, algorithm 4)."""

import numpy as np

from adaboost_gui.model.algorithms.reweighting import Reweighting, Trial, Update
from adaboost_gui.model.arrays import TIE, Floats, Ints
from adaboost_gui.model.learners.base import Fit, Learner, Problem
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.rounds import State


class Gentle(Reweighting):
    name = "gentle"
    most_classes = 2
    fits_numbers = True
    has_alpha = False
    can_be_perfect = False  # a vote is at most ν, however right it is
    weight_floor = 1e-300
    lead_to_f = 0.5  # the two classes score −f and +f

    def problems(self, state: State) -> list[Problem]:
        return [Problem(state.weights, self.data.signs)]

    def boost(self, weights: Floats, trial: Trial) -> Update:
        # h: each leaf's weighted mean of y = ±1.
        vote = self.learning_rate * self._means(weights, trial.learner, trial.leaves)

        error = float((weights * trial.wrong).sum())
        y_times_vote = np.stack([-vote, vote])
        return Update(error, None, factors=np.exp(-y_times_vote), leaf_scores=y_times_vote)

    def with_votes(self, state: State, fit: Fit) -> Fit:
        h = self._means(state.weights, *fit)
        return fit.voting((h > TIE).astype(np.intp))

    def _means(self, weights: Floats, tree: Learner, leaves: Ints) -> Floats:
        return leaf_means(self.data.signs, weights, leaves, len(tree.votes))

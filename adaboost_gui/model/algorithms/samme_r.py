"""SAMME.R (Zhu, Rosset, Zou and Hastie, 2006). With two classes it is Real AdaBoost."""

import numpy as np

from adaboost_gui.model.algorithms.base import EPSILON
from adaboost_gui.model.algorithms.reweighting import Reweighting, Trial, Update
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.base import Fit, Learner
from adaboost_gui.model.learners.network import Network
from adaboost_gui.model.rounds import State
from adaboost_gui.model.voting import heaviest_classes


class SammeR(Reweighting):
    name = "samme.r"
    has_alpha = False
    lead_to_f = 0.5  # the two classes score −f and +f

    def boost(self, weights: Floats, trial: Trial) -> Update:
        rate = self.learning_rate
        classes = self.data.class_count

        # p: the share of each leaf's weight that each class holds.
        shares = self.data.class_shares(weights, trial.leaves, len(trial.learner.votes))
        p = np.maximum(shares, EPSILON)

        # h: each leaf's vote for each class, large where the leaf is sure.
        log_p = np.log(p)
        h = (classes - 1) * (log_p - log_p.mean(axis=0))

        error = float((weights * trial.wrong).sum())
        return Update(error, None, factors=np.exp(-rate * h / (classes - 1)), leaf_scores=rate * h)

    def admit(self, state: State, learner: Learner) -> Fit | None:
        """The user's cut stands, but the weights on each side decide its vote."""
        return super().admit(state, self._by_weight(state, Fit.of(learner, self.data.x)).learner)

    def with_votes(self, state: State, fit: Fit) -> Fit:
        # A fitted tree's leaves vote for their heaviest class already. A network's need not.
        return self._by_weight(state, fit) if isinstance(fit.learner, Network) else fit

    def _by_weight(self, state: State, fit: Fit) -> Fit:
        p = self.data.class_shares(state.weights, fit.leaves, len(fit.learner.votes))
        return fit.voting(heaviest_classes(p))

    @staticmethod
    def logit_scale(class_count: int) -> float:
        return 1 / (class_count - 1)

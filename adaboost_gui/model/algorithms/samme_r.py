"""SAMME.R (Zhu, Rosset, Zou and Hastie, 2006). With two classes it is Real AdaBoost."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from adaboost_gui.model.algorithms.base import EPSILON
from adaboost_gui.model.algorithms.reweighting import Reweighting, Trial, Update
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.criteria import heaviest_class
from adaboost_gui.model.learners.network import Network
from adaboost_gui.model.learners.tree import Tree, as_tree
from adaboost_gui.model.rounds import Round, State, Stop


class SammeR(Reweighting):
    name = "samme.r"
    has_alpha = False
    lead_to_f = 0.5  # the two classes score −f and +f

    def boost(self, weights: Floats, trial: Trial) -> Update:
        rate, classes = self.learning_rate, self.data.class_count

        # p: the share of each leaf's weight that each class holds.
        shares = self.data.class_shares(weights, trial.leaves, len(trial.learner.votes))
        p = np.maximum(shares, EPSILON)

        # h: each leaf's vote for each class, large where the leaf is sure.
        log_p = np.log(p)
        h = (classes - 1) * (log_p - log_p.mean(axis=0))

        error = float((weights * trial.wrong).sum())
        weights = weights * self.data.own(np.exp(-rate * h / (classes - 1)), trial.leaves)
        z = float(weights.sum())
        return Update(error, None, z, weights / z, loss_ratio=z, leaf_scores=rate * h)

    def add_round(self, state: State, learners: Sequence[Learner]) -> tuple[Round, State] | Stop:
        # A fitted tree's leaves vote for their heaviest class already. A network's need not.
        (learner,) = learners
        return super().add_round(
            state, [self._by_weight(state, learner) if isinstance(learner, Network) else learner]
        )

    def admit(self, state: State, learner: Learner) -> Learner | None:
        """The user's cut stands, but the weights on each side decide its vote."""
        return super().admit(state, self._by_weight(state, as_tree(learner)))

    def _by_weight(self, state: State, learner: Tree | Network) -> Learner:
        p = self.data.class_shares(
            state.weights, learner.leaves_of(self.data.x), len(learner.votes)
        )
        return replace(learner, votes=tuple(map(heaviest_class, p.T)))

    @staticmethod
    def logit_scale(class_count: int) -> float:
        return 1 / (class_count - 1)

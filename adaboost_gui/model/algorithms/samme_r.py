"""SAMME.R (Zhu, Rosset, Zou and Hastie, 2006). With two classes it is Real AdaBoost."""

import numpy as np

from adaboost_gui.model.algorithms.reweighting import EPSILON, Reweighting, Trial, Update
from adaboost_gui.model.arrays import Floats


class SammeR(Reweighting):
    name = "samme.r"
    has_alpha = False
    lead_to_f = 0.5  # the two classes score −f and +f

    def boost(self, weights: Floats, trial: Trial) -> Update:
        rate, classes, leaves = self.learning_rate, self.data.class_count, len(trial.tree.votes)

        # p: the share of each leaf's weight that each class holds.
        cell = self.data.y * leaves + trial.leaves
        held = np.bincount(cell, weights, classes * leaves).reshape(classes, leaves)
        leaf_weight = held.sum(axis=0)
        p = np.maximum(held / np.where(leaf_weight > 0, leaf_weight, 1.0), EPSILON)

        # h: each leaf's vote for each class, large where the leaf is sure.
        log_p = np.log(p)
        h = (classes - 1) * (log_p - log_p.mean(axis=0))

        error = float((weights * trial.wrong).sum())
        weights = weights * np.exp(-rate * h / (classes - 1)).take(cell)
        z = float(weights.sum())
        return Update(error, None, z, weights / z, loss_ratio=z, leaf_scores=rate * h)

    @staticmethod
    def logit_scale(class_count: int) -> float:
        return 1 / (class_count - 1)

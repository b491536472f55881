"""SAMME (Zhu, Zou, Rosset and Hastie, 2009), as in scikit-learn."""

from math import exp, log

from adaboost_gui.model.algorithms.reweighting import Reweighting, Trial, Update
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Stop


class Samme(Reweighting):
    name = "samme"
    own_settings = ("resample", "rules")

    def boost(self, weights: Floats, trial: Trial) -> Update | Stop:
        error = float((weights * trial.wrong).sum())
        if self.no_better_than_chance(error):
            return Stop.CHANCE

        # Twice the textbook's α, applied to the mistakes alone: the same weights once normalised.
        alpha = self.learning_rate * (log((1 - error) / error) + log(self.data.class_count - 1))
        return self.vote_and_factors(trial, error, alpha, up=exp(alpha), down=1.0)

    def bound_factor(self, z: float, alpha: float | None) -> float:
        # This Z is above 1. It is the textbook's Z, which bounds the error, times exp(α/2).
        return z * exp(-(alpha or 0.0) / 2)

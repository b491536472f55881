"""Discrete AdaBoost (Freund and Schapire, 1997), lettered as algorithm 8.1 of Li Hang's book.

With two classes ln(K − 1) is 0, and with the learning rate ν at 1 these are the book's formulas.
"""

from math import exp, log

from adaboost_gui.model.algorithms.reweighting import Reweighting, Trial, Update
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Stop


class AdaBoost(Reweighting):
    name = "adaboost"
    own_settings = ("resample", "rules")
    weight_floor = 1e-300  # only so that no weight ever becomes 0

    def boost(self, weights: Floats, trial: Trial) -> Update | Stop:
        rate = self.learning_rate
        classes = self.data.class_count

        # (a) The weak learner G_m has been fitted to the weights D_m.
        wrong = trial.wrong

        # (b) Its error is the weight of its mistakes.
        error = float((weights * wrong).sum())
        if self.no_better_than_chance(error):
            return Stop.CHANCE

        # (c) The smaller the error, the larger its vote.
        alpha = rate * 0.5 * (log((1 - error) / error) + log(classes - 1))

        # (d) Mistakes gain weight and the rest lose it; Z_m then brings the sum back to 1.
        #     `Reweighting._advance` does that multiplication and division.
        return self.vote_and_factors(trial, error, alpha, up=exp(alpha), down=exp(-alpha))

    @staticmethod
    def default_criterion(depth: int) -> str:
        return "error" if depth == 1 else "gini"

    @staticmethod
    def logit_scale(class_count: int) -> float:
        return 2.0  # P(+1) = 1 / (1 + exp(−2f))

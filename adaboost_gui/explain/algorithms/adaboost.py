"""The words for textbook AdaBoost."""

from math import exp

from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.explain.numbers import decimal
from adaboost_gui.model.rounds import Round


class AdaBoostWording(Wording):
    title = "AdaBoost"
    summary = "As in the textbooks. With two classes, α = ½ ln((1 − e)/e)."

    def reweighting(self, round_: Round) -> str:
        up, down = (exp(sign * round_.contribution) / round_.z for sign in (1, -1))
        return f"Weights: mistakes ×\u00a0{decimal(up)}, the rest ×\u00a0{decimal(down)}."

"""The words for SAMME."""

from math import exp

from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.explain.numbers import decimal
from adaboost_gui.model.rounds import Round


class SammeWording(Wording):
    title = "SAMME"
    summary = "As in scikit-learn. Its α is twice the textbook’s."
    bound_symbol = "Π Z·exp(−α/2)"

    def reweighting(self, round_: Round) -> str:
        up, down = exp(round_.contribution) / round_.z, 1 / round_.z
        return f"Weights: mistakes ×\u00a0{decimal(up)}, the rest ×\u00a0{decimal(down)}."

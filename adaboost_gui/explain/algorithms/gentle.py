"""The words for Gentle AdaBoost."""

import math

from adaboost_gui.explain.algorithms.confidence import ConfidenceWording
from adaboost_gui.explain.formatting.markup import frac, indexed, number
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr


class GentleWording(ConfidenceWording):
    title = Phrase("Gentle AdaBoost")
    summary = Phrase("Each leaf votes its weighted mean of y, so never more than ±1.")
    fitted_to = Phrase("the labels y = ±1")

    def why_this_vote(self, work: Working) -> str:
        return tr(
            "There is no α. W is a class’s weight in the leaf. The vote stays between −1 and "
            "+1 even in a pure leaf, which is what makes it gentle."
        )

    def why_this_rate(self, best: float) -> str:
        if math.isinf(best):
            return tr("No leaf that has a vote is mixed, so a larger vote is always better.")
        return tr("The votes are one Newton step, which stops short, so Z is least beyond ν = 1.")

    def vote(self, work: Working) -> list[Equation]:
        data = work.algorithm.data
        weights = work.snapshot.state_before.weights
        minus, plus = (work.in_leaves(weights * (data.y == k)).tolist() for k in (0, 1))

        def in_leaf(leaf: int) -> list[str]:
            a, b = number(plus[leaf]), number(minus[leaf])
            return [frac(f"{a} − {b}", f"{a} + {b}")]

        general = f"{indexed('h', work.m)}(x)", "= " + frac("W_{+1} − W_{−1}", "W_{+1} + W_{−1}")
        return [
            Equation(tr("Vote: the weighted mean of y"), general),
            *work.by_leaf(in_leaf, (work.round.leaf_scores[1] / work.rate).tolist()),
        ]

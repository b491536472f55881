"""The words for SAMME.R."""

import numpy as np

from adaboost_gui.explain.algorithms.confidence import ConfidenceWording
from adaboost_gui.explain.formatting.markup import frac, indexed, listed_values, number, total
from adaboost_gui.explain.quantities import NEW_LINE, Equation
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.algorithms.base import EPSILON


class SammeRWording(ConfidenceWording):
    title = "SAMME.R"
    summary = Phrase("Real AdaBoost. A leaf votes more strongly the surer it is.")
    vote_chart = Phrase("Size of vote (SAMME.R has no α)")
    on_played = Phrase("SAMME.R keeps your cut, and the weights on each side set that side’s vote.")

    def why_this_vote(self, work: Working) -> str:
        return tr(
            "There is no α. Each leaf votes by p, the share of its weight that each class "
            "holds. A share of 0 counts as machine epsilon."
        )

    def why_this_rate(self, best: float) -> str:
        if round(best, 4) == 1:
            return tr(
                "It is least at ν = 1, where the classes in a mixed leaf come to weigh the same."
            )
        return tr("A leaf all but lacks some class here, which moves the least Z from ν = 1.")

    def vote(self, work: Working) -> list[Equation]:
        data = work.algorithm.data
        leaves = len(work.round.learner.votes)
        weights = work.snapshot.weights_before[data.rows]
        shares = np.maximum(data.class_shares(weights, work.leaves[data.rows], leaves), EPSILON)
        votes = work.round.leaf_scores / work.rate
        h = indexed("h", work.m)
        general: tuple[str, ...] = (f"{h}(x)", f"= {frac(1, 2)} ln {frac('p_{+1}', 'p_{−1}')}")
        if work.classes > 2:
            mean = f"{frac(1, 'K')} {total('j')} ln p_{{j}}"
            general = f"{h}(x, k)", f"= (K − 1)(ln p_{{k}} − {mean})"

        def in_leaf(leaf: int) -> list[str]:
            p = shares[:, leaf].tolist()
            if work.classes > 2:
                return [
                    *listed_values("p", p),
                    NEW_LINE,
                    *listed_values("h", votes[:, leaf].tolist()),
                ]
            return [f"{frac(1, 2)} ln {frac(number(p[1]), number(p[0]))}"]

        values = votes[1].tolist() if work.classes == 2 else ()
        return [Equation(tr("Vote"), general), *work.by_leaf(in_leaf, values)]

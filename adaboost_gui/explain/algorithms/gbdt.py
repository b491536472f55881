"""The words for gradient boosting."""

import numpy as np

from adaboost_gui.explain.algorithms.base import Account
from adaboost_gui.explain.algorithms.boosting_tree import BoostingTreeWording
from adaboost_gui.explain.algorithms.stagewise import (
    argument,
    earlier_f,
    own_weight,
    own_weights,
    ratios,
)
from adaboost_gui.explain.formatting.markup import frac, indexed, term, total
from adaboost_gui.explain.formatting.numbers import exact, signed, with_minus_sign
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.rules import loss_name
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot

_MEAN = f"{frac(1, 'N')} {total('i')}"
ABOUT_BRACKET = Phrase(
    "The bracket is 1 where y = +1, and 0 where y = −1. p is the probability of +1."
)


def _loss(snapshot: Snapshot) -> str:
    return (snapshot.document.settings.loss or "squared") if snapshot.dataset.regression else "log"


def with_p(work: Working) -> str:
    """How a point's probability comes from its score."""
    f = earlier_f(work)
    p = frac(1, f"1 + exp(−{f})") if work.classes == 2 else f"softmax({f})"
    return tr("with {}", f"p_{{i}} = {p}")


class GradientBoostingWording(BoostingTreeWording):
    """Words that follow the boosting tree's, which is the case of squared loss."""

    title = Phrase("Gradient boosting")
    summary = Phrase("Each tree is fitted to the negative gradient of the loss.")
    letter = "h"
    vote_symbol = "|νh|"
    fitted_to = Phrase("the loss’s negative gradient")

    def opening(self, snapshot: Snapshot) -> str:
        start = snapshot.ensemble.start
        if snapshot.document.options["start"] is not None:
            return tr("It starts at f₀ = {}.", with_minus_sign(exact(float(start[-1]))))
        if len(start) > 2:
            return tr("Each class starts at the logarithm of its share of the points.")
        constants = {"squared": tr("mean"), "absolute": tr("median"), "log": tr("log odds")}
        what = constants[_loss(snapshot)]
        return tr(
            "It starts at the best constant, the {}: f₀ = {}.", what, signed(float(start[-1]))
        )

    def loss_name(self, snapshot: Snapshot) -> str:
        return tr("mean {}", loss_name(_loss(snapshot)))

    def loss_formula(self, work: Working) -> str:
        v = own_weight(work)
        miss = f"y_{{i}} − f_{{{work.m}}}(x_{{i}})"
        return {
            "squared": f"{_MEAN} {v}({miss})^{{2}}",
            "absolute": f"{_MEAN} {v}|{miss}|",
            "log": f"−{_MEAN} {v}ln P(y_{{i}} | x_{{i}})",
        }[_loss(work.snapshot)]

    def squared_misfit(self, work: Working) -> str:
        letter = "g" if _loss(work.snapshot) == "absolute" else "r"
        return f"{own_weight(work)}({letter}_{{i}} − c)^{{2}}"

    def residuals(self, work: Working) -> Account:
        loss = _loss(work.snapshot)
        r = term("all", "r_{i}")
        f = earlier_f(work)
        if loss == "squared":
            account = super().residuals(work)
            return account._replace(
                sentence=tr("For squared loss, the negative gradient is the plain residual.")
            )
        if loss == "absolute":
            equation = Equation(
                tr("Negative gradient"), (term("all", "g_{i}"), f"= sign(y_{{i}} − {f})")
            )
            sentence = tr(
                "Only the side counts, so an outlier pulls no harder than any other point. "
                "The sign of 0 is 0."
            )
            return Account(tr("on which side of f each point lies"), [equation], sentence)
        if work.classes == 2:
            gradient = r, "= [y_{i} = +1] − p_{i},", with_p(work)
            sentence = tr(ABOUT_BRACKET)
        else:
            gradient = r, "= [y_{i} = k] − p_{i,k},", with_p(work)
            sentence = tr("Each class k has residuals and a tree. A marker shows its own class’s.")
        return Account(
            tr("each label less its probability"),
            [Equation(tr("Negative gradient"), gradient)],
            sentence,
        )

    def leaves(self, work: Working) -> tuple[list[Equation], str]:
        loss = _loss(work.snapshot)
        h = f"{indexed('h', work.m)}({argument(work)})"
        if loss == "squared":
            return super().leaves(work)
        if loss == "absolute":
            values = (work.round.leaf_scores[0] / work.rate).tolist()
            general = Equation(
                tr("A leaf’s value, by your weights") if own_weight(work) else tr("A leaf’s value"),
                (h, f"= median(y_{{i}} − {earlier_f(work)})"),
            )
            sentence = tr(
                "The median leaves the least absolute error. Of two middle values, take the mean."
            )
            return [
                general,
                *work.by_leaf(lambda leaf: [tr("median")], values),
            ], sentence
        v = own_weight(work)
        p = "p_{i}" if work.classes == 2 else "p_{i,k}"
        newton = frac(f"Σ {v}r_{{i}}", f"Σ {v}{p}(1 − {p})")
        sentence = tr(
            "The log loss has no formula for its least value, so each leaf takes one Newton step."
        )
        if work.classes > 2:
            return [
                Equation(tr("A leaf’s value"), (h, f"= {frac('K − 1', 'K')} {newton}"))
            ], sentence
        weights = own_weights(work)
        r = work.algorithm.weights_or_residuals(work.snapshot.state_before)
        by_leaf = ratios(work, weights * r, weights * np.abs(r) * (1 - np.abs(r)))
        return [Equation(tr("A leaf’s value"), (h, f"= {newton}")), *by_leaf], sentence

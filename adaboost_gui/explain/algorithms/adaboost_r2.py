"""The words for AdaBoost.R2."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

import numpy as np

from adaboost_gui.explain.algorithms.base import Account, Wording
from adaboost_gui.explain.algorithms.reweighting import ReweightingWording, unnormalised
from adaboost_gui.explain.fitting import how_chosen
from adaboost_gui.explain.formatting.markup import frac, indexed, number, term, total
from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.quantities import Equation, Quantity, shown_vote, worked
from adaboost_gui.explain.rules import loss_name, round_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import TableColumn, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot

_PERFECT = Phrase("It misses nothing, so its vote is infinite and no weight changes.")


class AdaBoostR2Wording(Wording):
    title = Phrase("AdaBoost.R2")
    summary = Phrase("Badly fitted points gain weight, and the trees vote for a median.")
    vote_chart = Phrase("Vote and mean loss by round")
    overview = (Phase.MISTAKES, Phase.VOTE, Phase.REWEIGHT, Phase.NORMALISE, Phase.ADD)
    phase_titles: ClassVar[dict[Phase, str]] = ReweightingWording.phase_titles | {
        Phase.MISTAKES: Phrase("Measure its misses"),
        Phase.ADD: Phrase("Take the median"),
    }

    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        error = partial(style.error, snapshot)
        loss = TableColumn(
            style.notation.error, tr("weighted mean loss"), error, Phase.MISTAKES, True
        )
        return [loss, self.vote_column(snapshot), self.z_column(snapshot)]

    def why_dropped(self, snapshot: Snapshot) -> str:
        return tr(
            "It has a mean loss of at least 1/2. A deeper tree, or the square loss, may do better."
        )

    def account(self, work: Working, phase: Phase) -> Account:
        snapshot = work.snapshot
        m = subscript(work.m)
        if phase is Phase.CHOOSE:
            sentence = sentences(
                how_chosen(snapshot), tr("Each leaf predicts the weighted mean of its targets.")
            )
            return Account(f"“{round_rule(snapshot, work.round)}”", [], sentence)
        if phase is Phase.ADD:
            return _median(work)
        vote = f"α{m} = {decimal(shown_vote(work.round))}"
        if work.round.perfect:
            return Account(
                vote if phase is Phase.VOTE else tr("it misses nothing"), [], tr(_PERFECT)
            )
        if phase is Phase.MISTAKES:
            outcome = tr(
                "its mean loss is {} = {}", work.style.notation.error + m, decimal(work.round.error)
            )
            return Account(
                outcome,
                _losses(work),
                tr("Each miss is measured against the largest, so a loss is at most 1."),
            )
        if phase is Phase.VOTE:
            return Account(
                vote,
                _vote(work),
                tr("The smaller the mean loss, the larger the vote. At 1/2 it would be 0."),
            )
        power = "ν (1 − L_{i})" if work.nu else "1 − L_{i}"
        factor = f"{indexed('β', work.m)}^{{{power}}}"
        if phase is Phase.REWEIGHT:
            best = tr(
                "which for an exact fit is {}", number(float(np.exp(-work.round.contribution)))
            )
            return unnormalised(
                work, [Equation(tr("Each weight is multiplied by"), (f"{factor},", best))]
            )
        weights = "= " + term("all", f"{total('i')} {work.w} {factor}")
        sentence = tr(
            "Every weight is divided by Z{}. The worst fitted points lost least, so they gain.", m
        )
        return Account(
            tr("the worst fitted points have gained"),
            [worked(tr("Normaliser"), work.z, weights)],
            sentence,
        )


def _losses(work: Working) -> list[Equation]:
    dataset = work.snapshot.dataset
    largest = indexed("E", work.m)
    misses = np.abs(dataset.targets - work.round.scores(dataset.x)[0]) * dataset.in_training
    miss = f"|y_{{i}} − {work.learner}(x_{{i}})|"
    worst = f"point {misses.argmax()}"
    forms = {
        "square": frac(f"{miss}^{{2}}", f"{largest}^{{2}}"),
        "exponential": f"1 − exp(−{frac(miss, largest)})",
    }
    loss = forms.get(work.algorithm.loss or "", frac(miss, largest))
    mean = "= " + term("all", f"{total('i')} {work.w} L_{{i}}")
    most = Quantity("largest_miss", term(worst, largest), work.round.largest_miss)
    return [
        worked(tr("The largest miss"), most, f"= max {miss}", about=worst),
        Equation(tr("A point’s {}", loss_name(work.algorithm.loss)), ("L_{i}", f"= {loss}")),
        worked(tr("Mean loss"), replace(work.error, symbol=work.error_symbol), mean),
    ]


def _vote(work: Working) -> list[Equation]:
    error = work.round.error
    e = work.error_symbol
    beta = Quantity("beta", indexed("β", work.m), error / (1 - error))
    odds = "= " + frac(e, f"1 − {e}"), "= " + frac(number(error), number(1 - error))
    vote = (
        f"= {work.nu}ln {frac(1, beta.symbol)}",
        f"= {work.nu_value}ln {frac(1, number(beta.value))}",
    )
    return [worked(tr("Odds"), beta, *odds), worked(tr("Vote"), work.alpha, *vote)]


def _median(work: Working) -> Account:
    letter = work.style.learner(work.snapshot)
    error = decimal(work.round.training_error)
    half = f"{frac(1, 2)} {total('j')} α_{{j}}"
    chunks = (
        f"f_{{{work.m}}}(x)",
        "= " + tr("the least y with"),
        total(f"{letter}_{{j}}(x) ≤ y") + f" α_{{j}} ≥ {half}",
    )
    sentence = tr(
        "The ensemble is the trees’ weighted median. Its mean squared error is {}.", error
    )
    return Account(
        tr("the mean squared error is {}", error), [Equation(tr("The ensemble"), chunks)], sentence
    )

"""The working of the algorithms whose learners vote for one class with one α."""

import math
from fractions import Fraction

import numpy as np

from adaboost_gui.explain.algorithms.reweighting import ReweightingWording
from adaboost_gui.explain.formatting.markup import frac, indexed, number, root, term
from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.explain.quantities import Equation, Quantity, shown_vote, worked
from adaboost_gui.explain.working import LossCurve, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.arrays import Floats

NEGATIVE_VOTE = Phrase(
    "Its error is above 1/2, so α is negative: the ensemble counts the opposite prediction."
)


class DiscreteWording(ReweightingWording):
    half: str  # what α's logarithms are multiplied by, as markup
    shrink: str  # what multiplies a correct point's weight, as markup with {alpha} in it

    def z_definition(self, work: Working) -> str:
        return f"{work.error.symbol} exp({work.alpha.symbol}) + " + term(
            "right", self._right_part(work)
        )

    def why_this_vote(self, work: Working) -> str:
        chance = f"{work.classes - 1}/{work.classes}"
        if work.round.contribution < 0:
            return tr(NEGATIVE_VOTE)
        return tr(
            "The smaller the error, the larger the vote. At {}, a guess, it would be 0.", chance
        )

    def error(self, work: Working) -> Equation:
        return work.error_equation(f"{work.learner}(x_{{i}}) ≠ y_{{i}}")

    def vote(self, work: Working) -> list[Equation]:
        def formula(rate: str, odds: str, others: object) -> str:
            if work.classes == 2:
                return f"= {rate}{self.half}ln {odds}"
            logarithms = f"ln {odds} + ln{others}"
            return f"= {rate}{self.half}[{logarithms}]" if rate or self.half else f"= {logarithms}"

        error = work.error.shown
        odds = frac(term("right", number(1 - error)), term("wrong", number(error)))
        if isinstance(error, Fraction):
            odds = number((1 - error) / error)
        general = frac(term("right", f"1 − {work.error_symbol}"), work.error.symbol)
        steps = (
            formula(work.nu, general, "(K − 1)"),
            formula(work.nu_value, odds, f" {work.classes - 1}"),
        )
        return [worked(tr("Vote"), work.alpha, *steps)]

    def factors(self, work: Working) -> list[Equation]:
        def equation(name: str, caption: str, symbol: str, factor: float) -> Equation:
            if symbol == "1":
                return Equation(caption, (term(name, symbol),))
            row = int(work.points_of(name).argmax())
            before = work.style.weight(work.snapshot, work.m - 1, [row])
            example = tr("so {} → {}", number(before), number(float(before) * factor))
            return Equation(
                caption, (term(name, symbol), f"= {term(name, number(factor))},", example)
            )

        up, down = _raw_factors(work)
        shrink = self.shrink.format(alpha=work.alpha.symbol)
        return [
            equation(
                "wrong",
                tr("Each mistake’s weight is multiplied by"),
                f"exp({work.alpha.symbol})",
                up,
            ),
            equation("right", tr("Every other weight is multiplied by"), shrink, down),
        ]

    def normaliser(self, work: Working) -> Equation:
        up, down = _raw_factors(work)
        wrong = f"{number(work.error.shown)} × {number(up)}"
        right = number(1 - work.error.shown) + ("" if self.shrink == "1" else f" × {number(down)}")
        steps = "= " + self.z_definition(work), f"= {term('wrong', wrong)} + {term('right', right)}"
        if work.style.on_paper and work.classes == 2 and (error := work.error.fraction):
            e = work.error_symbol
            steps = f"= 2{root(f'{e}(1 − {e})')}", f"= {_surd(error)}"
        return worked(tr("Normaliser: the sum of the new weights"), work.z, *steps, about="all")

    def multipliers(self, work: Working) -> list[Equation]:
        def equation(caption: str, about: str, above: str, factor: float, share: str) -> Equation:
            """For the points that are `about`, which hold that `share` of the weight."""
            symbol = term(about, frac(above, indexed("Z", work.m)))
            step = frac("1" if above == "1" else number(factor), number(work.z.value))
            fraction = None
            if work.exact:
                fraction = (
                    work.exact.mistake_factor if about == "wrong" else work.exact.other_factor
                )
            if work.style.on_paper and work.classes == 2 and fraction:
                step = frac(1, f"2{share}")
            quantity = Quantity(
                f"{about}_factor", symbol, factor / work.z.value, work.style.readable(fraction)
            )
            return worked(caption, quantity, "= " + term(about, step), about=about)

        up, down = _raw_factors(work)
        alpha, e = work.alpha.symbol, work.error_symbol
        mistakes, others = (
            tr("In all, a mistake’s weight is multiplied by"),
            tr("and any other weight by"),
        )
        return [
            equation(mistakes, "wrong", f"exp({alpha})", up, e),
            equation(others, "right", self.shrink.format(alpha=alpha), down, f"(1 − {e})"),
        ]

    def ensemble(self, work: Working) -> Equation:
        letter = work.style.learner(work.snapshot)
        rounds = work.snapshot.rounds
        vote, argument = ("{}(x)", "x") if work.classes == 2 else ("[{}(x) = k]", "x, k")
        return work.ensemble_equation(
            f"f_{{{work.m}}}({argument})",
            lambda n: f"{number(shown_vote(rounds[n - 1]))} {vote.format(indexed(letter, n))}",
        )

    def loss_curve(self, work: Working) -> LossCurve:
        error = work.round.error
        classes = work.classes
        scale = work.algorithm.logit_scale(classes)

        def parts(alpha: Floats) -> tuple[Floats, Floats]:
            """Zhu and others' exponential loss for K classes, relative to its value at α = 0."""
            step = scale * alpha / classes
            return error * np.exp(step), (1 - error) * np.exp(-step * (classes - 1))

        taken = work.round.contribution
        best = taken / work.rate
        up = Fraction(scale) / classes
        name = "Z" if up == 1 and classes == 2 else "L"
        mistakes = term("wrong", f"{work.error_symbol} exp({_times_alpha(up)})")
        rest = term("right", f"(1 − {work.error_symbol}) exp(−{_times_alpha(up * (classes - 1))})")
        scaled = tr("The learning rate takes {} times the best α.", exact(work.rate))
        reason = sentences(
            tr("A larger α shrinks the correct points’ part and swells the mistakes’."),
            _where_least(work),
            scaled if work.rate != 1 else "",
        )
        equation = Equation(tr("What α minimises"), (f"{name}(α)", f"= {mistakes}", f"+ {rest}"))
        return LossCurve("α", name, equation, parts, best, taken, _reach(best, taken), reason)

    def _right_part(self, work: Working) -> str:
        rest = f"(1 − {work.error_symbol})"
        return (
            rest if self.shrink == "1" else f"{rest} {self.shrink.format(alpha=work.alpha.symbol)}"
        )


def _where_least(work: Working) -> str:
    if work.classes == 2:
        e = work.style.notation.error
        return tr("The sum is least where the two are equal, and there it is 2√({0}(1 − {0})).", e)
    return tr(
        "With {} classes α minimises this exponential loss, not Z itself, and that is "
        "where ln(K − 1) comes from.",
        work.classes,
    )


def _times_alpha(factor: Fraction) -> str:
    above = "α" if factor.numerator == 1 else f"{factor.numerator}α"
    return above if factor.denominator == 1 else f"{above}/{factor.denominator}"


def _raw_factors(work: Working) -> tuple[float, float]:
    """What multiplies a mistake's weight, and what multiplies any other."""
    assert work.round.factors is not None
    voted = work.round.learner.votes[0]
    return work.round.factors.item(voted - 1, 0), work.round.factors.item(voted, 0)


def _reach(best: float, taken: float) -> float:
    """How far from 0 to plot, on the side that α is."""
    farthest = abs(best) + math.log(1e100)  # exp() must not overflow
    return math.copysign(min(max(2.2 * abs(best), 1.1 * abs(taken)), farthest), best)


def _surd(error: Fraction) -> str:
    """2√(e(1 − e)), with small squares taken out of the root."""
    outside = Fraction(2, error.denominator)
    inside = error.numerator * (error.denominator - error.numerator)
    for factor in range(2, 1000):
        while inside % factor**2 == 0:
            outside, inside = outside * factor, inside // factor**2
    if inside == 1:
        return number(outside)
    return frac(
        f"{outside.numerator if outside.numerator > 1 else ''}{root(inside)}", outside.denominator
    )

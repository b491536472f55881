"""The working of the classifiers whose leaves each have a vote of their own, and no α."""

import math
from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

import numpy as np

from adaboost_gui.explain.algorithms.reweighting import ReweightingWording
from adaboost_gui.explain.formatting.markup import frac, indexed, number, term, total
from adaboost_gui.explain.formatting.numbers import exact, subscript
from adaboost_gui.explain.quantities import Equation, worked
from adaboost_gui.explain.working import LossCurve, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.arrays import TIE, Bools, Floats
from adaboost_gui.model.rounds import Phase, Round

_FARTHEST_RATE = 64


class ConfidenceWording(ReweightingWording):
    vote_symbol = "|νh|"
    vote_meaning = Phrase("mean size of its vote")
    vote_chart = Phrase("Size of vote (there is no α)")
    phase_titles: ClassVar[dict[Phase, str]] = ReweightingWording.phase_titles | {
        Phase.VOTE: Phrase("Compute each leaf’s vote")
    }

    @abstractmethod
    def why_this_rate(self, best: float) -> str:
        """Say why Z is least at the rate `best`."""

    def coefficient(self, round_: Round) -> str:
        return ""

    def scaled_learner(self, learner: str, number: int) -> str:
        return f"ν h{subscript(number)}"

    def error(self, work: Working) -> Equation:
        return work.error_equation(tr("wrong"))

    def factors(self, work: Working) -> list[Equation]:
        return _by_outcome(work, _factor(work), work.factors, tr("Each weight is multiplied by"))

    def normaliser(self, work: Working) -> Equation:
        new = work.snapshot.weights_before * work.factors
        parts = (term(name, number(new[work.points_of(name)].sum())) for name in ("wrong", "right"))
        steps = (
            "= " + term("all", f"{total('i')} {work.w} {_factor(work)}"),
            "= " + " + ".join(parts),
        )
        return worked(tr("Normaliser: the sum of the new weights"), work.z, *steps, about="all")

    def multipliers(self, work: Working) -> list[Equation]:
        symbol = frac(_factor(work), indexed("Z", work.m))
        return _by_outcome(
            work, symbol, work.factors / work.z.value, tr("Each weight is in all multiplied by")
        )

    def ensemble(self, work: Working) -> Equation:
        argument = "x" if work.classes == 2 else "x, k"

        def summand(n: int) -> str:
            if work.snapshot.rounds[n - 1].perfect:
                return f"∞ {indexed(work.style.learner(work.snapshot), n)}({argument})"
            return f"{'' if work.rate == 1 else exact(work.rate) + ' '}h_{{{n}}}({argument})"

        return work.ensemble_equation(f"f_{{{work.m}}}({argument})", summand)

    def loss_curve(self, work: Working) -> LossCurve:
        def part(points: Bools, rates: Floats) -> Floats:
            factors, which = np.unique(work.factors[points], return_inverse=True)
            weights = np.bincount(which, work.snapshot.weights_before[points])
            return np.asarray(weights @ np.exp(np.outer(np.log(factors) / work.rate, rates)))

        def parts(rates: Floats) -> tuple[Floats, Floats]:
            return part(work.wrong, rates), part(work.right, rates)

        best = _least_rate(lambda rates: np.add(*parts(rates)))
        opening = tr("There is no α, so this is Z as the leaves’ votes are scaled by ν.")
        silent = tr("Every leaf is evenly mixed, so every vote is 0 and ν changes nothing.")
        why = silent if work.round.contribution <= TIE else self.why_this_rate(best)
        reason = sentences(opening, why)
        formula = term("all", f"{total('i')} {work.w} {_factor(work, nu='ν ')}")
        equation = Equation(tr("What the votes minimise"), ("Z(ν)", f"= {formula}"))
        reach = max(2.0, 1.3 * best) if math.isfinite(best) else 4.0
        return LossCurve("ν", "Z", equation, parts, best, work.rate, reach, reason)


def _least_rate(z_at: Callable[[Floats], Floats]) -> float:
    """Find the rate with the least Z, or infinity. Z is convex, so each pass can look closer."""
    best = 1.0
    rates = np.arange(0, _FARTHEST_RATE + 0.25, 0.5)
    for step in (0.5, 0.01, 0.0002, 0.000004):
        with np.errstate(over="ignore"):
            now, *z = z_at(np.array([best, *rates])).tolist()
        if min(z) < now * (1 - TIE):
            best = float(rates[np.argmin(z)])
        rates = np.maximum(best + step * np.linspace(-1, 1, 101), 0)
    return best if best < _FARTHEST_RATE else math.inf


def _factor(work: Working, nu: str | None = None) -> str:
    nu = work.nu if nu is None else nu
    h = indexed("h", work.m)
    if work.classes == 2:
        return f"exp(−{nu}y_{{i}} {h}(x_{{i}}))"
    return f"exp(−{nu}{h}(x_{{i}}, y_{{i}})/{work.classes - 1})"


def _by_outcome(work: Working, symbol: str, factors: Floats, caption: str) -> list[Equation]:
    """The factor differs from leaf to leaf, so give its values, or their range."""

    def values(name: str) -> str:
        shown = list(dict.fromkeys(map(number, np.unique(factors[work.points_of(name)]).tolist())))
        if len(shown) > 2:
            return tr("{} to {}", shown[0], shown[-1])
        return tr("{} or {}", *shown) if len(shown) == 2 else "".join(shown)

    wrong, right = tr("{} if wrong,", values("wrong")), tr("{} if right", values("right"))
    return [Equation(caption, (symbol, "= " + term("wrong", wrong), term("right", right)))]

"""The working of SAMME.R."""

import numpy as np

from adaboost_gui.explain.algorithms.base import Wording
from adaboost_gui.explain.markup import frac, indexed, number, term, total
from adaboost_gui.explain.numbers import exact, subscript
from adaboost_gui.explain.working import NEW_LINE, Equation, LossCurve, Working, result
from adaboost_gui.model.algorithms.reweighting import EPSILON
from adaboost_gui.model.arrays import TIE, Bools, Floats
from adaboost_gui.model.rounds import Round

_MOST_LEAVES = 4


class SammeRWording(Wording):
    title = "SAMME.R"
    summary = "Real AdaBoost. A leaf votes more strongly the surer it is."
    vote_symbol = "|νh|"
    vote_meaning = "mean size of its vote"
    vote_phase = "Compute each leaf’s vote"
    vote_chart = "Size of vote (SAMME.R has no α)"
    on_played = "SAMME.R keeps your cut, and the weights on each side set that side’s vote."

    def coefficient(self, round_: Round) -> str:
        return ""

    def scaled_learner(self, learner: str, number: int) -> str:
        return f"ν h{subscript(number)}"

    def reweighting(self, work: Working) -> str:
        return "There is no α: each leaf has its own vote, and the points it opposes gain weight."

    def why_this_vote(self, work: Working) -> str:
        return (
            "There is no α. Each leaf votes by p, the share of its weight that each class holds. "
            "A share of 0 counts as machine epsilon."
        )

    def error(self, work: Working) -> Equation:
        return work.error_equation("wrong")

    def vote(self, work: Working) -> list[Equation]:
        data, leaves = work.algorithm.data, len(work.round.tree.votes)
        weights = work.snapshot.weights_before[data.rows]
        shares = np.maximum(data.class_shares(weights, work.leaves[data.rows], leaves), EPSILON)
        votes, h = work.round.leaf_scores / work.rate, indexed("h", work.m)
        general: tuple[str, ...] = (f"{h}(x)", f"= {frac(1, 2)} ln {frac('p_{+1}', 'p_{−1}')}")
        if work.classes > 2:
            mean = f"{frac(1, 'K')} {total('j')} ln p_{{j}}"
            general = f"{h}(x, k)", f"= (K − 1)(ln p_{{k}} − {mean})"

        def in_leaf(leaf: int) -> Equation:
            p, name = shares[:, leaf].tolist(), f"leaf {leaf}"
            chunks = [*_listed("p", p), NEW_LINE, *_listed("h", votes[:, leaf].tolist())]
            if work.classes == 2:
                odds = frac(number(p[1]), number(p[0]))
                chunks = [f"{frac(1, 2)} ln {odds}", *result(float(votes[1, leaf]))]
            caption = f"In leaf {leaf + 1} of {leaves}"
            if leaves == 2:
                caption = ("At or below the threshold", "Above it")[leaf]
            return Equation(caption, tuple(chunk and term(name, chunk) for chunk in chunks))

        return [Equation("Vote", general), *map(in_leaf, range(min(leaves, _MOST_LEAVES)))]

    def factors(self, work: Working) -> list[Equation]:
        return _by_outcome(work, _factor(work), work.factors, "is multiplied by")

    def normaliser(self, work: Working) -> Equation:
        new = work.snapshot.weights_before * work.factors
        parts = (term(name, number(new[work.points_of(name)].sum())) for name in ("wrong", "right"))
        chunks = (
            work.z,
            "= " + term("all", f"{total('i')} {work.w} {_factor(work)}"),
            "= " + " + ".join(parts),
            *result(work.round.z, about="all"),
        )
        return Equation("Normaliser: the sum of the new weights", chunks)

    def multipliers(self, work: Working) -> list[Equation]:
        symbol = frac(_factor(work), indexed("Z", work.m))
        return _by_outcome(work, symbol, work.factors / work.round.z, "is in all multiplied by")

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

        best, step = 1.0, 1.0
        for _ in range(3):  # Z is convex in ν, so each pass can look closer round the last
            rates = np.clip(best + step * np.linspace(-1, 1, 101), 0, 2)
            z = np.add(*parts(rates))
            best, step = (
                best if z[50] <= z.min() * (1 + TIE) else float(rates[z.argmin()]),
                step / 50,
            )
        reason = "SAMME.R has no α, so this is Z as the leaves’ votes are scaled by ν. "
        if work.round.contribution <= TIE:
            reason += "Every leaf is evenly mixed, so every vote is 0 and ν changes nothing."
        elif round(best, 4) == 1:
            reason += (
                "It is least at ν = 1, where the classes in a mixed leaf come to weigh the same."
            )
        else:
            reason += "A leaf all but lacks some class here, which moves the least Z from ν = 1."
        formula = term("all", f"{total('i')} {work.w} {_factor(work, nu='ν ')}")
        equation = Equation("What the votes minimise", ("Z(ν)", f"= {formula}"))
        return LossCurve("ν", "Z", equation, parts, best, work.rate, 2.0, reason)


def _factor(work: Working, nu: str | None = None) -> str:
    nu, h = work.nu if nu is None else nu, indexed("h", work.m)
    if work.classes == 2:
        return f"exp(−{nu}y_{{i}} {h}(x_{{i}}))"
    return f"exp(−{nu}{h}(x_{{i}}, y_{{i}})/{work.classes - 1})"


def _listed(symbol: str, values: list[float]) -> list[str]:
    chunks = [f"{number(value)}," for value in values]
    chunks[0], chunks[-1] = f"{symbol} = ({chunks[0]}", chunks[-1].removesuffix(",") + ")"
    return chunks


def _by_outcome(work: Working, symbol: str, factors: Floats, verb: str) -> list[Equation]:
    """The factor differs from leaf to leaf, so give its values, or their range."""

    def values(name: str) -> tuple[str, ...]:
        shown = list(dict.fromkeys(map(number, np.unique(factors[work.points_of(name)]).tolist())))
        text = " or ".join(shown) if len(shown) <= 2 else f"{shown[0]} to {shown[-1]}"
        return (term(name, text + (" if wrong," if name == "wrong" else " if right")),)

    return [Equation(f"Each weight {verb}", (symbol, "= " + values("wrong")[0], *values("right")))]

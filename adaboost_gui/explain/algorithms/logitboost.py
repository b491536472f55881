"""The words for LogitBoost."""

from typing import ClassVar

from adaboost_gui.explain.algorithms.base import Account
from adaboost_gui.explain.algorithms.stagewise import (
    StagewiseWording,
    earlier_f,
    own_weight,
    ratios,
)
from adaboost_gui.explain.formatting.markup import frac, indexed, term, total
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot


class LogitBoostWording(StagewiseWording):
    title = Phrase("LogitBoost")
    summary = Phrase("Newton steps on the log loss, which bears wrong labels better.")
    vote_symbol = "|νh/2|"
    fitted_to = Phrase("the working responses z")
    phase_titles: ClassVar[dict[Phase, str]] = StagewiseWording.phase_titles | {
        Phase.RESIDUALS: Phrase("Find weights and responses")
    }

    def scaled_learner(self, learner: str, number: int) -> str:
        return f"½{super().scaled_learner(learner, number)}"

    def loss_name(self, snapshot: Snapshot) -> str:
        return tr("mean log loss")

    def loss_formula(self, work: Working) -> str:
        loss = f"ln(1 + exp(−2 y_{{i}} f_{{{work.m}}}(x_{{i}})))"
        return f"{frac(1, 'N')} {total('i')} {own_weight(work)}{loss}"

    def squared_misfit(self, work: Working) -> str:
        return f"{work.w} (z_{{i}} − c)^{{2}}"

    def step(self, work: Working) -> str:
        return f"{frac(1, 2)} {super().step(work)}"

    def residuals(self, work: Working) -> Account:
        spread = "p_{i}(1 − p_{i})"
        weight = own_weight(work) + spread
        equations = [
            Equation(
                tr("Probability of +1"), ("p_{i}", "= " + frac(1, f"1 + exp(−2 {earlier_f(work)})"))
            ),
            Equation(
                tr("Weight"),
                (term("all", work.w), "= " + frac(weight, f"Σ {weight}")),
            ),
            Equation(
                tr("Working response, kept within ±4"),
                ("z_{i}", "= " + frac("[y_{i} = +1] − p_{i}", spread)),
            ),
        ]
        sentence = tr(
            "Weight goes to the points that the ensemble is unsure of. One that it gets "
            "badly wrong has little, so a wrong label cannot take over."
        )
        return Account(tr("unsure points weigh most"), equations, sentence)

    def leaves(self, work: Working) -> tuple[list[Equation], str]:
        (problem,) = work.algorithm.problems(work.snapshot.state_before)
        assert problem.targets is not None
        general = f"{indexed('h', work.m)}(x)", "= " + frac(f"Σ {work.w} z_{{i}}", f"Σ {work.w}")
        by_leaf = ratios(work, problem.weights * problem.targets, problem.weights, scale=0.5)
        sentence = tr("That is a Newton step for the log odds, and f is half the log odds.")
        return [Equation(tr("A leaf’s value: its weighted mean of z"), general), *by_leaf], sentence

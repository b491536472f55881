"""The words for Li Hang's boosting tree."""

from adaboost_gui.explain.algorithms.base import Account
from adaboost_gui.explain.algorithms.stagewise import (
    StagewiseWording,
    earlier_f,
    own_weight,
    own_weights,
    ratios,
)
from adaboost_gui.explain.formatting.markup import frac, indexed, term, total
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot


class BoostingTreeWording(StagewiseWording):
    title = Phrase("Boosting tree")
    summary = Phrase("Li Hang’s algorithm 8.3: start at 0, and fit each tree to the residuals.")
    letter = "T"
    vote_symbol = "|νT|"

    def opening(self, snapshot: Snapshot) -> str:
        return tr("It starts at f₀ = 0, so each residual is the target itself.")

    def loss_name(self, snapshot: Snapshot) -> str:
        return tr("total squared error")

    def loss_formula(self, work: Working) -> str:
        return f"{total('i')} {own_weight(work)}(y_{{i}} − f_{{{work.m}}}(x_{{i}}))^{{2}}"

    def residuals(self, work: Working) -> Account:
        equation = Equation(
            tr("Residual"), (term("all", "r_{i}"), f"= y_{{i}} − {earlier_f(work)}")
        )
        sentence = tr("A residual is what the ensemble so far still lacks at a point.")
        return Account(tr("each target less the ensemble so far"), [equation], sentence)

    def leaves(self, work: Working) -> tuple[list[Equation], str]:
        weights = own_weights(work)
        residuals = work.algorithm.weights_or_residuals(work.snapshot.state_before)
        v = own_weight(work)
        caption = tr("A leaf’s value: the mean of its n residuals")
        general = (
            f"{indexed(self.letter, work.m)}(x)",
            "= " + frac(f"Σ {v}r_{{i}}", f"Σ {v}" if v else "n"),
        )
        equations = [
            Equation(tr("A leaf’s value: its weighted mean residual") if v else caption, general),
            *ratios(work, weights * residuals, weights),
        ]
        return equations, tr(
            "The mean is the one number that leaves a leaf the least squared error."
        )

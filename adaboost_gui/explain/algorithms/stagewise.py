"""The words shared by the algorithms that fit each tree to what the ensemble still lacks."""

from abc import abstractmethod
from typing import ClassVar

from adaboost_gui.explain.algorithms.base import Account, Wording
from adaboost_gui.explain.algorithms.reweighting import verdict_of_ensemble
from adaboost_gui.explain.formatting.markup import frac, indexed, number, term, total
from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.quantities import Equation, Quantity, worked
from adaboost_gui.explain.rules import capitalised, condition, round_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import TableColumn, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.tree import Node, Split
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot


class StagewiseWording(Wording):
    letter = "h"  # for a tree
    vote_symbol = "|νh|"
    vote_meaning = Phrase("mean size of its step")
    vote_chart = Phrase("Size of step, and loss")
    fitted_to = Phrase("the residuals")
    overview: tuple[Phase, ...] = (Phase.RESIDUALS, Phase.VOTE, Phase.ADD)
    phase_names: ClassVar[dict[Phase, str]] = Wording.phase_names | {
        Phase.RESIDUALS: Phrase("Residuals"),
        Phase.CHOOSE: Phrase("Fit"),
        Phase.VOTE: Phrase("Leaves"),
    }
    phase_titles: ClassVar[dict[Phase, str]] = {
        Phase.RESIDUALS: Phrase("Find the residuals"),
        Phase.CHOOSE: Phrase("Fit a {} to them"),
        Phase.VOTE: Phrase("Set each leaf’s value"),
        Phase.ADD: Phrase("Add it to f"),
    }

    @abstractmethod
    def loss_name(self, snapshot: Snapshot) -> str:
        """The name of the loss that the run of `snapshot` lowers."""

    @abstractmethod
    def loss_formula(self, work: Working) -> str:
        """That loss after the round of `work`, as markup."""

    @abstractmethod
    def residuals(self, work: Working) -> Account:
        """Tell what the trees of `work` are fitted to."""

    @abstractmethod
    def leaves(self, work: Working) -> tuple[list[Equation], str]:
        """How each leaf of `work` got its value, in formulas and in a sentence."""

    def squared_misfit(self, work: Working) -> str:
        """One point's part in what the choice of splits minimises."""
        return own_weight(work) + "(r_{i} − c)^{2}"

    def step(self, work: Working) -> str:
        """What a round adds to f."""
        return f"{work.nu}{indexed(self.letter, work.m)}({argument(work)})"

    def conventions(self, work: Working) -> str:
        words = [super().conventions(work)]
        if own_weight(work):
            words.append(tr("u is a point’s initial weight, scaled so that the mean is 1."))
        if work.snapshot.draws is not None:
            words.append(tr("A tree’s sums count only the points that were drawn."))
        return sentences(*words)

    def coefficient(self, round_: Round) -> str:
        return ""

    def scaled_learner(self, learner: str, number: int) -> str:
        return f"ν {self.letter}{subscript(number)}"

    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        def loss(m: int) -> float:
            return snapshot.rounds[m - 1].loss or 0.0

        return [
            self.vote_column(snapshot),
            TableColumn("L", self.loss_name(snapshot), loss, charted=True),
        ]

    def account(self, work: Working, phase: Phase) -> Account:
        snapshot = work.snapshot
        round_ = work.round
        if phase is Phase.RESIDUALS:
            return self.residuals(work)
        if phase is Phase.VOTE:
            return Account(f"“{round_rule(snapshot, round_)}”", *self.leaves(work))
        if phase is Phase.CHOOSE:
            where = where_it_splits(work, round_.split)
            misfit = term("all", f"{total('i')} {self.squared_misfit(work)}")
            sentence = tr("Here c is the mean in a point’s leaf.")
            outcome = tr("one for each class") if len(round_.members) > 1 else where
            return Account(
                outcome, [Equation(tr("Each split is the one with the least"), (misfit,))], sentence
            )

        x = argument(work)
        loss = round_.loss or 0.0
        update = f"f_{{{work.m}}}({x})", f"= f_{{{work.m - 1}}}({x})", f"+ {self.step(work)}"
        caption = capitalised(self.loss_name(snapshot))
        formula = "= " + term("all", self.loss_formula(work))
        left = worked(caption, Quantity("loss", indexed("L", work.m), loss), formula)
        equations = [Equation(tr("The ensemble"), update), left]
        before = snapshot.rounds[work.m - 2].loss if work.m > 1 else None
        sentence = sentences(
            tr("The loss was {} before this round.", decimal(before)) if before else "",
            tr("The next tree is fitted to what is left.")
            if snapshot.dataset.regression
            else verdict_of_ensemble(work),
        )
        return Account(
            tr("the {} is now {}", self.loss_name(snapshot), decimal(loss)), equations, sentence
        )


def where_it_splits(work: Working, root: Node | None) -> str:
    if not isinstance(root, Split):
        return tr("no split helps")
    return tr("it splits at {}", condition(work.snapshot, root))


def argument(work: Working) -> str:
    return "x, k" if work.classes > 2 else "x"


def earlier_f(work: Working) -> str:
    return f"f_{{{work.m - 1}}}(x_{{i}})"


def own_weight(work: Working) -> str:
    """A point's initial weight as a factor in a formula, unless they are all equal."""
    return "" if work.snapshot.dataset.equally_weighted else "u_{i} "


def own_weights(work: Working) -> Floats:
    """The weights in the round's sample, scaled so that equal ones are 1, as for a pencil."""
    return work.snapshot.problems[0].counted_weights


def ratios(work: Working, above: Floats, below: Floats, scale: float = 1.0) -> list[Equation]:
    """Each leaf's value as one sum over another, both in the training set's order."""
    tops, bottoms = work.in_leaves(above).tolist(), work.in_leaves(below).tolist()
    values = work.round.leaf_scores.sum(axis=0) / (work.rate * scale)

    def in_leaf(leaf: int) -> list[str]:
        count = round(bottoms[leaf])
        bottom = count if count and abs(count - bottoms[leaf]) < 1e-9 else number(bottoms[leaf])
        return [frac(number(tops[leaf]), bottom)]

    return work.by_leaf(in_leaf, values.tolist())

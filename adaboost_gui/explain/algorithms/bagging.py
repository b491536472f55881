"""The words for bagging and the random forest."""

import math
from typing import ClassVar

import numpy as np

from adaboost_gui.explain.algorithms.base import Account, Wording
from adaboost_gui.explain.fitting import how_chosen
from adaboost_gui.explain.formatting.markup import frac, indexed, term, total
from adaboost_gui.explain.formatting.numbers import counted, decimal
from adaboost_gui.explain.quantities import Equation, Quantity, worked
from adaboost_gui.explain.rules import round_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import TableColumn, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.learners.tree import PURE_DEPTH
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class BaggingWording(Wording):
    title = Phrase("Bagging")
    summary = Phrase(
        "Each tree is grown on its own random draw of the points, and all count alike."
    )
    vote_chart = Phrase("Each tree’s error, and the out-of-bag error")
    overview = (Phase.DRAW, Phase.ADD)
    phase_names: ClassVar[dict[Phase, str]] = Wording.phase_names | {Phase.CHOOSE: Phrase("Grow")}
    phase_titles: ClassVar[dict[Phase, str]] = {
        Phase.CHOOSE: Phrase("Grow a {} on it"),
        Phase.ADD: Phrase("Add it to the others"),
    }

    def coefficient(self, round_: Round) -> str:
        return ""

    def scaled_learner(self, learner: str, number: int) -> str:
        return learner

    def opening(self, snapshot: Snapshot) -> str:
        points = snapshot.dataset.training_size
        return tr("Each tree will draw {:,} times from these points, with replacement.", points)

    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        def out_of_bag(m: int) -> float:
            error = snapshot.rounds[m - 1].out_of_bag_error
            return math.nan if error is None else error

        def own(m: int) -> float:
            return snapshot.rounds[m - 1].error

        return [
            TableColumn(
                style.notation.error,
                tr("this tree’s error, on all the points"),
                own,
                Phase.CHOOSE,
                True,
            ),
            TableColumn(tr("OOB"), tr("out-of-bag error"), out_of_bag, charted=True),
        ]

    def account(self, work: Working, phase: Phase) -> Account:
        snapshot = work.snapshot
        round_ = work.round
        if phase is Phase.CHOOSE:
            is_pure = snapshot.document.settings.depth == PURE_DEPTH
            pure = tr("It grows until no leaf can be parted further.") if is_pure else ""
            sentence = sentences(self.how_grown(work), pure)
            return Account(f"“{round_rule(snapshot, round_)}”", [], sentence)
        tree = indexed(work.style.learner(snapshot), "j")
        mean = f"= {frac(1, work.m)} {total(f'j ≤ {work.m}')}"
        equation = Equation(
            tr("Each class’s share of the votes"),
            (term("all", f"p_{{{work.m}}}(k | x)"), f"{mean} [{tree}(x) = k]"),
        )
        outcome = tr("the ensemble makes {}", counted(round_.training_mistakes, "mistake"))
        sentence = tr(
            "The most votes win; a tie goes to the first class. No tree depends on the others."
        )
        if snapshot.dataset.regression:
            equation = Equation(
                tr("The ensemble"), (term("all", f"f_{{{work.m}}}(x)"), f"{mean} {tree}(x)")
            )
            outcome = tr("the mean squared error is {}", decimal(round_.training_error))
            sentence = tr("The ensemble is the trees’ mean. No tree depends on those before it.")
        return Account(
            outcome,
            [equation, *_out_of_bag(work)],
            sentences(sentence, why_no_out_of_bag(snapshot)),
        )

    def conventions(self, work: Working) -> str:
        return ""  # no formula of its own has ±1 in it

    def how_grown(self, work: Working) -> str:
        return how_chosen(work.snapshot)


def why_no_out_of_bag(snapshot: TrainedSnapshot) -> str:
    """Why a run on unequal weights has no out-of-bag error, if it has none."""
    round_ = snapshot.round
    has_none = (
        snapshot.kind.family is Family.AVERAGING and round_ and round_.out_of_bag_error is None
    )
    if not has_none or snapshot.dataset.equally_weighted:
        return ""
    share = snapshot.algorithm.data.weights @ (snapshot.state.running_sums[-1] == 0)
    return tr(
        "There is no out-of-bag error yet: every tree has drawn points that hold {:.0%} of the "
        "weight, and the others are no fair sample.",
        share,
    )


def _out_of_bag(work: Working) -> list[Equation]:
    if (error := work.round.out_of_bag_error) is None:
        return []
    judged = int(np.count_nonzero(work.snapshot.state.running_sums[-1]))
    caption = tr("Out-of-bag error, on {} so far", counted(judged, "point"))
    is_count = work.classes > 0 and work.snapshot.dataset.equally_weighted
    counts = [f"= {frac(round(error * judged), judged)}"] if is_count else []
    return [
        worked(caption, Quantity("out_of_bag_error", indexed(tr("OOB"), work.m), error), *counts)
    ]


class RandomForestWording(BaggingWording):
    title = Phrase("Random forest")
    summary = Phrase(
        "Bagging in which each node sees only ⌊√d⌋ of the d features, drawn at random."
    )

    def how_grown(self, work: Working) -> str:
        count = work.snapshot.dataset.dimensions
        return tr(
            "Each node is offered {:,} of the {}, at random, and takes its best split on the "
            "points that were drawn.",
            min(work.snapshot.document.options["max_features"] or math.isqrt(count), count),
            counted(count, "feature"),
        )

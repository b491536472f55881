"""Given rules as an exam sets them out: each one's mistakes, and its error in each round."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.algorithms.discrete import NEGATIVE_VOTE
from adaboost_gui.explain.fitting import how_chosen
from adaboost_gui.explain.formatting.numbers import counted, decimal, subscript
from adaboost_gui.explain.quantities import shown_vote
from adaboost_gui.explain.rules import given_condition
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.arrays import Bools
from adaboost_gui.model.learners.given import GivenTree, picked
from adaboost_gui.model.rounds import Phase, Stop
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_ROUNDS = 8


class ExamTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]  # one for each rule, and then one for α
    trees: list[GivenTree]
    chosen: list[tuple[int, int]]  # the row and the column of each round's choice
    reason: str


def exam_table(snapshot: TrainedSnapshot, style: Style) -> ExamTable:
    """The table up to the round shown, in fractions wherever they can be had."""
    dataset = snapshot.dataset
    settings = snapshot.document.settings
    style = replace(style, fractions=True)
    trees = [rule.tree(dataset.levels) for rule in settings.rules]
    last = snapshot.number
    if last == 0 or snapshot.stop is Stop.CHANCE:  # show the errors that the next round meets
        last += 1
    numbers = range(max(1, last + 1 - _MOST_ROUNDS), last + 1)
    wrong = np.array([snapshot.mistakes_of(tree) for tree in trees])

    def mistakes(own: Bools) -> str:
        if len(dataset) > MOST_POINTS:
            return f"{np.count_nonzero(own):,}"
        return ", ".join(str(row + 1) for row in np.flatnonzero(own)) or tr("none")

    headings = [tr("Rule"), tr("Wrong points") if len(dataset) <= MOST_POINTS else tr("Mistakes")]
    rows = [
        [given_condition(dataset, tree.rule), mistakes(own)]
        for tree, own in zip(trees, wrong, strict=True)
    ]
    votes = ["α", ""]
    chosen = []
    for m in numbers:
        headings.append(style.notation.error + subscript(m))
        floats = (wrong @ snapshot.weights_after(m - 1)).tolist()
        is_exact = snapshot.exact is not None
        for row, own, error in zip(rows, wrong, floats, strict=True):
            row.append(written(style.total_weight(snapshot, m - 1, own) if is_exact else error))
        is_run = m <= snapshot.number
        if is_run and isinstance(tree := snapshot.rounds[m - 1].learner, GivenTree):
            chosen.append((settings.rules.index(tree.rule), len(headings) - 1))
        has_vote = is_run and snapshot.reveals(m, Phase.VOTE)
        votes.append(decimal(shown_vote(snapshot.rounds[m - 1])) if has_vote else "")
    return ExamTable(headings, [*rows, votes], trees, chosen, _reason(snapshot, wrong))


def _reason(snapshot: Snapshot, wrong: Bools) -> str:
    if snapshot.round is None:
        return stop_reason(snapshot) or tr("Round 1 will choose among these.")
    others = int(picked(wrong @ snapshot.weights_before, snapshot.document.settings.pick).sum()) - 1
    words = [how_chosen(snapshot)]
    if others:
        words.append(
            tr("It ties with {}, and the first in the list wins.", counted(others, "other"))
        )
    if snapshot.round.contribution < 0:
        words.append(tr(NEGATIVE_VOTE))
    return sentences(*words, stop_reason(snapshot))

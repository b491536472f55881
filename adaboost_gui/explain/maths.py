"""The maths panel's contents: a whole round, or in slow motion one phase of it."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import learner_noun, rule_sentence
from adaboost_gui.explain.working import Equation, Working
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.snapshot import Snapshot

_PERFECT = "It made no mistake, so its vote is infinite and no weight changes."


@dataclass(frozen=True)
class Maths:
    rule: str
    equations: list[Equation]
    sentence: str


def phase_title(snapshot: Snapshot, phase: Phase) -> str:
    return {
        Phase.CHOOSE: f"Choose the {learner_noun(snapshot)}",
        Phase.MISTAKES: "Mark its mistakes",
        Phase.VOTE: wording_of(snapshot).vote_phase,
        Phase.REWEIGHT: "Reweight",
        Phase.NORMALISE: "Normalise",
        Phase.ADD: "Add it to the vote",
    }[phase]


def show_working(work: Working) -> Maths:
    snapshot = work.snapshot
    rule = rule_sentence(snapshot, work.round.tree)
    if snapshot.phase is not None:
        return Maths(rule, _equations(work, snapshot.phase), _sentence(work, snapshot.phase))
    whole = (Phase.MISTAKES, Phase.VOTE, Phase.NORMALISE, Phase.ADD)
    equations = [equation for phase in whole for equation in _equations(work, phase)]
    return Maths(rule, equations, _sentence(work, Phase.NORMALISE))


def how_chosen(snapshot: Snapshot) -> str:
    settings, weights = snapshot.document.settings, f"the weights D{subscript(snapshot.number)}"
    if snapshot.round and snapshot.round.played:
        return f"You chose this stump for {weights}."
    measure = "weighted error" if settings.chosen_criterion == "error" else "Gini impurity"
    if settings.depth > 1:
        return f"Each split of the tree has the least {measure} on {weights}."
    return f"No candidate has less {measure} on {weights}."


def _equations(work: Working, phase: Phase) -> list[Equation]:
    wording = wording_of(work.snapshot)
    if phase is Phase.MISTAKES:
        return [wording.error(work)]
    if phase is Phase.ADD:
        return [wording.ensemble(work)]
    if phase is Phase.CHOOSE or work.round.perfect:
        return []
    if phase is Phase.VOTE:
        return wording.vote(work)
    if phase is Phase.REWEIGHT:
        return wording.factors(work)
    return [wording.normaliser(work), *wording.multipliers(work)]


def _sentence(work: Working, phase: Phase) -> str:
    snapshot, round_ = work.snapshot, work.round
    points = counted(int(snapshot.dataset.in_training.sum()), "point")
    if phase is Phase.CHOOSE:
        return how_chosen(snapshot)
    if phase is Phase.MISTAKES:
        return f"It gets {round_.mistakes:,} of {points} wrong. What counts is their weight."
    if phase is Phase.ADD:
        rule = (
            "takes the sign of f" if work.classes == 2 else "picks the class k with the highest f"
        )
        return f"The ensemble {rule}, and gets {round_.training_mistakes:,} of {points} wrong."
    if round_.perfect:
        return _PERFECT
    if phase is Phase.VOTE:
        return wording_of(snapshot).why_this_vote(work)
    if phase is Phase.REWEIGHT:
        return f"The weights now add up to {decimal(round_.z)}; the next phase brings that to 1."
    return _share_of_mistakes(work)


def _share_of_mistakes(work: Working) -> str:
    share = float(work.snapshot.weights[work.wrong].sum())
    chance = Fraction(work.classes - 1, work.classes)
    noun = learner_noun(work.snapshot)
    if not np.isclose(share, float(chance), rtol=0, atol=1e-12):
        return f"This {noun}’s mistakes now hold {decimal(share)} of the weight."
    amount = "half" if work.classes == 2 else f"{chance} of"
    return (
        f"The mistakes now hold exactly {amount} the weight, so this {noun} would be no better "
        "than a guess next round."
    )

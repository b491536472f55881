"""The maths panel's contents: a whole round, or in slow motion one phase of it."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import learner_noun, rule_sentence, short_rule
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.working import Equation, Working
from adaboost_gui.model.arrays import TIE, Bools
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


def phase_caption(snapshot: Snapshot, phase: Phase, style: Style) -> str:
    """One line to stand under the picture."""
    work, m = Working(snapshot, style), subscript(snapshot.number)
    result = {
        Phase.CHOOSE: f"“{short_rule(snapshot, work.round.tree)}”",
        Phase.MISTAKES: f"they weigh {style.notation.error}{m} = {written(work.error)}",
        Phase.VOTE: f"{wording_of(snapshot).vote_symbol}{m} = {decimal(shown_vote(work.round))}",
        Phase.REWEIGHT: f"the weights add up to Z{m} = {decimal(work.round.z)}",
        Phase.NORMALISE: f"the mistakes now hold {share_of_mistakes(work)} of the weight",
        Phase.ADD: f"the ensemble makes {counted(work.round.training_mistakes, 'mistake')}",
    }[phase]
    if work.round.perfect and phase in (Phase.REWEIGHT, Phase.NORMALISE):
        result = "no weight changes"
    return f"{phase} of {len(Phase)}. {phase_title(snapshot, phase)}: {result}"


def share_of_mistakes(work: Working) -> str:
    return f"exactly {_chance(work)}" if _is_spent(work) else decimal(_mistakes_weight(work))


def split_of_weight(work: Working) -> tuple[str, str]:
    """What the mistakes weigh at this phase, and what the other points do."""
    snapshot = work.snapshot

    def part(points: Bools) -> str:
        if snapshot.phase is Phase.REWEIGHT:
            return decimal(float(snapshot.weights_in_phase[points].sum()))
        after = work.m if snapshot.has_done(Phase.NORMALISE) else work.m - 1
        return written(work.style.weight(snapshot, after, np.flatnonzero(points).tolist()))

    learner = work.style.learner(work.snapshot) + subscript(work.m)
    return f"{learner}’s mistakes {part(work.wrong)}", f"the rest {part(work.right)}"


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
        name = work.style.learner(work.snapshot) + subscript(work.m)
        origin = (
            f"the weights that round {work.m - 1:,} left" if work.m > 1 else "the first weights"
        )
        return f"Call it {name}. {how_chosen(snapshot)} D{subscript(work.m)} means {origin}."
    if phase is Phase.MISTAKES:
        return f"It gets {round_.mistakes:,} of {points} wrong. What counts is their weight."
    if phase is Phase.ADD:
        rule = (
            "takes the sign of f" if work.classes == 2 else "picks the class k with the highest f"
        )
        if round_.training_mistakes == 0:
            return f"The ensemble {rule}, and gets all {points} right."
        return (
            f"The ensemble {rule}, and gets {round_.training_mistakes:,} of {points} wrong: "
            "those that lie on another class’s shading."
        )
    if round_.perfect:
        return _PERFECT
    if phase is Phase.VOTE:
        return wording_of(snapshot).why_this_vote(work)
    if phase is Phase.REWEIGHT:
        return f"The weights now add up to {decimal(round_.z)}; the next phase brings that to 1."
    divided = f"Every weight is divided by Z{subscript(work.m)}. " if snapshot.phase else ""
    return divided + _after_normalising(work)


def _chance(work: Working) -> Fraction:
    return Fraction(work.classes - 1, work.classes)


def _mistakes_weight(work: Working) -> float:
    return float(work.snapshot.weights[work.wrong].sum())


def _is_spent(work: Working) -> bool:
    """Whether the learner is exactly as good as a guess on the new weights."""
    return abs(_mistakes_weight(work) - float(_chance(work))) <= TIE


def _after_normalising(work: Working) -> str:
    noun = learner_noun(work.snapshot)
    if not _is_spent(work):
        return f"This {noun}’s mistakes now hold {share_of_mistakes(work)} of the weight."
    amount = "half" if work.classes == 2 else f"{_chance(work)} of"
    return (
        f"The mistakes now hold exactly {amount} the weight, so this {noun} would be no better "
        "than a guess next round."
    )

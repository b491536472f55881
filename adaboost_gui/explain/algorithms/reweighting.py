"""The words shared by the classifiers that boost by reweighting the points."""

from abc import abstractmethod
from fractions import Fraction
from functools import partial
from typing import ClassVar

from adaboost_gui.explain.algorithms.base import Account, Wording, shown_vote
from adaboost_gui.explain.columns import TableColumn
from adaboost_gui.explain.fitting import how_chosen, what_it_minimises
from adaboost_gui.explain.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import learner_noun, round_rule
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.working import Equation, Working
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.snapshot import Snapshot

_PERFECT = "It made no mistake, so its vote is infinite and no weight changes."


class ReweightingWording(Wording):
    """Except for the error and the ensemble, no equation is asked for of a perfect learner."""

    bound_symbol = "Π Z"
    has_loss_curve = True
    overview = (Phase.CHOOSE, Phase.MISTAKES, Phase.VOTE, Phase.NORMALISE, Phase.ADD)
    phase_titles: ClassVar[dict[Phase, str]] = {
        Phase.CHOOSE: "Choose the {noun}",
        Phase.MISTAKES: "Mark its mistakes",
        Phase.VOTE: "Compute α",
        Phase.REWEIGHT: "Reweight",
        Phase.NORMALISE: "Normalise",
        Phase.ADD: "Add it to the vote",
    }

    @abstractmethod
    def reweighting(self, work: Working) -> str:
        """What the round did to the weights."""

    @abstractmethod
    def why_this_vote(self, work: Working) -> str: ...

    @abstractmethod
    def error(self, work: Working) -> Equation: ...

    @abstractmethod
    def vote(self, work: Working) -> list[Equation]: ...

    @abstractmethod
    def factors(self, work: Working) -> list[Equation]:
        """What multiplies the weights before they are normalised."""

    @abstractmethod
    def normaliser(self, work: Working) -> Equation: ...

    @abstractmethod
    def multipliers(self, work: Working) -> list[Equation]:
        """What multiplies the weights in all."""

    @abstractmethod
    def ensemble(self, work: Working) -> Equation: ...

    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        error = partial(style.error, snapshot)
        return [
            TableColumn(style.notation.error, "weighted error", error, Phase.MISTAKES, True),
            self.vote_column(snapshot),
            TableColumn(
                "Z", "normaliser", lambda m: snapshot.rounds[m - 1].z or 0.0, Phase.REWEIGHT
            ),
        ]

    def in_brief(self, work: Working) -> str:
        round_ = work.round
        if round_.perfect:
            return ""
        return (
            f"This {learner_noun(work.snapshot)} gets {round_.mistakes:,} of {work.points} wrong; "
            f"the ensemble gets {round_.training_mistakes or 'none'} wrong. "
            + self.reweighting(work)
        )

    def why_dropped(self, snapshot: Snapshot) -> str:
        classes, learner = len(snapshot.dataset.trained_classes), snapshot.document.settings.learner
        advice = {
            "tree": "A deeper tree may do better.",
            "line": "A line lowers the log loss, not the error, so this can come soon.",
        }.get(learner, "Another seed may do better.")
        return (
            f"has an error of at least {classes - 1}/{classes}, no better than guessing, so it is "
            f"dropped. {advice}"
        )

    def account(self, work: Working, phase: Phase) -> Account:
        snapshot, round_, m = work.snapshot, work.round, subscript(work.m)
        if phase is Phase.CHOOSE:
            origin = (
                f"the weights that round {work.m - 1:,} left" if work.m > 1 else "the first weights"
            )
            name = work.style.learner(snapshot) + m
            sentence = f"Call it {name}. {how_chosen(snapshot)} D{m} means {origin}."
            return Account(f"“{round_rule(snapshot, round_)}”", what_it_minimises(work), sentence)
        if phase is Phase.MISTAKES:
            weighs = f"they weigh {work.style.notation.error}{m} = {written(work.error)}"
            sentence = (
                f"It gets {round_.mistakes:,} of {work.points} wrong. What counts is their weight."
            )
            return Account(weighs, [self.error(work)], sentence)
        if phase is Phase.ADD:
            makes = f"the ensemble makes {counted(round_.training_mistakes, 'mistake')}"
            return Account(makes, [self.ensemble(work)], verdict_of_ensemble(work))
        vote = f"{self.vote_symbol}{m} = {decimal(shown_vote(round_))}"
        if round_.perfect:
            return Account(vote if phase is Phase.VOTE else "no weight changes", [], _PERFECT)
        if phase is Phase.VOTE:
            return Account(vote, self.vote(work), self.why_this_vote(work))
        if phase is Phase.REWEIGHT:
            return unnormalised(work, self.factors(work))
        return Account(
            f"the mistakes now hold {_share_of_mistakes(work)} of the weight",
            [self.normaliser(work), *self.multipliers(work)],
            f"Every weight is divided by Z{m}. {self.conclusion(work)}",
        )

    def conclusion(self, work: Working) -> str:
        noun, share = learner_noun(work.snapshot), _share_of_mistakes(work)
        if work.round.perfect:
            return _PERFECT
        if not share.startswith("exactly"):
            return f"This {noun}’s mistakes now hold {share} of the weight."
        return (
            f"The mistakes now hold {'exactly half' if work.classes == 2 else f'{share} of'} the "
            f"weight, so this {noun} would be no better than a guess next round."
        )


def unnormalised(work: Working, equations: list[Equation]) -> Account:
    z = decimal(work.z_value)
    sentence = f"The weights now add up to {z}; the next phase brings that to 1."
    return Account(f"the weights add up to Z{subscript(work.m)} = {z}", equations, sentence)


def verdict_of_ensemble(work: Working) -> str:
    rule = "takes the sign of f" if work.classes == 2 else "picks the class k with the highest f"
    if work.round.training_mistakes == 0:
        return f"The ensemble {rule}, and gets all {work.points} right."
    return (
        f"The ensemble {rule}, and gets {work.round.training_mistakes:,} of {work.points} wrong: "
        "those that lie on another class’s shading."
    )


def _share_of_mistakes(work: Working) -> str:
    share, chance = (
        float(work.snapshot.weights[work.wrong].sum()),
        Fraction(work.classes - 1, work.classes),
    )
    return f"exactly {chance}" if abs(share - float(chance)) <= TIE else decimal(share)

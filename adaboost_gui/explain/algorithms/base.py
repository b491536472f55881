"""What the views need to be told about an algorithm, so that none of them has to know it."""

import math
from abc import ABC, abstractmethod

from adaboost_gui.explain.numbers import decimal, subscript
from adaboost_gui.explain.working import Equation, LossCurve, Working
from adaboost_gui.model.rounds import Round


class Wording(ABC):
    """The equations are asked for only where the learner made a mistake, except as noted."""

    title: str
    summary: str
    vote_symbol = "α"
    vote_meaning = "its vote"
    vote_phase = "Compute α"
    vote_chart = "Vote and error by round"
    bound_symbol = "Π Z"
    on_played = ""  # anything unexpected that happens to a stump that the user plays

    def coefficient(self, round_: Round) -> str:
        """What multiplies the learner in the ensemble's sum, if one number does."""
        vote = shown_vote(round_)
        return f"{vote:.1g}" if vote < 0.1 else decimal(vote, 2 if vote < 10 else 1)

    def scaled_learner(self, learner: str, number: int) -> str:
        """The name of round `number`'s term in the ensemble's sum."""
        return f"α{subscript(number)} {learner}"

    @abstractmethod
    def reweighting(self, work: Working) -> str:
        """What the round did to the weights."""

    @abstractmethod
    def why_this_vote(self, work: Working) -> str: ...

    @abstractmethod
    def error(self, work: Working) -> Equation:
        """Also for a perfect learner."""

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
    def ensemble(self, work: Working) -> Equation:
        """Also for a perfect learner."""

    @abstractmethod
    def loss_curve(self, work: Working) -> LossCurve: ...


def shown_vote(round_: Round) -> float:
    """α, or what stands in for it, as on paper: a perfect learner's is infinite."""
    return math.inf if round_.perfect else round_.contribution

"""What the views need to be told about an algorithm, so that none of them has to know it."""

import math
from abc import ABC, abstractmethod

from adaboost_gui.model.rounds import Round


class Wording(ABC):
    title: str
    summary: str
    vote_symbol = "α"
    vote_meaning = "its vote"
    vote_chart = "Vote and error by round"
    bound_symbol = "Π Z"

    @abstractmethod
    def reweighting(self, round_: Round) -> str:
        """What the round did to the weights."""


def shown_vote(round_: Round) -> float:
    """α, or what stands in for it, as on paper: a perfect learner's is infinite."""
    return math.inf if round_.perfect else round_.contribution

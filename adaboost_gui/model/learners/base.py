"""What boosting asks of a weak learner, and of whatever fits one."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints


class Learner(ABC):
    """It divides the space into leaves, and gives one answer in each."""

    votes: tuple[int, ...]  # the class that each leaf votes for; in regression, all 0
    dimensions: int

    @abstractmethod
    def leaves_of(self, x: Floats) -> Ints:
        """The number of the leaf that each row of `x` falls in."""

    def predict(self, x: Floats) -> Ints:
        return self.votes_in(self.leaves_of(x))

    def votes_in(self, leaves: Ints) -> Ints:
        """Stumps and the constant rule get short cuts, because every round comes through here."""
        if self.votes == (0, 1):
            return leaves
        if len(self.votes) == 1:
            return np.full(len(leaves), self.votes[0])
        return leaves ^ 1 if self.votes == (1, 0) else np.array(self.votes).take(leaves)

    def leaf_scores(self, class_count: int, vote: float) -> Floats:
        """Shaped (classes, leaves): each leaf gives `vote` to the class that it votes for."""
        scores = np.zeros((class_count, len(self.votes)))
        for leaf, voted in enumerate(self.votes):
            scores[voted, leaf] = vote
        return scores


class Problem(NamedTuple):
    """What a learner is fitted to, for each point of the training set."""

    weights: Floats
    targets: Floats | None = None  # None: the points' own classes


class Trainer(Protocol):
    def fit(self, problem: Problem, number: int) -> Learner:
        """The learner for round `number`."""

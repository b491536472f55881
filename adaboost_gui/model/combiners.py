"""Learners with their say, and how those combine into scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.voting import weighted_median

_MOST_CELLS = 2_000_000  # that a median sorts at once


@dataclass(frozen=True, eq=False)
class Member:
    learner: Learner
    leaf_scores: Floats  # (outputs, leaves). There is an output for each class, or for the target.

    def scores(self, x: Floats) -> Floats:
        return self.leaf_scores.take(self.learner.leaves_of(x), axis=1)

    def added_to(self, scores: Floats, leaves: Ints) -> Floats:
        if self.leaf_scores.shape[1] == 1:  # the constant rule, which late rounds often choose
            return scores + self.leaf_scores
        total = self.leaf_scores.take(leaves, axis=1)
        total += scores
        return total


@dataclass(frozen=True, eq=False)
class Combiner:
    members: Sequence[Member]
    start: Floats  # the scores before any member has spoken
    total_vote: float = 0.0  # the widest lead that the members could give a class
    median_votes: Floats | None = None  # if given, the members vote for a median and do not add up

    @property
    def adds(self) -> bool:
        return self.median_votes is None

    def scores(self, x: Floats) -> Floats:
        """Shaped (outputs, points)."""
        scores = np.repeat(self.start[:, None], len(x), axis=1)
        if self.median_votes is None:
            for member in self.members:
                scores += member.scores(x)
        elif self.members:
            size = max(1, _MOST_CELLS // len(self.members))
            for first in range(0, len(x), size):
                said = np.stack([member.scores(x[first : first + size]) for member in self.members])
                scores[:, first : first + size] = weighted_median(said, self.median_votes)
        return scores

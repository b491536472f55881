"""What boosting asks of a weak learner, and of whatever fits one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Learner(ABC):
    """A weak learner. It divides the space into leaves, and gives one answer in each."""

    votes: tuple[int, ...]  # the class that each leaf votes for; in regression, all 0
    dimensions: int

    @abstractmethod
    def leaves_of(self, x: Floats) -> Ints:
        """The number of the leaf that each row of `x` falls in."""

    def predict(self, x: Floats) -> Ints:
        return self.votes_in(self.leaves_of(x))

    def votes_in(self, leaves: Ints) -> Ints:
        """The class of each of those leaves. Every round comes here, so stumps get short cuts."""
        if self.votes == (0, 1):
            return leaves
        if len(self.votes) == 1:
            return np.full(len(leaves), self.votes[0])
        return leaves ^ 1 if self.votes == (1, 0) else np.array(self.votes).take(leaves)

    def table_of_votes(self, class_count: int, voted: float, other: float) -> Floats:
        """Shaped (classes, leaves): `voted` for the class that a leaf votes for, else `other`."""
        table = np.empty((class_count, len(self.votes)))
        table.fill(other)
        for leaf, vote in enumerate(self.votes):
            table[vote, leaf] = voted
        return table


class FeatureDraw(NamedTuple):
    """In a random forest: how many features each node of a tree is offered."""

    size: int
    seed: tuple[int, ...]

    def lots(self, count: int) -> Floats:
        """Random numbers, which each level of nodes takes in turn, shaped (features, nodes)."""
        return np.random.default_rng(self.seed).random(count)


class Problem(NamedTuple):
    """What a learner is fitted to, for each point of the training set."""

    weights: Floats  # which sum to 1
    targets: Floats | None = None  # None: the points' own classes
    hessians: Floats | None = None  # in second-order boosting, where the targets are −g
    draws: Ints | None = None  # how often each point is in the sample. If never, its weight is 0.
    share: float = 1.0  # of the whole training set's weight that the sample counts for
    features: FeatureDraw | None = None

    @property
    def counted_weights(self) -> Floats:
        """The weights on the scale where an ordinary point counts 1."""
        return self.weights * (self.share * len(self.weights))


class Fit(NamedTuple):
    """A learner, and the leaf that each training point falls in."""

    learner: Learner
    leaves: Ints

    @classmethod
    def of(cls, learner: Learner, x: Floats) -> "Fit":
        return cls(learner, learner.leaves_of(x))

    def voting(self, votes: Ints) -> "Fit":
        """The same leaves, voting for other classes."""
        return Fit(replace(self.learner, votes=tuple(votes.tolist())), self.leaves)


class Trainer(Protocol):
    def fit(self, problem: Problem, number: int) -> Fit:
        """Fit the learner for round `number`, which seeds anything random, to `problem`."""

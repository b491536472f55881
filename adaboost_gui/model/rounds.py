"""What a round of boosting leaves behind."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.learners.tree import Split, Tree


class Stop(StrEnum):
    PERFECT = "perfect"  # the learner made no mistake; it is kept and decides alone
    CHANCE = "chance"  # the best learner was no better than guessing; it is dropped
    FITTED = "fitted"  # every residual is 0, so there is nothing left to fit


class Phase(IntEnum):
    """The parts of a round, for slow motion. Each algorithm has some of them."""

    RESIDUALS = 1
    DRAW = 2
    CHOOSE = 3
    PRUNE = 4
    MISTAKES = 5
    VOTE = 6
    REWEIGHT = 7
    NORMALISE = 8
    ADD = 9


@dataclass(frozen=True, eq=False)
class Member:
    """A learner with its vote: what each of its leaves gives to each score."""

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


@dataclass(frozen=True, eq=False, kw_only=True)
class Round:
    """One round of boosting. A number that its algorithm does not have is None."""

    members: tuple[Member, ...]  # one, unless the algorithm fits a tree for each class
    error: float  # e_m, on the weights D_m; of a regression tree, its mean squared error
    contribution: float  # α_m where there is one, else the mean size of the round's vote
    training_error: float  # of the ensemble f_m, on the weights D_1; in regression, mean squared
    total_vote: float  # the widest lead that the rounds so far could give a class
    mistakes: int = 0  # how many points G_m gets wrong
    training_mistakes: int = 0
    alpha: float | None = None
    z: float | None = None  # Z_m
    factors: Floats | None = None  # (classes, leaves): what multiplied a weight, before Z_m
    bound: float | None = None  # on the training error; two classes only
    loss: float | None = None  # what the algorithm minimises, if that is not the bound
    perfect: bool = False  # if so, α is infinite on paper, and `alpha` outweighs the other votes
    test_error: float | None = None  # as the training error, for the held-out points
    out_of_bag_error: float | None = None  # each point judged by the trees that did not draw it
    redraws: int = 0  # in resampling, the samples before this one, whose learners were dropped
    flipped_weight: float = 0.0  # the share of the markers' area on points with flipped labels
    largest_miss: float = 0.0  # in regression, of G_m on a training point
    played: bool = False  # the user chose the learner

    @property
    def learner(self) -> Learner:
        """The weak learner G_m; of several, the first."""
        return self.members[0].learner

    @property
    def leaf_scores(self) -> Floats:
        return self.members[0].leaf_scores

    @property
    def split(self) -> Split | None:
        """The split at the root; None for the constant rule, or for a learner that is no tree."""
        learner = self.learner
        return (
            learner.root if isinstance(learner, Tree) and isinstance(learner.root, Split) else None
        )

    @property
    def feature(self) -> int | None:
        return self.split.feature if self.split else None

    @property
    def threshold(self) -> float | None:
        """The root's threshold; None also if it asks for a level, or whether a value is missing."""
        if isinstance(tree := self.learner, GivenTree) and not (self.split and self.split.is_level):
            return tree.rule.value
        split = self.split
        return split.threshold if split and not (split.is_level or split.asks_if_missing) else None

    def scores(self, x: Floats) -> Floats:
        """What the round adds to each score, shaped (outputs, points)."""
        return np.asarray(sum(member.scores(x) for member in self.members))


class State(NamedTuple):
    """What training carries from round m to the next, for each point of the training set."""

    weights: Floats  # D_{m+1}
    scores: Floats  # (outputs, points): the ensemble f_m
    test_scores: Floats  # the same for the held-out points
    total_vote: float
    bound: float | None = None
    number: int = 0  # m
    running_sums: tuple[Floats, ...] = ()  # the sums that a mean or a median is taken from

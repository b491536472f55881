"""What a round of boosting leaves behind."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.combiners import Member
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Split, Tree


class Stop(StrEnum):
    PERFECT = "perfect"  # the learner made no mistake; it is kept and decides alone
    CHANCE = "chance"  # the best learner was no better than guessing; it is dropped
    FITTED = "fitted"  # every residual is 0, so there is nothing left to fit


class Phase(IntEnum):
    """The parts of a round, for slow motion. Each algorithm has some of them."""

    RESIDUALS = 1
    CHOOSE = 2
    MISTAKES = 3
    VOTE = 4
    REWEIGHT = 5
    NORMALISE = 6
    ADD = 7


@dataclass(frozen=True, eq=False, kw_only=True)
class Round:
    members: tuple[Member, ...]  # one, unless the algorithm fits a tree for each class
    error: float  # e_m, on the weights D_m; of a regression tree, its mean squared error
    contribution: float  # α_m where there is one, else the mean size of the round's vote
    training_error: float  # of the ensemble f_m, on the weights D_1; in regression, mean squared
    total_vote: float  # the widest lead that the rounds so far could give a class
    mistakes: int = 0  # how many points G_m gets wrong
    training_mistakes: int = 0
    alpha: float | None = None
    z: float | None = None  # Z_m
    bound: float | None = None  # on the training error; two classes only
    loss: float | None = None  # what the algorithm minimises, if that is not the bound
    perfect: bool = False  # if so, α is infinite on paper, and `alpha` outweighs the other votes
    test_error: float | None = None  # as the training error, for the held-out points
    flipped_weight: float = 0.0  # the share of the markers' area on points with flipped labels
    largest_miss: float = 0.0  # in regression, of G_m on a training point
    played: bool = False  # the user chose the learner

    @property
    def learner(self) -> Learner:
        """G_m; of several, the first."""
        return self.members[0].learner

    @property
    def leaf_scores(self) -> Floats:
        return self.members[0].leaf_scores

    @property
    def split(self) -> Split | None:
        """At the root; None for the constant rule, or for a learner that is no tree."""
        learner = self.learner
        return (
            learner.root if isinstance(learner, Tree) and isinstance(learner.root, Split) else None
        )

    @property
    def feature(self) -> int | None:
        return self.split.feature if self.split else None

    @property
    def threshold(self) -> float | None:
        return self.split.threshold if self.split else None

    def scores(self, x: Floats) -> Floats:
        first, *others = (member.scores(x) for member in self.members)
        return sum(others, first)


class State(NamedTuple):
    """What training carries from round m to the next, for each point of the training set."""

    weights: Floats  # D_{m+1}
    scores: Floats  # (outputs, points): the ensemble f_m
    test_scores: Floats  # the same for the held-out points
    total_vote: float
    bound: float | None = None
    earlier: tuple[Round, ...] = ()  # for an ensemble that is no running sum

"""What a round of boosting leaves behind."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.tree import Split, Tree


class Stop(StrEnum):
    PERFECT = "perfect"  # the learner made no mistake; it is kept and decides alone
    CHANCE = "chance"  # the best learner was no better than guessing; it is dropped


class Phase(IntEnum):
    """The parts of a round, for slow motion."""

    CHOOSE = 1
    MISTAKES = 2
    VOTE = 3
    REWEIGHT = 4
    NORMALISE = 5
    ADD = 6


@dataclass(frozen=True, eq=False)
class Member:
    """A learner with its say in the ensemble."""

    tree: Tree  # G_m
    leaf_scores: Floats  # (classes, leaves): what a point in each leaf adds to each class's score
    total_vote: float  # the widest lead that this and earlier members together could give a class

    def scores(self, x: Floats) -> Floats:
        return self.leaf_scores.take(self.tree.leaves_of(x), axis=1)


@dataclass(frozen=True, eq=False)
class Round(Member):
    error: float  # e_m, on the weights D_m
    mistakes: int  # how many points G_m gets wrong
    alpha: float | None  # α_m, or None for an algorithm without one
    contribution: float  # α_m where there is one, else the mean size of the round's vote
    z: float  # Z_m
    training_error: float  # of the ensemble f_m, on the weights D_1
    training_mistakes: int
    bound: float | None  # on the training error; two classes only
    test_error: float | None = None  # the share of the held-out points that f_m gets wrong
    flipped_weight: float = 0.0  # the share of D_{m+1} on the points with flipped labels
    played: bool = False  # the user chose the learner

    @property
    def perfect(self) -> bool:
        """If so, α is infinite on paper, and `alpha` is a finite vote that outweighs the rest."""
        return self.mistakes == 0

    @property
    def feature(self) -> int | None:
        """The feature of the root split; None for the constant rule."""
        return self.tree.root.feature if isinstance(self.tree.root, Split) else None

    @property
    def threshold(self) -> float | None:
        return self.tree.root.threshold if isinstance(self.tree.root, Split) else None


@dataclass(frozen=True, eq=False)
class State:
    """What training carries from round m to the next, for each point of the training set."""

    weights: Floats  # D_{m+1}
    scores: Floats  # (classes, points): the ensemble f_m
    test_scores: Floats  # the same for the held-out points
    total_vote: float
    bound: float | None

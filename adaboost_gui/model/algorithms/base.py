"""What the training loop and the ensemble ask of an algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.grower import TreeGrower
from adaboost_gui.model.rounds import Round, State, Stop
from adaboost_gui.model.training_set import TrainingSet
from adaboost_gui.model.tree import Tree


class Algorithm(ABC):
    """A start, one round and a way of combining. Nothing here assumes an α or two classes.

    Choosing a learner is apart from playing it, so history can replay a round without a search.
    """

    name: ClassVar[str]
    # With two classes, the textbook's f(x) is this times the second class's lead over the first.
    lead_to_f: ClassVar[float] = 1.0

    def __init__(self, data: TrainingSet, learning_rate: float) -> None:
        self.data = data
        self.learning_rate = learning_rate

    @staticmethod
    def default_criterion(depth: int) -> str:
        return "gini"

    @abstractmethod
    def start(self) -> State:
        """The state at round 0."""

    @abstractmethod
    def choose(self, state: State, grower: TreeGrower) -> Tree:
        """Fit the next round's weak learner."""

    @abstractmethod
    def admit(self, state: State, tree: Tree) -> Tree | None:
        """The learner to play for one that the user chose, or None if it would not help."""

    @abstractmethod
    def play(self, state: State, tree: Tree) -> tuple[Round, State] | Stop:
        """Add `tree` to the ensemble, or give the reason for dropping it."""

    @abstractmethod
    def weight_factor(self, round_: Round, own_scores: Floats) -> Floats:
        """What multiplied, before normalising, the weights of points whose classes so scored."""

    @abstractmethod
    def next_weight(self, round_: Round, weight: float, own_score: float) -> float:
        """One point's weight after a round, found without replaying all the others."""

    @staticmethod
    def combine(rounds: Sequence[Round], x: Floats, class_count: int) -> Floats:
        """The ensemble's scores at `x`, shaped (classes, points)."""
        scores = np.zeros((class_count, len(x)))
        for round_ in rounds:
            scores += round_.scores(x)
        return scores

    @staticmethod
    @abstractmethod
    def logit_scale(class_count: int) -> float:
        """Class probabilities are the softmax of the scores times this."""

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
    def play(self, state: State, tree: Tree) -> tuple[Round, State] | Stop:
        """Add `tree` to the ensemble, or give the reason for dropping it."""

    @staticmethod
    def combine(rounds: Sequence[Round], x: Floats, class_count: int) -> Floats:
        """The ensemble's scores at `x`, shaped (classes, points)."""
        scores = np.zeros((class_count, len(x)))
        for round_ in rounds:
            scores += round_.leaf_scores.take(round_.tree.leaves_of(x), axis=1)
        return scores

    @staticmethod
    @abstractmethod
    def logit_scale(class_count: int) -> float:
        """Class probabilities are the softmax of the scores times this."""

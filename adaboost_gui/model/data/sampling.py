"""Seeded experiments on a dataset: holding points out, and adding label noise."""

from dataclasses import dataclass

import numpy as np

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError

MAX_SEED = 999_999
MAX_PERCENT = 90


@dataclass(frozen=True)
class RandomShare:
    """How many points to pick at random, and the seed that makes the pick repeatable."""

    percent: int
    seed: int = 1

    def __post_init__(self) -> None:
        if not (1 <= self.percent <= MAX_PERCENT and 0 <= self.seed <= MAX_SEED):
            raise InputError("A share is 1% to {}%, and a seed 0 to {:,}.", MAX_PERCENT, MAX_SEED)

    def portion(self, count: int) -> int:
        return (self.percent * count + 50) // 100  # halves round up


def hold_out(dataset: Dataset, draw: RandomShare) -> Dataset:
    """Make that share of each class the test points, always leaving a class one to train on."""
    random = np.random.default_rng(draw.seed)
    result = dataset.with_held_out(np.arange(len(dataset)), False)
    for label in np.unique(dataset.y[result.in_training]).tolist():  # in regression, just 0
        # A flipped label would count a right answer as wrong, so those stay in training.
        members = result.in_training & (dataset.y == label)
        count = min(draw.portion(int(members.sum())), int(members.sum()) - 1)
        rows = random.permutation(np.flatnonzero(members & ~dataset.flipped))[:count]
        result = result.with_held_out(rows, True)
    return result


def flip_labels(dataset: Dataset, draw: RandomShare) -> Dataset:
    """Give that share of the training points another class. No point is flipped twice."""
    random = np.random.default_rng(draw.seed)
    classes = np.array(dataset.trained_classes)
    count = max(1, draw.portion(dataset.training_size))
    rows = random.permutation(np.flatnonzero(dataset.in_training & ~dataset.flipped))[:count]
    shifts = random.integers(1, len(classes), len(rows))
    labels = classes[(dataset.ranks[rows] + shifts) % len(classes)]
    return dataset.relabelled(rows, labels, flipped=True)

"""Seeded experiments on a dataset: holding points out, and adding label noise."""

import math

import numpy as np

from adaboost_gui.model.dataset import Dataset


def hold_out(dataset: Dataset, share: float, seed: int) -> Dataset:
    """Make that share of each class the test points, always leaving a class one to train on."""
    random = np.random.default_rng(seed)
    result = dataset.with_held_out(np.arange(len(dataset)), False)
    for label in result.trained_classes:
        # A flipped label would count a right answer as wrong, so those stay in training.
        members = result.in_training & (dataset.y == label)
        count = min(_portion(share, int(members.sum())), int(members.sum()) - 1)
        rows = random.permutation(np.flatnonzero(members & ~dataset.flipped))[:count]
        result = result.with_held_out(rows, True)
    return result


def flip_labels(dataset: Dataset, share: float, seed: int) -> Dataset:
    """Give that share of the training points another class. No point is flipped twice."""
    random, classes = np.random.default_rng(seed), np.array(dataset.trained_classes)
    count = max(1, _portion(share, int(dataset.in_training.sum())))
    rows = random.permutation(np.flatnonzero(dataset.in_training & ~dataset.flipped))[:count]
    shifts = random.integers(1, len(classes), len(rows))
    labels = classes[(dataset.ranks[rows] + shifts) % len(classes)]
    return dataset.relabelled(rows, labels, flipped=True)


def _portion(share: float, count: int) -> int:
    return math.floor(round(share * count, 9) + 0.5)  # halves round up

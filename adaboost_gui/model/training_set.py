"""The points that take part in training, in an order that does not depend on the user's."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints, read_only
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.errors import InputError


@dataclass(frozen=True, eq=False)
class TrainingSet:
    rows: Ints  # each point's row in the dataset
    x: Floats  # (points, features)
    y: Ints  # 0 … K−1, in the order of Dataset.trained_classes
    weights: Floats  # D_1
    class_count: int
    test_x: Floats  # the held-out points, which are only scored
    test_y: Ints
    flipped: Ints  # the points whose labels were made wrong on purpose

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        classes = dataset.trained_classes
        if len(classes) < 2:
            raise InputError(
                f"Training needs points of at least two classes, but there are points of "
                f"{'only one' if classes else 'none'}."
            )
        rows = _canonical_rows(dataset)
        weights = dataset.weights[rows] / dataset.weights[rows].max()
        return cls(
            rows=read_only(rows),
            x=read_only(np.asfortranarray(dataset.x[rows])),  # training reads whole columns
            y=read_only(dataset.ranks[rows]),
            weights=read_only(weights / weights.sum()),
            class_count=len(classes),
            test_x=read_only(dataset.x[dataset.held_out]),
            test_y=read_only(dataset.ranks[dataset.held_out]),
            flipped=read_only(np.flatnonzero(dataset.flipped[rows])),
        )

    def __len__(self) -> int:
        return len(self.y)

    def class_shares(self, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
        """Shaped (classes, leaves): the share of each leaf's weight that each class holds."""
        cells = np.bincount(self.y * leaf_count + leaves, weights, self.class_count * leaf_count)
        held = cells.reshape(self.class_count, leaf_count)
        totals = held.sum(axis=0)
        return np.asarray(held / np.where(totals > 0, totals, 1.0))


def _canonical_rows(dataset: Dataset) -> Ints:
    """The training rows, sorted, so that sums round alike however rows are shuffled."""
    rows = np.flatnonzero(dataset.in_training)
    rows = rows[np.argsort(dataset.x[rows, 0])]
    first = dataset.x[rows, 0]
    if (first[1:] == first[:-1]).any():
        rows = rows[np.lexsort((dataset.weights[rows], dataset.y[rows], *dataset.x[rows].T[::-1]))]
    return rows

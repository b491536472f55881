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

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        classes = dataset.trained_classes
        if len(classes) < 2:
            raise InputError(
                f"Training needs points of at least two classes, but there are points of "
                f"{'only one' if classes else 'none'}."
            )
        rank = np.zeros(len(dataset.classes), dtype=np.intp)
        rank[list(classes)] = np.arange(len(classes))

        rows = _canonical_rows(dataset)
        weights = dataset.weights[rows] / dataset.weights.max()
        return cls(
            rows=read_only(rows),
            x=read_only(np.asfortranarray(dataset.x[rows])),  # training reads whole columns
            y=read_only(rank[dataset.y[rows]]),
            weights=read_only(weights / weights.sum()),
            class_count=len(classes),
        )

    def __len__(self) -> int:
        return len(self.y)


def _canonical_rows(dataset: Dataset) -> Ints:
    """The rows that have weight, sorted, so that sums round alike however rows are shuffled."""
    rows = np.flatnonzero(dataset.weights)
    rows = rows[np.argsort(dataset.x[rows, 0])]
    first = dataset.x[rows, 0]
    if (first[1:] == first[:-1]).any():
        rows = rows[np.lexsort((dataset.weights[rows], dataset.y[rows], *dataset.x[rows].T[::-1]))]
    return rows

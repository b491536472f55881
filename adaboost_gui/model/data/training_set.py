"""The points that take part in training, in an order that does not depend on the user's."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints, read_only
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.levels import Input, Levels, inputs_of


@dataclass(frozen=True, eq=False)
class TrainingSet:
    rows: Ints  # each point's row in the dataset
    x: Floats  # (points, features)
    levels: Levels
    y: Ints  # 0 … K−1, in the order of Dataset.trained_classes
    targets: Floats
    weights: Floats  # D_1
    class_count: int  # 0 in regression
    test_x: Floats  # the held-out points, which are only scored
    test_y: Ints
    test_targets: Floats
    flipped: Ints  # the points whose labels were made wrong on purpose

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        classes = dataset.trained_classes
        rows = _canonical_rows(dataset)
        weights = dataset.weights[rows] / dataset.weights[rows].max()
        return cls(
            rows=read_only(rows),
            x=read_only(np.asfortranarray(dataset.x[rows])),  # training reads whole columns
            levels=dataset.levels,
            y=read_only(dataset.ranks[rows]),
            targets=read_only(dataset.targets[rows]),
            test_targets=read_only(dataset.targets[dataset.held_out]),
            weights=read_only(weights / weights.sum()),
            class_count=len(classes),
            test_x=read_only(np.asfortranarray(dataset.x[dataset.held_out])),
            test_y=read_only(dataset.ranks[dataset.held_out]),
            flipped=read_only(np.flatnonzero(dataset.flipped[rows])),
        )

    def __len__(self) -> int:
        return len(self.y)

    @property
    def regression(self) -> bool:
        return self.class_count == 0

    @property
    def outputs(self) -> int:
        return self.class_count or 1

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return inputs_of(self.x, self.levels)

    @cached_property
    def truth(self) -> Floats:
        """Shaped (outputs, points): the targets, or 1 where a point is of the class."""
        return (
            self.targets[None] if self.regression else np.eye(self.class_count).take(self.y, axis=1)
        )

    @cached_property
    def memberships(self) -> Floats:
        """A row of ones, and then for each class a row that is 1 at its own points."""
        return np.concatenate([np.ones((1, len(self))), self.truth])

    @cached_property
    def equally_weighted(self) -> bool:
        return bool(np.ptp(self.weights) == 0)

    @cached_property
    def is_second(self) -> Bools:
        return read_only(np.asarray(self.y == 1))

    @cached_property
    def signs(self) -> Floats:
        """With two classes, each point's label as −1 or +1."""
        return read_only(2.0 * self.y - 1.0)

    @cached_property
    def target_size(self) -> float:
        """What a residual is small beside: their spread, or where floats are coarser, that."""
        return max(float(np.ptp(self.targets)), 1e-3 * float(np.abs(self.targets).max()))

    def is_even(self, weights: Floats) -> bool:
        """Whether `weights` are the initial ones and those are equal, which allows short cuts."""
        return weights is self.weights and self.equally_weighted

    def per_point(self, table: Floats, leaves: Ints) -> Floats:
        """From a table shaped (classes, leaves), the entry for each point's class and leaf."""
        cells = self.y * table.shape[1]
        cells += leaves
        return np.asarray(table.take(cells))

    def class_weights(self, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
        """Shaped (classes, leaves): the weight of each class in each leaf."""
        cells = self.y * leaf_count + leaves
        size = self.class_count * leaf_count
        return np.asarray(np.bincount(cells, weights, size), float).reshape(-1, leaf_count)

    def class_shares(self, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
        """Shaped (classes, leaves): the share of each leaf's weight that each class holds."""
        by_class = self.class_weights(weights, leaves, leaf_count)
        totals = by_class.sum(axis=0)
        return np.asarray(by_class / np.where(totals > 0, totals, 1.0))


def _canonical_rows(dataset: Dataset) -> Ints:
    """The training rows, sorted, so that sums round alike however rows are shuffled."""
    rows = np.flatnonzero(dataset.in_training)
    rows = rows[np.argsort(dataset.x[rows, 0])]
    first = dataset.x[rows, 0]
    if not (first[1:] > first[:-1]).all():  # there are ties or gaps
        keys = (
            dataset.weights[rows],
            dataset.targets[rows],
            dataset.y[rows],
            *dataset.x[rows].T[::-1],
        )
        rows = rows[np.lexsort(keys)]
    return rows

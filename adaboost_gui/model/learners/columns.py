"""One feature of a node's points, sorted once, with the places where it can be cut."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet

# Running sums are kept in whole units of 2⁻⁶¹: eight times as fast as in floats, and no less exact.
UNITS = 2.0**61
Units = NDArray[np.int64]

# For each feature, the user's candidate thresholds, or None for the midpoints.
Thresholds = tuple[tuple[float, ...] | None, ...]


@dataclass(frozen=True, eq=False)
class Column:
    rows: Ints  # the points, in order of value
    values: Floats
    labels: Ints
    class_count: int
    given: Floats | None  # the user's candidate thresholds, ascending

    @cached_property
    def cuts(self) -> Ints:
        """For each candidate threshold, how many points lie at or below it."""
        if self.given is not None:
            return np.searchsorted(self.values, self.given, side="right")
        return np.flatnonzero(self.values[1:] != self.values[:-1]) + 1

    @cached_property
    def signs(self) -> Units:
        """With two classes, each point's label as −1 or +1."""
        return 2 * self.labels.astype(np.int64) - 1

    @cached_property
    def membership(self) -> Floats:
        """Shaped (classes, points): 1 where the point is of the class."""
        return np.eye(self.class_count).take(self.labels, axis=1)

    @property
    def thresholds(self) -> Floats:
        if self.given is not None:
            return self.given
        cuts = self.cuts
        low, high = self.values[cuts - 1], self.values[cuts]
        middle = low / 2 + high / 2  # low + high could overflow
        # Between adjacent floats the middle may round up to the higher one.
        return np.where((low <= middle) & (middle < high), middle, low)

    def threshold(self, candidate: int) -> float:
        """As `thresholds`, without the cost of arrays."""
        if self.given is not None:
            return float(self.given[candidate])
        cut = self.cuts[candidate]
        low, high = self.values[cut - 1 : cut + 1].tolist()
        middle: float = low / 2 + high / 2
        return middle if low <= middle < high else float(low)

    def nearest_threshold(self, value: float) -> float:
        """The candidate that splits the points as `value` does, or failing that the closest."""
        candidates = self.thresholds
        alike = candidates[self.cuts == np.searchsorted(self.values, value, side="right")]
        choice = alike if len(alike) else candidates
        return float(choice[np.abs(choice / 2 - value / 2).argmin()]) if len(choice) else value

    def sums_left(self, amounts: Floats) -> tuple[Floats, Floats]:
        """The sum of `amounts` left of each candidate, and over all points, along the last axis.

        Their sizes must add up to 2 at most.
        """
        left, total = self.units_left((amounts * UNITS).astype(np.int64))
        return np.multiply(left, 1 / UNITS), np.multiply(total, 1 / UNITS)

    def units_left(self, units: Units) -> tuple[Units, Units]:
        """This one running sum is what makes the search linear in the number of points."""
        running = np.add.accumulate(units, axis=-1)
        total = running[..., -1:]
        if self.given is not None:  # a threshold may have no point on its left
            return np.where(self.cuts > 0, running.take(self.cuts - 1, axis=-1), 0), total
        every_gap = len(self.cuts) == len(self.rows) - 1
        return running[..., :-1] if every_gap else running.take(self.cuts - 1, axis=-1), total

    def restricted(self, keep: Bools) -> "Column":
        """The column of the training points marked in `keep`. It is still sorted."""
        kept = np.flatnonzero(keep.take(self.rows))
        rows, values, labels = self.rows[kept], self.values[kept], self.labels[kept]
        return Column(rows, values, labels, self.class_count, self.given).without_empty_sides()

    def without_empty_sides(self) -> "Column":
        """Drop the user's thresholds that have all the points on one side."""
        if self.given is None:
            return self
        inside = self.given[(self.given >= self.values[0]) & (self.given < self.values[-1])]
        return Column(self.rows, self.values, self.labels, self.class_count, inside)


def sorted_columns(data: TrainingSet, given: Thresholds) -> tuple[Column, ...]:
    columns = []
    for values, own in zip(data.x.T, given or [None] * data.x.shape[1], strict=True):
        rows = np.argsort(values)
        if (values[rows[1:]] == values[rows[:-1]]).any():  # the quick sort orders ties anyhow
            rows = np.argsort(values, kind="stable")
        thresholds = None if own is None else np.unique(np.array(own, dtype=np.float64))
        columns.append(Column(rows, values[rows], data.y[rows], data.class_count, thresholds))
    return tuple(columns)

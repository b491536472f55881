"""One feature of a node's points, sorted once, with the places where it can be cut."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.training_set import TrainingSet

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
    def signs(self) -> Floats:
        """With two classes, each point's label as −1 or +1."""
        return 2.0 * self.labels - 1.0

    @cached_property
    def membership(self) -> Floats:
        """Shaped (classes, points): 1 where the point is of the class."""
        return np.eye(self.class_count).take(self.labels, axis=1)

    def thresholds(self, candidates: int | slice) -> Floats:
        if self.given is not None:
            return np.asarray(self.given[candidates])
        cuts = self.cuts[candidates]
        low, high = self.values[cuts - 1], self.values[cuts]
        middle = low / 2 + high / 2  # low + high could overflow
        # Between adjacent floats the middle may round up to the higher one.
        return np.where((low <= middle) & (middle < high), middle, low)

    def nearest_threshold(self, value: float) -> float:
        """The candidate that splits the points as `value` does, or failing that the closest."""
        candidates = self.thresholds(slice(None))
        alike = candidates[self.cuts == np.searchsorted(self.values, value, side="right")]
        choice = alike if len(alike) else candidates
        return float(choice[np.abs(choice / 2 - value / 2).argmin()]) if len(choice) else value

    def sums_left(self, amounts: Floats) -> tuple[Floats, Floats]:
        """The sum of `amounts` left of each candidate, and over all points, along the last axis.

        This one running sum is what makes the search linear in the number of points.
        """
        points = len(self.rows)
        running = np.empty((*amounts.shape[:-1], points + 1))
        running[..., 0] = 0.0
        np.add.accumulate(amounts, axis=-1, out=running[..., 1:])
        every_gap = self.given is None and len(self.cuts) == points - 1
        left = running[..., 1:-1] if every_gap else running.take(self.cuts, axis=-1)
        return left, running[..., -1:]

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
        rows = np.argsort(values, kind="stable")
        thresholds = None if own is None else np.unique(np.array(own, dtype=np.float64))
        columns.append(Column(rows, values[rows], data.y[rows], data.class_count, thresholds))
    return tuple(columns)

"""The training points sorted once by each feature, with the places where they can be cut."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet

# For each feature, the user's candidate thresholds, or None for the midpoints.
Thresholds = tuple[tuple[float, ...] | None, ...]


@dataclass(frozen=True, eq=False)
class Column:
    """A number feature, or one level of a category feature against the rest.

    A level's points have the value 0 and the others 1, so the search cuts it as it would a number.
    """

    feature: int
    level: int | None
    rows: Ints  # the points, in order of value
    values: Floats
    given: Floats | None  # the user's candidate thresholds, ascending

    @cached_property
    def cuts(self) -> Ints:
        """For each candidate threshold, how many points lie at or below it."""
        if self.given is not None:
            return np.searchsorted(self.values, self.given, side="right")
        return np.flatnonzero(self.values[1:] != self.values[:-1]) + 1

    @cached_property
    def thresholds(self) -> Floats:
        if self.level is not None:
            return np.full(len(self.cuts), float(self.level))
        if self.given is not None:
            return self.given
        low, high = self.values[self.cuts - 1], self.values[self.cuts]
        middle = low / 2 + high / 2  # low + high could overflow
        # Between adjacent floats the middle may round up to the higher one.
        return np.where((low <= middle) & (middle < high), middle, low)

    @property
    def is_inside(self) -> Bools:
        """Which candidates have points on both sides. The user's need not."""
        return (self.cuts > 0) & (self.cuts < len(self.rows))

    def threshold_between(self, low: float, high: float) -> float:
        """The candidate that parts two values, as `thresholds` would give it for them alone."""
        if self.level is not None:
            return float(self.level)
        if self.given is not None:
            return float(self.given[self.given.searchsorted(low)])
        middle = low / 2 + high / 2
        return middle if low <= middle < high else low

    def nearest_threshold(self, value: float) -> float:
        """The candidate that splits the points as `value` does, or failing that the closest."""
        candidates = self.thresholds
        alike = candidates[self.cuts == np.searchsorted(self.values, value, side="right")]
        choice = alike if len(alike) else candidates
        return float(choice[np.abs(choice / 2 - value / 2).argmin()]) if len(choice) else value

    def at_cuts(self, running: NDArray[Any]) -> NDArray[Any]:
        """From a running sum over the sorted points, the sum left of each candidate."""
        if self.given is not None:  # a threshold may have no point on its left
            return np.where(self.cuts > 0, running.take(self.cuts - 1, axis=-1), 0)
        every_gap = len(self.cuts) == len(self.rows) - 1
        return running[..., :-1] if every_gap else running.take(self.cuts - 1, axis=-1)


def sorted_columns(data: TrainingSet, given: Thresholds) -> tuple[Column, ...]:
    """The columns in the order that settles ties: by feature, and then by level."""
    columns = []
    for feature, group in groupby(data.inputs, key=attrgetter("feature")):
        inputs = list(group)
        own = given[feature] if given else None
        thresholds = None if own is None else np.unique(np.array(own, dtype=np.float64))
        for each in inputs[:1] if len(inputs) == 2 else inputs:  # two levels make one question
            values = each.of(data.x) if each.level is None else 1 - each.of(data.x)
            rows = np.argsort(values)
            if (values[rows[1:]] == values[rows[:-1]]).any():  # the quick sort orders ties anyhow
                rows = np.argsort(values, kind="stable")
            columns.append(Column(feature, each.level, rows, values[rows], thresholds))
    return tuple(columns)

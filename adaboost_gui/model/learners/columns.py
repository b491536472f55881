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

    @cached_property
    def cuts_every_gap(self) -> bool:
        """Whether the candidates are the midpoints, and no two points have the same value."""
        return self.given is None and bool((self.values[1:] != self.values[:-1]).all())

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
        return running[..., :-1] if self.cuts_every_gap else running.take(self.cuts - 1, axis=-1)


def sorted_columns(data: TrainingSet, given: Thresholds) -> tuple[Column, ...]:
    """The columns in the order that settles ties: by feature, and then by level."""
    columns = []
    for feature, group in groupby(data.inputs, key=attrgetter("feature")):
        inputs = list(group)
        own = given[feature] if given else None
        thresholds = None if own is None else np.unique(np.array(own, dtype=np.float64))
        if len(inputs) == 2:  # two levels make one question
            del inputs[1]
        for each in inputs:
            values = each.of(data.x) if each.level is None else 1 - each.of(data.x)
            rows = _stable_order(values)
            columns.append(Column(feature, each.level, rows, values.take(rows), thresholds))
    return tuple(columns)


def _stable_order(values: Floats) -> Ints:
    """What a stable sort gives, by way of a quicker one where that will do."""
    sample = np.sort(values[:: max(1, len(values) // 64)])
    is_sorted = (values[1:] >= values[:-1]).all()  # as the first column is
    if not is_sorted and (sample[1:] != sample[:-1]).all():
        rows = np.argsort(values)
        ordered = values.take(rows)
        if (ordered[1:] != ordered[:-1]).all():  # the quick sort orders ties anyhow
            return rows
    return np.argsort(values, kind="stable")

"""The training points sorted once by each feature, with the places where they can be cut."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.search import midpoint

# For each feature, the user's candidate thresholds, or None for the midpoints.
Thresholds = tuple[tuple[float, ...] | None, ...]


@dataclass(frozen=True, eq=False)
class Column:
    """One feature. A category's values are the numbers of its levels."""

    rows: Ints  # the points in order of value, and then those with a gap
    values: Floats  # of the points that have one
    is_category: bool
    given: Floats | None  # the user's candidate thresholds, ascending

    @property
    def has_gaps(self) -> bool:
        return len(self.values) < len(self.rows)

    @property
    def can_cut(self) -> bool:
        """Whether some question about it parts the points."""
        ends = self.keys(self.values[:: max(1, len(self.values) - 1)])
        return len(ends) > 0 and (self.has_gaps or bool(ends[0] != ends[-1]))

    @cached_property
    def cuts(self) -> Ints:
        """For each candidate threshold or level, how many points lie at or below it."""
        if self.given is not None:
            return np.searchsorted(self.values, self.given, side="right")
        steps = np.flatnonzero(self.values[1:] != self.values[:-1]) + 1
        # Two levels make one question, and more make one each.
        return np.append(steps, len(self.rows)) if self.is_category and len(steps) > 1 else steps

    @cached_property
    def thresholds(self) -> Floats:
        if self.given is not None:
            return self.given
        low = self.values[self.cuts - 1]
        return low if self.is_category else midpoint(low, self.values[self.cuts])

    def nearest_threshold(self, value: float) -> float:
        """The candidate that splits the points as `value` does, or failing that the closest."""
        if math.isnan(value):
            return MISSING
        choice = self.thresholds
        if not self.is_category:
            alike = choice[self.cuts == np.searchsorted(self.values, value, side="right")]
            choice = alike if len(alike) else choice
        return float(choice[np.abs(choice / 2 - value / 2).argmin()]) if len(choice) else value

    def among(self, is_kept: Bools) -> "Column":
        """The column of only some of the points."""
        kept = is_kept.take(self.rows)
        return replace(self, rows=self.rows[kept], values=self.values[kept[: len(self.values)]])

    def keys(self, values: Floats) -> Floats:
        """Values as the search sees them: two that no given threshold parts are equal."""
        if self.given is None:
            return values
        above = np.append(self.given, np.inf)[self.given.searchsorted(values)]
        return np.where(np.isnan(values), values, above)


def sorted_columns(data: TrainingSet, given: Thresholds) -> tuple[Column, ...]:
    columns = []
    for feature, values in enumerate(data.x.T):
        own = given[feature] if given else None
        thresholds = None if own is None else np.unique(np.array(own, dtype=np.float64))
        rows = _stable_order(values)
        ordered = values.take(rows)
        present = ordered[: ordered.searchsorted(np.nan)]
        columns.append(Column(rows, present, data.levels[feature] is not None, thresholds))
    return tuple(columns)


def _stable_order(values: Floats) -> Ints:
    """What a stable sort gives, by way of a quicker one where that will do."""
    sample = np.sort(values[:: max(1, len(values) // 64)])
    is_sorted = (values[1:] >= values[:-1]).all()  # as the first column is
    if not is_sorted and (sample[1:] > sample[:-1]).all():
        rows = np.argsort(values)
        ordered = values.take(rows)
        if (ordered[1:] > ordered[:-1]).all():  # the quick sort orders ties and gaps anyhow
            return rows
    return np.argsort(values, kind="stable")

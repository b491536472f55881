"""Which features a picture shows, and how to get between its axes and the whole space."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import GOLDEN, Floats, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.lanes import Lane

SCORE = -1  # in place of a feature: the axis that shows the ensemble's score
_SPREAD = 0.34  # how far from the middle of its level a point may be drawn
_FEW_IN_LANE = 8  # points, which stay on its middle


class Axes(NamedTuple):
    """A line or a plane through the space of features. A *place* is a position on it.

    Along a category feature, level k is the band from k − ½ to k + ½. Along a number that has
    gaps, a lane below all the values stands for them.
    """

    features: tuple[int, ...]  # across, then up
    levels: tuple[tuple[str, ...] | None, ...]  # of each of those
    anchor: tuple[float, ...]  # a point that it passes through, which fixes the other features
    target_is_up: bool = False  # in regression on a line
    through: int | None = None  # the anchor's row, unless it is a typical point
    lanes: tuple[Lane | None, ...] = (None, None)  # of each axis

    @classmethod
    def of(
        cls, dataset: Dataset, wanted: Sequence[int] = (0, 1), through: int | None = None
    ) -> "Axes":
        """Those of the wanted features that the dataset has, through one of its rows if given."""
        features = tuple(j for j in wanted if j < dataset.dimensions) or (0,)
        levels = tuple(dataset.levels[j] for j in features)
        target_is_up = dataset.regression and len(features) == 1
        lanes = (*(dataset.lanes[j] for j in features), None)[:2]
        if len(features) == dataset.dimensions:
            return cls(features, levels, (0.0,) * len(features), target_is_up, None, lanes)
        point = dataset.typical if through is None else dataset.x[through].tolist()
        # Tuples with NaN are equal only if it is the very same one, and caches compare axes.
        anchor = tuple(math.nan if math.isnan(value) else value for value in point)
        return cls(features, levels, anchor, target_is_up, through, lanes)

    @classmethod
    def of_scores(cls, dataset: Dataset, feature: int) -> "Axes":
        """The score across, and up the side that feature, or in regression the target."""
        anchor = cls.of(dataset, [feature]).anchor
        if dataset.regression:
            return cls((SCORE,), (None,), anchor, target_is_up=True)
        levels, lanes = (None, dataset.levels[feature]), (None, dataset.lanes[feature])
        return cls((SCORE, feature), levels, anchor, lanes=lanes)

    @property
    def has_scores(self) -> bool:
        """Whether the ensemble, and not a feature, says how far across a point lies."""
        return self.features[0] == SCORE

    @property
    def is_number_line(self) -> bool:
        """Whether a place has only one coordinate."""
        return len(self.features) == 1 and not self.target_is_up

    @property
    def dimensions(self) -> int:
        """How many coordinates a place has."""
        return 1 if self.is_number_line else 2

    @property
    def is_slice(self) -> bool:
        """Whether some features are held fixed."""
        return len(self.features) < len(self.anchor) and not self.has_scores

    @property
    def named(self) -> tuple[int, ...]:
        """The features that are in view."""
        return self.features[self.has_scores :]

    @property
    def hidden(self) -> list[int]:
        """The features that are out of view."""
        return [j for j in range(len(self.anchor)) if j not in self.features]

    def levels_along(self, axis: int) -> tuple[str, ...]:
        """The levels along an axis; none unless it shows a category."""
        return (self.levels[axis] or ()) if axis < len(self.levels) else ()

    def names(self, dataset: Dataset) -> list[str]:
        names = [dataset.features[j] for j in self.features]
        return [*names, dataset.names[-1]] if self.target_is_up else names

    def places(self, dataset: Dataset, rows: Ints | slice = slice(None)) -> Floats:
        """Where those points are."""
        columns = list(self.places_of(dataset.x[rows]).T)
        return np.column_stack([*columns, dataset.targets[rows]] if self.target_is_up else columns)

    def places_of(self, points: Floats) -> Floats:
        """Where points of the whole space lie along the features in view."""
        places = points.take(self.features, axis=1)
        for axis, lane in self._lanes():
            places[np.isnan(places[:, axis]), axis] = lane.middle
        return places

    def spread(self, dataset: Dataset) -> Floats:
        """Where the points are drawn: at their places, but spread out within a level or a lane."""
        places = self.places(dataset)
        categories = [axis for axis, own in enumerate(self.levels) if own]
        if len(categories) == 2:  # like a sunflower's seeds, each class round the one before
            seats, counts = seats_in(
                places[:, 0] * len(self.levels_along(1)) + places[:, 1], dataset.y
            )
            radii = _SPREAD * np.sqrt((seats + 0.5) / (counts + 1)) * (counts > 1)
            angles = 2 * np.pi * GOLDEN * seats
            places += radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
        elif categories:  # neighbours along the other axis are put far apart
            (axis,) = categories
            order = dataset.y if self.is_number_line else places[:, 1 - axis]
            seats, counts = seats_in(places[:, axis], order)
            shares = (seats + 0.5) / counts if self.is_number_line else (seats * GOLDEN + 0.5) % 1
            places[:, axis] += _SPREAD * (2 * shares - 1)
        for axis, lane in self._lanes():
            rows = np.flatnonzero(places[:, axis] == lane.middle)
            if len(rows) > _FEW_IN_LANE:
                shares = np.arange(len(rows)) * (2**0.5 if axis else GOLDEN) % 1
                places[rows, axis] += (
                    (shares - 0.5) * (0.4 if axis else 0.6) * (lane.edge - lane.start)
                )
        return places

    def snapped(self, places: Floats) -> Floats:
        """The places, each in the middle of its lane or of the nearest level."""
        places = places.copy()
        for axis, own in enumerate(self.levels):
            if own:
                places[:, axis] = np.clip(np.ceil(places[:, axis] - 0.5), 0, len(own) - 1) + 0.0
        for axis, lane in self._lanes():
            places[places[:, axis] <= lane.edge, axis] = lane.middle
        return places

    def points(self, places: Floats) -> Floats:
        """The points of the whole space that lie at `places`."""
        points = np.tile(self.anchor, (len(places), 1))
        points[:, self.features] = self.snapped(places)[:, : len(self.features)]
        for axis, lane in self._lanes():
            points[places[:, axis] <= lane.edge, self.features[axis]] = np.nan
        return points

    def with_points(self, dataset: Dataset, places: Floats, label: int, target: float) -> Dataset:
        """Add points at `places`. They get `target` only if their height does not give one."""
        return dataset.with_points(
            self.points(places), label, places[:, 1] if self.target_is_up else target
        )

    def moved(self, dataset: Dataset, rows: Ints, places: Floats) -> Dataset:
        """Move those points to `places`, and leave their other features alone.

        One point can go into a lane or out of it. Of several, none gains or loses a value.
        """
        x = dataset.x[rows]
        values = self.points(places)[:, self.features]
        if len(rows) > 1:
            values = np.where(np.isnan(values), places[:, : len(self.features)], values)
            values[np.isnan(x[:, self.features])] = np.nan
        x[:, self.features] = values
        dataset = dataset.moved(rows, x)
        return dataset.retargeted(rows, places[:, 1]) if self.target_is_up else dataset

    def _lanes(self) -> list[tuple[int, Lane]]:
        return [(axis, lane) for axis, lane in enumerate(self.lanes) if lane]


def seats_in(groups: Floats | Ints, order: Floats | Ints) -> tuple[Ints, Ints]:
    """Each point's rank by `order` within its group, and the size of that group."""
    rows = np.lexsort((order, groups))
    counts = np.bincount(groups.astype(np.intp))
    own = groups.astype(np.intp)
    seats = np.empty(len(rows), np.intp)
    seats[rows] = np.arange(len(rows)) - (counts.cumsum() - counts)[own[rows]]
    return seats, counts[own]

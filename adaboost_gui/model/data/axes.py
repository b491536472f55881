"""Which features a picture shows, and how to get between its axes and the whole space."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset


class Axes(NamedTuple):
    """A line or a plane through the space of features. A *place* is a position on it."""

    features: tuple[int, ...]  # across, then up
    anchor: tuple[float, ...]  # a point that it passes through, which fixes the other features
    target_is_up: bool = False  # in regression on a line

    @classmethod
    def of(cls, dataset: Dataset, wanted: Sequence[int] = (0, 1)) -> "Axes":
        """Those of the wanted features that the dataset has, through the median of any others."""
        features = tuple(j for j in wanted if j < dataset.dimensions) or (0,)
        anchor = [0.0] * dataset.dimensions
        if len(features) < dataset.dimensions and len(dataset):
            anchor = np.median(dataset.x, axis=0).tolist()
        return cls(features, tuple(anchor), dataset.regression and len(features) == 1)

    @property
    def is_number_line(self) -> bool:
        """Whether a place has only one coordinate."""
        return len(self.features) == 1 and not self.target_is_up

    def names(self, dataset: Dataset) -> list[str]:
        names = [dataset.features[j] for j in self.features]
        return [*names, dataset.names[-1]] if self.target_is_up else names

    def places(self, dataset: Dataset, rows: Ints | slice = slice(None)) -> Floats:
        """Where those points are drawn."""
        columns = [dataset.x[rows, j] for j in self.features]
        return np.column_stack([*columns, dataset.targets[rows]] if self.target_is_up else columns)

    def points(self, places: Floats) -> Floats:
        """The points of the whole space that lie at `places`."""
        points = np.tile(self.anchor, (len(places), 1))
        points[:, self.features] = places[:, : len(self.features)]
        return points

    def boxes(self, boxes: Floats) -> Floats:
        """Slice boxes shaped (boxes, low or high, features). One that is missed comes out empty."""
        hidden = [j for j in range(len(self.anchor)) if j not in self.features]
        boxes, anchor = boxes.reshape(-1, 2, len(self.anchor)), np.take(self.anchor, hidden)
        if not hidden:
            return boxes[:, :, self.features]
        outside = (anchor <= boxes[:, :1, hidden]) | (anchor > boxes[:, 1:, hidden])
        return np.where(outside.any(axis=2, keepdims=True), np.inf, boxes[:, :, self.features])

    def with_points(self, dataset: Dataset, places: Floats, label: int, target: float) -> Dataset:
        """Add points at `places`. They get `target` only if their height does not give one."""
        return dataset.with_points(
            self.points(places), label, places[:, 1] if self.target_is_up else target
        )

    def moved(self, dataset: Dataset, rows: Ints, places: Floats) -> Dataset:
        """Move those points to `places`, and leave their other features alone."""
        x = dataset.x[rows]
        x[:, self.features] = places[:, : len(self.features)]
        dataset = dataset.moved(rows, x)
        return dataset.retargeted(rows, places[:, 1]) if self.target_is_up else dataset

"""The ranges of data that a view can show, and the mapping between data and pixels."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from adaboost_gui.explain.formatting.ticks import grid_step, nearest_multiple, nice_above
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.lanes import Lane

_BLANK_RANGE = (-0.5, 10.5)
_FARTHEST = 1e307  # pyqtgraph's own limit
_FEW = 150


Range = tuple[float, float]


class Projection(NamedTuple):
    """Maps data to pixels, in NumPy: Qt's transforms lose x near 1e9 and overflow at 1e308."""

    ranges: tuple[Range, Range]
    width: float
    height: float

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def pixels(self, axis: int, values: Floats | float) -> Floats:
        """Anything far outside the view, infinity too, lands a little outside it."""
        low, high = self.ranges[axis]
        with np.errstate(over="ignore"):
            share = (np.divide(values, 2) - low / 2) / (high / 2 - low / 2)
        share = np.minimum(np.maximum(share, -1), 2)  # np.clip takes far longer on a few numbers
        return np.asarray(share * self.width if axis == 0 else (1 - share) * self.height)

    def points(self, x: Floats) -> Floats:
        """Pixels for an array whose last axis is (x1, x2)."""
        return np.stack([self.pixels(axis, x[..., axis]) for axis in (0, 1)], axis=-1)

    def value(self, axis: int, pixel: QPointF) -> float:
        low, high = self.ranges[axis]
        share = pixel.x() / self.width if axis == 0 else 1 - pixel.y() / self.height
        return low * (1 - share) + high * share

    def values(self, pixels: Floats) -> Floats:
        """The reverse of `points`."""
        shares = np.stack([pixels[..., 0] / self.width, 1 - pixels[..., 1] / self.height], axis=-1)
        low, high = np.array(self.ranges).T
        return np.asarray(low * (1 - shares) + high * shares)

    def place(self, pixel: QPointF, dimensions: int, snap: bool) -> Floats:
        """Where a click puts a point: in view, and with no more digits than a pixel can mean."""
        pixel = QPointF(min(max(pixel.x(), 0), self.width), min(max(pixel.y(), 0), self.height))
        return np.array(
            [nearest_multiple(self.value(j, pixel), self.step(j, snap)) for j in range(dimensions)]
        )

    def step(self, axis: int, snap: bool) -> float:
        low, high = self.ranges[axis]
        pixels = self.height if axis else self.width
        return grid_step(low, high) if snap else nice_above((high / 4 - low / 4) / pixels * 1.6)


def range_around(values: Floats) -> Range:
    if len(values) == 0:
        return _BLANK_RANGE
    low, high = (min(max(float(v), -_FARTHEST), _FARTHEST) for v in (values.min(), values.max()))
    if low == high and _BLANK_RANGE[0] < low < _BLANK_RANGE[1]:
        return _BLANK_RANGE
    parts = 9 if len(values) <= _FEW else 25  # few points have large markers
    margin = high / parts - low / parts if low < high else abs(low) / 2
    margin = max(margin, 1e-11 * abs(low), 1e-304)
    return max(low - margin, -_FARTHEST), min(high + margin, _FARTHEST)


def range_with_zero(values: Floats) -> Range:
    return range_around(np.append(values, 0.0)) if values.any() else (-1.0, 1.0)


def feature_range(dataset: Dataset, feature: int) -> Range:
    """A range round a feature's values and its lane, or one that holds all its levels."""
    if levels := dataset.levels[feature]:
        return -0.5, len(levels) - 0.5
    values = dataset.x[:, feature]
    if lane := dataset.lanes[feature]:
        return max(lane.start, -_FARTHEST), range_around(values[~np.isnan(values)])[1]
    return range_around(values)


def ranges_for(dataset: Dataset, axes: Axes) -> list[Range]:
    """The ranges that bring all the points into view."""
    ranges = [feature_range(dataset, feature) for feature in axes.features]
    return [*ranges, range_around(dataset.targets)] if axes.target_is_up else ranges


def from_lane(wanted: Range, lane: Lane | None) -> Range:
    """Slide a range so that it begins no sooner than the lane, beyond which there is nothing."""
    low, high = wanted
    return wanted if lane is None or low >= lane.start else (lane.start, high + (lane.start - low))


def can_show(low: float, high: float) -> bool:
    """Whether floats can still tell the pixels of this range apart."""
    farthest = max(abs(low), abs(high))
    return farthest <= _FARTHEST and high - low >= max(1e-11 * farthest, 1e-304)

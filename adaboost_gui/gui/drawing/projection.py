"""The mapping between data and pixels."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from adaboost_gui.explain.charts.ranges import FARTHEST, Range
from adaboost_gui.explain.formatting.ticks import grid_step, nearest_multiple, nice_above
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.lanes import Lane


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
        return self.grid(axis) if snap else nice_above((high / 4 - low / 4) / pixels * 1.6)

    def grid(self, axis: int) -> float:
        """The step between the grid's lines. If both axes have one scale, its cells are square."""
        across, up = (high / 2 - low / 2 for low, high in self.ranges)
        if math.isclose(across / self.width, up / self.height, rel_tol=1e-3):
            axis = int(self.height < self.width)
        return grid_step(*self.ranges[axis])


def from_lane(wanted: Range, lane: Lane | None) -> Range:
    """Slide a range so that it begins no sooner than the lane, beyond which there is nothing."""
    low, high = wanted
    return wanted if lane is None or low >= lane.start else (lane.start, high + (lane.start - low))


def can_show(low: float, high: float) -> bool:
    """Whether floats can still tell the pixels of this range apart."""
    farthest = max(abs(low), abs(high))
    return farthest <= FARTHEST and high - low >= max(1e-11 * farthest, 1e-304)

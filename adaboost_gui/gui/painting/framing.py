"""Fits a view to a plot's size, so that every marker is whole and a circle is a circle."""

import re
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.charts.ranges import FARTHEST, Range, range_around, ranges_for
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.combiners import Combiner
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset

_ROOMY = 340  # pixels; in a smaller plot the markers are smaller too
_MOST_UNLIKE = 4  # times as long as the other, that an axis of the same unit can be
_UNIT = re.compile(r"[(\[]([^()\[\]]+)[)\]]$")  # as in "length (cm)"
_COORDINATE = re.compile(r"[xy]_?\d*", re.IGNORECASE)


def marker_scale(width: float, height: float) -> float:
    return min(max(round(min(width, height) / _ROOMY, 2), 0.55), 1.0)


class Framing(NamedTuple):
    """What is to be in view. A plot of any size shows at least that."""

    ranges: tuple[Range, ...]
    is_square: bool  # a unit is as long across as it is up
    is_centred: bool = True  # a canvas that began blank has its spare room right and up
    holds_points: bool = True  # if not, the user has zoomed or panned

    @classmethod
    def of(cls, dataset: Dataset, axes: Axes, combiner: Combiner | None = None) -> "Framing":
        """Bring the points into view, and any regression curve too, which may lie far from them."""
        ranges = ranges_for(dataset, axes)
        if axes.target_is_up and combiner and len(dataset) and not axes.has_scores:
            heights = np.concatenate([dataset.targets, combiner.scores(dataset.x)[0]])
            ranges[1] = range_around(heights)
        return cls(tuple(ranges), _have_one_unit(dataset, axes, ranges), len(dataset) > 0)

    def at(self, size: tuple[float, float], places: Floats, radii: Floats) -> list[Range]:
        """The ranges for a plot of that size, whose markers at `places` reach so many pixels."""
        ranges = list(self.ranges)
        if self.holds_points and len(places):
            for axis, values in enumerate(places.T):
                ranges[axis] = _widened(ranges[axis], values, np.minimum(radii / size[axis], 0.3))
        if not self.is_square:
            return ranges
        halves = [high / 2 - low / 2 for low, high in ranges]
        unit = max(half / pixels for half, pixels in zip(halves, size, strict=True))
        spare = [unit * pixels - half for half, pixels in zip(halves, size, strict=True)]
        share = float(self.is_centred or not self.holds_points)
        return [
            (low - share * more, high + (2 - share) * more)
            for (low, high), more in zip(ranges, spare, strict=True)
        ]


def _widened(wanted: Range, values: Floats, shares: Floats) -> Range:
    """The range with room round each value, which is so great a share of the result."""
    low, high = wanted
    if max(abs(low), abs(high)) > FARTHEST / 10:
        return wanted
    for _ in range(6):  # widening it makes the room larger too, by ever less
        room = shares * (high - low)
        low, high = min(low, float((values - room).min())), max(high, float((values + room).max()))
    return low, high


def _have_one_unit(dataset: Dataset, axes: Axes, ranges: list[Range]) -> bool:
    """Whether both axes are plain coordinates or name the same unit, and are of like length."""
    if len(axes.named) < 2 or any(axes.levels) or any(axes.lanes):
        return False
    names = axes.names(dataset)
    units = {found and found[1] for found in map(_UNIT.search, names)}
    are_alike = all(map(_COORDINATE.fullmatch, names)) or (len(units) == 1 and None not in units)
    short, long = sorted(high / 2 - low / 2 for low, high in ranges)
    return are_alike and long / _MOST_UNLIKE <= short and long < FARTHEST / 100

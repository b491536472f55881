"""The ranges that bring data into view."""

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset

Range = tuple[float, float]

FARTHEST = 1e307  # pyqtgraph's own limit
_BLANK_RANGE = (-0.5, 10.5)
_FEW = 150


def range_around(values: Floats) -> Range:
    if len(values) == 0:
        return _BLANK_RANGE
    low, high = (min(max(float(v), -FARTHEST), FARTHEST) for v in (values.min(), values.max()))
    if low == high and _BLANK_RANGE[0] < low < _BLANK_RANGE[1]:
        return _BLANK_RANGE
    parts = 9 if len(values) <= _FEW else 25  # few points have large markers
    margin = high / parts - low / parts if low < high else abs(low) / 2
    margin = max(margin, 1e-11 * abs(low), 1e-304)
    return max(low - margin, -FARTHEST), min(high + margin, FARTHEST)


def range_with_zero(values: Floats) -> Range:
    return range_around(np.append(values, 0.0)) if values.any() else (-1.0, 1.0)


def feature_range(dataset: Dataset, feature: int) -> Range:
    """A range round a feature's values and its lane, or one that holds all its levels."""
    if levels := dataset.levels[feature]:
        return -0.5, len(levels) - 0.5
    values = dataset.x[:, feature]
    if lane := dataset.lanes[feature]:
        return max(lane.start, -FARTHEST), range_around(values[~np.isnan(values)])[1]
    return range_around(values)


def ranges_for(dataset: Dataset, axes: Axes) -> list[Range]:
    """The ranges that bring all the points into view."""
    ranges = [feature_range(dataset, feature) for feature in axes.features]
    return [*ranges, range_around(dataset.targets)] if axes.target_is_up else ranges

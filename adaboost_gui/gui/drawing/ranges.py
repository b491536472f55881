"""The ranges of data that a view can show."""

from adaboost_gui.gui.drawing.projection import Range
from adaboost_gui.model.arrays import Floats

_BLANK_RANGE = (-0.5, 10.5)
_FARTHEST = 1e307  # pyqtgraph's own limit
_FEW = 150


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


def can_show(low: float, high: float) -> bool:
    """Whether floats can still tell the pixels of this range apart."""
    farthest = max(abs(low), abs(high))
    return farthest <= _FARTHEST and high - low >= max(1e-11 * farthest, 1e-304)

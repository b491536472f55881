"""Where a picture puts the points that lack a number."""

import math
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats

_FARTHEST = 1e307


class Lane(NamedTuple):
    """A band below all of a feature's values. Every place up to its `edge` stands for a gap."""

    start: float
    edge: float

    @classmethod
    def for_values(cls, values: Floats, earlier: "Lane | None" = None) -> "Lane | None":
        """None if there are no gaps. An `earlier` lane stays while all the values are above it."""
        is_gap = np.isnan(values)
        if not is_gap.any():
            return None
        present = values[~is_gap]
        if earlier and (present > earlier.edge).all():
            return earlier
        low, high = (float(present.min()), float(present.max())) if len(present) else (0.0, 1.0)
        step = max(high / 12 - low / 12 or max(abs(low), 1.0) / 12, 1e-11 * abs(low), 1e-304)
        edge = min(max(low - step, -_FARTHEST), math.nextafter(low, -math.inf))
        return cls(edge - 2.2 * step, edge)

    @property
    def middle(self) -> float:
        return self.start / 2 + self.edge / 2

"""Category features. A point holds the number of its level, so that all features are numbers."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.labels import label_values
from adaboost_gui.model.data.spelling import GAP

# For each feature, the names of its levels, or None if it is a number.
Levels = tuple[tuple[str, ...] | None, ...]
# For each feature, NumPy's name for the type of its dates, such as datetime64[s], or else None.
TimeUnits = tuple[str | None, ...]

MAX_LEVELS = 1000  # of one feature


def sorted_levels(names: Iterable[str]) -> tuple[str, ...]:
    """The different names, sorted as classes are, with the gap last."""
    found = set(names)
    levels = sorted(found - {GAP})
    if (values := label_values(levels)) is not None:
        levels = [name for _, name in sorted(zip(values, levels, strict=True))]
    return (*levels, GAP) if GAP in found else tuple(levels)


class Input(NamedTuple):
    """One number that a learner sees: a feature itself, or 1 where it has a level and else 0."""

    feature: int
    level: int | None = None

    def of(self, x: Floats) -> Floats:
        values = x[:, self.feature]
        return values if self.level is None else (values == self.level).astype(np.float64)


def inputs_of(x: Floats, levels: Levels) -> tuple[Input, ...]:
    """An input for each number feature, and for each level that some row of `x` has."""
    inputs = []
    for feature, own in enumerate(levels):
        if own is None:
            inputs.append(Input(feature))
        else:
            inputs += [Input(feature, int(level)) for level in np.unique(x[:, feature])]
    return tuple(inputs)

"""The textbook's search, for the least-error stump between two classes, made as quick as it can be.

It chooses exactly as `TreeGrower` would.
"""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import UNITS, Column
from adaboost_gui.model.learners.tree import Leaf, Tree, stump

_TIE = int(TIE * UNITS)


class StumpSearch:
    def __init__(self, columns: Sequence[Column], signs: Floats) -> None:
        self._columns, self._signed_units = columns, signs * UNITS

    def fit(self, problem: Problem, number: int) -> Tree:
        """With d = Σ w·y on the left and h = ½ Σ w·y, a stump gets ½ + |d − h| right."""
        units, rated = (problem.weights * self._signed_units).astype(np.int64), []
        for feature, column in enumerate(self._columns):
            # The points are already in order of the first feature.
            d, total = column.units_left(units.take(column.rows) if feature else units)
            h = total.item() // 2
            if len(d):
                top, bottom = d.argmax(), d.argmin()
                rated.append((feature, d, d.item(top) - h, top))
                rated.append((feature, d, h - d.item(bottom), bottom))

        enough = max([abs(h)] + [each[2] for each in rated]) - _TIE
        for feature, d, peak, place in rated:
            if peak >= enough:
                # Both directions may tie, and so may a lower threshold.
                first = int((np.abs(d[: place + 1] - h) >= enough).argmax())
                votes = (1, 0) if 2 * (d.item(first) - h) > _TIE else (0, 1)
                return stump(
                    feature, self._columns[feature].threshold(first), votes, len(self._columns)
                )
        return Tree(Leaf(0), (int(2 * h > _TIE),), len(self._columns))

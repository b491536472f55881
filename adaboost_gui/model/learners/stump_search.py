"""The textbook's search, for the least-error stump between two classes, made as quick as it can be.

It chooses exactly as `TreeGrower` would, which a test checks, in a fraction of the time.
"""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.level import UNITS
from adaboost_gui.model.learners.tree import Tree, constant_rule, stump

_TIE = int(TIE * UNITS)


class StumpSearch:
    def __init__(self, columns: Sequence[Column], data: TrainingSet) -> None:
        self._columns, self._x, self._signed_units = columns, data.x, data.signs * UNITS

    def fit(self, problem: Problem, number: int) -> Fit:
        return Fit.of(self._best(problem), self._x)

    def _best(self, problem: Problem) -> Tree:
        """Find the stump. With d = Σ w·y on its left and h = ½ Σ w·y, it gets ½ + |d − h| right."""
        units, rated = (problem.weights * self._signed_units).astype(np.int64), []
        for index, column in enumerate(self._columns):
            # The points are already in order of the first column.
            running = np.add.accumulate(units.take(column.rows) if index else units)
            d, h = column.at_cuts(running), running.item(-1) // 2
            if len(d):
                top, bottom = d.argmax(), d.argmin()
                rated.append((column, d, d.item(top) - h, top))
                rated.append((column, d, h - d.item(bottom), bottom))
        enough, dimensions = max([abs(h)] + [each[2] for each in rated]) - _TIE, self._x.shape[1]
        for column, d, peak, place in rated:
            if peak >= enough:
                # Both directions may tie, and so may a lower threshold.
                first = int((np.abs(d[: place + 1] - h) >= enough).argmax())
                votes = (1, 0) if 2 * (d.item(first) - h) > _TIE else (0, 1)
                threshold, is_level = column.thresholds.item(first), column.level is not None
                return stump(column.feature, threshold, votes, dimensions, is_level)
        return constant_rule(int(2 * h > _TIE), dimensions)

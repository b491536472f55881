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
    """Rates every cut of every column in one array, in the order that settles ties."""

    def __init__(self, columns: Sequence[Column], data: TrainingSet) -> None:
        self._columns = columns
        self._x = data.x
        self._signed_units = data.signs * UNITS
        # Entry p of a row is the cut with p points on its left, so each row begins with a blank.
        points = len(data)
        self._rows = np.stack([np.concatenate([[points], column.rows]) for column in columns])
        is_cut = np.zeros(self._rows.shape, np.bool_)
        for own, column in zip(is_cut, columns, strict=True):
            own[column.cuts] = True
        self._not_cuts = np.flatnonzero(~is_cut)

    def fit(self, problem: Problem, number: int) -> Fit:
        return Fit.of(self._best(problem), self._x)

    def _best(self, problem: Problem) -> Tree:
        """Find the stump. With d = Σ w·y on its left and h = ½ Σ w·y, it gets ½ + |d − h| right."""
        width = self._rows.shape[1]
        dimensions = self._x.shape[1]
        units = np.zeros(width, np.int64)
        units[:-1] = problem.weights * self._signed_units
        running = units.take(self._rows)
        d = np.add.accumulate(running, axis=1, out=running).ravel()
        h = d.item(-1) // 2
        d[self._not_cuts] = h
        top, bottom = int(d.argmax()), int(d.argmin())
        above, below = d.item(top) - h, h - d.item(bottom)
        # Both directions may tie, and so may an earlier cut.
        enough = max(abs(h), above, below) - _TIE
        firsts = []
        if enough <= 0:  # nothing beats chance, so every cut ties
            firsts = np.setdiff1d(np.arange(len(d)), self._not_cuts)[:1].tolist()
        if above >= enough > 0:
            firsts.append(int((d[: top + 1] >= h + enough).argmax()))
        if below >= enough > 0:
            firsts.append(int((d[: bottom + 1] <= h - enough).argmax()))
        if not firsts:
            return constant_rule(int(2 * h > _TIE), dimensions)
        index, left = divmod(first := min(firsts), width)
        column = self._columns[index]
        votes = (1, 0) if 2 * (d.item(first) - h) > _TIE else (0, 1)
        threshold = column.thresholds.item(column.cuts.searchsorted(left))
        return stump(column.feature, threshold, votes, dimensions, column.level is not None)

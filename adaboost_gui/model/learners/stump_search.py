"""The textbook's search, for the least-error stump between two classes, on numbers with no gaps.

It chooses exactly as `TreeGrower` would, which a test checks, and it needs no compiler.
"""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.search import is_heavier
from adaboost_gui.model.learners.tree import constant_rule, stump

_WHOLE = 2.0**61  # the weights become whole numbers, which NumPy sums several times as fast
_TIE = int(TIE * _WHOLE)
_CELLS = 60_000  # that are rated at once, so that they stay in the processor's cache


class StumpSearch:
    """With d = Σ w·y left of a cut and h = ½ Σ w·y, its better stump gets ½ + |d − h| right."""

    def __init__(self, columns: Sequence[Column], data: TrainingSet) -> None:
        self._columns = columns
        self._x = data.x
        self._signs = data.signs * _WHOLE
        # Entry p of a row is the cut with p points on its left, so each row begins with a blank.
        rows = np.full((len(columns), len(data) + 1), len(data))
        is_cut = np.zeros(rows.shape, np.bool_)
        for feature, column in enumerate(columns):
            rows[feature, 1:] = column.rows
            is_cut[feature, column.cuts] = True
        size = max(1, _CELLS // len(data))
        self._groups = [
            (first, rows[first : first + size], np.flatnonzero(~is_cut[first : first + size]))
            for first in range(0, len(columns), size)
        ]

    def fit(self, problem: Problem, number: int) -> Fit:
        points, dimensions = self._x.shape
        signed = np.zeros(points + 1, np.int64)
        signed[:-1] = problem.weights * self._signs
        best = 0
        rated = []
        for first, rows, not_cuts in self._groups:
            running = signed.take(rows, mode="wrap")  # which spares checking each index
            d = np.add.accumulate(running, axis=1, out=running).ravel()
            h = d.item(-1) // 2
            d[not_cuts] = h
            top, bottom = int(d.argmax()), int(d.argmin())
            best = max(best, abs(h), lead := max(d.item(top) - h, h - d.item(bottom)))
            if lead >= best - _TIE:
                rated.append((first, d, not_cuts, top, bottom))

        enough = best - _TIE
        for first, d, not_cuts, top, bottom in rated:  # the first cut that ties with the best wins
            places = []
            if enough <= 0:  # nothing beats chance, so every cut ties
                places = np.setdiff1d(np.arange(len(d)), not_cuts)[:1].tolist()
            if d.item(top) - h >= enough > 0:
                places.append(int((d[: top + 1] >= h + enough).argmax()))
            if h - d.item(bottom) >= enough > 0:
                places.append(int((d[: bottom + 1] <= h - enough).argmax()))
            if places:
                feature, left = divmod(min(places), points + 1)
                votes = (1, 0) if 2 * (d.item(min(places)) - h) > _TIE else (0, 1)
                return self._fit_of(first + feature, left, votes, problem)
        return Fit(constant_rule(int(2 * h > _TIE), dimensions), np.zeros(points, np.intp))

    def _fit_of(self, feature: int, left: int, votes: tuple[int, int], problem: Problem) -> Fit:
        column = self._columns[feature]
        threshold = column.thresholds.item(column.cuts.searchsorted(left))
        is_right = self._x[:, feature] > threshold
        right = float(problem.weights.dot(is_right))
        gaps_right = not is_heavier(1 - right, right)
        tree = stump(feature, threshold, votes, len(self._columns), False, gaps_right)
        return Fit(tree, is_right.astype(np.intp))

"""Fits a tree to the points that were drawn, as if there were no others."""

from collections.abc import Callable, Sequence

import numpy as np

from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem, Trainer
from adaboost_gui.model.learners.columns import Column


def drawn_only(
    columns: Sequence[Column], data: TrainingSet, problem: Problem
) -> tuple[Sequence[Column], TrainingSet, Problem]:
    """Leave out the points that were not drawn, so that they add no thresholds."""
    if problem.draws is None:
        return columns, data, problem
    is_drawn = problem.draws > 0
    rows, numbers = np.flatnonzero(is_drawn), is_drawn.cumsum() - 1
    kept = []
    for column in columns:
        places = np.flatnonzero(is_drawn.take(column.rows))
        own_rows, values = numbers.take(column.rows.take(places)), column.values.take(places)
        kept.append(Column(column.feature, column.level, own_rows, values, column.given))
    weights, targets, hessians = (None if each is None else each.take(rows) for each in problem[:3])
    assert weights is not None
    share = problem.share * len(data) / len(rows)
    return (
        kept,
        data.with_rows(rows),
        Problem(weights, targets, hessians, problem.draws.take(rows), share, problem.features),
    )


class SampleTrainer:
    """Has a trainer made for each round's sample."""

    def __init__(
        self,
        columns: Sequence[Column],
        data: TrainingSet,
        trainer_for: Callable[[Sequence[Column], TrainingSet], Trainer],
    ) -> None:
        self._columns, self._data, self._trainer_for = columns, data, trainer_for

    def fit(self, problem: Problem, number: int) -> Fit:
        columns, sample, problem = drawn_only(self._columns, self._data, problem)
        return Fit.of(self._trainer_for(columns, sample).fit(problem, number).learner, self._data.x)

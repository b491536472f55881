"""The points that were drawn, as if there were no others."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Problem
from adaboost_gui.model.learners.columns import Column


def drawn_only(
    columns: Sequence[Column], data: TrainingSet, problem: Problem
) -> tuple[Sequence[Column], TrainingSet, Problem]:
    """Leave out the points that were not drawn, so that they add no thresholds."""
    if problem.draws is None:
        return columns, data, problem
    is_drawn = problem.draws > 0
    rows = np.flatnonzero(is_drawn)
    numbers = is_drawn.cumsum() - 1
    kept = []
    for column in columns:
        places = np.flatnonzero(is_drawn.take(column.rows))
        own_rows = numbers.take(column.rows.take(places))
        values = column.values.take(places)
        kept.append(Column(column.feature, column.level, own_rows, values, column.given))
    weights, targets, hessians = (None if each is None else each.take(rows) for each in problem[:3])
    assert weights is not None
    share = problem.share * len(data) / len(rows)
    return (
        kept,
        data.with_rows(rows),
        Problem(weights, targets, hessians, problem.draws.take(rows), share, problem.features),
    )

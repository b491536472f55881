"""Rates all of a feature's candidate stumps for the views, with the code that training uses."""

import math
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints, Points
from adaboost_gui.model.compiled import compiled
from adaboost_gui.model.learners.criteria import (
    ERROR,
    SQUARED,
    Criterion,
    is_for_classes,
    rate_cuts,
    votes_of,
)
from adaboost_gui.model.learners.cuts import (
    Sums,
    centre,
    level_sums,
    threshold_sums,
    total,
    unsplit_score,
)


class Root(NamedTuple):
    """A problem before any split. A score s stands for the impurity `unit`·(`offset` + s)."""

    score: float
    offset: float
    unit: float


@compiled(changes=("amounts",))
def rate_root(
    criterion: Criterion, amounts: Floats, weights: Floats, targets: Floats, points: Points
) -> Root:
    """Rate making no split. For squared error it also fills in the `amounts`."""
    offset, unit = 0.0, 1.0
    if criterion.kind == SQUARED:
        offset, unit = centre(weights, targets, points, amounts)
    sums = Sums(amounts, np.empty((len(amounts), 1)), np.empty((len(amounts), 1)))
    return Root(unsplit_score(criterion, sums, points), offset, unit)


@compiled()
def rate_candidates(
    criterion: Criterion,
    amounts: Floats,
    points: Points,
    values: Floats,
    is_category: bool,
    side: int,
    cuts: Ints,
) -> tuple[Floats, Floats, Floats, Ints]:
    """The sums on each side, the score and the votes of the cuts after so many points."""
    sums, allowed = (
        Sums(amounts, np.empty(amounts.shape), np.empty(amounts.shape)),
        np.empty(len(points)),
    )
    if is_category:
        present = level_sums(sums, points, values, criterion.min_leaf, allowed)
    else:
        present = threshold_sums(sums, points, values, side, criterion.min_leaf, allowed)
    # A given threshold may lie beyond all the points. Exercises list those as least-error stumps.
    has_outer = criterion.kind == ERROR and criterion.min_leaf == 1 and present == len(points)
    left, right = np.empty((len(amounts), len(cuts))), np.empty((len(amounts), len(cuts)))
    scores, votes = np.empty(len(cuts)), np.empty((len(cuts), 2), np.intp)
    for i in range(len(cuts)):
        cut = cuts[i] - 1
        is_outer = not is_category and (cut < 0 or cut == len(points) - 1)
        scores[i] = (0.0 if has_outer else math.inf) if is_outer else allowed[cut]
        for k in range(len(amounts)):
            left[k, i] = sums.left[k, cut] if cut >= 0 else 0.0
            right[k, i] = sums.right[k, cut] if cut >= 0 else total(amounts[k], points)
        votes[i, 0], votes[i, 1] = (
            votes_of(criterion, left, right, i) if is_for_classes(criterion) else (0, 0)
        )
    rate_cuts(criterion, left, right, scores)
    return left, right, scores, votes

"""A point in the middle of a table."""

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.voting import weighted_median


def typical_point(x: Floats, y: Ints, levels: Levels) -> tuple[float, ...]:
    """Each number's lower median, and each category's commonest level.

    Every class counts alike, so that the point lies between them and not within the largest.
    """
    if len(x) == 0:
        return (0.0,) * len(levels)
    weights = 1 / np.bincount(y)[y]
    point = weighted_median(x, weights)
    for feature, own in enumerate(levels):
        has = ~np.isnan(x[:, feature])
        if own:
            point[feature] = np.bincount(x[:, feature].astype(np.intp), weights).argmax()
        elif has.any() and not has.all():
            point[feature] = weighted_median(x[has, feature], weights[has])
    return tuple(point.tolist())

"""Sums, means and medians of the points in each leaf."""

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.compiled import compiled
from adaboost_gui.model.voting import half_of


@compiled()
def leaf_sums(values: Floats, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
    """Each leaf's sum of its points' values times their weights."""
    sums = np.zeros(leaf_count)
    for point in range(len(leaves)):
        sums[leaves[point]] += weights[point] * values[point]
    return sums


@compiled()
def leaf_means(values: Floats, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
    """Each leaf's weighted mean. Where its values are all equal, it is exactly that value."""
    means, offsets, totals = np.zeros(leaf_count), np.zeros(leaf_count), np.zeros(leaf_count)
    for point in range(len(leaves)):
        means[leaves[point]] = values[point]
    for point in range(len(leaves)):
        leaf = leaves[point]
        offsets[leaf] += weights[point] * (values[point] - means[leaf])
        totals[leaf] += weights[point]
    for leaf in range(leaf_count):
        means[leaf] += offsets[leaf] / totals[leaf]
    return means


def leaf_medians(values: Floats, weights: Floats, leaves: Ints, leaf_count: int) -> Floats:
    """Each leaf's weighted median, which is midway between the middle two if there are two."""
    ascending = values.argsort()
    halves = half_of(np.bincount(leaves, weights, leaf_count))
    low, high = (
        _halfway(values, weights, leaves, order, halves)
        for order in (ascending, ascending[::-1].copy())
    )
    return low / 2 + high / 2


@compiled()
def _halfway(values: Floats, weights: Floats, leaves: Ints, order: Ints, halves: Floats) -> Floats:
    """In each leaf, the value at which the points in that `order` reach half its weight."""
    found, so_far = np.zeros(len(halves)), np.zeros(len(halves))
    for point in order:
        leaf = leaves[point]
        found[leaf] = values[point] if so_far[leaf] < halves[leaf] else found[leaf]
        so_far[leaf] += weights[point]
    return found

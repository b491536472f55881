"""Fits a tree to a problem, by handing its numbers to the loops of `growth`."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats, Ints, Points, read_only
from adaboost_gui.model.compiled import compiled
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import (
    ERROR,
    GAIN,
    Criterion,
    is_for_classes,
    votes_of,
)
from adaboost_gui.model.learners.growth import grow
from adaboost_gui.model.learners.nodes import find_leaves
from adaboost_gui.model.learners.search import Features
from adaboost_gui.model.learners.tree import Split, Tree, constant_rule, stump

_NO_LOTS = np.empty(0)


class TreeGrower:
    """Finds the splits, and each leaf's class. A leaf's value is the algorithm's business."""

    def __init__(
        self, columns: Sequence[Column], data: TrainingSet, criterion: Criterion, depth: int
    ) -> None:
        self._columns = columns
        self._data = data
        self._criterion = criterion
        self._depth = int(depth)
        self._order = np.array([column.rows for column in columns], np.uint32)
        values = keys = data.x.T
        is_given = np.array([column.given is not None for column in columns])
        if is_given.any():
            keys = np.array([each.keys(own) for each, own in zip(columns, values, strict=True)])
        self.features = Features(
            values,
            read_only(keys),
            np.array([column.is_category for column in columns]),
            is_given,
            is_given | [(each.values[1:] == each.values[:-1]).any() for each in columns],
        )
        # Exercises list thresholds beyond all the points among the least-error stumps.
        self._has_outer = (depth, criterion[:2]) == (1, (ERROR, 1)) and is_given.any()

    def fit(self, problem: Problem, number: int = 1) -> Fit:
        data = self._data
        order = self.order_of(problem)
        if problem.draws is not None and problem.targets is None:
            labels = data.y.take(order[0])
            if (labels == labels[0]).all():
                return Fit.of(constant_rule(int(labels[0]), len(order)), data.x)
        lots, offers = _NO_LOTS, 0
        if draw := problem.features:
            lots, offers = draw.lots(len(order) * min(order.shape[1], 2**self._depth)), draw.size
        nodes, votes = grow(
            self.features,
            self._criterion,
            order,
            *numbers_of(self._criterion, data, problem),
            self._depth,
            lots,
            offers,
        )
        tree = Tree(tuple(votes.tolist()), len(order), nodes)
        if self._has_outer:
            tree = self._outer_stump(tree, order, problem) or tree
        return Fit(tree, find_leaves(tree.table, self.features.values))

    def order_of(self, problem: Problem) -> Points:
        """The points in order of each feature. Those that were not drawn add no thresholds."""
        return self._order.copy() if problem.draws is None else _drawn(self._order, problem.draws)

    def _outer_stump(self, tree: Tree, order: Points, problem: Problem) -> Tree | None:
        """The stump with a threshold beyond all the points, if it wins a tie with `tree`."""
        data = self._data
        outer = []
        for feature, column in enumerate(self._columns):
            if column.given is not None and not column.has_gaps:
                ends = data.x[order[feature], feature]
                low, high = ends.min(), ends.max()
                outer += [
                    (feature, t, t >= high) for t in column.given.tolist() if not low <= t < high
                ]
        if not outer or (isinstance(tree.root, Split) and tree.root[:2] < outer[0][:2]):
            return None
        feature, threshold, all_left = outer[0]
        sums = numbers_of(self._criterion, data, problem)[0].sum(axis=1, keepdims=True)
        if sums[1:].max() < problem.weights[tree.predict(data.x) == data.y].sum() - TIE:
            return None
        sides = (sums, 0 * sums) if all_left else (0 * sums, sums)
        votes = votes_of(self._criterion, *sides, 0)
        return stump(feature, threshold, votes, len(order), gaps_right=not all_left)


def numbers_of(
    criterion: Criterion, data: TrainingSet, problem: Problem
) -> tuple[Floats, Floats, Floats]:
    """The points' amounts, weights and targets, as the loops take them."""
    if is_for_classes(criterion):
        amounts = data.memberships * problem.weights
        return amounts, amounts[0], amounts[0]
    assert problem.targets is not None
    weights = problem.counted_weights
    amounts = np.empty((2, len(weights)))  # for squared error, each node fills in its own
    if criterion.kind == GAIN:
        assert problem.hessians is not None
        np.multiply(problem.hessians, weights, out=amounts[0])
        np.multiply(problem.targets, weights, out=amounts[1])  # −G, which squares as G does
        return amounts, weights, weights
    return amounts, weights, problem.targets


@compiled()
def _drawn(order: Points, draws: Ints) -> Points:
    size = 0
    for count in draws:
        size += int(count > 0)
    kept = np.empty((len(order), size), np.uint32)
    for j in range(len(order)):
        filled = i = 0
        while filled < size:  # write each, and advance only past those that were drawn
            kept[j, filled] = order[j, i]
            filled += int(draws[order[j, i]] > 0)
            i += 1
    return kept

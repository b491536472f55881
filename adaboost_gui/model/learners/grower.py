"""Grows a tree by exact search, a level at a time, over all its nodes and features at once."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import Criterion, LeastError, heaviest_class
from adaboost_gui.model.learners.level import LEFT, RIGHT, Level
from adaboost_gui.model.learners.tree import Leaf, Node, Split, Tree, constant_rule, stump

_leaf = cache(Leaf)  # trees share their leaves, which is quicker than making them anew
_RULED_OUT = np.uint8(4)  # no gain is above 1, so one that loses this much cannot win
_NO_CLASSES = np.empty(0)
_BOTH_SIDES = np.array([[0], [1]])
_WAYS = np.array([[LEFT], [RIGHT]], np.uint8)


def best_splits(level: Level, gains: Floats) -> tuple[Ints, Ints]:
    """Each node's best row of `gains`, and the position to cut at: its last, if no split is best.

    This is the rule for ties. Of the rules within `TIE` of the best, the lowest feature wins, then
    the lowest threshold or the first level, and making no split comes last.
    """
    unsplit = gains[0].take(level.ends)
    if (not_cuts := level.not_cuts()) is not None:
        gains -= not_cuts.view(np.uint8) * _RULED_OUT  # quicker than assigning through a mask
    gains[:, level.ends] = -1.0
    peaks = np.maximum.reduceat(gains, level.starts, axis=1)
    enough = np.maximum(np.maximum.reduce(peaks), unsplit) - TIE
    rows = (peaks >= enough).argmax(axis=0)
    is_good = level.along(gains, rows) >= level.spread(enough)
    is_good[level.ends] = True
    return rows, level.first(is_good)


class _Cuts(NamedTuple):
    """How some nodes were cut. A node's *place* is the number of points left of it."""

    places: Ints  # (2, nodes): of their left and right sides
    sizes: Ints  # likewise. The right side of a node that is not split is empty.
    neighbours: Ints  # likewise: the points on either side of the cut
    columns: Ints
    held: Floats  # (classes, 2, nodes): the weight of each class on each side


class TreeGrower:
    """Finds the splits, and each leaf's class. A leaf's value is the algorithm's business."""

    def __init__(self, columns: Sequence[Column], criterion: Criterion, depth: int) -> None:
        self._columns = columns
        self._criterion = criterion
        self._depth = depth
        self._data = criterion.data
        self._root = Level.root(columns)
        self._features = np.array([column.feature for column in columns])
        self._first_columns = np.flatnonzero(np.diff(self._features, prepend=-1))
        # Once it has freed a block this large, glibc keeps the working arrays' memory between
        # levels. Otherwise it fetches that afresh each time, which doubles the time of a fit.
        np.empty(min(8 * self._root.rows.size, 4_000_000))

    def fit(self, problem: Problem, number: int = 1) -> Fit:
        data = self._data
        root = self._root
        if problem.draws is not None:
            root = root.with_points(problem.draws > 0)
            if problem.targets is None and np.ptp(labels := root.of_points(data.y)) == 0:
                return Fit.of(constant_rule(int(labels[0]), len(data.levels)), data.x)
        cuts, place_of_point = self._grow(root, problem)
        top, places = self._joined(cuts)
        votes = self._votes(cuts, places) if problem.targets is None else (0,) * len(places)
        tree = Tree(votes, len(data.levels), top)
        if (outer := self._outer_stump(tree, root, problem)) or problem.draws is not None:
            return Fit.of(outer or tree, data.x)
        leaf_at = np.empty(len(data), np.intp)
        leaf_at[places] = np.arange(len(places))
        return Fit(tree, leaf_at.take(place_of_point))

    def _grow(self, level: Level, problem: Problem) -> tuple[_Cuts, Ints]:
        """The cuts of all the levels, and the place of each point's leaf."""
        made = list[_Cuts]()
        places = np.zeros(1, np.intp)
        held = _NO_CLASSES
        place_of_point = np.empty(len(self._data), np.intp)
        offer = problem.features.offers() if problem.features else None
        while True:
            columns, cuts, points = self._search(level, problem, offer)
            around = cuts + _BOTH_SIDES
            sizes = np.array([around[1] - level.starts, level.ends - cuts])
            places = np.array([places, places + sizes[0]])
            in_order = sizes.ravel("F")  # the sides as they lie along `points`
            place_of_point[points] = places.ravel("F").repeat(in_order)
            if problem.targets is None:
                held = self._class_weights(points, in_order, problem.weights)
            made.append(_Cuts(places, sizes, points.take(around, mode="clip"), columns, held))
            if len(made) == self._depth:
                break

            # A side goes on if it has two points, or in classification two classes.
            goes_on = (np.add.reduce(held > 0) if problem.targets is None else sizes) > 1
            np.logical_and(goes_on, sizes[1], out=goes_on)
            if not len(places := places[goes_on]):
                break
            ways = (goes_on * _WAYS).ravel("F").repeat(in_order)
            level = level.children(points, ways, sizes[goes_on])
        if len(made) == 1:
            return made[0], place_of_point
        joined = _Cuts(*(np.concatenate(each, -1) for each in zip(*made, strict=True)))
        return joined, place_of_point

    def _class_weights(self, points: Ints, sizes: Ints, weights: Floats) -> Floats:
        """Shaped (classes, 2, nodes), from the points and sizes of each side in turn."""
        classes = self._data.class_count
        cells = np.arange(0, classes * len(sizes), classes).repeat(sizes)
        cells += self._data.y.take(points)
        held = np.bincount(cells, weights.take(points), classes * len(sizes))
        return np.asarray(held, np.float64).reshape(-1, 2, classes).T

    def _votes(self, cuts: _Cuts, places: list[int]) -> tuple[int, ...]:
        """The class of the leaves at those places: the last that any cut gave them."""
        votes = self._criterion.votes(cuts.held)
        if not cuts.sizes[1].all():  # a node that is left whole takes its heaviest class
            votes = np.where(cuts.sizes[1], votes, heaviest_class(cuts.held[:, :1]))
        is_side = cuts.sizes.T > 0
        at = dict(zip(cuts.places.T[is_side].tolist(), votes.T[is_side].tolist(), strict=True))
        return tuple(at[place] for place in places)

    def _search(
        self, level: Level, problem: Problem, offer: Callable[[Bools], Bools] | None
    ) -> tuple[Ints, Ints, Ints]:
        """Each node's best column and cut, and the points in the order of their node's column."""
        offered = None if offer is None else self._offered(level, offer)
        level = level if offered is None else level.with_columns(offered)
        rows, cuts = best_splits(level, self._criterion.gains(level, problem))
        columns = rows if offered is None else offered[rows, np.arange(len(rows))]
        return columns, cuts, level.along(level.rows, rows)

    def _offered(self, level: Level, offer: Callable[[Bools], Bools]) -> Ints:
        """The columns drawn for each node. A category's levels come and go together."""
        can_cut = np.logical_or.reduceat(level.can_cut(), self._first_columns)
        is_offered = offer(can_cut).take(self._features, axis=0)
        counts = np.add.reduce(is_offered)
        columns = (~is_offered).argsort(axis=0, kind="stable")[: max(1, counts.max())]
        # A node with fewer than another has its first again, which can win no tie.
        return np.where(np.arange(len(columns))[:, None] < counts, columns, columns[0])

    def _joined(self, cuts: _Cuts) -> tuple[Node, list[int]]:
        """Join the leaves into a tree, from the bottom up. Return it, and their places."""
        table = np.concatenate([cuts.places, cuts.neighbours, cuts.columns[None]]).T.tolist()
        splits = list(compress(table, cuts.sizes[1].tolist()))
        places = sorted([0, *(each[1] for each in splits)])
        value = self._data.x.item
        nodes = dict[int, Node](zip(places, map(_leaf, range(len(places))), strict=True))
        for left, right, low, high, index in reversed(splits):
            column = self._columns[index]
            j = column.feature
            is_level = column.level is not None
            threshold = column.threshold_between(value(low, j), value(high, j))
            nodes[left] = Split(j, threshold, nodes[left], nodes[right], is_level)
        return nodes[0], places

    def _outer_stump(self, tree: Tree, root: Level, problem: Problem) -> Tree | None:
        """The stump with a threshold beyond all the points, if it wins a tie with `tree`.

        Exercises list those among the least-error stumps. In a tree they would waste a level.
        """
        if self._depth > 1 or not isinstance(self._criterion, LeastError):
            return None
        data = self._data
        outer = []
        for column, rows in zip(self._columns, root.rows, strict=True):
            if (given := column.given) is not None:
                low, high = data.x[rows[[0, -1]], column.feature]
                outer += [(column.feature, t) for t in given.tolist() if not low <= t < high]
        if not outer or (isinstance(tree.root, Split) and tree.root[:2] < outer[0]):
            return None
        feature, threshold = outer[0]
        sides = (data.x[:, feature] > threshold).astype(np.intp)
        held = data.class_weights(problem.weights, sides, 2)
        if held.max() < problem.weights[tree.predict(data.x) == data.y].sum() - TIE:
            return None
        left, right = self._criterion.votes(held[..., None])[:, 0].tolist()
        return stump(feature, threshold, (left, right), len(data.levels))

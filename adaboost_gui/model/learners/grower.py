"""Grows a tree by exact search, a level at a time, over all its nodes and features at once."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import FeatureDraw, Fit, Problem
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import Criterion, LeastError
from adaboost_gui.model.learners.level import Level
from adaboost_gui.model.learners.tree import Leaf, Node, Split, Tree, stump

# A column, and the points on either side of the cut: one point twice, if the node is not split.
_Cut = tuple[int, int, int]
_leaf = cache(Leaf)  # trees share their leaves, which is quicker than making them anew


def best_splits(
    level: Level, gains: Floats, offer: Callable[[Bools], Bools] | None = None
) -> tuple[Ints, Ints]:
    """Each node's best column, and the position to cut at: its last, if no split is best.

    This is the rule for ties. Of the rules within `TIE` of the best, the lowest feature wins, then
    the lowest threshold or the first level, and making no split comes last. Given which columns can
    cut each node, `offer` says which of them the node may use.
    """
    unsplit = gains[0].take(level.ends)
    if (not_cuts := level.not_cuts()) is not None:
        gains -= 4 * not_cuts  # no gain is above 1
    gains[:, level.ends] = -1.0
    peaks = np.maximum.reduceat(gains, level.starts, axis=1)
    if offer is not None:
        peaks[~offer(peaks > -1)] = -1.0
    enough = np.maximum(np.maximum.reduce(peaks), unsplit) - TIE
    features = (peaks >= enough).argmax(axis=0)
    is_good = level.along(gains, features) >= level.spread(enough)
    is_good[level.ends] = True
    return features, level.first(is_good)


class TreeGrower:
    """Finds the splits, and each leaf's class. A leaf's value is the algorithm's business."""

    def __init__(self, columns: Sequence[Column], criterion: Criterion, depth: int) -> None:
        self._columns, self._criterion, self._depth = columns, criterion, depth
        self._data, self._root = criterion.data, Level.root(columns)
        # Once it has freed a block this large, glibc keeps the working arrays' memory between
        # levels. Otherwise it fetches that afresh each time, which doubles the time of a fit.
        np.empty(min(8 * self._root.rows.size, 4_000_000))

    def fit(self, problem: Problem, number: int = 1) -> Fit:
        data, level = self._data, self._root
        leaves = np.empty(len(data), np.intp)
        votes, is_pure = np.zeros(1, np.intp), np.zeros(1, np.bool_)
        cuts_by_level: list[list[_Cut]] = []
        while True:
            offer = problem.features and partial(self._offer, problem.features, len(cuts_by_level))
            features, cuts = best_splits(level, self._criterion.gains(level, problem), offer)
            if problem.targets is None:  # a node of one class is not split
                cuts[is_pure] = level.ends[is_pure]
            is_split = cuts < level.ends
            points = level.along(level.rows, features)
            nodes, starts = level.divided(cuts)
            leaves[points] = nodes
            lows, highs = points.take(cuts).tolist(), points.take(cuts + is_split).tolist()
            cuts_by_level.append(list(zip(features.tolist(), lows, highs, strict=True)))

            if problem.targets is None:
                held = data.class_weights(problem.weights, leaves, len(starts))
                firsts, settled = nodes.take(level.starts), votes[is_pure]
                votes = self._criterion.votes(held, firsts[is_split])
                votes[firsts[is_pure]] = settled
                is_pure = (held > 0).sum(axis=0) == 1
            if len(cuts_by_level) == self._depth or len(starts) == len(cuts):
                break
            level = level.regrouped(leaves, nodes, starts)

        leaf_votes = votes.tolist() if problem.targets is None else [0] * len(starts)
        tree = Tree(tuple(leaf_votes), len(data.levels), self._joined(cuts_by_level, len(starts)))
        outer = self._outer_stump(tree, problem)
        return Fit.of(outer, data.x) if outer else Fit(tree, leaves)

    def _offer(self, draw: FeatureDraw, depth: int, can_cut: Bools) -> Bools:
        """Draw features for each node. A category's levels come and go together."""
        features = np.array([column.feature for column in self._columns])
        firsts = np.flatnonzero(np.diff(features, prepend=-1))
        return np.asarray(draw.offer(np.logical_or.reduceat(can_cut, firsts), depth)[features])

    def _joined(self, cuts_by_level: list[list[_Cut]], leaf_count: int) -> Node:
        """Join the leaves into a tree, from the bottom up."""
        value, nodes = self._data.x.item, list[Node](map(_leaf, range(leaf_count)))
        for cuts in reversed(cuts_by_level):
            children, nodes = iter(nodes), []
            for index, low, high in cuts:
                if low == high:
                    nodes.append(next(children))
                else:
                    column = self._columns[index]
                    j, is_level = column.feature, column.level is not None
                    threshold = column.threshold_between(value(low, j), value(high, j))
                    nodes.append(Split(j, threshold, next(children), next(children), is_level))
        return nodes[0]

    def _outer_stump(self, tree: Tree, problem: Problem) -> Tree | None:
        """The stump with a threshold beyond all the points, if it wins a tie with `tree`.

        Exercises list those among the least-error stumps. In a tree they would waste a level.
        """
        if self._depth > 1 or not isinstance(self._criterion, LeastError):
            return None
        outer = [
            (column.feature, threshold)
            for column in self._columns
            if column.given is not None
            for threshold in column.given[~column.is_inside].tolist()
        ]
        if not outer or (isinstance(tree.root, Split) and tree.root[:2] < outer[0]):
            return None
        data, (feature, threshold) = self._data, outer[0]
        sides = (data.x[:, feature] > threshold).astype(np.intp)
        held = data.class_weights(problem.weights, sides, 2)
        if held.max() < problem.weights[tree.predict(data.x) == data.y].sum() - TIE:
            return None
        left, right = self._criterion.votes(held, np.array([0])).tolist()
        return stump(feature, threshold, (left, right), len(data.levels))

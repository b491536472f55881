"""The leaves of a growing tree, from left to right, with their points sorted by every feature."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.learners.columns import Column

# Running sums are kept in whole units of 2⁻⁶¹: eight times as fast as in floats, and no less exact.
UNITS = 2.0**61
Units = NDArray[np.int64]


class Level:
    """`rows[f]` lists the first node's points in order of feature f, then the second's, and so on.

    A *position* is an index along that list, and stands for the cut just after its point. A node's
    last position leaves all its points on the left, so it stands for making no split.
    """

    def __init__(self, rows: Ints, nodes: Ints, starts: Ints, bins: Ints | None) -> None:
        self.rows, self.nodes, self.starts = rows, nodes, starts  # nodes: the one at each position
        self.points = rows[0]  # the order of any array with one value for each point
        self.ends = np.concatenate([starts[1:], [len(nodes)]]) - 1
        self.positions = np.arange(len(nodes))
        self.is_root = len(starts) == 1  # if so, `points` are in the training set's own order
        self._bins = bins

    @classmethod
    def root(cls, columns: Sequence[Column]) -> "Level":
        rows = np.stack([column.rows for column in columns])
        count, bins = rows.shape[1], None
        if any(each.given is not None or len(each.cuts) < count - 1 for each in columns):
            bins = np.empty_like(rows)  # points in one bin have no threshold between them
            for own, column in zip(bins, columns, strict=True):
                own[column.rows] = np.bincount(column.cuts, minlength=count).cumsum()[:count]
        return cls(rows, np.zeros(count, np.intp), np.zeros(1, np.intp), bins)

    def not_cuts(self) -> Bools | None:
        """Shaped as `rows`: the positions with no candidate threshold. None if all have one."""
        if self._bins is None:
            return None
        bins = self._bins.take(self.rows + self._row_offsets)
        alike = np.empty(bins.shape, dtype=np.bool_)
        np.equal(bins[:, :-1], bins[:, 1:], out=alike[:, :-1])
        alike[:, self.ends] = False
        return alike

    def totals(self, values: NDArray[Any]) -> NDArray[Any]:
        """Each node's sum of its points' values."""
        return np.add.reduceat(values, self.starts)

    def spread(self, by_node: NDArray[Any]) -> NDArray[Any]:
        """Each node's value, once for each of its points."""
        return by_node if self.is_root else by_node.take(self.nodes)

    def first(self, is_wanted: Bools) -> Ints:
        """Each node's first position that is wanted. Every node must have one."""
        if self.is_root:
            return np.array([is_wanted.argmax()])
        wanted = is_wanted.nonzero()[0]
        return wanted.take(wanted.searchsorted(self.starts))

    def along(self, table: NDArray[Any], features: Ints) -> NDArray[Any]:
        """From an array shaped as `rows`, each node's part of the row for its own feature."""
        if self.is_root:
            return np.asarray(table[features[0]])
        return np.asarray(table.take(self.spread(features * len(self.points)) + self.positions))

    def of_points(self, values: NDArray[Any]) -> NDArray[Any]:
        """A copy of the training set's `values`, in the order of `points`."""
        return values.copy() if self.is_root else values.take(self.points)

    def sorted(self, values: NDArray[Any]) -> NDArray[Any]:
        """The points' values, shaped as `rows`."""
        if self.is_root:
            return values.take(self.rows)
        by_point = np.empty_like(values)
        by_point[self.points] = values
        return by_point.take(self.rows)

    def side_sums(self, units: Units) -> tuple[Units, Units]:
        """Shaped as `rows`: the sums of the points' `units` left and right of each cut.

        This one running sum is what makes the search linear in the number of points.
        """
        left, totals = self.sorted(units), self.totals(units)
        if not self.is_root:  # begin each node at 0
            left[:, self.starts[1:]] -= totals[:-1]
        np.add.accumulate(left, axis=1, out=left)
        return left, self.spread(totals) - left

    def float_side_sums(self, values: Floats) -> tuple[Floats, Floats]:
        """The same for values of any size, which are summed in units to suit their node."""
        unit = self.spread(np.maximum(self.totals(np.abs(values)), 1e-280) / UNITS)
        left, right = self.side_sums((values / unit).astype(np.int64))
        return left * unit, right * unit

    def divided(self, cuts: Ints) -> tuple[Ints, Ints]:
        """After a cut in each node: the new node at each position, and where each begins."""
        is_start = np.zeros(len(self.points) + 1, np.bool_)
        is_start[self.starts] = is_start[cuts + 1] = is_start[-1] = True
        edges = is_start.nonzero()[0]
        return np.arange(len(edges) - 1).repeat(edges[1:] - edges[:-1]), edges[:-1]

    def regrouped(self, node_of_point: Ints, nodes: Ints, starts: Ints) -> "Level":
        """The next level. The sort is stable, so each node's points stay in order."""
        keys = node_of_point.astype(np.min_scalar_type(len(starts)))  # small ones sort fastest
        order = keys.take(self.rows).argsort(kind="stable")
        order += self._row_offsets
        return Level(self.rows.take(order), nodes, starts, self._bins)

    @property
    def _row_offsets(self) -> Ints:
        return np.arange(0, self.rows.size, len(self.points))[:, None]

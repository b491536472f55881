"""The nodes of a growing tree that may still be split, with their points sorted by every column."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Bools, Floats, Ints
from adaboost_gui.model.learners.columns import Column

# Running sums are kept in whole units of 2⁻⁶¹: eight times as fast as in floats, and no less exact.
UNITS = 2.0**61
Units = NDArray[np.int64]
LEFT, RIGHT = 1, 2  # where a point goes next


class Level:
    """`rows[c]` lists the first node's points in order of column c, then the second's, and so on.

    A *position* is an index along that list, and stands for the cut just after its point. A node's
    last position leaves all its points on the left, so it stands for making no split.
    """

    def __init__(self, rows: Ints, sizes: Ints, indices: Ints, bins: Ints | None) -> None:
        self.rows = rows
        self.sizes = sizes
        self.points = rows[0]  # the order of any array with one value for each point
        after = np.add.accumulate(sizes)
        self.starts, self.ends = after - sizes, after - 1
        self.is_single = len(sizes) == 1
        self._indices = indices  # of the training set's points
        self._count = len(indices)
        self.positions = indices[: rows.shape[1]]
        self._is_whole = self.is_single and rows.shape[1] == len(indices)  # and so in its own order
        self._bins = bins  # for each column: points in one bin have no threshold between them
        self._columns: Ints | None = None  # of each row and node, if the rows are not all of them

    @classmethod
    def root(cls, columns: Sequence[Column]) -> "Level":
        rows = np.stack([column.rows for column in columns])
        count = rows.shape[1]
        bins = None
        if not all(column.cuts_every_gap for column in columns):
            bins = np.empty_like(rows)
            for own, column in zip(bins, columns, strict=True):
                own[column.rows] = np.bincount(column.cuts, minlength=count).cumsum()[:count]
        return cls(rows, np.array([count]), np.arange(count), bins)

    def with_points(self, is_kept: Bools) -> "Level":
        """The root, with only some of the training set's points."""
        rows = self._rows_where(is_kept.take(self.rows))
        return Level(rows, np.array([rows.shape[1]]), self._indices, self._bins)

    def with_columns(self, columns: Ints) -> "Level":
        """The same nodes, each with only its own `columns`, which are shaped (columns, nodes)."""
        rows = self.along(self.rows, columns)
        level = Level(rows, self.sizes, self._indices, self._bins)
        level._columns = columns
        level._is_whole = False
        return level

    def children(self, points: Ints, ways: NDArray[np.uint8], sizes: Ints) -> "Level":
        """The next level: the nodes that go left, and then those that go right.

        Args:
            points: All this level's points.
            ways: For each of them, `LEFT`, `RIGHT`, or 0 if its leaf is finished.
            sizes: Of the new nodes.
        """
        by_point = np.empty(self._count, np.uint8)
        by_point[points] = ways
        ways = by_point.take(self.rows)
        sides = self._rows_where(ways == LEFT), self._rows_where(ways == RIGHT)
        return Level(np.concatenate(sides, axis=1), sizes, self._indices, self._bins)

    def can_cut(self) -> Bools:
        """Shaped (columns, nodes): whether the column has a threshold within the node."""
        if self._bins is None:
            return np.ones((len(self.rows), len(self.sizes)), np.bool_)
        offsets = self._bin_offsets()
        first, last = (self.rows[:, each] + offsets for each in (self.starts, self.ends))
        return np.asarray(self._bins.take(first) != self._bins.take(last))

    def not_cuts(self) -> Bools | None:
        """Shaped as `rows`: the positions with no candidate threshold. None if all have one."""
        if self._bins is None:
            return None
        bins = self._bins.take(self.rows + self._bin_offsets()).ravel()
        alike = np.empty(len(bins), np.bool_)
        np.equal(bins[:-1], bins[1:], out=alike[:-1])
        return alike.reshape(self.rows.shape)

    def totals(self, values: NDArray[Any]) -> NDArray[Any]:
        """Each node's sum of its points' values."""
        return np.add.reduceat(values, self.starts)

    def spread(self, by_node: NDArray[Any]) -> NDArray[Any]:
        """Each node's value, once for each of its points."""
        return by_node if self.is_single else by_node.repeat(self.sizes, -1)

    def first(self, is_wanted: Bools) -> Ints:
        """Each node's first position that is wanted. Every node must have one."""
        if self.is_single:
            return np.array([is_wanted.argmax()])
        wanted = is_wanted.nonzero()[0]
        return wanted.take(wanted.searchsorted(self.starts))

    def along(self, table: NDArray[Any], rows: Ints) -> NDArray[Any]:
        """From an array shaped as `self.rows`, each node's part of the row that it is given."""
        if self.is_single:
            return np.asarray(table[rows[..., 0]])
        return np.asarray(table.take(self.spread(rows * len(self.points)) + self.positions))

    def of_points(self, values: NDArray[Any]) -> NDArray[Any]:
        """A copy of the training set's `values`, in the order of `points`."""
        return values.copy() if self._is_whole else values.take(self.points)

    def sorted(self, values: NDArray[Any]) -> NDArray[Any]:
        """The points' values, shaped as `rows`."""
        if self._is_whole:
            return values.take(self.rows)
        by_point = np.empty(self._count, values.dtype)
        by_point[self.points] = values
        return by_point.take(self.rows)

    def left_sums(self, units: Units) -> tuple[Units, Units]:
        """Shaped as `rows`: the sum of the points' `units` left of each cut. And its node's total.

        This one running sum is what makes the search linear in the number of points.
        """
        left = self.sorted(units)
        totals = self.totals(units)
        if not self.is_single:  # begin each node at 0
            left[:, self.starts[1:]] -= totals[:-1]
        return np.add.accumulate(left, axis=1, out=left), self.spread(totals)

    def side_sums(self, units: Units) -> tuple[Units, Units]:
        """The sums left and right of each cut."""
        left, totals = self.left_sums(units)
        return left, totals - left

    def centred_sums(self, values: Floats, anchors: Ints) -> Floats:
        """The sums left of each cut, in units, of values that add up to 0 in each node.

        The `anchors`, a point for each node, take the rounding error. Each node then sums to
        exactly 0, and one running sum serves them all.
        """
        units = (values * UNITS).astype(np.int64)
        units[anchors] -= self.totals(units)
        left = self.sorted(units)
        return np.add.accumulate(left, axis=1, out=left).astype(np.float64)

    def _rows_where(self, is_wanted: Bools) -> Ints:
        return self.rows.take(is_wanted.ravel().nonzero()[0]).reshape(len(self.rows), -1)

    def _bin_offsets(self) -> Ints:
        if self._columns is None:
            return np.arange(0, len(self.rows) * self._count, self._count)[:, None]
        return self.spread(self._columns * self._count)

"""Each point's weighted median, kept up to date as the members of an ensemble join it."""

from threading import Lock

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.voting import half_of

_CELLS = 60_000  # looked through at once, so that they stay in the processor's cache


class RunningMedian:
    """Holds every member's answers. A new member moves a median only a step or two, with no sort.

    A *tally*, shaped (3, points), is each point's median, the vote below it, and the vote at it.
    """

    def __init__(self, points: int) -> None:
        self._keys = np.empty((points, 0), np.int64)
        self._votes = np.empty(0)
        self._lock = Lock()  # the window replays rounds while a worker trains

    def joined(self, tally: Floats | None, index: int, answers: Floats, vote: float) -> Floats:
        """The tally after the member `index`, given the tally of all those before it."""
        keys, votes = self._remembered(index, answers, vote)
        if tally is None:
            return np.stack([answers, np.zeros(len(answers)), np.full(len(answers), vote)])
        median, below, at = tally = tally.copy()
        below += vote * (answers < median)
        at += vote * (answers == median)
        half = half_of(float(votes.sum()))
        while len(rows := np.flatnonzero(below + at < half)):
            below[rows] += at[rows]
            median[rows], at[rows] = _next(keys, votes, rows, median, upwards=True)
        while len(rows := np.flatnonzero(below >= half)):
            median[rows], at[rows] = _next(keys, votes, rows, median, upwards=False)
            below[rows] -= at[rows]
        return tally

    def _remembered(self, index: int, answers: Floats, vote: float) -> tuple[Ints, Floats]:
        """The answers' keys, and the votes, up to this member's. A replay writes the same again."""
        with self._lock:
            if index == len(self._votes):
                more = 16 + index // 2
                self._keys = np.pad(self._keys, ((0, 0), (0, more)))
                self._votes = np.pad(self._votes, (0, more))
            self._keys[:, index] = _keys_of(answers)
            self._votes[index] = vote
            return self._keys[:, : index + 1], self._votes[: index + 1]


def _keys_of(values: Floats) -> Ints:
    """Whole numbers in the same order as the values, whose differences are exact."""
    return _reversed_below_zero((values + 0.0).view(np.int64))  # −0 becomes 0


def _reversed_below_zero(bits: Ints) -> Ints:
    return bits ^ ((bits >> 63) & (2**63 - 1))


def _next(
    keys: Ints, votes: Floats, rows: Ints, medians: Floats, upwards: bool
) -> tuple[Floats, Floats]:
    """For those points, the nearest answer above or below the median, and the vote at it."""
    nearest = _keys_of(medians[rows])
    at = np.empty(len(rows))
    size = max(1, _CELLS // len(votes))
    for first in range(0, len(rows), size):
        own = keys[rows[first : first + size]]
        now = nearest[first : first + size, None]
        # Read without its sign, a gap on the wrong side is larger than any on the right one.
        gaps = (own - (now + 1) if upwards else (now - 1) - own).view(np.uint64)
        now[:, 0] = own[np.arange(len(own)), gaps.argmin(axis=1)]
        at[first : first + size] = (own == now) @ votes
    return _reversed_below_zero(nearest).view(np.float64), at

"""Each point's weighted median, kept up to date as the members of an ensemble join it."""

import math
from threading import Lock

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.compiled import compiled, inner
from adaboost_gui.model.voting import half_of


class RunningMedian:
    """Holds every member's answers. A new member moves a median only a step or two, with no sort.

    A *tally*, shaped (3, points), is each point's median, the vote below it, and the vote at it.
    """

    def __init__(self, points: int) -> None:
        self._answers = np.empty((points, 0))
        self._votes = np.empty(0)
        self._lock = Lock()  # the window replays rounds while a worker trains

    def joined(self, tally: Floats | None, index: int, answers: Floats, vote: float) -> Floats:
        """The tally after the member `index`, given the tally of all those before it."""
        with self._lock:  # a replay writes the same numbers again
            if index == len(self._votes):
                more = 16 + index // 2
                self._answers = np.pad(self._answers, ((0, 0), (0, more)))
                self._votes = np.pad(self._votes, (0, more))
            self._answers[:, index] = answers
            self._votes[index] = vote
            every, votes = self._answers, self._votes[: index + 1]
        if tally is None:
            return np.stack([answers, np.zeros(len(answers)), np.full(len(answers), vote)])
        tally = tally.copy()
        _move_medians(tally, every, votes, half_of(float(votes.sum())))
        return tally


@compiled
def _move_medians(tally: Floats, answers: Floats, votes: Floats, half: float) -> None:
    """Count the last vote, and step each median to where half of all the votes are reached."""
    for point in range(len(answers)):
        own = answers[point][: len(votes)]
        median, below, at = tally[0, point], tally[1, point], tally[2, point]
        below += votes[-1] * (own[-1] < median)
        at += votes[-1] * (own[-1] == median)
        while below + at < half:
            below += at
            median, at = _nearest(own, votes, median, 1.0)
        while below >= half:
            median, at = _nearest(own, votes, median, -1.0)
            below -= at
        tally[0, point], tally[1, point], tally[2, point] = median, below, at


@inner
def _nearest(answers: Floats, votes: Floats, median: float, way: float) -> tuple[float, float]:
    """The nearest answer above the median, or with a `way` of −1 below it, and the vote at it."""
    nearest = math.inf
    for answer in answers:
        nearest = min(nearest, way * answer if way * answer > way * median else math.inf)
    at = 0.0
    for member in range(len(answers)):
        if answers[member] == way * nearest:
            at += votes[member]
    return way * nearest, at

"""Each point's weighted median of an ensemble's answers: as members join it, or all at once."""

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


@compiled(changes=("tally",))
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


@compiled()
def medians_of(answers: Floats, votes: Floats, half: float) -> Floats:
    """Each point's median, from `answers` shaped (members, points), by quickselect."""
    medians = np.empty(answers.shape[1])
    values, weights = np.empty(len(votes)), np.empty(len(votes))
    for point in range(len(medians)):
        size, needed = len(votes), half
        for member in range(size):
            values[member], weights[member] = answers[member, point], votes[member]
        while size > 0:
            medians[point] = guess = values[size // 2]
            below = at = 0.0
            for i in range(size):
                below += weights[i] * (values[i] < guess)
                at += weights[i] * (values[i] == guess)
            if below < needed <= below + at:
                break
            way, needed = (-1.0, needed) if needed <= below else (1.0, needed - below - at)
            kept = np.uint64(0)
            for i in range(size):  # keep the answers that lie that way from the guess
                value = values[i]
                values[kept], weights[kept] = value, weights[i]
                kept += np.uint64(way * value > way * guess)
            size = int(np.intp(kept))
    return medians

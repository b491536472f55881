"""The search for a round's first split, as a cut that sweeps along the feature and settles."""

from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.fitting import MEASURES
from adaboost_gui.explain.formatting.numbers import short
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_OUT, _BACK = 0.6, 0.85  # shares of the time: it reaches the far end, and it has settled
_MOST_RATED = 1000  # values; with more, rating them all would hold the Step up


class Sweep(NamedTuple):
    feature: int
    ends: tuple[float, float]
    chosen: float
    thresholds: Floats  # none in a crowd
    values: Floats  # of the criterion, at each
    measure: str

    def at(self, share: float) -> tuple[float, float]:
        """Where the cut is so far through the sweep, and the farthest that it has been."""
        low, high = self.ends
        if share < _OUT:
            return (place := low + (high - low) * share / _OUT), place
        left = max(0.0, (_BACK - share) / (_BACK - _OUT)) ** 2
        return self.chosen + (high - self.chosen) * left, high

    def reading(self, place: float) -> str:
        """The criterion at the threshold nearest to that place."""
        value = self.values[np.abs(self.thresholds - place).argmin()]
        return f"{tr(self.measure)} {short(float(value))}"


def sweep_of(snapshot: Snapshot) -> Sweep | None:
    """The sweep, if the round's search chose a threshold on a number."""
    round_ = snapshot.round
    root = round_.split if round_ and not round_.played else None
    is_searched = snapshot.document.settings.learner == "tree"
    if not (root and is_searched and isinstance(snapshot, TrainedSnapshot)):
        return None
    if root.is_level or root.asks_if_missing:
        return None
    present = snapshot.sorted_values(root.feature)
    ends = float(present[0]), float(present[-1])
    sweep = Sweep(root.feature, ends, root.threshold, np.empty(0), np.empty(0), "")
    if len(snapshot.dataset) > MOST_UNCROWDED or snapshot.dataset.x.size > _MOST_RATED:
        return sweep
    candidates = Candidates(snapshot.history, snapshot.problems[0])
    series = [each for each in candidates.by_feature[root.feature] if not each.asks_if_missing]
    # Each threshold is rated by the better of its directions.
    thresholds, which = np.unique(np.hstack([s.thresholds for s in series]), return_inverse=True)
    least = np.full(len(thresholds), np.inf)
    np.minimum.at(least, which, np.hstack([each.values for each in series]))
    measure = MEASURES[candidates.criterion]
    return sweep._replace(thresholds=thresholds, values=candidates.reported(least), measure=measure)

"""Closer looks at a run: margins, confusions, and the life of one point."""

import numpy as np

from adaboost_gui.model.arrays import Bools, Floats, Ints, snapped_to_zero
from adaboost_gui.model.run.history import History
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def margins(history: History, number: int) -> Floats:
    """Each training point's lead over the best other class, as a share of the total vote."""
    labels = history.algorithm.data.y
    state = history.state_at(number)
    if history.rounds[number - 1].perfect:
        return np.ones(len(labels))  # an infinite vote, and all of it right
    own = labels == np.arange(len(state.scores))[:, None]
    lead = (state.scores * own).sum(axis=0) - np.where(own, -np.inf, state.scores).max(axis=0)
    shares = np.clip(lead / (state.total_vote or 1.0), -1, 1)
    return snapped_to_zero(shares, 1)


def confusion(snapshot: Snapshot, rows: Bools) -> Ints:
    """Counts shaped (true class, predicted class), both as the dataset numbers them."""
    dataset = snapshot.dataset
    classes = len(dataset.classes)
    predicted = np.take(dataset.trained_classes, snapshot.ensemble.winners(snapshot.scores))
    cells = (dataset.y * classes + predicted)[rows]
    return np.bincount(cells, minlength=classes**2).reshape(classes, classes)


def votes_at(snapshot: Snapshot, position: Floats) -> Floats:
    """What each round run so far adds to each score there: (rounds, outputs)."""
    votes = [round_.scores(position[None])[:, 0] for round_ in snapshot.rounds]
    return np.array(votes).reshape(len(votes), snapshot.dataset.outputs)


def point_history(snapshot: TrainedSnapshot, row: int) -> list[float]:
    """A training point's weight, or its residual, after rounds 0, 1, …"""
    algorithm = snapshot.algorithm
    return algorithm.history_of(snapshot.rounds, int((algorithm.data.rows == row).argmax()))


def half_logit_margins(snapshot: TrainedSnapshot) -> Floats:
    """y·f(x) for two classes, with f on the scale where AdaBoost's loss is exp(−y·f)."""
    lead = snapshot.state.scores[1] - snapshot.state.scores[0]
    return np.asarray(snapshot.algorithm.data.signs * lead * snapshot.ensemble.logit_scale / 2)

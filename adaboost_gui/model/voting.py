"""From class scores, shaped (classes, …), to winners and probabilities."""

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints


def winners(scores: Floats, total_vote: float) -> Ints:
    """The class with the highest score. A tie goes to the first class.

    Votes that cancel on paper, such as ln 2 + ln 3 − ln 6, leave rounding dust; that is a tie too.
    """
    if len(scores) == 2:
        return second_wins(scores, total_vote).astype(np.intp)
    tied = scores.max(axis=0) - scores <= TIE * total_vote
    return np.asarray(tied.argmax(axis=0), dtype=np.intp)


def second_wins(scores: Floats, total_vote: float) -> Bools:
    return np.asarray(scores[1] - scores[0] > TIE * total_vote)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=0))
    shares: Floats = odds / odds.sum(axis=0)
    return shares


def log_loss(logits: Floats, labels: Ints) -> Floats:
    """−ln of the probability of each point's own class."""
    own = logits[labels, np.arange(len(labels))]
    return np.asarray(np.logaddexp.reduce(logits, axis=0) - own)


def weighted_median(values: Floats, weights: Floats) -> Floats:
    """Along the first axis, the least value with at least half the weight at or below it."""
    order = np.argsort(values, axis=0, kind="stable")
    reached = np.cumsum(weights[order], axis=0) >= half_of(float(weights.sum()))
    middle = np.take_along_axis(order, reached.argmax(axis=0)[None], axis=0)
    return np.asarray(np.take_along_axis(values, middle, axis=0)[0])


def half_of(total: float) -> float:
    """A shade less, so that exactly half on paper counts however the sum was rounded."""
    return (0.5 - TIE) * total

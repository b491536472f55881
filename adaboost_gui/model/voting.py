"""From class scores, shaped (classes, …), to winners and probabilities."""

from typing import Any

import numpy as np

from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints


def winners(scores: Floats, total_vote: float) -> Ints:
    """The class with the highest score. A tie goes to the first class.

    Votes that cancel on paper, such as ln 2 + ln 3 − ln 6, leave rounding error; that is a tie too.
    """
    if len(scores) == 2:
        return second_wins(scores, total_vote).astype(np.intp)
    tied = scores.max(axis=0) - scores <= TIE * total_vote
    return np.asarray(tied.argmax(axis=0), dtype=np.intp)


def heaviest_classes(class_weights: Floats) -> Ints:
    """For each column of weights by class, the first of its heaviest."""
    enough = class_weights.max(axis=0) - TIE * class_weights.sum(axis=0)
    return np.asarray((class_weights >= enough).argmax(axis=0))


def second_wins(scores: Floats, total_vote: float) -> Bools:
    return np.asarray(scores[1] - scores[0] > TIE * total_vote)


def softmax(logits: Floats) -> Floats:
    if len(logits) == 2:  # the same numbers, with half the exponentials
        lead = logits[1] - logits[0]
        behind = np.exp(-np.abs(lead))
        total = 1 + behind
        return np.array(
            [np.maximum(behind, lead < 0) / total, np.maximum(behind, lead >= 0) / total]
        )
    odds = np.exp(logits - logits.max(axis=0))
    shares: Floats = odds / odds.sum(axis=0)
    return shares


def log_loss(logits: Floats, labels: Ints) -> Floats:
    """−ln of the probability of each point's own class."""
    if len(logits) == 2:
        against = (logits[0] - logits[1]) * (2 * labels - 1)
        return np.asarray(np.maximum(against, 0.0) + np.log1p(np.exp(-np.abs(against))))
    below = logits - logits.max(axis=0)
    own = below.take(labels * len(labels) + np.arange(len(labels)))
    return np.asarray(np.log(np.exp(below).sum(axis=0)) - own)


def weighted_median(values: Floats, weights: Floats) -> Floats:
    """Along the first axis, the least value with at least half the weight at or below it."""
    values = values.T  # it is quickest if that axis is the one that runs through memory
    order = values.argsort()
    reached = np.cumsum(weights.take(order), axis=-1) >= half_of(float(weights.sum()))
    middle = np.take_along_axis(order, reached.argmax(axis=-1)[..., None], axis=-1)
    return np.asarray(np.take_along_axis(values, middle, axis=-1)[..., 0].T)


def half_of(total: Any) -> Any:
    """A shade less, so that exactly half on paper counts however the sum was rounded."""
    return (0.5 - TIE) * total

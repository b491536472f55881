"""From class scores, shaped (classes, …), to winners and probabilities."""

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats, Ints


def winners(scores: Floats, total_vote: float) -> Ints:
    """The class with the highest score. A tie goes to the first class.

    Votes that cancel on paper, such as ln 2 + ln 3 − ln 6, leave rounding dust; that is a tie too.
    """
    tolerance = TIE * total_vote
    if len(scores) == 2:
        return np.asarray(scores[1] - scores[0] > tolerance, dtype=np.intp)
    tied = scores.max(axis=0) - scores <= tolerance
    return np.asarray(tied.argmax(axis=0), dtype=np.intp)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=0))
    shares: Floats = odds / odds.sum(axis=0)
    return shares

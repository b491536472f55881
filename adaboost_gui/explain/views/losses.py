"""The losses of a two-class margin y·f(x), and how hard each makes a point pull."""

import math

import numpy as np

from adaboost_gui.explain.formatting.numbers import decimal, signed
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats


def exponential(margins: Floats) -> Floats:
    return np.exp(-np.maximum(margins, -700))


def logistic(margins: Floats) -> Floats:
    """The logistic loss in bits, so that it passes through (0, 1) like the others."""
    return np.asarray(np.logaddexp(0, -2 * margins) / math.log(2))


def compare_pulls(margins: Floats) -> str:
    """A point pulls on the next learner as hard as its loss is steep."""
    worst = np.array(margins.min())
    steep, straight = float(exponential(worst)), float(2 * np.exp(-np.logaddexp(0, 2 * worst)))
    return tr(
        "The worst point, at {}, pulls {} times as hard as one at 0 under the "
        "exponential loss, and {} under the logistic.",
        signed(float(worst)),
        decimal(steep),
        decimal(straight),
    )

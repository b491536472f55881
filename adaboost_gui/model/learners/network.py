"""A learner whose boundary need not follow the axes: a line, or a small neural network."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.levels import Input
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Learner

FARTHEST = 1e100  # in standard units; beyond it sums could overflow


@dataclass(frozen=True, eq=False)
class Network(Learner):
    """A line or a network, whose leaves are the regions where each class has the highest output."""

    inputs: tuple[Input, ...]
    centre: Floats  # of the inputs, which are first put in standard units
    scale: Floats
    layers: tuple[Floats, ...]  # each shaped (units, 1 + inputs), the bias first; ReLU between

    @classmethod
    def of(
        cls, inputs: tuple[Input, ...], centre: Floats, scale: Floats, *layers: Floats
    ) -> "Network":
        votes = tuple(range(len(layers[-1])))
        return cls(votes, inputs[-1].feature + 1, inputs, centre, scale, layers)

    def leaves_of(self, x: Floats) -> Ints:
        x = input_values(x, self.inputs)
        with np.errstate(over="ignore"):
            signals = np.clip((x - self.centre) / self.scale, -FARTHEST, FARTHEST).T
        signals[np.isnan(signals)] = 0.0  # a gap counts as the mean
        for layer in self.layers[:-1]:
            signals = np.maximum(_weighted_sums(layer, signals), 0.0)
        outputs = _weighted_sums(self.layers[-1], signals)
        if len(outputs) == 2:  # many times as fast
            return np.asarray(outputs[1] > outputs[0], dtype=np.intp)
        return np.asarray(outputs.argmax(axis=0))


def _weighted_sums(layer: Floats, inputs: Floats) -> Floats:
    """Sum a layer one term at a time. No export could copy a matrix product's rounding."""
    sums = layer[:, :1] + layer[:, 1:2] * inputs[0]
    for j in range(1, len(inputs)):
        sums += layer[:, j + 1, None] * inputs[j]
    return np.asarray(sums)


def input_values(x: Floats, inputs: Sequence[Input]) -> Floats:
    """What a network sees of each row, shaped (points, inputs)."""
    if all(each.level is None for each in inputs):
        return x
    return np.stack([each.of(x) for each in inputs]).T


def standardised(data: TrainingSet) -> tuple[Floats, Floats, Floats]:
    """The inputs' centre and scale, and a row for the bias and for each input in those units."""
    x = input_values(data.x, data.inputs)
    centre, scale = _standard_units(x, data.weights)
    return centre, scale, with_bias(np.where(np.isnan(x), 0.0, x / scale - centre / scale).T)


def with_bias(signals: Floats) -> Floats:
    return np.concatenate([np.ones((1, signals.shape[1])), signals])


def _standard_units(x: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each feature's weighted mean and standard deviation, found without overflow."""
    if (is_gap := np.isnan(x)).any():
        x = x.copy()
        for j in np.flatnonzero(is_gap.any(axis=0)):
            has = ~is_gap[:, j]
            present = x[has, j]
            mean = np.average(present, weights=weights[has]) if weights[has].any() else 0.0
            x[~has, j] = np.clip(mean, present.min(), present.max()) if has.any() else mean
    size = np.maximum(np.abs(x).max(axis=0), 1e-300)
    mean = weights @ (x / size)
    deviation = np.sqrt(weights @ (x / size - mean) ** 2) * size
    return mean * size, np.where(x.max(axis=0) > x.min(axis=0), np.maximum(deviation, 1e-307), size)

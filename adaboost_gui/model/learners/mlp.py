"""Fits a small neural network to weighted points, by full-batch Adam from a seeded start."""

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.network import Network, standardised, with_bias
from adaboost_gui.model.voting import softmax

HIDDEN_UNITS = 4  # few, so that it stays a weak learner
STEPS, STEP_SIZE = 120, 0.08
_MOST_POINTS = 2000


class MlpTrainer:
    def __init__(self, data: TrainingSet, seed: int) -> None:
        self._data = data
        self._seed = seed
        self._centre, self._scale, self._inputs = standardised(data)

    def fit(self, problem: Problem, number: int) -> Fit:
        rows, weights = _thinned(problem.weights)
        inputs = self._inputs[:, rows]
        truth = self._data.truth[:, rows]
        random = np.random.default_rng([self._seed, number])
        layers = [
            random.normal(0, 1, (HIDDEN_UNITS, len(inputs))),
            random.normal(0, 0.3, (len(truth), HIDDEN_UNITS + 1)),
        ]
        means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
        for step in range(1, STEPS + 1):
            for i, gradient in enumerate(gradients(layers, inputs, truth, weights)):
                means[i] += 0.1 * (gradient - means[i])
                squares[i] += 0.001 * (gradient**2 - squares[i])
                size = np.sqrt(squares[i] / (1 - 0.999**step)) + 1e-8
                layers[i] -= STEP_SIZE / (1 - 0.9**step) * means[i] / size
        return Fit.of(
            Network.of(self._data.inputs, self._centre, self._scale, *layers), self._data.x
        )


def gradients(layers: list[Floats], inputs: Floats, truth: Floats, weights: Floats) -> list[Floats]:
    """The gradient of the weighted log loss for each layer, by back-propagation."""
    first, second = layers
    hidden = with_bias(np.maximum(first @ inputs, 0.0))
    deltas = (softmax(second @ hidden) - truth) * weights
    hidden_deltas = (second[:, 1:].T @ deltas) * (hidden[1:] > 0)
    return [hidden_deltas @ inputs.T, deltas @ hidden.T]


def _thinned(weights: Floats) -> tuple[Ints, Floats]:
    """Of very many points, take an even sample in proportion to weight, which is far quicker."""
    if len(weights) <= _MOST_POINTS:
        return np.arange(len(weights)), weights
    marks = (np.arange(_MOST_POINTS) + 0.5) / _MOST_POINTS
    return np.searchsorted(np.cumsum(weights), marks), np.full(_MOST_POINTS, 1 / _MOST_POINTS)

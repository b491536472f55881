"""Fits an oblique line: weighted logistic regression, by Newton's method."""

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.network import Network, standardised
from adaboost_gui.model.voting import log_loss, softmax

PENALTY = 1e-6  # on the squared slopes; it only keeps them finite when the classes separate
_MOST_STEPS, _CLOSE_ENOUGH = 60, 1e-14


class LogisticTrainer:
    def __init__(self, data: TrainingSet) -> None:
        self._data = data
        self._centre, self._scale, self._inputs = standardised(data)

    def fit(self, problem: Problem, number: int) -> Fit:
        data = self._data
        inputs = self._inputs
        weights = problem.weights
        layer = np.zeros((data.class_count, len(inputs)))
        penalties = np.full(layer.shape, PENALTY)
        penalties[:, 0] = 0.0

        def cost(trial: Floats) -> float:
            return float(
                weights @ log_loss(trial @ inputs, data.y) + (penalties * trial**2).sum() / 2
            )

        for _ in range(_MOST_STEPS):
            p = softmax(layer @ inputs)
            gradient = ((p - data.truth) * weights) @ inputs.T + penalties * layer
            hessian = _hessian(p, weights, inputs) + np.diag(penalties.ravel())
            step = np.linalg.lstsq(hessian, gradient.ravel())[0]
            if step @ gradient.ravel() < _CLOSE_ENOUGH:
                break
            step = step.reshape(layer.shape)
            now = cost(layer)
            while cost(layer - step) > now:  # far from the best, a whole step can overshoot
                step /= 2
            layer = layer - step
        return Fit.of(Network.of(data.inputs, self._centre, self._scale, layer), data.x)


def _hessian(p: Floats, weights: Floats, inputs: Floats) -> Floats:
    classes = range(len(p))
    blocks = [
        [(inputs * (weights * p[k] * ((k == j) - p[j]))) @ inputs.T for j in classes]
        for k in classes
    ]
    return np.block(blocks)

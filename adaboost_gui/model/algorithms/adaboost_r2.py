"""AdaBoost.R2 (Drucker, 1997). Trees are fitted to the weights, not a resample, so runs repeat."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

import numpy as np

from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.combiners import WeightedMedian
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Problem
from adaboost_gui.model.learners.leaves import leaf_means
from adaboost_gui.model.learners.trainers import Options
from adaboost_gui.model.rounds import Member, Round, State, Stop
from adaboost_gui.model.running_median import RunningMedian

_LIGHTEST = 1e-300


class AdaBoostR2(Algorithm):
    name = "adaboost.r2"
    most_classes = 0
    regresses = True
    combiner = WeightedMedian
    has_alpha = True
    fits_numbers = True
    losses = ("linear", "square", "exponential")

    def __init__(self, data: TrainingSet, options: Options) -> None:
        super().__init__(data, options)
        self._medians = RunningMedian(len(data) + len(data.test_x))

    def add_round(self, state: State, fits: Sequence[Fit]) -> tuple[Round, State] | Stop:
        data = self.data
        weights = state.weights
        tree, leaves = fits[0]
        leaf_values = leaf_means(data.targets, weights, leaves, len(tree.votes))

        # Each point's loss runs from 0 to 1, by its miss as a share of the largest.
        misses = np.abs(data.targets - leaf_values[leaves])
        largest = float(misses.max())
        error = float((weights * self.point_losses(misses, largest)).sum())
        if error >= 0.5 - TIE:
            return Stop.CHANCE

        # β = ē/(1 − ē), and the vote is ν·ln(1/β). A tree that misses nothing outvotes the rest.
        vote = self.learning_rate * log((1 - error) / error) if error else state.total_vote + 1
        z = float((weights * self.factors(misses, largest, vote)).sum())
        round_ = Round(
            members=(Member(tree, leaf_values[None]),),
            error=error,
            alpha=vote,
            contribution=vote,
            z=z if error else 0.0,
            perfect=not error,
            largest_miss=largest,
            total_vote=state.total_vote + vote,
            training_error=0.0,
        )
        after = self._after(state, round_, leaf_values.take(leaves))
        evaluation = self.evaluate(after)
        round_ = replace(round_, training_error=evaluation.error, test_error=evaluation.test_error)
        return round_, after

    def point_losses(self, misses: Floats, largest: float) -> Floats:
        shares = misses / (largest or 1.0)
        if self.loss == "exponential":
            return np.asarray(-np.expm1(-shares))
        return shares**2 if self.loss == "square" else shares

    def factors(self, misses: Floats, largest: float, vote: float) -> Floats:
        """β^(ν(1 − loss)): the better a point is fitted, the more weight it loses."""
        return np.exp(-vote * (1 - self.point_losses(misses, largest)))

    def first_scores(self) -> Floats:
        """The mean, which only an ensemble with no tree says."""
        return leaf_means(self.data.targets, self.data.weights, self.data.y, 1)

    def start(self) -> State:
        return self.first_state(self.data.weights)

    def problems(self, state: State) -> list[Problem]:
        return [Problem(state.weights, self.data.targets)]

    def _after(self, state: State, round_: Round, answers: Floats) -> State:
        """The state after a round whose tree gave the training points those `answers`."""
        data = self.data
        weights = self._reweighted(state.weights, round_, np.abs(data.targets - answers))
        if len(data.test_x):
            answers = np.concatenate([answers, round_.scores(data.test_x)[0]])
        before = state.running_sums[0] if state.running_sums else None
        tally = self._medians.joined(before, state.number, answers, round_.contribution)
        scores, test_scores = tally[:1, : len(data)], tally[:1, len(data) :]
        number = state.number + 1
        return State(weights, scores, test_scores, round_.total_vote, None, number, (tally,))

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        rows = slice(point, point + 1)
        values = [self.data.weights[rows]]
        for round_ in rounds:
            values.append(self._reweighted(values[-1], round_, self._misses(round_, rows)))
        return [float(weight[0]) for weight in values]

    def _misses(self, round_: Round, rows: slice) -> Floats:
        return np.asarray(np.abs(self.data.targets[rows] - round_.scores(self.data.x[rows])[0]))

    def _reweighted(self, weights: Floats, round_: Round, misses: Floats) -> Floats:
        if not round_.z:
            return weights
        factors = self.factors(misses, round_.largest_miss, round_.contribution)
        return np.asarray(np.maximum(weights * factors / round_.z, _LIGHTEST))

"""The bookkeeping shared by the classifiers that boost by reweighting the points."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np

from adaboost_gui.model.algorithms.base import EPSILON, Algorithm
from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.combiners import Member
from adaboost_gui.model.learners.base import Fit, Learner
from adaboost_gui.model.rounds import Round, State, Stop

# A lead of this many logits makes a probability round to exactly 1.
_CERTAIN = 40.0


class Trial(NamedTuple):
    """A weak learner, tried on the training points."""

    learner: Learner
    leaves: Ints  # the leaf that each point falls in
    wrong: Bools
    mistakes: int


class Update(NamedTuple):
    """What an algorithm makes of a trial."""

    error: float
    alpha: float | None
    z: float
    weights: Floats  # D_{m+1}
    loss_ratio: float  # with two classes, the factor by which the exponential loss falls
    leaf_scores: Floats | None = None  # by default, each leaf gives α to the class it votes for


class Reweighting(Algorithm):
    has_alpha: ClassVar[bool] = True
    can_be_perfect: ClassVar[bool] = True  # a learner with no mistake gets an infinite vote
    weight_floor: ClassVar[float] = EPSILON

    @abstractmethod
    def boost(self, weights: Floats, trial: Trial) -> Update | Stop:
        """The mathematics of one round, for a learner that made at least one mistake."""

    def no_better_than_chance(self, error: float) -> bool:
        return error >= 1 - 1 / self.data.class_count - TIE

    def start(self) -> State:
        bound = 1.0 if self.data.class_count == 2 else None
        return self.first_state(self._floored(self.data.weights), bound)

    def admit(self, state: State, learner: Learner) -> Fit | None:
        fit = self.with_votes(state, Fit.of(learner, self.data.x))
        wrong = fit.learner.votes_in(fit.leaves) != self.data.y
        return None if self.no_better_than_chance(float(state.weights @ wrong)) else fit

    def with_votes(self, state: State, fit: Fit) -> Fit:
        """The learner with the classes that this algorithm has its leaves vote for."""
        return fit

    def add_round(self, state: State, fits: Sequence[Fit]) -> tuple[Round, State] | Stop:
        outcome = self._advance(state, self.with_votes(state, fits[0]))
        if isinstance(outcome, Stop):
            return outcome
        trial, update, member, after = outcome
        contribution, evaluation = update.alpha, self.evaluate(after)
        if contribution is None:
            contribution = float(
                (state.weights * member.leaf_scores.max(axis=0).take(trial.leaves)).sum()
            )
        return Round(
            members=(member,),
            error=update.error,
            mistakes=trial.mistakes,
            perfect=self.can_be_perfect and not trial.mistakes,
            alpha=update.alpha,
            contribution=contribution,
            z=update.z,
            bound=after.bound,
            total_vote=after.total_vote,
            training_error=evaluation.error,
            training_mistakes=evaluation.mistakes,
            test_error=evaluation.test_error,
            flipped_weight=self.flipped_share(after),
        ), after

    def replay(self, state: State, rounds: Sequence[Round]) -> State:
        for round_ in rounds:
            outcome = self._advance(state, Fit.of(round_.learner, self.data.x))
            assert not isinstance(outcome, Stop)
            state = outcome[-1]
        return state

    def _advance(self, state: State, fit: Fit) -> tuple[Trial, Update, Member, State] | Stop:
        data = self.data
        learner, leaves = fit
        wrong = learner.votes_in(leaves) != data.y
        trial = Trial(learner, leaves, wrong, int(np.count_nonzero(wrong)))
        perfect = self.can_be_perfect and not trial.mistakes
        update = self._perfect(state, learner) if perfect else self.boost(state.weights, trial)
        if isinstance(update, Stop):
            return update

        if update.leaf_scores is None:
            assert update.alpha is not None
            leaf_scores, widest_lead = (
                learner.leaf_scores(data.class_count, update.alpha),
                update.alpha,
            )
        else:
            leaf_scores = update.leaf_scores
            widest_lead = float((leaf_scores.max(axis=0) - leaf_scores.min(axis=0)).max())
        member = Member(learner, leaf_scores)
        scores = member.added_to(state.scores, leaves)
        test_scores = (
            state.test_scores + member.scores(data.test_x)
            if len(data.test_x)
            else state.test_scores
        )
        bound = None if state.bound is None else state.bound * update.loss_ratio
        weights, total_vote = self._floored(update.weights), state.total_vote + widest_lead
        return trial, update, member, State(weights, scores, test_scores, total_vote, bound)

    def weight_factor(self, round_: Round, own_scores: Floats) -> Floats:
        """What multiplied, before normalising, the weights of points whose classes so scored."""
        # Each algorithm's own rule comes to this: the more a round gives a point's class, the less
        # weight the point keeps.
        scale = self.logit_scale(self.data.class_count)
        return np.exp((round_.alpha or 0.0) - scale * own_scores)

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        data, values = self.data, [max(float(self.data.weights[point]), self.weight_floor)]
        for round_ in rounds:
            own_score = round_.scores(data.x[point, None])[data.y[point]]
            factor = float(self.weight_factor(round_, own_score)[0]) / round_.z if round_.z else 1.0
            values.append(max(values[-1] * factor, self.weight_floor))
        return values

    def _perfect(self, state: State, learner: Learner) -> Update:
        """α is infinite on paper. Every weight shrinks alike, so normalising changes none."""
        vote = state.total_vote + _CERTAIN / self.logit_scale(self.data.class_count)
        if self.has_alpha:
            return Update(0.0, vote, 0.0, state.weights, 0.0)
        leaf_scores = learner.leaf_scores(self.data.class_count, vote)
        return Update(0.0, None, 0.0, state.weights, 0.0, leaf_scores)

    def _floored(self, weights: Floats) -> Floats:
        enough = weights[weights.argmin()] >= self.weight_floor  # as nearly always
        return weights if enough else np.maximum(weights, self.weight_floor)

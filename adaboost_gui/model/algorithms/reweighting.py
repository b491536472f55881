"""The bookkeeping shared by the classifiers that boost by reweighting the points."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np

from adaboost_gui.model.algorithms.base import EPSILON, Algorithm
from adaboost_gui.model.arrays import TIE, Bools, Floats, Ints
from adaboost_gui.model.learners.base import Fit, Learner
from adaboost_gui.model.rounds import Member, Round, State, Stop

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
    factors: Floats | None  # (classes, leaves): what multiplies each weight. None if all get 0.
    leaf_scores: Floats  # (classes, leaves): what each leaf gives to each class


class Reweighting(Algorithm):
    has_alpha = True
    learners_classify = True
    can_be_perfect: ClassVar[bool] = True  # a learner with no mistake gets an infinite vote
    weight_floor: ClassVar[float] = EPSILON

    @abstractmethod
    def boost(self, weights: Floats, trial: Trial) -> Update | Stop:
        """The mathematics of one round.

        Args:
            weights: D_m, which sum to 1.
            trial: The learner fitted to them. Unless it cannot be perfect, it made a mistake.

        Returns:
            Its vote and the factors for the weights, which are then divided by their sum Z_m; or
            the reason for dropping the learner.
        """

    def bound_factor(self, z: float, alpha: float | None) -> float:
        """With two classes, the factor by which a round lowers the exponential loss."""
        return z

    def vote_and_factors(
        self, trial: Trial, error: float, alpha: float, up: float, down: float
    ) -> Update:
        """Give α to the class voted for. Multiply mistakes by `up`, and the rest by `down`."""
        classes = self.data.class_count
        # A point is right if it is of the class that its leaf votes for.
        factors = trial.learner.table_of_votes(classes, voted=down, other=up)
        leaf_scores = trial.learner.table_of_votes(classes, voted=alpha, other=0.0)
        return Update(error, alpha, factors, leaf_scores)

    def no_better_than_chance(self, error: float) -> bool:
        if self.options["pick"] == "furthest":  # a rule that is mostly wrong gets a negative vote
            return abs(error - 0.5) <= TIE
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
        trial, update, member, z, after = outcome
        evaluation = self.evaluate(after)
        contribution = update.alpha
        if contribution is None:
            votes = member.leaf_scores.max(axis=0).take(trial.leaves)
            contribution = float((state.weights * votes).sum())
        round_ = Round(
            members=(member,),
            error=update.error,
            mistakes=trial.mistakes,
            perfect=self.can_be_perfect and not trial.mistakes,
            alpha=update.alpha,
            contribution=contribution,
            z=z,
            factors=update.factors,
            bound=after.bound,
            total_vote=after.total_vote,
            training_error=evaluation.error,
            training_mistakes=evaluation.mistakes,
            test_error=evaluation.test_error,
            flipped_weight=self.flipped_share(after),
        )
        return round_, after

    def replay(self, state: State, rounds: Sequence[Round]) -> State:
        for round_ in rounds:
            outcome = self._advance(state, Fit.of(round_.learner, self.data.x))
            assert not isinstance(outcome, Stop)
            state = outcome[-1]
        return state

    def _advance(self, state: State, fit: Fit) -> tuple[Trial, Update, Member, float, State] | Stop:
        """Try the learner, reweight the points, divide by Z_m, and add its vote to the scores."""
        data = self.data
        learner, leaves = fit
        wrong = learner.votes_in(leaves) != data.y
        trial = Trial(learner, leaves, wrong, int(np.count_nonzero(wrong)))
        perfect = self.can_be_perfect and not trial.mistakes
        update = self._perfect(state, learner) if perfect else self.boost(state.weights, trial)
        if isinstance(update, Stop):
            return update

        weights = state.weights
        z = 0.0
        if update.factors is not None:
            weights = weights * data.per_point(update.factors, leaves)
            z = float(weights.sum())
            weights /= z

        member = Member(learner, update.leaf_scores)
        test_scores = state.test_scores
        if len(data.test_x):
            test_scores = test_scores + member.scores(data.test_x)
        widest_lead = update.alpha
        if widest_lead is None:
            widest_lead = float(np.ptp(update.leaf_scores, axis=0).max())
        bound = None if state.bound is None else state.bound * self.bound_factor(z, update.alpha)
        scores = member.added_to(state.scores, leaves)
        total_vote = state.total_vote + abs(widest_lead)
        after = State(
            self._floored(weights), scores, test_scores, total_vote, bound, state.number + 1
        )
        return trial, update, member, z, after

    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        data = self.data
        weights = [max(float(data.weights[point]), self.weight_floor)]
        for round_ in rounds:
            weight = weights[-1]
            if round_.factors is not None:
                leaf = round_.learner.leaves_of(data.x[point, None])[0]
                weight = weight * round_.factors[data.y[point], leaf] / round_.z
            weights.append(max(weight, self.weight_floor))
        return weights

    def _perfect(self, state: State, learner: Learner) -> Update:
        """Outvote all the earlier rounds. On paper α is infinite, and no weight changes."""
        vote = state.total_vote + _CERTAIN / self.logit_scale(self.data.class_count)
        leaf_scores = learner.table_of_votes(self.data.class_count, vote, 0.0)
        return Update(0.0, vote if self.has_alpha else None, None, leaf_scores)

    def _floored(self, weights: Floats) -> Floats:
        enough = weights[weights.argmin()] >= self.weight_floor  # as nearly always
        return weights if enough else np.maximum(weights, self.weight_floor)

"""What the training loop, the ensemble and the views ask of an algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.combiners import Combiner, Sum
from adaboost_gui.model.data.labels import MAX_CLASSES
from adaboost_gui.model.data.training_set import TrainingSet
from adaboost_gui.model.learners.base import Fit, Learner, Problem, Trainer
from adaboost_gui.model.learners.columns import Column
from adaboost_gui.model.learners.criteria import NAMES, SQUARED, Criterion
from adaboost_gui.model.learners.trainers import Options, trainer_for
from adaboost_gui.model.rounds import Phase, Round, State, Stop
from adaboost_gui.model.voting import second_wins, winners

EPSILON = float(np.finfo(np.float64).eps)


class Family(Enum):
    """How an algorithm sets each learner its problem. explain/families says how each is shown."""

    REWEIGHTING = auto()  # the points that the last learner got wrong weigh more
    RESIDUAL = auto()  # each tree is fitted to what the ensemble still lacks
    AVERAGING = auto()  # the trees are independent, each on a sample of its own


class Evaluation(NamedTuple):
    """How the ensemble is doing."""

    error: float
    mistakes: int
    test_error: float | None


class Algorithm(ABC):
    """A start, a problem to set the next learner, one round, and a way of combining.

    Fitting a learner is apart from adding it, so history can replay a round without a search.
    """

    name: ClassVar[str]
    default_rate: ClassVar[float] = 1.0
    default_depth: ClassVar[int] = 1
    own_settings: ClassVar[tuple[str, ...]] = ()  # those that only some algorithms take
    losses: ClassVar[tuple[str, ...]] = ()  # to choose from in regression, the default first
    phases: ClassVar[tuple[Phase, ...]] = (
        Phase.CHOOSE,
        Phase.MISTAKES,
        Phase.VOTE,
        Phase.REWEIGHT,
        Phase.NORMALISE,
        Phase.ADD,
    )
    # With two classes, the textbook's f(x) is this times the second class's lead over the first.
    lead_to_f: ClassVar[float] = 1.0

    # Its traits. Views ask for these, and never for its name.
    family: ClassVar[Family] = Family.REWEIGHTING
    combiner: ClassVar[type[Combiner]] = Sum
    most_classes: ClassVar[int] = MAX_CLASSES  # 0 if it only regresses
    regresses: ClassVar[bool] = False
    has_weights: ClassVar[bool] = True  # if not, its points have residuals in their place
    has_alpha: ClassVar[bool] = False  # one number is the whole of a learner's vote
    learners_classify: ClassVar[bool] = False  # each names classes, and so has mistakes of its own
    fits_numbers: ClassVar[bool] = False  # its learners are regression trees

    def __init__(self, data: TrainingSet, options: Options) -> None:
        self.data = data
        self.options = options
        self.learning_rate: float = float(options["learning_rate"])
        self.loss: str | None = options["loss"]
        self._last_problems: tuple[State, int, list[Problem]] | None = None

    @classmethod
    def for_task(cls, regression: bool) -> "type[Algorithm]":
        """The class to use, where its traits differ between classes and numbers."""
        return cls

    @classmethod
    def draws_samples(cls, options: Options) -> bool:
        """Whether each learner sees only a random sample of the points."""
        return cls.family is Family.AVERAGING or options["resample"] or options["subsample"] < 1

    @classmethod
    def phase_of_rule(cls) -> Phase:
        """The phase in which the rule is known. A tree fitted to residuals waits for its leaves."""
        return Phase.VOTE if cls.family is Family.RESIDUAL else Phase.CHOOSE

    @staticmethod
    def default_criterion(depth: int) -> str:
        return "gini"

    @staticmethod
    def logit_scale(class_count: int) -> float:
        """Class probabilities are the softmax of the scores times this."""
        return 1.0

    def first_scores(self) -> Floats:
        """The starting score f_0 of each output."""
        return np.zeros(self.data.outputs)

    def first_loss(self) -> float:
        """The loss of f_0; for a classifier that reweights, the exponential loss of f = 0."""
        return 1.0

    @abstractmethod
    def start(self) -> State:
        """The state at round 0."""

    def problems(self, state: State) -> list[Problem]:
        """What the next round's learners are to be fitted to."""
        return [Problem(state.weights)]

    @cached_property
    def criterion(self) -> Criterion:
        """What rates the splits of its trees."""
        kind = SQUARED if self.fits_numbers else NAMES.index(self.options["criterion"])
        return Criterion(kind, int(self.options["min_leaf"]))

    def trainer(self, columns: Sequence[Column]) -> Trainer:
        """What fits its learners, given the training set's sorted `columns`."""
        on_samples = self.draws_samples(self.options)
        return trainer_for(columns, self.data, self.options, self.criterion, on_samples)

    def drawn_problems(self, state: State, redraws: int = 0) -> list[Problem]:
        """The `problems`, on the next round's sample if there is one."""
        last = self._last_problems  # a round asks once to fit its learners, and again to add them
        if last is None or last[0] is not state or last[1] != redraws:
            last = self._last_problems = state, redraws, self._drawn_problems(state, redraws)
        return last[2]

    def _drawn_problems(self, state: State, redraws: int) -> list[Problem]:
        problems = self.problems(state)
        if not self.draws_samples(self.options):
            return problems
        random = np.random.default_rng([self.options["seed"], state.number + 1, redraws])
        points = len(self.data)
        weights = state.weights
        share = 1.0
        if self.options["subsample"] < 1:  # without replacement, so the points keep their weights
            size = max(1, int(self.options["subsample"] * points * (1 + TIE)))
            draws = (random.permutation(points) < size).astype(np.intp)
            share = float(weights @ draws)
            weights = weights * draws / share
        elif self.data.is_even(weights):  # five times as fast
            draws = np.bincount(random.integers(points, size=points), minlength=points)
            weights = draws / points
        else:
            draws = random.multinomial(points, weights / weights.sum()).astype(np.intp)
            weights = draws / points
        return [each._replace(weights=weights, draws=draws, share=share) for each in problems]

    @abstractmethod
    def add_round(self, state: State, fits: Sequence[Fit]) -> tuple[Round, State] | Stop:
        """Add one round to the ensemble.

        Args:
            state: The state before the round.
            fits: A fitted learner for each of `problems(state)`.

        Returns:
            The round and the state after it, or the reason for dropping the learners.
        """

    def replay(self, state: State, rounds: Sequence[Round]) -> State:
        """The state after `rounds`, found by the code that trained them, and so bit for bit."""
        for round_ in rounds:
            fits = [Fit.of(member.learner, self.data.x) for member in round_.members]
            outcome = self.add_round(state, fits)
            assert not isinstance(outcome, Stop)
            state = outcome[1]
        return state

    def admit(self, state: State, learner: Learner) -> Fit | None:
        """The learner to add for one that the user chose, or None if it would not help."""
        return None

    def weights_or_residuals(self, state: State) -> Floats:
        """What the markers' sizes show: each point's weight, or else its residual."""
        return state.weights

    @abstractmethod
    def history_of(self, rounds: Sequence[Round], point: int) -> list[float]:
        """One point's weight or residual after rounds 0, 1, …, without replaying all the others.

        Args:
            rounds: The run's rounds, from the first.
            point: An index into the training set.
        """

    def first_state(self, weights: Floats, bound: float | None = None) -> State:
        """The state at round 0, with these weights."""
        first = self.first_scores()
        scores, test = (np.tile(first[:, None], len(x)) for x in (self.data.x, self.data.test_x))
        return State(weights, scores, test, float(np.ptp(first)), bound)

    def evaluate(self, state: State) -> Evaluation:
        """Measure the ensemble on the training points, and on the test points if there are any."""
        data = self.data
        test_error = None
        if data.regression:
            if len(data.test_x):
                test_error = float(((data.test_targets - state.test_scores[0]) ** 2).mean())
            squares = (data.targets - state.scores[0]) ** 2
            return Evaluation(float((data.weights * squares).sum()), 0, test_error)
        if len(data.test_x):
            test_error = float((winners(state.test_scores, state.total_vote) != data.test_y).mean())
        if data.class_count == 2:
            wrong = second_wins(state.scores, state.total_vote) != data.is_second
        else:
            wrong = winners(state.scores, state.total_vote) != data.y
        mistakes = int(np.count_nonzero(wrong))
        if data.equally_weighted:
            return Evaluation(mistakes / len(wrong), mistakes, test_error)
        return Evaluation(float((data.weights * wrong).sum()), mistakes, test_error)

    def flipped_share(self, state: State) -> float:
        """The share of the weight, or of the residuals, on points whose labels were flipped."""
        if len(self.data.flipped) == 0:
            return 0.0
        sizes = np.abs(self.weights_or_residuals(state))
        return float(sizes[self.data.flipped].sum() / (sizes.sum() or 1.0))

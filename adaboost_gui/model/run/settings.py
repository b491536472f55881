"""The choices that, with the points, decide a run."""

import math
from dataclasses import dataclass, replace
from numbers import Integral, Real

from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.learners.criteria import CRITERIA
from adaboost_gui.model.learners.user_stump import UserStump

MAX_ROUNDS = 100_000
MAX_DEPTH = 8
MAX_LEARNING_RATE = 2.0
LEARNERS = ("tree", "line", "mlp")


@dataclass(frozen=True)
class Settings:
    algorithm: str = "adaboost"
    rounds: int = 50
    learning_rate: float | None = None  # None: the algorithm's own default
    depth: int = 1
    criterion: str | None = None  # None: the algorithm's own default
    thresholds: Thresholds = ()  # one entry a feature, or none at all
    played: tuple[tuple[int, UserStump], ...] = ()  # the user's own stumps, each with its round
    learner: str = "tree"
    loss: str | None = None  # in regression; None: the algorithm's own default
    seed: int = 1  # of the neural networks

    def __post_init__(self) -> None:
        if self.algorithm not in ALGORITHMS:
            raise InputError(
                tr(
                    "There is no algorithm “{}”. Choose from {}.",
                    self.algorithm,
                    ", ".join(ALGORITHMS),
                )
            )
        if self.criterion is not None and self.criterion not in CRITERIA:
            raise InputError(
                tr(
                    "There is no criterion “{}”. Choose from {}.",
                    self.criterion,
                    ", ".join(CRITERIA),
                )
            )
        if self.learner not in LEARNERS:
            raise InputError(
                tr("There is no learner “{}”. Choose from {}.", self.learner, ", ".join(LEARNERS))
            )
        if self.learner != "tree" and self.kind.fits_numbers:
            raise InputError(
                tr("{} boosts only trees, not the learner “{}”.", self.algorithm, self.learner)
            )
        if self.loss is not None and self.loss not in self.kind.losses:
            choice = tr("It has only one.")
            if self.kind.losses:
                choice = tr("Choose from {}.", ", ".join(self.kind.losses))
            raise InputError(
                sentences(tr("{} has no loss “{}”.", self.algorithm, self.loss), choice)
            )
        _check_whole(Phrase("seed"), self.seed, MAX_SEED, least=0)
        _check_whole(Phrase("number of rounds"), self.rounds, MAX_ROUNDS)
        _check_whole(Phrase("depth"), self.depth, MAX_DEPTH)
        _check_learning_rate(self.rate)
        if not all(math.isfinite(t) for given in self.thresholds for t in given or ()):
            raise InputError(tr("Every candidate threshold must be a finite number."))

    @classmethod
    def default_for(cls, dataset: Dataset) -> "Settings":
        return cls("boosting-tree") if dataset.regression else cls()

    @property
    def kind(self) -> type[Algorithm]:
        return ALGORITHMS[self.algorithm]

    @property
    def rate(self) -> float:
        """The learning rate in use."""
        return self.kind.default_rate if self.learning_rate is None else self.learning_rate

    @property
    def chosen_criterion(self) -> str:
        return self.criterion or self.kind.default_criterion(self.depth)

    def applicable(self, regression: bool) -> set[str]:
        """The settings that have an effect. The others keep their values, for switching back."""
        names = {"algorithm", "rounds", "learning_rate"}
        if regression and self.kind.losses:
            names.add("loss")
        if not self.kind.fits_numbers:
            names |= {"learner", "criterion", "played"} if self.learner == "tree" else {"learner"}
        return names | {"tree": {"depth", "thresholds"}, "mlp": {"seed"}}.get(self.learner, set())

    def with_algorithm(self, name: str) -> "Settings":
        learner = "tree" if ALGORITHMS[name].fits_numbers else self.learner
        return replace(self, algorithm=name, learner=learner, loss=None)

    def with_played(self, number: int, stump: UserStump | None) -> "Settings":
        """Play `stump` as round `number`, or with None, leave that round to the algorithm."""
        played = {**dict(self.played), number: stump}
        return replace(self, played=tuple((n, s) for n in sorted(played) if (s := played[n])))

    def without_class(self, label: int) -> "Settings":
        kept = ((n, stump.without_class(label)) for n, stump in self.played)
        return replace(self, played=tuple((n, stump) for n, stump in kept if stump))


def _check_whole(what: str, value: object, most: int, least: int = 1) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(
            tr(
                "The {} must be a whole number from {} to {:,}, not {!r}.",
                tr(what),
                least,
                most,
                value,
            )
        )


def _check_learning_rate(rate: object) -> None:
    if not isinstance(rate, Real) or not float(rate) > 0:
        raise InputError(tr("The learning rate must be a number above 0, not {!r}.", rate))
    if float(rate) > MAX_LEARNING_RATE:
        raise InputError(
            tr(
                "The learning rate can be at most 2. Past 2, every round raises the exponential "
                "loss and α explodes."
            )
        )


def suits(algorithm: str, dataset: Dataset) -> bool:
    kind = ALGORITHMS[algorithm]
    return kind.regresses if dataset.regression else kind.most_classes > 0

"""The choices that, with the points, decide a run."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any

from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.columns import Thresholds
from adaboost_gui.model.learners.user_stump import UserStump

MAX_ROUNDS = 100_000
MAX_DEPTH = 8
MAX_LEARNING_RATE = 2
_LEARNERS = {"tree": Phrase("Tree"), "line": Phrase("Oblique line"), "mlp": Phrase("Small network")}
_CRITERIA = {"error": Phrase("Least error"), "gini": Phrase("Gini"), "entropy": Phrase("Entropy")}
LOSSES = {
    "linear": Phrase("Linear loss"),
    "square": Phrase("Square loss"),
    "exponential": Phrase("Exponential loss"),
    "squared": Phrase("Squared loss"),
    "absolute": Phrase("Absolute loss"),
    "log": Phrase("Log loss"),
}


@dataclass(frozen=True)
class Setting:
    """What files, scripts and the window need to know of one field of `Settings`."""

    label: str
    noun: str  # as in a sentence
    tip: str
    type: type[int] | type[float] | type[str]
    limits: tuple[float, float] = (0, 0)  # of a number
    choices: Mapping[str, str] = field(default_factory=dict)  # of a text, with their words
    stops: Sequence[float] = ()  # of a slider. It puts the setting on the main line.
    applies: Callable[["Settings"], bool] = lambda settings: True

    def check(self, value: object) -> None:
        least, most = self.limits
        if self.type is str and value not in list(self.choices):
            known = ", ".join(self.choices)
            raise InputError("There is no {} “{}”. Choose from {}.", tr(self.noun), value, known)
        if self.type is int and not (isinstance(value, Integral) and least <= int(value) <= most):
            message = Phrase("The {} must be a whole number from {} to {:,}, not {!r}.")
            raise InputError(message, tr(self.noun), least, most, value)
        if self.type is float and not (isinstance(value, Real) and least < float(value) <= most):
            message = Phrase("The {} must be above {} and at most {}, not {!r}.")
            raise InputError(message, tr(self.noun), least, most, value)


def _setting(default: object, *words: Any, **facts: Any) -> Any:
    return field(default=default, metadata={"setting": Setting(*words, **facts)})


@dataclass(frozen=True)
class Settings:
    """The choices that decide a run. A default of None stands for the algorithm's own."""

    algorithm: str = _setting(
        "adaboost",
        "Algorithm",
        "algorithm",
        "Which kind of boosting to run",
        str,
        choices={name: name for name in ALGORITHMS},
    )
    rounds: int = _setting(
        50,
        "Rounds",
        "number of rounds",
        "How many rounds to run",
        int,
        limits=(1, MAX_ROUNDS),
        stops=(*range(1, 11), 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000),
    )
    learning_rate: float | None = _setting(
        None,
        "Rate ν",
        "learning rate",
        "The learning rate scales every vote",
        float,
        limits=(0, MAX_LEARNING_RATE),
        stops=(0.01, 0.02, 0.05, *(tenths / 10 for tenths in range(1, 11)), 1.25, 1.5, 2),
    )
    loss: str | None = _setting(
        None,
        "Loss",
        "loss",
        "How a miss is counted",
        str,
        choices=LOSSES,
        applies=lambda settings: bool(settings.kind.losses),
    )
    learner: str = _setting(
        "tree",
        "Learner",
        "learner",
        "The kind of weak learner",
        str,
        choices=_LEARNERS,
        applies=lambda settings: not settings.kind.fits_numbers,
    )
    seed: int = _setting(
        1,
        "Seed",
        "seed",
        "Where each network’s training starts",
        int,
        limits=(0, MAX_SEED),
        applies=lambda settings: settings.learner == "mlp",
    )
    depth: int = _setting(
        1,
        "Depth",
        "depth",
        "The most questions that a tree asks of a point",
        int,
        limits=(1, MAX_DEPTH),
        stops=range(1, MAX_DEPTH + 1),
        applies=lambda settings: settings.learner == "tree",
    )
    criterion: str | None = _setting(
        None,
        "Split by",
        "criterion",
        "How the best split is chosen",
        str,
        choices=_CRITERIA,
        applies=lambda settings: settings.learner == "tree" and not settings.kind.fits_numbers,
    )
    thresholds: Thresholds = ()  # one entry a feature, or none at all
    played: tuple[tuple[int, UserStump], ...] = ()  # the user's own stumps, each with its round

    def __post_init__(self) -> None:
        if isinstance(self.learning_rate, Real) and float(self.learning_rate) > MAX_LEARNING_RATE:
            raise InputError(
                "The learning rate can be at most 2. Past 2, every round raises the "
                "exponential loss and α explodes."
            )
        SETTINGS["algorithm"].check(self.algorithm)
        if self.loss is not None and self.loss not in self.kind.losses:
            known = ", ".join(self.kind.losses)
            choice = tr("Choose from {}.", known) if known else tr("It has only one.")
            raise InputError(
                sentences(tr("{} has no loss “{}”.", self.algorithm, self.loss), choice)
            )
        for name, setting in SETTINGS.items():
            if (value := getattr(self, name)) is not None or getattr(Settings, name) is not None:
                setting.check(value)
        if self.learner != "tree" and self.kind.fits_numbers:
            raise InputError(
                "{} boosts only trees, not the learner “{}”.", self.algorithm, self.learner
            )
        if not all(math.isfinite(t) for given in self.thresholds for t in given or ()):
            raise InputError("Every candidate threshold must be a finite number.")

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
        """The name of the criterion in use."""
        if self.kind.fits_numbers:
            return "squared"
        return self.criterion or self.kind.default_criterion(self.depth)

    def applicable(self, regression: bool) -> set[str]:
        """The settings that have an effect. The others keep their values, for switching back."""
        names = {name for name, setting in SETTINGS.items() if setting.applies(self)}
        if not regression:
            names.discard("loss")
        if "depth" in names:
            names.add("thresholds")
        return names | {"played"} if "criterion" in names else names

    def value(self, name: str) -> Any:
        """The value that a setting has in effect, with None replaced by the algorithm's own."""
        own = {
            "learning_rate": self.rate,
            "criterion": self.criterion or self.kind.default_criterion(self.depth),
            "loss": self.loss or next(iter(self.kind.losses), None),
        }
        return own.get(name, getattr(self, name))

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


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(Settings) if each.metadata
}


def suits(algorithm: str, dataset: Dataset) -> bool:
    """Whether the algorithm predicts what the dataset has: classes, or numbers."""
    kind = ALGORITHMS[algorithm]
    return kind.regresses if dataset.regression else kind.most_classes > 0

"""The choices that, with the points, decide a run."""

import math
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Algorithm, Family
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.trainers import Options
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.run.setting_fields import (
    MAX_LEARNING_RATE,
    SETTINGS,
    SettingFields,
    learners_of,
)


@dataclass(frozen=True)
class Settings(SettingFields):
    """The fields, checked, with what follows from them."""

    def __post_init__(self) -> None:
        if isinstance(self.learning_rate, Real) and float(self.learning_rate) > MAX_LEARNING_RATE:
            raise InputError(
                "The learning rate can be at most 2. Past 2, every round raises the "
                "exponential loss and α explodes."
            )
        SETTINGS["algorithm"].check(self.algorithm)
        depth = (
            self.kind.default_depth if self.depth is None else SETTINGS["depth"].named(self.depth)
        )
        object.__setattr__(self, "depth", depth)
        if self.loss is not None and self.loss not in self.kind.losses:
            known = ", ".join(self.kind.losses)
            choice = tr("Choose from {}.", known) if known else tr("It has only one.")
            raise InputError(
                sentences(tr("{} has no loss “{}”.", self.algorithm, self.loss), choice)
            )
        for name, each in SETTINGS.items():
            if (value := getattr(self, name)) is not None or getattr(Settings, name) is not None:
                each.check(value)
        if self.learner not in (learners := learners_of(self.kind)):
            message = Phrase("{} boosts only trees, not the learner “{}”.")
            if len(learners) > 1 or self.kind.family is Family.AVERAGING:
                message = Phrase("{} does not take the learner “{}”.")
            raise InputError(message, self.algorithm, self.learner)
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
    def has_trees(self) -> bool:
        """Whether its learners are trees, as given rules are too."""
        return self.learner in ("tree", "rules")

    @property
    def has_stumps(self) -> bool:
        """Whether each learner asks about one feature at most."""
        return self.learner == "rules" or (self.learner == "tree" and self.depth == 1)

    @property
    def switches(self) -> Options:
        """The two settings that switch sampling on, as far as the algorithm takes them."""
        return {
            name: getattr(self if self._takes(name, self.kind) else Settings, name)
            for name in ("resample", "subsample")
        }

    def applicable(self, regression: bool) -> set[str]:
        """The settings that have an effect. The others keep their values, for switching back."""
        kind = self.kind.for_task(regression)
        names = {name for name in SETTINGS if self._takes(name, kind)}
        if not regression:
            names.discard("loss")
        if "depth" in names:
            names.add("thresholds")
        if "pick" in names:
            names.add("rules")
        is_boosting = kind.family is not Family.AVERAGING
        return names | {"played"} if "criterion" in names and is_boosting else names

    def value(self, name: str) -> Any:
        """The value that a setting has, with None replaced by the algorithm's own."""
        own = {
            "learning_rate": self.rate,
            "criterion": self.criterion or self.kind.default_criterion(self.depth),
            "loss": self.loss or next(iter(self.kind.losses), None),
        }
        return own.get(name, getattr(self, name))

    def options(self, regression: bool) -> Options:
        """The values that training uses. A setting that has no effect gets its default."""
        applicable = self.applicable(regression)
        defaults = Settings(self.algorithm)
        return {
            name: (self if name in applicable else defaults).value(name)
            for name in (*SETTINGS, "rules")
        }

    def with_algorithm(self, name: str) -> "Settings":
        """Change the algorithm. To or from bagging, the depth goes back to its default."""
        kind = ALGORITHMS[name]
        learner = self.learner if self.learner in learners_of(kind) else "tree"
        depth = self.depth if kind.default_depth == self.kind.default_depth else kind.default_depth
        return replace(self, algorithm=name, learner=learner, loss=None, depth=depth)

    def with_played(self, number: int, stump: UserStump | None) -> "Settings":
        """Play `stump` as round `number`, or with None, leave that round to the algorithm."""
        played = {**dict(self.played), number: stump}
        return replace(self, played=tuple((n, s) for n in sorted(played) if (s := played[n])))

    def without_class(self, label: int) -> "Settings":
        kept = ((n, stump.without_class(label)) for n, stump in self.played)
        return replace(self, played=tuple((n, stump) for n, stump in kept if stump))

    def _takes(self, name: str, kind: type[Algorithm]) -> bool:
        applies = SETTINGS[name].applies
        return name in kind.own_settings if applies is None else applies(self, kind)


def suits(algorithm: str, dataset: Dataset) -> bool:
    """Whether the algorithm predicts what the dataset has: classes, or numbers."""
    kind = ALGORITHMS[algorithm]
    return kind.regresses if dataset.regression else kind.most_classes > 0

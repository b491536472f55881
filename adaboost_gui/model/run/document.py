"""Everything that the user can edit, as one value that undo can swap."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from adaboost_gui.language import tr
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import RandomShare
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.trainers import Options
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.settings import Settings, suits

MOST_RUNS = 4


@dataclass(frozen=True)
class Document:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)
    pinned: tuple[Settings, ...] = ()  # of other runs on the same points, for comparison
    test_draw: RandomShare = field(default=RandomShare(30))
    noise_draw: RandomShare = field(default=RandomShare(10))
    own_index: int = 0  # how many of the pinned runs stand before this one

    def __post_init__(self) -> None:
        if len(self.runs) > MOST_RUNS or not 0 <= self.own_index <= len(self.pinned):
            raise InputError("Up to {} runs can be compared.", MOST_RUNS)
        for settings in self.runs:
            if not suits(settings.algorithm, self.dataset):
                if self.dataset.regression:
                    raise InputError("{} predicts classes, not numbers.", settings.algorithm)
                raise InputError("{} predicts numbers, not classes.", settings.algorithm)
        given = len(self.settings.thresholds)
        features = self.dataset.dimensions
        if given not in (0, features):
            raise InputError(
                "Give one list of candidate thresholds for each feature: {}, not {}.",
                features,
                given,
            )
        for settings in self.runs:
            if not all(rule.fits(self.dataset.levels) for rule in settings.rules):
                raise InputError("A given rule does not fit the features.")
            named = zip(
                self.dataset.features, self.dataset.levels, settings.thresholds, strict=False
            )
            for name, levels, own in named:
                if levels and own is not None:
                    raise InputError("“{}” is a category, so it has no thresholds.", name)

    @classmethod
    def of(cls, dataset: Dataset) -> "Document":
        return cls(dataset, Settings.default_for(dataset))

    @property
    def obstacle(self) -> str:
        """Why it cannot be trained, if it cannot."""
        dataset = self.dataset
        settings = self.settings
        classes = len(dataset.trained_classes)
        if dataset.regression:
            return (
                "" if dataset.in_training.any() else tr("Training needs a point with some weight.")
            )
        if classes < 2:
            some = tr("only one") if classes else tr("none")
            return tr(
                "Training needs points of at least two classes, but there are points of {}.", some
            )
        if classes > settings.kind.most_classes:
            return tr("{} takes two classes, but there are {}.", settings.algorithm, classes)
        if settings.learner == "rules" and classes > 2:
            return tr("Given rules take two classes, but there are {}.", classes)
        if settings.learner == "rules" and not settings.rules:
            return tr("Give the rules, such as x < 2; x > 4.")
        return ""

    @cached_property
    def applicable(self) -> set[str]:
        return self.settings.applicable(self.dataset.regression)

    @property
    def kind(self) -> type[Algorithm]:
        return self.settings.kind.for_task(self.dataset.regression)

    @cached_property
    def options(self) -> Options:
        return self.settings.options(self.dataset.regression)

    @property
    def phases(self) -> tuple[Phase, ...]:
        """The parts of each round."""
        draw = [Phase.DRAW] if self.kind.draws_samples(self.settings.switches) else []
        return tuple(sorted({*self.kind.phases, *draw}))

    @property
    def runs(self) -> tuple[Settings, ...]:
        """This run and the pinned ones, as they stand side by side."""
        return *self.pinned[: self.own_index], self.settings, *self.pinned[self.own_index :]

    @property
    def most_rounds(self) -> int:
        return max(each.rounds for each in self.runs)

    def with_runs(self, runs: Sequence[Settings], own_index: int) -> "Document":
        """Compare those runs. The one at `own_index` is the document's own."""
        return replace(
            self,
            settings=runs[own_index],
            pinned=(*runs[:own_index], *runs[own_index + 1 :]),
            own_index=own_index,
        )

    def with_rounds(self, rounds: int) -> "Document":
        return replace(self, settings=replace(self.settings, rounds=rounds))

    def without_class(self, label: int) -> "Document":
        runs = [each.without_class(label) for each in self.runs]
        return replace(
            self.with_runs(runs, self.own_index), dataset=self.dataset.without_class(label)
        )

    def with_other_points(self, dataset: Dataset) -> "Document":
        """Replace the points, and drop the played stumps, which were answers to the old ones."""
        runs = [replace(each, played=()) for each in self.runs]
        return replace(self.with_runs(runs, self.own_index), dataset=dataset)

    def trains_like(self, other: "Document") -> bool:
        """Whether both give the same rounds, however many each asks for."""
        same_settings = replace(self.settings, rounds=1) == replace(other.settings, rounds=1)
        return self.dataset is other.dataset and same_settings

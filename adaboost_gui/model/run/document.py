"""Everything that the user can edit, as one value that undo can swap."""

from dataclasses import dataclass, field, replace

from adaboost_gui.language import tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import RandomShare
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.settings import Settings, suits


@dataclass(frozen=True)
class Document:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)
    pinned: Settings | None = None  # of a second run on the same points, for comparison
    test_draw: RandomShare = field(default=RandomShare(30))
    noise_draw: RandomShare = field(default=RandomShare(10))

    def __post_init__(self) -> None:
        for settings in filter(None, (self.settings, self.pinned)):
            if not suits(settings.algorithm, self.dataset):
                if self.dataset.regression:
                    raise InputError("{} predicts classes, not numbers.", settings.algorithm)
                raise InputError("{} predicts numbers, not classes.", settings.algorithm)
        given, features = len(self.settings.thresholds), self.dataset.dimensions
        if given not in (0, features):
            raise InputError(
                "Give one list of candidate thresholds for each feature: {}, not {}.",
                features,
                given,
            )
        for settings in filter(None, (self.settings, self.pinned)):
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
        dataset, settings = self.dataset, self.settings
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
        return ""

    @property
    def applicable(self) -> set[str]:
        return self.settings.applicable(self.dataset.regression)

    def with_rounds(self, rounds: int) -> "Document":
        return replace(self, settings=replace(self.settings, rounds=rounds))

    def without_class(self, label: int) -> "Document":
        pinned = self.pinned and self.pinned.without_class(label)
        dataset, settings = self.dataset.without_class(label), self.settings.without_class(label)
        return replace(self, dataset=dataset, settings=settings, pinned=pinned)

    def with_other_points(self, dataset: Dataset) -> "Document":
        """Replace the points, and drop the played stumps, which were answers to the old ones."""
        pinned = self.pinned and replace(self.pinned, played=())
        return replace(
            self, dataset=dataset, settings=replace(self.settings, played=()), pinned=pinned
        )

    def trains_like(self, other: "Document") -> bool:
        """Whether both give the same rounds, however many each asks for."""
        same_settings = replace(self.settings, rounds=1) == replace(other.settings, rounds=1)
        return self.dataset is other.dataset and same_settings

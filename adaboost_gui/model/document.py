"""Everything that the user can edit, as one value that undo can swap."""

from dataclasses import dataclass, field, replace

from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.sampling import Draw
from adaboost_gui.model.settings import Settings


@dataclass(frozen=True)
class Document:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)
    pinned: Settings | None = None  # of a second run on the same points, for comparison
    test_draw: Draw = field(default=Draw(30))
    noise_draw: Draw = field(default=Draw(10))

    def __post_init__(self) -> None:
        given, features = len(self.settings.thresholds), self.dataset.dimensions
        if given not in (0, features):
            raise InputError(
                f"Give one list of candidate thresholds for each feature: {features}, not {given}."
            )

    def with_rounds(self, rounds: int) -> "Document":
        return replace(self, settings=replace(self.settings, rounds=rounds))

    def without_class(self, label: int) -> "Document":
        pinned = self.pinned and self.pinned.without_class(label)
        dataset, settings = self.dataset.without_class(label), self.settings.without_class(label)
        return replace(self, dataset=dataset, settings=settings, pinned=pinned)

    def with_other_points(self, dataset: Dataset) -> "Document":
        """Played stumps were answers to the old points, so they go."""
        pinned = self.pinned and replace(self.pinned, played=())
        return replace(
            self, dataset=dataset, settings=replace(self.settings, played=()), pinned=pinned
        )

    def trains_like(self, other: "Document") -> bool:
        """Whether both give the same rounds, however many each asks for."""
        same_settings = replace(self.settings, rounds=1) == replace(other.settings, rounds=1)
        return self.dataset is other.dataset and same_settings

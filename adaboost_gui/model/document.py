"""Everything that the user can edit, as one value that undo can swap."""

from dataclasses import dataclass, field, replace

from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.settings import Settings


@dataclass(frozen=True)
class Document:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)
    pinned: Settings | None = None  # of a second run on the same points, for comparison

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
        return Document(
            self.dataset.without_class(label), self.settings.without_class(label), pinned
        )

    def trains_like(self, other: "Document") -> bool:
        """Whether both give the same rounds, however many each asks for."""
        same_settings = replace(self.settings, rounds=1) == replace(other.settings, rounds=1)
        return self.dataset is other.dataset and same_settings

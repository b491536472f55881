"""Everything that the user can edit, as one value that undo can swap."""

from dataclasses import dataclass, field, replace

from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.settings import Settings


@dataclass(frozen=True)
class Document:
    dataset: Dataset
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        given, features = len(self.settings.thresholds), self.dataset.dimensions
        if given not in (0, features):
            raise InputError(
                f"Give one list of candidate thresholds for each feature: {features}, not {given}."
            )

    def with_rounds(self, rounds: int) -> "Document":
        return replace(self, settings=replace(self.settings, rounds=rounds))

    def trains_like(self, other: "Document") -> bool:
        """Whether both give the same rounds, however many each asks for."""
        return self.with_rounds(1) == other.with_rounds(1)

"""Where the open document came from, and whether it has been saved."""

from dataclasses import dataclass
from pathlib import Path

from adaboost_gui.model.run.document import Document


@dataclass(eq=False)
class Origin:
    """Where a document came from. It is swapped along with it, so Save never hits another file."""

    saved: Document | None  # as it can be had again, if it can
    path: Path | None = None  # of its project file
    source: Path | None = None  # the table that it was imported from
    test_source: Path | None = None  # and the one that its test points were
    seen: int | None = None  # when that file had last been written, as far as this window knows

    def lacks(self, document: Document) -> bool:
        """Whether closing would lose work. Trying settings on an example is not work."""
        saved = self.saved
        if self.path is not None:
            return document != saved
        if saved is None or saved.dataset is not document.dataset:
            return len(document.dataset) > 0
        return not set(document.settings.played) <= set(saved.settings.played)

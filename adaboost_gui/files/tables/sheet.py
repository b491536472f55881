"""A file's rows as text, before anything is known of the table in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.errors import InputError

MAX_ROWS = 2_000_000
MAX_COLUMNS = 2000
MAX_CELLS = 20_000_000

Row = Sequence[str]


class Note(str):
    """What the user should know of how a file was read."""

    option: str  # of the command line, if the reading was a guess that it overrules

    def __new__(cls, text: str, option: str = "") -> Self:
        note = super().__new__(cls, text)
        note.option = option
        return note

    def with_option(self) -> str:
        """The note as the command line gives it."""
        return sentences(self, tr("Change that with {}.", self.option) if self.option else "")


class Overrides(NamedTuple):
    """What the user says of a file, where the reader would otherwise guess."""

    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    sideways: bool | None = None


NO_OVERRIDES = Overrides()
SEPARATORS = {
    "comma": (",", Phrase("Comma")),
    "semicolon": (";", Phrase("Semicolon")),
    "tab": ("\t", Phrase("Tab")),
    "space": (" ", Phrase("Spaces")),
    "bar": ("|", Phrase("Bar")),
}


@dataclass(frozen=True)
class Sheet:
    name: str  # for messages
    rows: Sequence[Row]
    lines: Sequence[int]  # each row's place in the file
    separator: str = ""
    tab: str = ""  # its name in a workbook
    problem: str = ""  # why it cannot be read; a workbook's other sheets still can
    encoding: str = ""  # of a text file
    notes: tuple[Note, ...] = ()
    # What the format itself declares, as ARFF does.
    header: tuple[str, ...] | None = None
    declared: tuple[frozenset[str], ...] = ()  # for each column: continuous, discrete, class
    levels: frozenset[str] = frozenset()  # of all its categories
    weights: Mapping[int, str] = field(default_factory=dict)  # by line

    def ragged(self, line: int, found: int, wanted: int) -> InputError:
        values = counted(found, "value")
        return InputError(
            "{}, line {}: {}, where the table has {}.", self.name, line, values, wanted
        )


def check_size(name: str, lines: int = 0, cells: int = 0, columns: int = 0) -> None:
    if columns > MAX_COLUMNS:
        raise InputError("{} has {:,} columns, and the limit is {:,}.", name, columns, MAX_COLUMNS)
    if lines > MAX_ROWS + 100:  # with room for a title and a header
        raise InputError("{} has {:,} lines, and the limit is {:,} rows.", name, lines, MAX_ROWS)
    if cells > MAX_CELLS:
        raise InputError("{} has over {:,} cells, and the limit is {:,}.", name, cells, MAX_CELLS)

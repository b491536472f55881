"""Named columns of text, and the numbers in them."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.language import listed, shortened, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.spelling import as_printed
from adaboost_gui.model.data.table_layout import TableLayout
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import sample_of
from adaboost_gui.model.reading.names import names_like_gaps
from adaboost_gui.model.reading.numbers import Unreadable, decimal_marks, numbers_in


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    header: tuple[str, ...] | None
    columns: Sequence[Sequence[str]]
    lines: Sequence[int]  # each row's line in the file; if sideways, each column's
    sideways: bool = False
    separator: str = ""
    notes: tuple[Note, ...] = ()  # how it was read, where that is not obvious
    declared: tuple[frozenset[str], ...] = ()  # what the file says of each column's type
    weights: Sequence[str] | None = None  # of the rows, where the format has them
    declared_levels: frozenset[str] = frozenset()
    unit_rows: int = 0  # under the header
    tab: str = ""
    encoding: str = ""
    usual_mark: str = ""  # the decimal mark, where its own numbers leave that open

    @property
    def width(self) -> int:
        return len(self.columns)

    def __len__(self) -> int:
        return len(self.columns[0])

    def title(self, column: int) -> str:
        """A column as the user would name it."""
        return shortened(self.header[column] if self.header else "") or str(column + 1)

    def name_of(self, column: int) -> str:
        """Its title, where a bare number would not be taken for a column's."""
        return (
            self.title(column)
            if self.header and self.header[column]
            else tr("column {}", column + 1)
        )

    def titles(self, columns: Sequence[int] | None = None) -> str:
        return listed(list(map(self.title, range(self.width) if columns is None else columns)))

    def find(self, wanted: str) -> int:
        """The column with this header name, else with this number counted from 1."""
        header = self._printed_header
        wanted = as_printed(wanted)
        found = [j for j, name in enumerate(header) if name == wanted]
        found = found or [j for j, name in enumerate(header) if name.lower() == wanted.lower()]
        if len(found) > 1:
            raise InputError(
                "{} has more than one column “{}”. Give its number instead.", self.name, wanted
            )
        if found:
            return found[0]
        if wanted.isdecimal() and 1 <= int(wanted) <= self.width:
            return int(wanted) - 1
        raise InputError(
            "{} has no column “{}”. Its columns are {}.", self.name, wanted, self.titles()
        )

    def location(self, row: int) -> str:
        return tr("entry {}", row + 1) if self.sideways else tr("line {}", self.lines[row])

    def numbers(self, columns: Sequence[int]) -> Floats:
        """Read those columns as an array (rows, columns), with NaN where a value is missing."""
        return np.column_stack([self._numbers(column) for column in columns])

    @cached_property
    def _printed_header(self) -> list[str]:
        return list(map(as_printed, self.header or ()))

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that its numbers show."""
        found = decimal_marks({cell for column in self.columns for cell in sample_of(column)})
        return found or set(self.usual_mark)

    @cached_property
    def kept(self) -> frozenset[str]:
        """The names in it that only look like gaps."""
        return self.declared_levels or names_like_gaps(self.columns)

    def _numbers(self, column: int) -> Floats:
        try:
            return numbers_in(self.columns[column], self.marks, self.separator)
        except Unreadable as error:
            raise self.unreadable(column, error) from None

    def unreadable(self, column: int, error: Unreadable) -> InputError:
        row = self.columns[column].index(error.cell)
        where = tr("{}, column {}", self.location(row), self.title(column))
        if self.sideways:
            where = tr("line {}, {}", self.lines[column], self.location(row))
        return InputError("{}, {}: {}", self.name, where, tr(error.cause, shortened(error.cell)))

    def layout(self, features: Sequence[int], label: int) -> TableLayout:
        """The record of how it was read, with those columns chosen."""
        decimal = "".join(self.marks) if len(self.marks) == 1 else ""
        return TableLayout(
            self.width,
            tuple(features),
            label,
            self.header,
            self.unit_rows,
            self.sideways,
            self.tab,
            self.encoding,
            self.separator,
            decimal,
        )


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Number any name that comes again, as pandas does: a, a.1, a.2."""
    taken: dict[str, None] = {}
    for name in names:
        numbered = (f"{name}.{number}" for number in itertools.count(1))
        taken[next(each for each in itertools.chain([name], numbered) if each not in taken)] = None
    return tuple(taken)

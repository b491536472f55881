"""Named columns of text, and the numbers in them."""

import itertools
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from adaboost_gui.explain.formatting.numbers import listed, shortened
from adaboost_gui.explain.formatting.numerals import CURRENCY, readings
from adaboost_gui.files.tables.cells import UNCALCULATED, as_printed, decimal_marks, lacks_number
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import batches, tracked

SAMPLE = 300  # cells of a column that are enough to tell what it holds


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

    def place(self, row: int) -> str:
        return tr("entry {}", row + 1) if self.sideways else tr("line {}", self.lines[row])

    def numbers(self, columns: Sequence[int]) -> Floats:
        """Read those columns as an array (rows, columns), with NaN where a value is missing."""
        return np.column_stack([self._numbers(column) for column in columns])

    @cached_property
    def _printed_header(self) -> list[str]:
        return list(map(as_printed, self.header or ()))

    @cached_property
    def _marks(self) -> set[str]:
        return decimal_marks({cell for column in self.columns for cell in sample_of(column)})

    def _numbers(self, column: int) -> Floats:
        cells = self.columns[column]
        joined = "".join(cells)
        comma = "," in self._marks
        doubtful = self._could_be_thousands(cells)
        if (
            "_" not in joined
            and not doubtful
            and not (comma and ("." in joined or "." in self._marks))
        ):
            with suppress(ValueError):  # plain numbers, as most are, read many times faster
                parts = (_plain_numbers(each, comma) for each in batches(cells, Phrase("Reading")))
                values = np.concatenate([np.empty(0), *parts])
                if not np.isinf(values).any():
                    return values
        spellings = tracked(dict.fromkeys(cells), Phrase("Reading"))
        found = {cell: readings(cell) for cell in spellings if not lacks_number(cell)}
        if len(signs := {sign for cell in found for sign in CURRENCY.findall(cell)}) > 1:
            mixed = ", ".join(sorted(signs))
            title = self.title(column)
            raise InputError("{}, column {} mixes currencies: {}.", self.name, title, mixed)
        own_marks = {mark for each in found.values() if len(each) == 1 for mark in each}
        marks = own_marks or self._marks
        numbers = {}
        for cell, options in tracked(found.items(), Phrase("Reading"), len(found)):
            if len(set(options.values())) > 1:
                # With nothing to go by, 1.250 is a decimal, and so is 1,250 among semicolons.
                usual = {"."} if "." in cell else {","} if self.separator == ";" else set(options)
                settled = marks or (set(options) if doubtful else usual)
                if "." in cell and self.separator in ("", ","):  # as a workbook's own numbers are
                    settled = usual
                options = {mark: options[mark] for mark in settled}
            if len(set(options.values())) != 1:
                raise self.unreadable(column, cell, ambiguous=bool(options))
            numbers[cell] = next(iter(options.values()))
        return np.array([numbers.get(cell, math.nan) for cell in cells])

    def _could_be_thousands(self, cells: Sequence[str]) -> bool:
        """Among 950 and 1.200, or between semicolons 1.200 and 2.500, a point may group digits."""
        if self._marks or self.separator not in (";", "\t"):
            return False
        dotted = [cell for cell in sample_of(cells) if "." in cell]
        hundreds = any(len(cell) == 3 and cell.isdecimal() for cell in sample_of(cells))
        round_sums = self.separator == ";" and all(cell.endswith("0") for cell in dotted)
        return bool(dotted) and (hundreds or round_sums)

    def unreadable(self, column: int, cell: str, ambiguous: bool = False) -> InputError:
        row = self.columns[column].index(cell)
        cause = tr("“{}” is not a finite number.", shortened(cell))
        if cell == UNCALCULATED:
            cause = tr("a formula with no stored value. Open the workbook and save it again.")
        if ambiguous:
            cause = tr(
                "“{}” could be thousands or a decimal. Drop the mark, or add a decimal place.",
                shortened(cell),
            )
        where = tr("{}, column {}", self.place(row), self.title(column))
        if self.sideways:
            where = tr("line {}, {}", self.lines[column], self.place(row))
        return InputError("{}, {}: {}", self.name, where, cause)


def _plain_numbers(cells: Sequence[str], comma: bool) -> Floats:
    numbers: Iterable[float]
    cells = [cell.replace(",", ".") for cell in cells] if comma else cells
    try:  # several times as fast, for numbers that are written as in JSON
        numbers = msgspec.convert(cells, list[float], strict=False)
    except msgspec.ValidationError:
        numbers = (float(cell or "nan") for cell in cells)
    return np.fromiter(numbers, np.float64, len(cells))


def sample_of(cells: Sequence[str]) -> Sequence[str]:
    return cells[:: 1 + len(cells) // SAMPLE]


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Number any name that comes again, as pandas does: a, a.1, a.2."""
    taken: dict[str, None] = {}
    for name in names:
        numbered = (f"{name}.{number}" for number in itertools.count(1))
        taken[next(each for each in itertools.chain([name], numbered) if each not in taken)] = None
    return tuple(taken)

"""A CSV file as named columns of text."""

import csv
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.errors import InputError

_MISSING_NUMBER = {"", "?", "na", "n/a", "nan", "null"}


@dataclass(frozen=True)
class Table:
    name: str
    header: tuple[str, ...] | None
    rows: list[list[str]]
    lines: list[int]  # each row's line in the file, for messages

    @property
    def width(self) -> int:
        return len(self.header or self.rows[0])

    def title(self, column: int) -> str:
        """A column as the user would name it."""
        return (self.header and self.header[column]) or str(column + 1)

    def titles(self, columns: Sequence[int] | None = None) -> str:
        return ", ".join(map(self.title, range(self.width) if columns is None else columns))

    def find(self, wanted: str) -> int:
        """The column with this header name, else with this number counted from 1."""
        if self.header and wanted in self.header:
            if self.header.count(wanted) > 1:
                raise InputError(
                    f"{self.name} has more than one column “{wanted}”. Give its number instead."
                )
            return self.header.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= self.width:
            return int(wanted) - 1
        raise InputError(f"{self.name} has no column “{wanted}”. Its columns are {self.titles()}.")

    def numbers(self, columns: Sequence[int]) -> Floats:
        """Shaped (rows, columns), with NaN where a value is missing."""
        values = np.empty((len(self.rows), len(columns)))
        for j, column in enumerate(columns):
            values[:, j] = [self._number(row, column) for row in range(len(self.rows))]
        return values

    def _number(self, row: int, column: int) -> float:
        cell = self.rows[row][column]
        if cell.lower() in _MISSING_NUMBER:
            return math.nan
        value = _as_number(cell)
        if value is None:
            raise InputError(
                f"{self.name}, line {self.lines[row]}, column {self.title(column)}: "
                f"“{cell}” is not a finite number."
            )
        return value


def read_table(path: Path) -> Table:
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as “CSV UTF-8”.") from error
    return parse_table(text, path.name)


def parse_table(text: str, name: str) -> Table:
    reader = csv.reader(io.StringIO(text.rstrip(), newline=""), strict=True, skipinitialspace=True)
    rows: list[list[str]] = []
    lines: list[int] = []
    try:
        for record in reader:
            row = [cell.strip() for cell in record]
            if row in ([], [""]):
                if not rows or len(rows[0]) > 1:
                    continue
                row = [""]  # with a single column, this is how a missing value is saved
            if rows and len(row) != len(rows[0]):
                raise InputError(
                    f"{name}, line {reader.line_num}: {len(row)} comma-separated value(s), "
                    f"but line {lines[0]} has {len(rows[0])}."
                )
            rows.append(row)
            lines.append(reader.line_num)
    except csv.Error as error:
        raise InputError(f"{name}, line {reader.line_num}: not valid CSV ({error}).") from error
    if not rows:
        raise InputError(f"{name} is empty.")
    if _starts_with_header(rows):
        return Table(name, tuple(rows[0]), rows[1:], lines[1:])
    return Table(name, None, rows, lines)


def _starts_with_header(rows: list[list[str]]) -> bool:
    """A header is all words, or has a word above a column of numbers."""

    def is_word(cell: str) -> bool:
        return cell.lower() not in _MISSING_NUMBER and _as_number(cell) is None

    words = [j for j, cell in enumerate(rows[0]) if is_word(cell)]
    if len(words) == len(rows[0]):
        return True
    return any(not any(is_word(row[j]) for row in rows[1:]) for j in words)


def _as_number(cell: str) -> float | None:
    try:
        value = float(cell.replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) and "_" not in cell else None

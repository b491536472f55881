"""Reads a column of text as numbers."""

import math
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress

import msgspec
import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.reading.cells import UNCALCULATED, lacks_number, sample_of
from adaboost_gui.model.reading.numerals import CURRENCY, readings
from adaboost_gui.progress import batches, tracked


class Unreadable(Exception):
    """A cell is no number. Whoever catches this says where the cell is."""

    def __init__(self, cell: str, cause: str = "") -> None:
        self.cell = cell
        self.cause = cause or Phrase("“{}” is not a finite number.")  # with a blank for the cell
        if cell == UNCALCULATED:
            self.cause = Phrase(
                "a formula with no stored value. Open the workbook and save it again."
            )


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The marks that some of these cells can only be read with."""
    return {mark for found in map(readings, cells) if len(found) == 1 for mark in found}


def numbers_in(cells: Sequence[str], marks: Set[str] = frozenset(), separator: str = "") -> Floats:
    """The cells' numbers, with NaN for a gap.

    Args:
        cells: One column.
        marks: The decimal marks of the table's other numbers, which settle one such as 1,250.
        separator: What parts the cells of a text file.
    """
    joined = "".join(cells)
    comma = "," in marks
    doubtful = not marks and _could_be_thousands(cells, separator)
    if "_" not in joined and not doubtful and not (comma and ("." in joined or "." in marks)):
        with suppress(ValueError):  # plain numbers, as most are, read many times faster
            parts = (_plain_numbers(each, comma) for each in batches(cells, Phrase("Reading")))
            values = np.concatenate([np.empty(0), *parts])
            if not np.isinf(values).any():
                return values
    spellings = tracked(dict.fromkeys(cells), Phrase("Reading"))
    found = {cell: readings(cell) for cell in spellings if not lacks_number(cell)}
    currencies = {sign: cell for cell in found for sign in CURRENCY.findall(cell)}
    if len(currencies) > 1:
        raise Unreadable(
            [*currencies.values()][1], Phrase("with “{}”, the column mixes currencies.")
        )
    marks = {mark for each in found.values() if len(each) == 1 for mark in each} or marks
    numbers = {}
    for cell, options in tracked(found.items(), Phrase("Reading"), len(found)):
        if not options:
            raise Unreadable(cell)
        if len(set(options.values())) > 1:
            # With nothing to go by, 1.250 is a decimal, and so is 1,250 among semicolons.
            usual = {"."} if "." in cell else {","} if separator == ";" else set(options)
            settled = marks or (set(options) if doubtful else usual)
            if "." in cell and separator in ("", ","):  # as a workbook's own numbers are
                settled = usual
            options = {mark: options[mark] for mark in settled}
        if len(set(options.values())) > 1:
            cause = Phrase(
                "“{}” could be thousands or a decimal. Drop the mark, or add a decimal place."
            )
            raise Unreadable(cell, cause)
        numbers[cell] = next(iter(options.values()))
    return np.array([numbers.get(cell, math.nan) for cell in cells])


def _could_be_thousands(cells: Sequence[str], separator: str) -> bool:
    """Among 950 and 1.200, or between semicolons 1.200 and 2.500, a point may group digits."""
    if separator not in (";", "\t"):
        return False
    dotted = [cell for cell in sample_of(cells) if "." in cell]
    hundreds = any(len(cell) == 3 and cell.isdecimal() for cell in sample_of(cells))
    round_sums = separator == ";" and all(cell.endswith("0") for cell in dotted)
    return bool(dotted) and (hundreds or round_sums)


def _plain_numbers(cells: Sequence[str], comma: bool) -> Floats:
    numbers: Iterable[float]
    cells = [cell.replace(",", ".") for cell in cells] if comma else cells
    try:  # several times as fast, for numbers that are written as in JSON
        numbers = msgspec.convert(cells, list[float], strict=False)
    except msgspec.ValidationError:
        numbers = (float(cell or "nan") for cell in cells)
    return np.fromiter(numbers, np.float64, len(cells))

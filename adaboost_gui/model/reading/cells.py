"""What one cell of a table means."""

import re
from collections.abc import Sequence, Set

from adaboost_gui.model.data.spelling import MISSING, label_value
from adaboost_gui.model.reading.numerals import PLAIN_NUMBER, readings

# Stands for a workbook's formula that has no stored value.
UNCALCULATED = "#FORMULA"
SAMPLE = 300  # cells of a column that are enough to tell what it holds

# What a spreadsheet would run as a formula, or the reader would take for a gap or for quoted.
_RISKY = re.compile(r"'*([=@]|[-+].|\?$)|'.*'$", re.DOTALL)


def is_missing(cell: str) -> bool:
    return MISSING.fullmatch(cell) is not None


def gaps_among(spellings: Set[str], kept: Set[str] = frozenset()) -> set[str]:
    """Those of a column's cells that are gaps. The `kept` ones only look like it."""
    gaps = {cell for cell in spellings if is_missing(cell) and cell not in kept}
    others = spellings - gaps
    # Among codes such as EU and AS, NA is North America.
    if "NA" in gaps and others and all(re.fullmatch("[A-Z]{2}", cell) for cell in others):
        gaps.remove("NA")
    return gaps


def lacks_number(cell: str) -> bool:
    """Whether a cell is missing where a number is due. A dash or "none" can be a class."""
    return is_missing(cell) or is_missing(cell.upper().strip("-–—−.")) or cell.lower() == "none"


def is_number(cell: str) -> bool:
    return bool(PLAIN_NUMBER.fullmatch(cell) or readings(cell))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not lacks_number(cell)


def sample_of(cells: Sequence[str]) -> Sequence[str]:
    return cells[:: 1 + len(cells) // SAMPLE]


def guarded(text: str) -> str:
    """Text for a CSV file, where a leading apostrophe makes a spreadsheet keep it as text."""
    return f"'{text}" if _RISKY.match(text) and label_value(text) is None else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell[1:]) else cell

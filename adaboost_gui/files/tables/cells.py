"""What one cell of a table means."""

import re
import unicodedata
from collections.abc import Iterable

from adaboost_gui.explain.formatting.numerals import PLAIN_NUMBER, readings
from adaboost_gui.model.data.labels import label_value

# Stands for a workbook's formula that has no stored value.
UNCALCULATED = "#FORMULA"

_MISSING = re.compile(
    r"|\?|NA|N/A|n/a|NaN|nan|NAN|NULL|<NA>"
    r"|#[¡¿]?[A-ZÜ/0]+[!?]|#N/?[ADV]|Err:\d{3}"  # a spreadsheet's errors, such as #DIV/0!
)
# What a spreadsheet would run as a formula, or the reader would take for a missing value.
_RISKY = re.compile(r"'*([=@]|[-+].|\?$)", re.DOTALL)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell) is not None


def lacks_number(cell: str) -> bool:
    """Whether a cell is missing where a number is due. A dash or "none" can be a class."""
    return is_missing(cell) or is_missing(cell.upper().strip("-–—−.")) or cell.lower() == "none"


def is_number(cell: str) -> bool:
    return bool(PLAIN_NUMBER.fullmatch(cell) or readings(cell))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not lacks_number(cell)


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The marks that some of these cells can only be read with."""
    return {mark for found in map(readings, cells) if len(found) == 1 for mark in found}


def as_printed(cell: str) -> str:
    """One spelling for all the texts that look alike, such as the two encodings of é."""
    return " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split())


def guarded(text: str) -> str:
    """Text for a CSV file, where a leading apostrophe makes a spreadsheet keep it as text."""
    return f"'{text}" if _RISKY.match(text) and label_value(text) is None else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell

"""What one cell of a table means."""

import math
import re
import unicodedata
from collections.abc import Iterable

from adaboost_gui.model.labels import label_value

_MISSING = {"", "?", "na", "n/a", "#n/a", "nan", "null", "none", "<na>"}
_DASHES = {"-", "–", "—", "−", "--", "."}  # missing where a number is due, but fine as labels
_MINUS = str.maketrans("−–", "--")
_GROUPED = re.compile(r"[-+]?\d{1,3}([ '’]\d{3})+([.,]\d+)?")
_FORMS = {
    mark: re.compile(
        rf"[-+]?([1-9]\d{{0,2}}([{group}]\d{{3}})+([{mark}]\d*)?|\d+([{mark}]\d*)?|[{mark}]\d+)"
        r"([eE][-+]?\d{1,4})?",
        re.ASCII,
    )
    for mark, group in (".,", ",.")
}
# What a spreadsheet would run as a formula, or the reader would take for a missing value.
_RISKY = re.compile(r"'*([=@]|[-+].|\?$)", re.DOTALL)


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def lacks_number(cell: str) -> bool:
    return is_missing(cell) or cell in _DASHES


def readings(cell: str) -> dict[str, float]:
    """The finite number that the cell spells under each decimal mark: 1,250 has two readings."""
    text = unicodedata.normalize("NFKC", cell).translate(_MINUS)
    text, percent = text.removesuffix("%").rstrip(), text.endswith("%")
    if _GROUPED.fullmatch(text):
        text = re.sub("[ '’]", "", text)
    values = {}
    for mark, group in (".,", ",."):
        if _FORMS[mark].fullmatch(text):
            digits, _, power = text.lower().replace(group, "").replace(mark, ".").partition("e")
            # Shifting the exponent gives the float of 0.123, which 12.3 / 100 may not be.
            value = float(f"{digits}e{int(power or 0) - 2 * percent}")
            if math.isfinite(value):
                values[mark] = value
    return values


def is_number(cell: str) -> bool:
    return bool(readings(cell))


def is_word(cell: str) -> bool:
    return not lacks_number(cell) and not is_number(cell)


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The marks that some of these cells can only be read with."""
    return {mark for found in map(readings, cells) if len(found) == 1 for mark in found}


def guarded(text: str) -> str:
    """For a CSV file. A leading apostrophe makes a spreadsheet keep the cell as text."""
    return f"'{text}" if _RISKY.match(text) and label_value(text) is None else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell

"""Finds the level or the class that a value stands for, however it is spelt.

An exported Python model holds a copy of this file, so it uses only the standard library.
"""

import re
import struct
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal, InvalidOperation

GAP = ""  # the level of a missing value
MISSING = re.compile(
    r"|\?|NA|N/A|n/a|NaN|nan|NAN|NULL|<NA>"
    r"|#[¡¿]?[A-ZÜ/0]+[!?]|#N/?[ADV]|Err:\d{3}"  # a spreadsheet's errors, such as #DIV/0!
)
TRUTHS = {"false": 0, "true": 1}
_LOST_IN_PANDAS = ("None", "null", "NA", "N/A", "n/a", "NULL")  # read_csv makes NaN of these
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def text_of(value: object) -> str:
    """A value as a table's cell would hold it."""
    if isinstance(value, str):
        return str(value)  # and not a subclass, such as NumPy's
    text = str(value)
    if text in ("None", "nan", "<NA>", "NaT"):
        return GAP
    if moment := re.fullmatch(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(\.0+)?", text):
        return f"{moment[1]} {moment[2]}"  # NumPy's date, as Python and pandas print it
    return _without_noise(text).removesuffix(".0")


def _without_noise(text: str) -> str:
    """0.10000000149011612 is the 32-bit float 0.1, written with too many digits."""
    if not re.fullmatch(r"-?\d+\.\d{8,}(e-\d+)?", text):
        return text
    short = f"{float(text):.7g}"
    return short if struct.unpack("f", struct.pack("f", float(short)))[0] == float(text) else text


def as_printed(text: str) -> str:
    """One spelling for all the texts that look alike, such as the two encodings of é."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def label_value(name: str) -> Decimal | None:
    """The number that a name spells, if it spells one."""
    if "_" in name:  # Decimal would read 1_2 as twelve.
        return None
    try:
        value = Decimal(name.replace("−", "-"))
    except InvalidOperation:
        return None
    return value if value.is_finite() else None


def _as_value(text: str) -> object:
    value = label_value(text)
    return as_printed(text) if value is None else value


def _as_meant(text: str) -> object:
    """TRUE is True, and 1 too. Quotation marks and a full stop are no part of a name."""
    text = _without_noise(as_printed(text))
    if text in _LOST_IN_PANDAS:
        return GAP
    text = text.removesuffix(".").strip("'") or text
    return TRUTHS.get(text.lower(), _as_value(text))


def finder(names: Sequence[str], loose: bool = True) -> Callable[[object], int | None]:
    """A function that gives the index of the name that a value spells, or None.

    The closest spelling wins. 1, +1 and 1.0 are alike. If `loose`, so are "low" and "low.".
    """
    forms: list[Callable[[str], object]] = [str, as_printed, _as_value]
    forms += [_as_meant] if loose else []
    indices: list[dict[object, int | None]] = [{} for _ in forms]
    for form, known in zip(forms, indices, strict=True):
        for index, key in enumerate(map(form, names)):
            known[key] = None if key in known else index  # two names alike tell nothing

    def find(value: object) -> int | None:
        text = text_of(value)
        # A gap that is text is just a gap. None or NaN may be a word that pandas has lost.
        if isinstance(value, str) and MISSING.fullmatch(printed := as_printed(text)):
            return indices[0].get(printed, indices[0].get(GAP) if loose else None)
        found = (known.get(form(text)) for form, known in zip(forms, indices, strict=True))
        return next((index for index in found if index is not None), None)

    return find

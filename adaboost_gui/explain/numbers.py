"""How numbers are written for people, and read from them."""

import math
import re
from fractions import Fraction

import numpy as np

from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.exact import as_typed

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_COUNTS = {
    "class": (Phrase("{:,} class"), Phrase("{:,} classes")),
    "flipped point": (Phrase("{:,} flipped point"), Phrase("{:,} flipped points")),
    "line": (Phrase("{:,} line"), Phrase("{:,} lines")),
    "mistake": (Phrase("{:,} mistake"), Phrase("{:,} mistakes")),
    "other": (Phrase("{:,} other"), Phrase("{:,} others")),
    "point": (Phrase("{:,} point"), Phrase("{:,} points")),
    "row": (Phrase("{:,} row"), Phrase("{:,} rows")),
    "stump": (Phrase("{:,} stump"), Phrase("{:,} stumps")),
    "test point": (Phrase("{:,} test point"), Phrase("{:,} test points")),
    "value": (Phrase("{:,} value"), Phrase("{:,} values")),
}


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def counted(count: int, noun: str) -> str:
    one, several = _COUNTS[noun]
    return tr(one if count == 1 else several, count)


def with_minus_sign(number: str) -> str:
    return "−" + number[1:] if number.startswith("-") else number


def decimal(value: float, places: int = 4) -> str:
    """Fixed places, except that a tiny value never passes for 0."""
    if math.isinf(value):
        return "∞"
    if value != 0 and not 10.0 ** (1 - places) <= abs(value) < 1e6:
        return with_minus_sign(f"{value:.{places // 2}e}")
    # A pencil rounds 0.03125 up. The nudge stops round-half-even and float dust from differing.
    return with_minus_sign(f"{value * (1 + 1e-13) + 0.0:.{places}f}")


def signed(value: float, places: int = 4, plus: bool = False) -> str:
    sign = "−" if value < 0 else "+" if plus and value > 0 else ""
    return sign + decimal(abs(value), places)


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value) + 0.0).removesuffix(".0")


def threshold_text(threshold: float, values: Floats) -> str:
    """The threshold as a pencil would write it, yet splitting the sorted `values` the same way."""
    side = np.searchsorted(values, threshold, side="right")
    is_short = float(f"{threshold:.12g}") == float(f"{threshold:.15g}")
    for digits in range(12 if is_short else 5, 17):
        rounded = float(f"{threshold:.{digits}g}")
        if np.searchsorted(values, rounded, side="right") == side:
            return exact(rounded)
    return exact(threshold)


def shortest(value: float) -> str:
    """Like `exact`, but 1/6 stays 1/6."""
    text = exact(value)
    return min(text, str(as_typed(float(value))), key=len) if len(text) > 12 else text


def parse_number(text: str) -> float:
    """A typed number: 2.5, 2,5, −1e3 or a fraction such as 1/6."""
    plain = text.strip().replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", plain):
        raise InputError(
            tr("“{}” could be thousands or a decimal. Leave out the comma.", text.strip())
        )
    try:
        value = float(Fraction(plain) if "/" in plain else plain.replace(",", "."))
    except (ValueError, ZeroDivisionError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError(tr("“{}” is not a number. Write it like 2.5, −3 or 1/6.", text.strip()))
    return value


def listed_words(text: str) -> list[str]:
    """A comma between digits is a decimal comma if something else separates them: 2,5; 8,5."""
    words = re.sub(r"[;，、]|(?<!\d),|,(?!\d)", " ", text).split()  # noqa: RUF001
    # In "1,1,-1" and in "-1,2" the comma before a minus sign separates, and so do the rest.
    if "." in text or not re.search(r"[;\s，、]", text.strip()):  # noqa: RUF001
        words = [part for word in words for part in word.split(",")]
    return words


def parse_numbers(text: str) -> tuple[float, ...] | None:
    """A typed list; None if it is empty."""
    return tuple(map(parse_number, listed_words(text))) or None

"""How numbers are written for people, and read from them."""

import math
from collections.abc import Sequence

import numpy as np

from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.run.exact import as_typed

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# A pencil rounds 0.12345 up, whatever round-half-even or rounding error would do.
_NUDGE = 1 + 1e-13
_COUNTS = {
    "student": (Phrase("{:,} student"), Phrase("{:,} students")),
    "class": (Phrase("{:,} class"), Phrase("{:,} classes")),
    "feature": (Phrase("{:,} feature"), Phrase("{:,} features")),
    "flipped point": (Phrase("{:,} flipped point"), Phrase("{:,} flipped points")),
    "line": (Phrase("{:,} line"), Phrase("{:,} lines")),
    "mistake": (Phrase("{:,} mistake"), Phrase("{:,} mistakes")),
    "other": (Phrase("{:,} other"), Phrase("{:,} others")),
    "point": (Phrase("{:,} point"), Phrase("{:,} points")),
    "round": (Phrase("{:,} round"), Phrase("{:,} rounds")),
    "row": (Phrase("{:,} row"), Phrase("{:,} rows")),
    "split": (Phrase("{:,} split"), Phrase("{:,} splits")),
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


def decimal(value: float) -> str:
    """Write a number by the one rule that the window and all its exports follow.

    It has four decimals, or four significant digits if that is more, since a pencil could not
    follow 124 × 0.0027. A number that is exact with fewer stops there: 6.5, but 0.7520.
    """
    size = abs(value)
    if not 1e-4 <= size < 1e6:
        return fixed(value, 6) if size else "0"
    text = _rounded(value, max(4, 3 - math.floor(math.log10(size * _NUDGE))))
    is_exact = abs(float(text) - value) <= 1e-11 * size
    return with_minus_sign(text.rstrip("0").removesuffix(".") if is_exact else text)


def fixed(value: float, places: int) -> str:
    """Write a number to fixed places, as a terminal's columns need. No tiny one passes for 0."""
    if not math.isfinite(value):
        return "∞" if math.isinf(value) else "–"
    if 1e6 <= abs(value) < 1e12:  # four digits would make neighbouring prices look the same
        return with_minus_sign(f"{value:.0f}")
    if value != 0 and not 10.0 ** -min(places - 1, 4) <= abs(value) < 1e6:
        return with_minus_sign(f"{value:.{places // 2}e}")
    return with_minus_sign(_rounded(value, places))


def _rounded(value: float, places: int) -> str:
    return f"{value * _NUDGE + 0.0:.{places}f}"


def signed(value: float, plus: bool = False) -> str:
    sign = "−" if value < 0 else "+" if plus and value > 0 else ""
    return sign + decimal(abs(value))


def short(value: float) -> str:
    """Write a difference as `signed` does, but with rounding error as 0."""
    return signed(0.0 if abs(value) < 1e-12 else value)


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value) + 0.0).removesuffix(".0")


def spread_texts(values: Sequence[float]) -> list[str]:
    """Write values that mark out a range, with three digits and as many more as tell them apart."""
    size = max(map(abs, values))
    spread = max(values) / 2 - min(values) / 2
    if not spread > 0:
        return [with_minus_sign(exact(value)) for value in values]
    places = 1 - math.floor(math.log10(spread))
    digits = min(max(3, places + math.floor(math.log10(size)) + 1), 17)
    return [with_minus_sign(exact(float(f"{value:.{digits}g}"))) for value in values]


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
    """Write a number as `exact` does, except that 1/6 stays 1/6."""
    text = exact(value)
    return min(text, str(as_typed(float(value))), key=len) if len(text) > 12 else text

"""How numbers are written for people, and read from them."""

import math
from fractions import Fraction

import numpy as np

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.errors import InputError

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def with_minus_sign(number: str) -> str:
    return "−" + number[1:] if number.startswith("-") else number


def decimal(value: float, places: int = 4) -> str:
    """Fixed places, except that a tiny value never passes for 0."""
    if math.isinf(value):
        return "∞"
    if value != 0 and not 10.0 ** (1 - places) <= abs(value) < 1e6:
        return f"{value:.{places // 2}e}"
    # A pencil rounds 0.03125 up. The nudge stops round-half-even and float dust from differing.
    return f"{value * (1 + 1e-13):.{places}f}"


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


def parse_number(text: str) -> float:
    """A typed number: 2.5, −1e3 or a fraction such as 1/6."""
    plain = text.strip().replace("−", "-")
    try:
        value = float(Fraction(plain) if "/" in plain else plain)
    except (ValueError, ZeroDivisionError, OverflowError):
        value = math.nan
    if not math.isfinite(value):
        raise InputError(f"“{text.strip()}” is not a number. Write it like 2.5, −3 or 1/6.")
    return value


def parse_numbers(text: str) -> tuple[float, ...] | None:
    """Numbers separated by commas, semicolons or spaces; None if there are none."""
    return tuple(map(parse_number, text.replace(",", " ").replace(";", " ").split())) or None

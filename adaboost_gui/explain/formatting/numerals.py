"""Reads the numbers that are typed in a field or an option."""

import math
import re

from adaboost_gui.language import shortened
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.numerals import PLAIN_SIGNS, readings


def parse_number(text: str) -> float:
    """Read a typed number: 2.5, 2,5, −1e3 or a fraction such as 1/6."""
    above, slash, below = text.translate(PLAIN_SIGNS).partition("/")
    values = [_typed(part, text) for part in ([above, below] if slash else [above])]
    if slash and (values[1] == 0 or not math.isfinite(values[0] / values[1])):
        raise _not_a_number(text)
    return values[0] / values[1] if slash else values[0]


def _typed(part: str, whole: str) -> float:
    found = readings(part)
    if not found:
        raise _not_a_number(whole)
    if "," in part and len(set(found.values())) > 1:
        raise InputError(
            "“{}” could be thousands or a decimal. Leave out the comma.", whole.strip()
        )
    return next(iter(found.values()))


def _not_a_number(text: str) -> InputError:
    return InputError("“{}” is not a number. Write it like 2.5, −3 or 1/6.", text.strip())


def listed_words(text: str) -> list[str]:
    """Split a typed list. Between semicolons or spaces a comma is a decimal mark: 2,5; 8,5."""
    text = re.sub("[，、]", ", ", text).translate(PLAIN_SIGNS).strip()  # noqa: RUF001
    words = re.sub(r";|(?<!\d),|,(?!\d)", " ", text).split()
    commas = max((word.count(",") for word in words), default=0)
    if "." in text or commas > 1 or not re.search(r"[;\s]", text):
        return [part for word in words for part in word.split(",")]
    if commas and ";" not in text and re.search(r",(?!\d)", text):
        raise InputError(
            "The commas in “{}” are ambiguous: they could separate numbers or mark decimals. "
            "Put a space after each, or write decimals with a point.",
            shortened(text),
        )
    return words


def parse_numbers(text: str) -> tuple[float, ...] | None:
    """Read a typed list of numbers; None if it is empty."""
    return tuple(map(parse_number, listed_words(text))) or None

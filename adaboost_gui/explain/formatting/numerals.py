"""Reads numbers as people write them, in a table's cell or in a field."""

import math
import re

from adaboost_gui.explain.formatting.numbers import shortened
from adaboost_gui.model.errors import InputError

_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # as a Chinese keyboard types
_PLAIN = _WIDE | str.maketrans("−–。\u00a0\u202f\u2009\u3000", "--.    ")
CURRENCY = re.compile(r"[A-Z]{0,2}\$|[£¥€₩₪₫₱₴₹₺₽￥元]")
# Most cells are like this, and have one reading. 1.250 could be thousands.
PLAIN_NUMBER = re.compile(r"-?(\d{1,15}(\.\d\d?|\.\d{4,})?|0\.\d{3})", re.ASCII)
_SPACED_GROUPS = re.compile(r"[-+]?\d{1,3}([ '’]\d{3})+([.,]\d+)?")
_FORMS = {
    mark: re.compile(
        rf"[-+]?([1-9]\d{{0,2}}([{group}]\d{{3}})+([{mark}]\d*)?|\d+([{mark}]\d*)?|[{mark}]\d+)"
        r"([eE][-+]?\d{1,4})?",
        re.ASCII,
    )
    for mark, group in (".,", ",.")
}


def readings(text: str) -> dict[str, float]:
    """The finite number that `text` spells under each decimal mark: 1,250 has two readings."""
    if PLAIN_NUMBER.fullmatch(text):
        return dict.fromkeys("." if "." in text else ".,", float(text))
    text = text.translate(_PLAIN).strip()
    marks = [(".", ","), (",", ".")]
    if sign := CURRENCY.search(text):
        if re.fullmatch(r"-?[$£¥￥]\d{1,3},\d{3}", text):  # no price has three decimals there
            marks = marks[:1]
        before, after = text[: sign.start()].strip(), text[sign.end() :].strip()
        if before.strip("-+(") and after.strip(")"):
            return {}
        text = re.sub(r"^\((.*)\)$", r"-\1", before + after)  # accountants bracket a loss
    is_percent = text.endswith("%")
    text = text.removesuffix("%").rstrip()
    if _SPACED_GROUPS.fullmatch(text):
        text = re.sub("[ '’]", "", text)
    values = {}
    for mark, group in marks:
        if _FORMS[mark].fullmatch(text):
            digits, _, power = text.lower().replace(group, "").replace(mark, ".").partition("e")
            # Shifting the exponent gives the float of 0.123, which 12.3 / 100 may not be.
            value = float(f"{digits}e{int(power or 0) - (2 if is_percent else 0)}")
            if math.isfinite(value):
                values[mark] = value
    return values


def parse_number(text: str) -> float:
    """Read a typed number: 2.5, 2,5, −1e3 or a fraction such as 1/6."""
    above, slash, below = text.translate(_PLAIN).partition("/")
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
    text = re.sub("[，、]", ", ", text).translate(_PLAIN).strip()  # noqa: RUF001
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

"""Reads a number as people write it: 2.5, 2,5, −3, 1,234.5, 25% or $1250."""

import math
import re

_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # as a Chinese keyboard types
PLAIN_SIGNS = _WIDE | str.maketrans("−–。\u00a0\u202f\u2009\u3000", "--.    ")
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
    text = text.translate(PLAIN_SIGNS).strip()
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

"""Values in either kind of quotation mark and with backslashes, as Weka writes them."""

import re

_SINGLE = r"'(?:\\.|[^'\\\r\n])*'"
QUOTED = rf'{_SINGLE}|"(?:\\.|[^"\\\r\n])*"'
_ESCAPES = dict.fromkeys("nrt", " ")  # in a name, a line break or a tab is only a space


def unquoted(value: str) -> str:
    if not re.fullmatch(QUOTED, value):
        return value
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), value[1:-1])


def as_csv_cell(value: str) -> str:
    """A quoted value, in the quotation marks that the csv module reads."""
    return value and '"{}"'.format(unquoted(value).replace('"', '""'))


def with_double_quotes(text: str, separator: str) -> str:
    """Turn each cell that stands in single quotation marks into a cell of CSV."""
    if "'" not in text:
        return text
    inner = rf"[^{re.escape(separator)}\r\n]"
    # Before = or @, an apostrophe is a spreadsheet's mark for text.
    cell = rf"""(?<!{inner}) *(?:"[^"]*"|(?!'[=@])({_SINGLE})(?= *(?!{inner})))"""
    return re.sub(cell, lambda found: as_csv_cell(found[1]) if found[1] else found[0], text)

"""Quotation marks as Weka and R write them."""

import csv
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
    quoted = re.sub(cell, lambda found: as_csv_cell(found[1]) if found[1] else found[0], text)
    # In '90s,kids' the marks are apostrophes, which only the width of the other rows can show.
    is_broken = quoted != text and len(_widths(text, separator)) == 1 < len(
        _widths(quoted, separator)
    )
    return text if is_broken else quoted


def without_habits_of_r(text: str, separator: str) -> str:
    """R quotes all words, so a bare NA is a gap. It may give its row names no heading."""
    mark = re.escape(separator)
    header = re.match(rf'"[^"\n]*"({mark}"[^"\n]*")+\r?\n', text)
    if header is None or '"' not in text[header.end() :]:
        return text
    below = text[header.end() : header.end() + 10_000].splitlines()[:1]
    if below[0][:1] == '"' and {n + 1 for n in _widths(header[0], separator)} == _widths(
        below[0], separator
    ):
        text = f'""{separator}{text}'
    bare = rf'("[^"]*")|(?<![^{mark}\n])NA(?![^{mark}\r\n])'
    return re.sub(bare, lambda found: found[1] or "N/A", text) if "NA" in text else text


def _widths(text: str, separator: str) -> set[int]:
    lines = [line for line in text[:100_000].splitlines()[:200] if line.strip()]
    return set(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))

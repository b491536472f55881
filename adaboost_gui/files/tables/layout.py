"""Finds the table in a sheet: under any title, above any footnote, and perhaps on its side."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, compress
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.header import Header, find_header
from adaboost_gui.files.tables.sheet import NO_OVERRIDES, Note, Overrides, Row, Sheet
from adaboost_gui.files.tables.sideways import lies_sideways, turned
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import Phrase, shortened, tr
from adaboost_gui.model.arrays import Bools, Ints
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import SAMPLE, is_number, is_word, unguarded
from adaboost_gui.model.reading.numerals import readings
from adaboost_gui.progress import breathe, tracked

_Item = TypeVar("_Item")
_RULED = re.compile(r"[-=_]{3,}|:-+:?|-+:")  # a line drawn under a header
_SUMMARY = re.compile(r"(?i)((grand )?totals?|sum|mean|average|合计|总计|平均值?):?")


def read_table(path: Path, tab: str | None = None, overrides: Overrides = NO_OVERRIDES) -> Table:
    return table_in(read_bytes(path), path.name, tab, overrides)


def table_in(content: bytes, name: str, tab: str | None, overrides: Overrides) -> Table:
    sheet = chosen_sheet(sheets_of(content, name, overrides), tab)
    return table_of(sheet, overrides.sideways, overrides.header)


def chosen_sheet(sheets: Sequence[Sheet], tab: str | None, likely_tab: str = "") -> Sheet:
    """The sheet that was asked for. Otherwise it is the likeliest, and a note names it."""
    sheet = next((each for each in sheets if each.tab == (tab or likely_tab or None)), None)
    if tab and sheet is None:
        tabs = ", ".join(each.tab for each in sheets) or tr("none, for it is no workbook")
        raise InputError("{} has no sheet “{}”. Its sheets are {}.", sheets[0].name, tab, tabs)
    sheet = sheet or main_sheet(sheets)
    if len(sheets) > 1 and not tab:
        return replace(sheet, notes=(Note(tr("Read the sheet “{}”.", sheet.tab)), *sheet.notes))
    return sheet


def main_sheet(sheets: Sequence[Sheet]) -> Sheet:
    """The first with data, rather than a cover or notes."""

    def has_data(sheet: Sheet) -> bool:
        return (
            sum(len(_filled(row)) > 1 and any(map(is_number, row)) for row in sheet.rows[:50]) > 1
        )

    too_large = (sheet for sheet in sheets if sheet.problem)

    def has_words(sheet: Sheet) -> bool:
        return sum(len(_filled(row)) > 1 for row in sheet.rows[:50]) > 2

    return next(chain(filter(has_data, sheets), too_large, filter(has_words, sheets), sheets))


def table_of(sheet: Sheet, sideways: bool | None = None, headed: bool | None = None) -> Table:
    """Whether it lies sideways, and whether it has a header, are guessed unless they are given."""
    sheet = without_margin(trimmed(sheet))
    if sideways is None:
        sideways = sheet.header is None and not headed and lies_sideways(sheet)
    if sideways:
        return turned(sheet)
    header = header_of(sheet, headed)
    width = len(header.names) if header.names else usual_width(sheet)
    end = len(sheet.rows)
    while end > header.start and width > 1 and is_remark(sheet.rows, header.start, end - 1, width):
        end -= 1
    return without_empty_end(table_between(sheet, header, width, end))


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def trimmed(sheet: Sheet, keeps_empty_rows: bool = False) -> Sheet:
    """Drop rulings and blank lines, and unless asked to keep them, the empty rows at either end."""
    if sheet.problem:
        raise InputError(sheet.problem)
    rows = sheet.rows
    is_used = _each(any, rows) > 0
    if not is_used.any():
        raise InputError("{} is empty.", sheet.name)
    used = np.flatnonzero(is_used)
    lengths = _each(len, rows)
    # With a single column, a blank line is how a missing value is saved.
    is_single = (lengths[used] == 1).all()
    is_kept = is_used | (lengths > 1) | is_single
    ends = np.flatnonzero(is_kept & (lengths > 0)) if keeps_empty_rows else used
    is_kept[: ends[0]] = is_kept[ends[-1] + 1 :] = False
    for k in used[used < 50].tolist():
        is_kept[k] = not all(map(_RULED.fullmatch, _filled(rows[k])))
    if not (is_kept & is_used).any():
        raise InputError("{} is empty.", sheet.name)
    rows = _kept(rows, is_kept)
    if not lengths[is_kept].all():
        rows = [row or ("",) for row in rows]
    return replace(sheet, rows=rows, lines=_kept(sheet.lines, is_kept))


def without_margin(sheet: Sheet) -> Sheet:
    """Drop the empty columns on the left."""
    rows = sheet.rows
    while (
        not (sheet.header or any(row[0] for row in rows if len(row) > 1))
        and max(map(len, rows)) > 1
    ):
        rows = [row[1:] or row for row in rows]
    return replace(sheet, rows=rows)


def without_empty_end(table: Table) -> Table:
    """Drop the empty columns on the right that have no name."""
    width = table.width
    header = table.header
    while width > 1 and not any(table.columns[width - 1]) and not (header and header[width - 1]):
        width -= 1
    return replace(table, header=header and header[:width], columns=table.columns[:width])


def _each(measure: Callable[[Any], int], items: Sequence[Any]) -> Ints:
    """Measure them all at once. A loop of Python over a million rows would take too long."""
    breathe()
    return np.fromiter(map(measure, items), np.intp, len(items))


def _kept(items: Sequence[_Item], is_kept: Bools) -> Sequence[_Item]:
    return items if is_kept.all() else list(compress(items, is_kept.tolist()))


def usual_width(sheet: Sheet) -> int:
    rows = sheet.rows[:200]
    lengths = Counter(len(row) for row in rows if any(map(is_number, row)))
    lengths = lengths or Counter(map(len, rows))
    return max(lengths, key=lambda n: (lengths[n], n))


def header_of(sheet: Sheet, headed: bool | None) -> Header:
    if sheet.header:
        return Header(sheet.header, -1, 0, sheet.declared)
    header = find_header(sheet, usual_width(sheet))
    if headed and header.names is None and header.start < len(sheet.rows):
        return Header(tuple(sheet.rows[header.start]), header.start, header.start + 1)
    if headed is False and header.names is not None:
        return Header(None, header.row, header.row)
    return header


def is_comment(row: Row) -> bool:
    if row[0] == "#":  # before a number it could be a class
        return len(row) == 1 or not is_number(row[1])
    return row[0].startswith("# ") and not any(map(is_number, row[1:]))


def table_between(
    sheet: Sheet,
    header: Header,
    width: int,
    end: int,
    is_comment: Callable[[Row], bool] = is_comment,
) -> Table:
    """The table of the rows from under `header` up to `end`, with notes on those left out."""
    rows = sheet.rows
    lines = sheet.lines
    is_kept = np.zeros(len(rows), np.bool_)
    is_kept[header.start : end] = True
    if "#" in "".join(map(itemgetter(0), rows)):
        is_kept &= _each(is_comment, rows) == 0
    body = list(_kept(rows, is_kept))
    kept_lines = _kept(lines, is_kept)
    for k in np.flatnonzero(_each(len, body) != width).tolist():
        # Between spaces there is no telling which value is the missing one.
        short = len(body[k]) < width and sheet.separator == " "
        if short or any(body[k][width:]):
            raise sheet.ragged(kept_lines[k], len(body[k]), width)
        body[k] = (*body[k], *[""] * width)[:width]
    columns: list[Sequence[str]] = [
        tuple(map(itemgetter(j), body)) for j in tracked(range(width), Phrase("Reading"))
    ]

    notes = list(sheet.notes)
    unused = [k for k in np.flatnonzero(~is_kept).tolist() if not header.names or k != header.row]
    if ignored := [rows[k] for k in unused if any(rows[k])]:
        count = counted(len(ignored), "line")
        first = shortened(" ".join(_filled(ignored[0])))
        notes.append(Note(tr("Left out {} of text, such as “{}”.", count, first)))
    if body and is_summary(body[-1]) and columns[0].count(body[-1][0]) == 1:
        doubt = tr("Kept the row “{}”, whose numbers are not the totals or means.", body[-1][0])
        notes.append(Note(doubt))
    if header.declared and "unnamed" in header.declared[0]:
        notes.append(Note(tr("The header is one name short, so the first column has none.")))
    return Table(
        sheet.name,
        tuple(map(unguarded, header.names[:width])) if header.names else None,
        columns,
        kept_lines,
        separator=sheet.separator,
        notes=tuple(notes),
        declared=header.declared if len(header.declared) >= width else (),
        weights=[sheet.weights.get(line, "1") for line in kept_lines] if sheet.weights else None,
        declared_levels=sheet.levels,
        unit_rows=header.start - header.row - 1 if header.names else 0,
        tab=sheet.tab,
        encoding=sheet.encoding,
    )


def is_summary(row: Row) -> bool:
    return _SUMMARY.fullmatch(row[0]) is not None


def is_remark(rows: Sequence[Row], start: int, k: int, width: int) -> bool:
    """Whether row k, the last, is a footnote or sums up the rows from `start`."""
    row = rows[k]
    if not any(row) or re.fullmatch(r"\[\d+", row[0]):  # pandas prints "[3 rows x 2 columns]"
        return True
    is_text = len(_filled(row)) == 1 or (len(row) != width and not any(map(is_number, row)))
    if not (is_word(row[0]) if is_text else is_summary(row)):
        return False
    above = rows[start:k]
    if any(other[0] == row[0] for other in above):  # then it is a class
        return False
    names_rows = any(is_word(other[0]) for other in above[:SAMPLE])
    return is_text or not names_rows or _sums_up(row, above)


def _sums_up(row: Row, above: Sequence[Row]) -> bool:
    """Whether each number in `row` is its column's total or mean, to the digits that it shows."""
    above = [other for other in above if not is_summary(other)]
    for j, cell in enumerate(row):
        if not (claims := readings(cell)):
            continue
        column = [readings(other[j]) for other in above if j < len(other)]
        decimals = re.search(r"[.,](\d+)\D*$", cell)
        slack = 0.5001 * 10.0 ** -len(decimals[1] if decimals else "")
        if not any(_is_total_or_mean(claims[mark], column, mark, slack) for mark in claims):
            return False
    return True


def _is_total_or_mean(
    claim: float, column: list[dict[str, float]], mark: str, slack: float
) -> bool:
    values = [found[mark] for found in column if mark in found]
    total = sum(values)
    answers = total, total / max(1, len(values))
    return any(math.isclose(claim, answer, abs_tol=slack) for answer in answers)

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

from adaboost_gui.explain.formatting.numbers import counted, shortened
from adaboost_gui.explain.formatting.numerals import readings
from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.tables.cells import is_number, is_word, unguarded
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.header import Header, find_header
from adaboost_gui.files.tables.sheet import Note, Row, Sheet
from adaboost_gui.files.tables.sideways import lies_sideways, turned
from adaboost_gui.files.tables.table import SAMPLE, Table
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Bools, Ints
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import breathe, tracked

_Item = TypeVar("_Item")
_RULED = re.compile(r"[-=_]{3,}|:-+:?|-+:")  # a line drawn under a header
_SUMMARY = re.compile(r"(?i)((grand )?totals?|sum|mean|average|合计|总计|平均值?):?")


def read_table(
    path: Path, tab: str | None = None, names: Sequence[str] = (), encoding: str | None = None
) -> Table:
    return table_in(sheets_of(read_bytes(path), path.name, encoding), tab, names)


def table_in(sheets: Sequence[Sheet], tab: str | None = None, names: Sequence[str] = ()) -> Table:
    """Find the table. `names` are the expected columns, which shows if they are rows instead."""
    chosen = [sheet for sheet in sheets if sheet.tab == tab] if tab else [main_sheet(sheets)]
    if not chosen:
        tabs = ", ".join(sheet.tab for sheet in sheets) or tr("none, for it is no workbook")
        raise InputError("{} has no sheet “{}”. Its sheets are {}.", sheets[0].name, tab, tabs)
    openings = {row[0] for row in chosen[0].rows[:50] if len(row) > 2 and is_number(row[1])}
    table = table_of(chosen[0], sideways=True if names and set(names) <= openings else None)
    if len(sheets) > 1 and tab is None:
        return replace(table, notes=(Note(tr("Read the sheet “{}”.", chosen[0].tab)), *table.notes))
    return table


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
    if sheet.problem:
        raise InputError(sheet.problem)
    sheet = _trimmed(sheet)
    if not sheet.rows:
        raise InputError("{} is empty.", sheet.name)
    if sideways is None:
        sideways = sheet.header is None and lies_sideways(sheet)
    return turned(sheet) if sideways else _upright(sheet, headed)


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def _trimmed(sheet: Sheet) -> Sheet:
    """Drop rulings, blank lines, and empty columns at either side."""
    rows = sheet.rows
    is_used = _each(any, sheet.rows)
    if not is_used.any():
        return replace(sheet, rows=[], lines=[])
    used = np.flatnonzero(is_used)
    lengths = _each(len, rows)
    # With a single column, a blank line is how a missing value is saved.
    is_kept = (is_used > 0) | (lengths > 1) | (lengths[used] == 1).all()
    is_kept[: used[0]] = is_kept[used[-1] + 1 :] = False
    for k in used[used < 50].tolist():
        is_kept[k] = not all(map(_RULED.fullmatch, _filled(rows[k])))
    rows = _kept(rows, is_kept)
    lines = _kept(sheet.lines, is_kept)
    if not lengths[is_kept].all():
        rows = [row or ("",) for row in rows]
    while rows and not any(row[0] for row in rows if len(row) > 1) and max(map(len, rows)) > 1:
        rows = [row[1:] or row for row in rows]
    return replace(sheet, rows=rows, lines=lines)


def _each(measure: Callable[[Any], int], items: Sequence[Any]) -> Ints:
    """Measure them all at once. A loop of Python over a million rows would take too long."""
    breathe()
    return np.fromiter(map(measure, items), np.intp, len(items))


def _kept(items: Sequence[_Item], is_kept: Bools) -> Sequence[_Item]:
    return items if is_kept.all() else list(compress(items, is_kept.tolist()))


def _upright(sheet: Sheet, headed: bool | None) -> Table:
    rows = sheet.rows
    lines = sheet.lines
    lengths = Counter(len(row) for row in rows[:200] if any(map(is_number, row)))
    lengths = lengths or Counter(map(len, rows[:200]))
    width = max(lengths, key=lambda n: (lengths[n], n))
    if sheet.header:
        header = Header(sheet.header, -1, 0, sheet.declared)
    else:
        header = find_header(sheet, width)
    if headed and header.names is None and header.start < len(rows):
        header = Header(tuple(rows[header.start]), header.start, header.start + 1)
    elif headed is False and header.names is not None:
        header = Header(None, header.row, header.row)
    width = len(header.names) if header.names else width

    start, end = header.start, len(rows)
    while end > start and width > 1 and _is_remark(rows, start, end - 1, width):
        end -= 1
    is_kept = np.zeros(len(rows), np.bool_)
    is_kept[start:end] = True
    if "#" in "".join(map(itemgetter(0), rows)):
        is_kept &= _each(_is_comment, rows) == 0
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
    names = [unguarded(name) for name in header.names or [""] * width]
    while len(columns) > 1 and not any(columns[-1]) and not names[-1]:
        del columns[-1], names[-1]

    notes = list(sheet.notes)
    unused = [k for k in np.flatnonzero(~is_kept).tolist() if not header.names or k != header.row]
    if ignored := [rows[k] for k in unused if any(rows[k])]:
        count = counted(len(ignored), "line")
        first = shortened(" ".join(_filled(ignored[0])))
        notes.append(Note(tr("Left out {} of text, such as “{}”.", count, first)))
    if body and _SUMMARY.fullmatch(body[-1][0]) and columns[0].count(body[-1][0]) == 1:
        doubt = tr("Kept the row “{}”, whose numbers are not the totals or means.", body[-1][0])
        notes.append(Note(doubt))
    return Table(
        sheet.name,
        tuple(names) if header.names else None,
        columns,
        kept_lines,
        separator=sheet.separator,
        notes=tuple(notes),
        declared=header.declared[: len(columns)] if len(header.declared) >= len(columns) else (),
        weights=[sheet.weights.get(line, "1") for line in kept_lines] if sheet.weights else None,
    )


def _is_comment(row: Sequence[str]) -> bool:
    if row[0] == "#":  # before a number it could be a class
        return len(row) == 1 or not is_number(row[1])
    return row[0].startswith("# ") and not any(map(is_number, row[1:]))


def _is_remark(rows: Sequence[Row], start: int, k: int, width: int) -> bool:
    """Whether row k, the last, is a footnote or sums up the rows from `start`."""
    row = rows[k]
    if not any(row) or re.fullmatch(r"\[\d+", row[0]):  # pandas prints "[3 rows x 2 columns]"
        return True
    is_text = len(_filled(row)) == 1 or (len(row) != width and not any(map(is_number, row)))
    if not (is_word(row[0]) if is_text else _SUMMARY.fullmatch(row[0])):
        return False
    above = rows[start:k]
    if any(other[0] == row[0] for other in above):  # then it is a class
        return False
    names_rows = any(is_word(other[0]) for other in above[:SAMPLE])
    return is_text or not names_rows or _sums_up(row, above)


def _sums_up(row: Row, above: Sequence[Row]) -> bool:
    """Whether each number in `row` is its column's total or mean, to the digits that it shows."""
    above = [other for other in above if not _SUMMARY.fullmatch(other[0])]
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

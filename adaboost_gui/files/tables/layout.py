"""Finds the table in a sheet: under any title, above any footnote, and perhaps on its side."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from adaboost_gui.explain.numbers import counted
from adaboost_gui.files.tables.cells import is_number, is_word, unguarded
from adaboost_gui.files.tables.header import find_header
from adaboost_gui.files.tables.sheets import Sheet, read_sheets
from adaboost_gui.files.tables.sideways import lies_sideways, turned
from adaboost_gui.files.tables.table import Table, shortened
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

_RULED = re.compile(r"[-=_]{3,}|:-+:?|-+:")  # a line drawn under a header
_SUMMARY = re.compile(r"(?i)((grand )?totals?|sum|mean|average|合计|总计|平均值?):?|\[\d+")


def read_table(path: Path, tab: str | None = None, names: Sequence[str] = ()) -> Table:
    return table_in(read_sheets(path), tab, names)


def table_in(sheets: Sequence[Sheet], tab: str | None = None, names: Sequence[str] = ()) -> Table:
    """`names` are of the columns that are expected, which shows if they are rows instead."""
    chosen = [sheet for sheet in sheets if sheet.tab == tab] if tab else [main_sheet(sheets)]
    if not chosen:
        tabs = ", ".join(sheet.tab for sheet in sheets) or tr("none, for it is no workbook")
        raise InputError(tr("{} has no sheet “{}”. Its sheets are {}.", sheets[0].name, tab, tabs))
    openings = {row[0] for row in chosen[0].rows[:50] if len(row) > 2 and is_number(row[1])}
    table = table_of(chosen[0], sideways=True if names and set(names) <= openings else None)
    if len(sheets) > 1 and tab is None:
        return replace(table, notes=(tr("Read the sheet “{}”.", chosen[0].tab), *table.notes))
    return table


def main_sheet(sheets: Sequence[Sheet]) -> Sheet:
    """The first with data, rather than a cover or notes."""

    def has_data(sheet: Sheet) -> bool:
        return (
            sum(len(_filled(row)) > 1 and any(map(is_number, row)) for row in sheet.rows[:50]) > 1
        )

    return next(filter(has_data, sheets), sheets[0])


def table_of(sheet: Sheet, sideways: bool | None = None, headed: bool | None = None) -> Table:
    """Whether it lies sideways, and whether it has a header, are guessed unless they are given."""
    sheet = _trimmed(sheet)
    if not sheet.rows:
        raise InputError(tr("{} is empty.", sheet.name))
    if sideways is None:
        sideways = sheet.header is None and lies_sideways(sheet)
    return turned(sheet) if sideways else _upright(sheet, headed)


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def _trimmed(sheet: Sheet) -> Sheet:
    """Without rulings, blank lines, or empty columns at either side."""
    used = [k for k, row in enumerate(sheet.rows) if any(row)]
    if not used:
        return replace(sheet, rows=[], lines=[])
    # With a single column, a blank line is how a missing value is saved.
    single = all(len(sheet.rows[k]) == 1 for k in used)
    kept = [
        k
        for k, row in enumerate(sheet.rows[: used[-1] + 1])
        if k >= used[0]
        and (single or len(row) > 1 or any(row))
        and not (k < 50 and any(row) and all(map(_RULED.fullmatch, _filled(row))))
    ]
    rows = [sheet.rows[k] or [""] for k in kept]
    while rows and not any(row[0] for row in rows if len(row) > 1) and max(map(len, rows)) > 1:
        rows = [row[1:] or row for row in rows]
    return replace(sheet, rows=rows, lines=[sheet.lines[k] for k in kept])


def _upright(sheet: Sheet, headed: bool | None) -> Table:
    rows, lines, header = sheet.rows, sheet.lines, sheet.header
    lengths = Counter(len(row) for row in rows[:200] if any(map(is_number, row)))
    width = (
        len(header) if header else max(lengths or [len(rows[-1])], key=lambda n: (lengths[n], n))
    )
    start = 0
    if header is None:
        header, start = find_header(sheet, width)
        if headed and header is None and start < len(rows):
            header, start = tuple(rows[start]), start + 1
        elif headed is False and header is not None:
            header, start = None, start - 1
    width, end = len(header) if header else width, len(rows)
    while end > start and width > 1 and _is_remark(rows[end - 1], width):
        end -= 1
    comments = {k for k in range(start, end) if _is_comment(rows[k])}
    kept = [k for k in range(start, end) if k not in comments]
    for k in kept:
        # Between spaces there is no telling which value is the missing one.
        short = len(rows[k]) < width and sheet.separator == " "
        if short or any(rows[k][width:]):
            raise sheet.ragged(lines[k], len(rows[k]), width)
    body = [row if len(row := rows[k]) == width else (row + [""] * width)[:width] for k in kept]
    columns: list[Sequence[str]] = list(zip(*body, strict=True)) or [()] * width
    while len(columns) > 1 and not any(columns[-1]) and not (header and header[len(columns) - 1]):
        columns.pop()

    above = start - (header is not None and sheet.header is None)
    ignored = [
        k for k in (*range(above), *sorted(comments), *range(end, len(rows))) if any(rows[k])
    ]
    notes: tuple[str, ...] = ()
    if ignored:
        first = shortened(" ".join(_filled(rows[ignored[0]])))
        notes = (tr("Left out {} of text, such as “{}”.", counted(len(ignored), "line"), first),)
    names = header and tuple(map(unguarded, header[: len(columns)]))
    return Table(
        sheet.name, names, columns, [lines[k] for k in kept], False, sheet.separator, notes
    )


def _is_comment(row: Sequence[str]) -> bool:
    return row[0] == "#" or (row[0].startswith("# ") and not any(map(is_number, row[1:])))


def _is_remark(row: Sequence[str], width: int) -> bool:
    """A footnote or a total under the table."""
    filled = _filled(row)
    if not filled or _SUMMARY.fullmatch(row[0]):
        return True
    alone = len(filled) == 1 and row[0] != "" and is_word(row[0])
    return alone or (len(row) != width and is_word(row[0]) and not any(map(is_number, row[1:])))

"""Finds the rows that a model is to answer or be tested on, in the way its own table was read.

A dropped row would move every later answer up, so a row is data unless it cannot be.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.header import Header, are_units
from adaboost_gui.files.tables.layout import (
    chosen_sheet,
    header_of,
    is_comment,
    is_remark,
    is_summary,
    table_between,
    trimmed,
    usual_width,
    without_empty_end,
    without_margin,
)
from adaboost_gui.files.tables.matching import Match, Trained, by_name, by_place, matched
from adaboost_gui.files.tables.sheet import NO_OVERRIDES, Overrides, Row, Sheet
from adaboost_gui.files.tables.sideways import lies_sideways, turned
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.data.spelling import finder
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_number, is_word, lacks_number


def read_new_rows(
    path: Path,
    model: Trained,
    named: Sequence[str] | None = None,
    tab: str | None = None,
    overrides: Overrides = NO_OVERRIDES,
) -> Match:
    """Read a table and find the model's features in it, unless they are `named`."""
    sheet = trimmed(_sheet(path, model, tab, overrides), keeps_empty_rows=True)
    sideways = overrides.sideways
    if sideways is None:
        sideways = _is_sideways(without_margin(sheet), model)
    if sideways:
        table = turned(without_margin(sheet))
    else:
        table = _upright(sheet, model, named, overrides.header)
    if model.layout and model.layout.separator == table.separator:
        table = replace(table, usual_mark=model.layout.decimal)
    return matched(table, model, named)


def _sheet(path: Path, model: Trained, tab: str | None, overrides: Overrides) -> Sheet:
    content = read_bytes(path)
    layout = model.layout
    likely = layout.encoding if layout else ""
    sheets = sheets_of(content, path.name, overrides, likely)
    sheet = chosen_sheet(sheets, tab, layout.sheet if layout else "")
    # With no record, a header of one name shows that there is one column.
    usual = layout.separator if layout else ";" * (list(sheet.rows[:1]) == [model.features])
    if (
        len(model.features) == 1
        and usual
        and sheet.separator not in ("", usual, overrides.separator)
    ):
        # In a single column, the comma of 1,5 or the space of New York passes for a separator.
        (whole,) = sheets_of(content, path.name, overrides._replace(separator=usual), likely)
        rows = _Rows(model, [0], 1)
        if 2 * sum(map(rows.has_value, whole.rows[:50])) >= len(whole.rows[:50]):
            return whole
    return sheet


def _is_sideways(sheet: Sheet, model: Trained) -> bool:
    layout = model.layout
    names = layout.header if layout and not layout.sideways else None
    if sheet.header or any(tuple(row) == names for row in sheet.rows[:50]):
        return False
    openings = {row[0] for row in sheet.rows[:50] if len(row) > 2 and is_number(row[1])}
    if set(model.features) <= openings:
        return True
    could_be = layout.sideways if layout else usual_width(sheet) != len(model.features)
    return could_be and lies_sideways(sheet)


class _Rows:
    """Tells a row of data from a title, a header or a footnote, by what the features can hold."""

    def __init__(self, model: Trained, columns: Sequence[int], width: int) -> None:
        features = list(zip(columns, model.levels, strict=False))
        self._numbers = [j for j, levels in features if levels is None]
        self._finders = {j: finder(levels) for j, levels in features if levels}
        self._width = width

    def has_value(self, row: Row) -> bool:
        """Whether some feature has a number, or a level that training saw."""
        words = ((row[j], find) for j, find in self._finders.items() if j < len(row) and row[j])
        return any(map(is_number, self.number_cells(row))) or any(
            find(cell) is not None for cell, find in words
        )

    def opens_with_level(self, row: Row) -> bool:
        return 0 in self._finders and self._finders[0](row[0]) is not None

    def number_cells(self, row: Row) -> list[str]:
        return [row[j] for j in self._numbers if j < len(row)]

    def is_data(self, row: Row) -> bool:
        is_whole = len(row) >= self._width
        if any(map(is_word, self.number_cells(row))):  # a slip, which will get its message
            return is_whole and self.has_value(row)
        is_caption = sum(map(bool, row)) == 1 and (": " in row[0] or row[0].startswith("# "))
        return self.has_value(row) or (is_whole and not is_caption)

    def could_be_names(self, row: Row) -> bool:
        """Whether it is all unseen levels, as a header would be."""
        cells = [row[j] for j in self._finders if j < len(row)]
        return not (self._numbers or self.has_value(row) or any(map(lacks_number, cells)))


def _upright(
    whole: Sheet, model: Trained, named: Sequence[str] | None, headed: bool | None
) -> Table:
    sheet = without_margin(whole)
    guess = header_of(sheet, headed)
    header = None if headed is False else _named_header(sheet, guess, model, named)
    columns: list[int] | None
    if header is not None:
        width = len(header.names or ())
        found = by_name(header.names or (), named or model.features, model.layout)
        columns = [width if column is None else column for column in found]
    else:
        sheet, width, columns = _placed(whole, model, named)
        if columns is None:  # only the guess of a model that has no layout can find them
            width = len(guess.names) if guess.names else usual_width(sheet)
            end = _end(sheet, guess.start, width, None)
            return without_empty_end(table_between(sheet, guess, width, end))
    rows = _Rows(model, columns, width)
    header = header or _unnamed_header(sheet, guess, rows, model, headed)
    if header.names and not sheet.header:
        header = header._replace(start=_below_units(sheet, header, rows, model))
    width = min(width, len(header.names)) if header.names else width
    end = _end(sheet, header.start, width, rows)
    return table_between(
        sheet, header, width, end, lambda row: is_comment(row) and not rows.is_data(row)
    )


def _named_header(
    sheet: Sheet, guess: Header, model: Trained, named: Sequence[str] | None
) -> Header | None:
    """The row that names the features, if there is one."""
    wanted = named or model.features
    layout = model.layout
    if guess.names and set(by_name(guess.names, wanted, layout)) != {None}:
        return guess
    recorded = layout.header or () if layout else ()
    for k, row in enumerate(sheet.rows[: guess.start + 1]):
        could_be = any(map(is_word, wanted)) or set(row) <= set(recorded)  # names such as 0, 1, 2
        if could_be and not sheet.header and None not in by_name(row, wanted, layout):
            return Header(tuple(row), k, k + 1)
    return None


def _placed(
    whole: Sheet, model: Trained, named: Sequence[str] | None
) -> tuple[Sheet, int, list[int] | None]:
    """The sheet, its width and the features' places. An empty column at a side may be padding."""
    sheet = without_margin(whole)
    width = len(sheet.header or ()) or usual_width(sheet)
    while width > 1 and not any(row[width - 1] for row in sheet.rows if len(row) >= width):
        width -= 1
    if named is not None:
        numbers = [int(name) - 1 for name in named if name.isdecimal() and int(name)]
        return sheet, width, numbers if len(numbers) == len(named) else None
    padded_width = usual_width(whole)
    columns = by_place(model, width, sheet.name)
    padded = by_place(model, padded_width, sheet.name) if padded_width > width else None
    if padded is None:
        return sheet, width, columns
    if columns is not None and (columns != padded or sheet.rows != whole.rows):
        raise InputError(
            "{} has an empty column at one side, which could be a feature’s. Give it a header.",
            sheet.name,
        )
    return whole, padded_width, padded


def _unnamed_header(
    sheet: Sheet, guess: Header, rows: _Rows, model: Trained, headed: bool | None
) -> Header:
    """Where the data begins, if no row has the features' names."""
    if guess.names and (sheet.header or headed):
        return guess
    start = next((k for k, row in enumerate(sheet.rows) if rows.is_data(row)), len(sheet.rows))
    if guess.names and guess.row < start:
        return guess
    while 0 < start < len(sheet.rows) and not any(sheet.rows[start]):  # the space under a title
        start += 1
    if headed is None and start < len(sheet.rows) and rows.could_be_names(sheet.rows[start]):
        if model.layout is None:
            return guess
        if model.layout.header:
            raise InputError(
                "{}, line {} could be a header, or a row of levels that training never saw. Use "
                "the model’s names, or say which with --header.",
                sheet.name,
                sheet.lines[start],
            )
    if headed is False and guess.row < start:  # then a word in a number's place gets its message
        start = guess.row
    return Header(None, start, start)


def _below_units(sheet: Sheet, header: Header, rows: _Rows, model: Trained) -> int:
    """The first row of data under a header, below any rows of units or types."""
    first = header.row + 1
    between = sheet.rows[first : header.start]
    if any(map(rows.has_value, between)):
        return first
    is_as_trained = model.layout is None or model.layout.unit_rows == len(between)
    if is_as_trained and any(map(any, between)):
        return header.start
    units = [k for k, row in enumerate(between, 1) if are_units(rows.number_cells(row))]
    return first + max(units, default=0)


def _end(sheet: Sheet, start: int, width: int, rows: _Rows | None) -> int:
    """Where the data ends: above any footnotes and totals, and the empty rows over them."""
    end = len(sheet.rows)
    for k in reversed(range(start, end) if width > 1 else ()):
        row = sheet.rows[k]
        if not any(row):
            end = k if end < len(sheet.rows) else end
        elif is_remark(sheet.rows, start, k, width) and (
            rows is None
            or not rows.is_data(row)
            or (is_summary(row) and not rows.opens_with_level(row))
        ):
            end = k
        else:
            break
    return end

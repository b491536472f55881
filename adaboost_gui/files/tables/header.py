"""Tells a header from a title above it and from the data below it."""

import re
from collections import Counter
from collections.abc import Sequence

from adaboost_gui.files.tables.cells import is_number, is_word
from adaboost_gui.files.tables.sheets import Sheet
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

_LOOKED_AT = 200


def find_header(sheet: Sheet, width: int) -> tuple[tuple[str, ...] | None, int]:
    """The columns' names, if they have any, and the index of the first row of data."""
    rows = [_uncommented(row, sheet.separator) for row in sheet.rows[:_LOOKED_AT]]
    full = [row for row in rows if len(row) == width]
    with_numbers = [row for row in full if any(map(is_number, row))]
    numeric = [j for j in range(width) if _holds_numbers([row[j] for row in with_numbers])]
    if not numeric:
        return (tuple(rows[0]), 1) if any(map(is_word, rows[0])) else (None, 0)
    if _is_numbered_header(rows) or _is_header_of_years(rows, numeric, width):
        return tuple(rows[0]), 1

    def is_data(row: list[str]) -> bool:
        return len(row) == width and all(is_number(row[j]) for j in numeric)

    first = next((k for k, row in enumerate(rows) if is_data(row)), len(rows))

    def merit(k: int) -> tuple[int, ...] | None:
        """How like a header row k is, if at all."""
        row, later = rows[k], [other for other in rows[k + 1 :] if len(other) == width]
        if _lacks_row_name(sheet, row, later, width):
            row = ["", *row]
        if len(row) < width or (len(row) > width and sheet.separator == " "):
            return None
        names, cells = {cell for cell in row if cell}, [row[j] for j in numeric]
        numbers = [cell for cell in cells if is_number(cell)]
        like_a_label = any(other[-1] == row[width - 1] for other in later)
        if len(names) < min(2, width) or not any(map(is_word, cells)):
            return None
        if numbers and (like_a_label or not all(map(str.isdecimal, numbers))):
            return None  # data with a slip in it
        if like_a_label and any(re.search(r"^\d|[.,]\d", cell) for cell in cells):
            return None
        # With one column of numbers a slip looks like a header too, so the earlier row wins.
        earlier = len(numeric) == 1 and width > 1 and " " not in row[0]
        exact = len(rows[k]) == width
        return not numbers, exact, len(names), not like_a_label, -k if earlier else -_LOOKED_AT, k

    merits = {k: found for k in range(first) if (found := merit(k)) is not None}
    if merits:
        best = max(merits, key=merits.__getitem__)
        return ("",) * (width - len(rows[best])) + tuple(rows[best]), best + 1

    start = 0
    while start < first and _is_title(rows[start], width):
        start += 1
    above = rows[start - 1] if start else []
    if (
        len(above) > 1
        and sheet.separator != " "
        and all(cell and " " not in cell for cell in above)
    ):
        raise InputError(
            tr(
                "{}, line {} names {} columns, but the lines below have {} values. Does a value "
                "hold a “{}”?",
                sheet.name,
                sheet.lines[start - 1],
                len(above),
                width,
                sheet.separator,
            )
        )
    return None, start


def _holds_numbers(cells: Sequence[str]) -> bool:
    numbers = sum(map(is_number, cells))
    return numbers > 0 and numbers >= sum(map(is_word, cells))


def _uncommented(row: list[str], separator: str) -> list[str]:
    """NumPy writes its header as "# x y". Before a comma, a lone # is a column's name."""
    if separator == " " and row[0] == "#":
        return row[1:] or [""]
    return [row[0].removeprefix("# "), *row[1:]]


def _is_title(row: list[str], width: int) -> bool:
    filled = [cell for cell in row if cell]
    if len(row) != width:
        return not filled or is_word(filled[0])
    return not filled or (width > 1 and len(filled) == 1 and is_word(row[0]))


def _lacks_row_name(sheet: Sheet, row: list[str], later: list[list[str]], width: int) -> bool:
    """R's write.table gives its column of row names no heading."""
    distinct = len({other[0] for other in later}) == len(later)
    named = all(other[0].isdecimal() or is_word(other[0]) for other in later)
    return len(row) == width - 1 > 1 and sheet.separator != "," and distinct and named


def _is_numbered_header(rows: list[list[str]]) -> bool:
    """pandas heads unnamed columns 0, 1, 2."""
    names = rows[0][1:] if rows[0][0] == "" else rows[0]
    if len(names) < 2 or names != [str(j) for j in range(len(names))]:
        return False
    below = [row for row in rows[1:] if len(row) == len(rows[0])]
    if rows[0][0] == "" or len(below) < 4:
        return rows[0][0] == ""
    labels = [row[-1] for row in below]
    stray_label = names[-1] not in labels and 2 * len(set(labels)) <= len(labels)
    return stray_label or all("." in row[0] for row in below)


def _is_header_of_years(rows: list[list[str]], numeric: list[int], width: int) -> bool:
    """As in "2019, 2020, result": numbers unlike those below, and a word that never recurs."""
    first, below = rows[0], [row for row in rows[1:] if len(row) == width]
    words = [j for j in range(width) if j not in numeric]
    if len(first) != width or len(below) < 3 or not all(first[j].isdecimal() for j in numeric):
        return False
    counts = [Counter(row[j] for row in below) for j in words]
    lone = any(
        first[j] not in n and min(n.values()) > 1 for j, n in zip(words, counts, strict=True)
    )
    digits = [max(len(re.split("[.,]", row[j])[0]) for row in below) for j in numeric]
    return lone and all(len(first[j]) > most for j, most in zip(numeric, digits, strict=True))

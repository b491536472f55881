"""Tells a header from a title above it and from the data below it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from adaboost_gui.files.tables.sheet import Sheet
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_number, is_word

_LOOKED_AT = 200
_UNIT_OR_TYPE = re.compile(
    r"[(\[].*[)\]]|\S*[/%°$€£¥²³]\S*|USD|EUR|GBP|JPY|CNY|RMB|CHF|INR|AUD|CAD"
    r"|(?i:[kcmµμn]?(m|g|s|l|hz|w|j|pa)[23]?|ft|in|mi|lbs?|oz|sq ?(ft|m)|sec|min|hrs?|yrs?|count"
    r"|(second|minute|hour|day|week|month|year|metre|meter|dollar|euro|point|degree|unit)s"
    r"|continuous|discrete|numeric|number|real|double|(int|float)\d*|integer|c|d)"
    r"|厘米|米|平方米|千克|公斤|克|万?元|岁"
)
_DECLARATIONS = {"c": "continuous", "d": "discrete"}  # Orange's short forms
_ROLES = {"class", "meta", "ignore", ""}  # of Orange's third row


class Header(NamedTuple):
    names: tuple[str, ...] | None
    row: int  # its index; with no names, that of the first row of data
    start: int  # the first row of data, below any units or types
    declared: tuple[frozenset[str], ...] = ()  # what those rows say of each column


def find_header(sheet: Sheet, width: int) -> Header:
    """Find the row of names, if there is one, and where the data begins."""
    rows = [_uncommented(list(row), sheet.separator) for row in sheet.rows[:_LOOKED_AT]]
    with_numbers = [row for row in rows if len(row) == width and any(map(is_number, row))]
    numeric = [j for j in range(width) if _holds_numbers([row[j] for row in with_numbers])]
    if not numeric:
        return _header_among_words(sheet, rows, width)
    if _is_numbered_header(rows) or _is_header_of_years(rows, numeric, width):
        return Header(tuple(rows[0]), 0, 1)

    def is_data(row: list[str]) -> bool:
        return len(row) == width and all(is_number(row[j]) for j in numeric)

    first = next((k for k, row in enumerate(rows) if is_data(row)), len(rows))
    labels = {row[-1] for row in rows[first:] if len(row) == width}

    def names_in(k: int) -> list[str]:
        later = [row for row in rows[k + 1 :] if len(row) == width]
        return ["", *rows[k]] if _is_one_short(sheet, rows[k], later, width) else rows[k]

    def could_name(row: list[str]) -> bool:
        if len(row) < width or (len(row) > width and sheet.separator == " "):
            return False
        cells = [row[j] for j in numeric]
        if len(set(row) - {""}) < min(2, width) or not any(map(is_word, cells)):
            return False
        if row[width - 1] in labels:  # then a cell that is nearly a number is a slip in the data
            return not any(re.search(r"^\d|[.,]\d", cell) for cell in cells)
        return all(cell.isdecimal() for cell in cells if is_number(cell))

    def gives_units(row: list[str]) -> bool:
        if len(row) > width or any(map(is_number, row)) or row[-1] in labels:
            return False
        return set(row) <= _ROLES or are_units([row[j] for j in numeric if j < len(row)])

    def fitness(k: int) -> tuple[bool, bool, int]:
        return not any(map(is_number, rows[k])), len(rows[k]) == width, len(set(rows[k]) - {""})

    def is_title(k: int, lower: int) -> bool:
        """Whether row k gives way to a lower row that could also be the names."""
        adjacent = sheet.lines[lower] - sheet.lines[k] == lower - k
        if (adjacent and gives_units(rows[lower])) or rows[lower][-1] in labels:
            return False
        prose = sheet.separator == " " or any(re.search(r" |:$", cell) for cell in rows[k])
        return fitness(lower) > fitness(k) or (
            fitness(lower) == fitness(k) and (prose or not adjacent)
        )

    best = None
    for k in range(first):
        if could_name(names_in(k)) and (best is None or is_title(best, k)):
            best = k
    if best is None:
        start = _below_titles(sheet, rows[:first], width)
        return Header(None, start, start)

    def is_all_words(row: list[str]) -> bool:
        """Whether it has several words where numbers are due. One could be a slip."""
        return len(numeric) > 1 and len(row) == width and all(is_word(row[j]) for j in numeric)

    start = best + 1
    while start < first and (gives_units(rows[start]) or is_all_words(rows[start])):
        start += 1
    type_rows = [[*row, *[""] * width] for row in rows[best + 1 : start]]
    declared = tuple(
        frozenset(_DECLARATIONS.get(row[j], row[j]) for row in type_rows) for j in range(width)
    )
    if len(rows[best]) < width:
        declared = (frozenset({"unnamed"}), *[frozenset[str]()] * (width - 1))
    return Header(tuple(names_in(best)), best, start, declared)


def are_units(cells: Sequence[str]) -> bool:
    """Whether the cells that stand where numbers are due are mostly units or types."""
    words = list(filter(is_word, cells))
    return 2 * len(list(filter(_UNIT_OR_TYPE.fullmatch, words))) >= max(1, len(words))


def _header_among_words(sheet: Sheet, rows: list[list[str]], width: int) -> Header:
    """With no numbers to go by, the first row is data if most of its words come again below it."""
    start = next((k for k, row in enumerate(rows) if not _is_title(row, width)), 0)
    first = rows[start]
    below = [row for row in rows[start + 1 :] if len(row) == len(rows[start])]
    if start and len(rows[start - 1]) > 1 and all(rows[start - 1]):  # names, though too few
        return Header(tuple(rows[start - 1]), start - 1, start)
    again = sum(any(row[j] == cell for row in below) for j, cell in enumerate(first))
    if 2 * again > len(first) or not any(map(is_word, first)):
        return Header(None, start, start)
    return Header(tuple(first), start, start + 1)


def _below_titles(sheet: Sheet, rows: list[list[str]], width: int) -> int:
    """Where the data begins in a table with no header."""
    start = 0
    while start < len(rows) and _is_title(rows[start], width):
        start += 1
    above = rows[start - 1] if start else []
    are_names = len(above) > 1 and all(cell and " " not in cell for cell in above)
    if are_names and sheet.separator != " ":
        raise InputError(
            "{}, line {} names {} columns, but the lines below have {} values. Does a value "
            "hold a “{}”?",
            sheet.name,
            sheet.lines[start - 1],
            len(above),
            width,
            sheet.separator,
        )
    return start


def _holds_numbers(cells: Sequence[str]) -> bool:
    numbers = sum(map(is_number, cells))
    return numbers > 0 and (2 * numbers >= len(cells) or numbers >= sum(map(is_word, cells)))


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


def _is_one_short(sheet: Sheet, row: list[str], later: list[list[str]], width: int) -> bool:
    """Whether only the first column lacks a name, as R's row names do."""
    firsts = [other[0] for other in later]
    # Between commas, a whole number could be the first half of 1,5.
    numbered = sheet.separator != "," and len(set(firsts)) == len(firsts)
    named = all(is_word(cell) or (numbered and cell.isdecimal()) for cell in firsts)
    return len(row) == width - 1 > 1 and named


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
    """Whether it is like "2019, 2020, result": numbers unlike the rest, and a word used once."""
    first = rows[0]
    below = [row for row in rows[1:] if len(row) == width]
    words = [j for j in range(width) if j not in numeric]
    if len(first) != width or len(below) < 3 or not all(first[j].isdecimal() for j in numeric):
        return False
    counts = [Counter(row[j] for row in below) for j in words]
    lone = any(
        first[j] not in n and min(n.values()) > 1 for j, n in zip(words, counts, strict=True)
    )
    digits = [max(len(re.split("[.,]", row[j])[0]) for row in below) for j in numeric]
    return lone and all(len(first[j]) > most for j, most in zip(numeric, digits, strict=True))

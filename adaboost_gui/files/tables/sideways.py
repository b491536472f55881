"""Tables as textbooks print them: a row for x and a row for y, perhaps wrapped over several."""

from collections.abc import Sequence

from adaboost_gui.files.tables.sheet import Note, Sheet
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_number, is_word, unguarded

_MOST_LINES, _MOST_SERIES = 30, 6


def _series(sheet: Sheet) -> list[tuple[int, list[str]]]:
    """Each row of values with its line, and without any title or footnote."""
    rows = [
        (line, list(row[: max(j for j, cell in enumerate(row) if cell) + 1]))
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
        if sum(map(bool, row)) > 2
    ]
    lengths = {len(row) for _, row in rows if 2 * sum(map(is_number, row)) >= len(row)}
    return [(line, row) for line, row in rows if len(row) in lengths or _repeats(row[1:])]


def _repeats(values: Sequence[str]) -> bool:
    return len(set(values)) < len(values)


def _are_named(rows: list[list[str]]) -> bool:
    """Whether each begins with a name. A row that numbers the points may have none."""
    return all(is_word(row[0]) or (row[0] == "" and _numbers_points(row[1:])) for row in rows)


def _numbers_points(cells: list[str]) -> bool:
    return all(cell.isdecimal() for cell in cells) and not _repeats(cells)


def lies_sideways(sheet: Sheet) -> bool:
    rows = [row for _, row in _series(sheet)] if len(sheet.rows) <= _MOST_LINES else []
    if len(rows) < 2:
        return False
    names = [row[0] for row in rows]
    length = max(map(len, rows)) - 1
    if not _are_named(rows):
        return len(rows) <= 3 and length >= 5 and len(set(rows[-1])) <= length // 2
    # With no row of numbers, a row of different words is far likelier to be a header.
    has_header = any(
        len(row) > length and all(map(is_word, row)) and not _repeats(row) for row in sheet.rows
    )
    if has_header and all(any(map(is_word, row[1:])) for row in rows):
        return False
    count = len(set(names))
    if not 2 <= count <= _MOST_SERIES or names != names[:count] * (len(names) // count):
        return False
    labelled = any(_repeats(row[1:]) for row in rows)
    # A first row of different words is a header, unless it names many points.
    headed = not _repeats(rows[0][1:]) and all(map(is_word, rows[0]))
    if headed or len(rows) > count:
        return labelled and length >= 4 + headed and (count > 2 or not headed)
    return length > count + (not labelled)


def turned(sheet: Sheet) -> Table:
    series = _series(sheet)[:_MOST_LINES]
    if not series:
        raise InputError("{} has no row that could be read as a feature.", sheet.name)
    named = _are_named([row for _, row in series])
    columns: dict[str, list[str]] = {}
    lines: dict[str, int] = {}
    for line, row in series:
        name = row[0] if named else str(line)
        columns.setdefault(name, []).extend(row[named:])
        lines.setdefault(name, line)
    length = max(map(len, columns.values()))
    for name, values in columns.items():
        if len(values) < length and sheet.separator == " ":
            raise sheet.ragged(lines[name], len(values), length)
        values += [""] * (length - len(values))
    header = tuple(map(unguarded, columns)) if named else None
    notes = (*sheet.notes, Note(tr("Read sideways, with a row for each feature.")))
    return Table(
        sheet.name,
        header,
        [*columns.values()],
        [*lines.values()],
        True,
        sheet.separator,
        notes,
        tab=sheet.tab,
        encoding=sheet.encoding,
    )

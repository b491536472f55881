"""Reads the students of a class: a line each, or a table such as a course site exports."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.profile import counts_up
from adaboost_gui.files.tables.sheet import Note, Overrides, Row, Sheet
from adaboost_gui.language import listed, shortened, tr
from adaboost_gui.model.data.spelling import as_printed
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_word, unguarded

_NAME = re.compile(
    r"(?i)((first|last|given|family|full|student|sur|fore|vor|nach)[ _-]?)?names?|students?"
    r"|pupils?|participants?|(pré)?nom(\sde\sfamille)?|nombre|apellido(s|\(s\))?"
    r"|(学生)?姓名|名字|姓|名"
)
# The best comes first. A course site's plain "ID" is its own, and means nothing to the school.
_IDS = (
    re.compile(r"(?i)(student )?sis[ _-]?(user[ _-]?)?id"),
    re.compile(r"(?i)student[ _-]?(id|number|no\.?)|id[ _-]?number|matrikel(nummer|nr\.?)|学号"),
    re.compile(r"(?i)numéro\sd.identification|número\sde\sid"),
    re.compile(r"(?i)(user[ _-]?)?id"),
    re.compile(r"(?i)number|no\.?"),
)
_CONTACT = re.compile(r"(?i).*(mail|login|phone|address|section|group|class|course).*")
# Rows that Canvas puts among the students.
_NO_STUDENT = re.compile(r"(?i)points possible|student,? test|test student")
_LOOKED_AT = 5  # lines, for a header under a title


class ClassList(NamedTuple):
    students: list[str]  # each one's name, followed by any ID
    notes: list[Note]  # on what was guessed or left out
    encoding: str


def read_class_list(path: Path, encoding: str | None = None) -> ClassList:
    sheets = sheets_of(read_bytes(path), path.name, Overrides(encoding))
    sheet = next((each for each in sheets if each.problem or any(map(any, each.rows))), sheets[0])
    if sheet.problem:
        raise InputError(sheet.problem)
    lines = [line for line, row in zip(sheet.lines, sheet.rows, strict=True) if any(row)]
    rows = [[" ".join(row)] if sheet.separator == " " else row for row in sheet.rows if any(row)]
    start = _below_header(rows, lines)
    header = rows[start - 1] if start else ()
    body = rows[start:]
    if twice := [cell for cell in header if _NAME.fullmatch(cell) and header.count(cell) > 1]:
        raise InputError(
            "{} has two columns headed “{}”. It needs a line for each student.", path.name, twice[0]
        )
    columns = _columns(header, body) if len(list(filter(None, header))) > 1 else None
    # With no columns to go by, a comma is part of a name, as in "Curie, Marie".
    joint = ", " if columns is None and sheet.separator == "," else " "

    students = []
    left_out = [" ".join(filter(None, row)) for row in rows[: max(start - 1, 0)]]
    for line, row in zip(lines[start:], body, strict=True):
        cells = row if columns is None else [row[j] for j in columns if j < len(row)]
        _check_row(sheet, line, cells, row, header if columns else ())
        name = as_printed(joint.join(unguarded(cell) for cell in cells if cell))
        if name and not (header and any(map(_NO_STUDENT.fullmatch, [*cells, " ".join(cells[:2])]))):
            students.append(name)
        else:
            left_out.append(as_printed(" ".join(row)))
    if not students:
        raise InputError("{} has no names. It needs a line for each student.", path.name)

    notes = list(sheet.notes)
    if header:
        taken = [header[j] for j in columns] if columns else list(filter(None, header))
        notes.append(
            Note(
                tr(
                    "Line {} is the header, and the students are under {}.",
                    lines[start - 1],
                    listed(taken),
                )
            )
        )
    if left_out:
        notes.append(Note(tr("These are no students: {}.", "; ".join(map(shortened, left_out)))))
    return ClassList(students, notes, sheet.encoding)


def _is_heading(cell: str) -> bool:
    return any(each.fullmatch(cell) for each in (_NAME, *_IDS))


def _below_header(rows: Sequence[Row], lines: Sequence[int]) -> int:
    """The index of the first student. Only a title can stand above a header, so Nom is a name."""
    widths = [len(list(filter(None, row))) for row in rows[:_LOOKED_AT]]
    for k, row in enumerate(rows[:_LOOKED_AT]):
        # A word that comes again below it is a role, as Student is, and no heading.
        again = {
            cell
            for other in rows[k + 1 :]
            for j, cell in enumerate(row)
            if cell in other[j : j + 1]
        }
        headings = sum(map(_is_heading, set(row) - again if len(row) > 1 else row))
        is_set_apart = k == 0 or lines[k] > lines[k - 1] + 1 or widths[k] > max(widths[:k])
        is_under_title = k == 1 and widths[0] == 1 and re.search(r"\d|:", "".join(rows[0]))
        if headings > 1 or (headings and (is_set_apart or is_under_title)):
            return k + 1
    return 0


def _columns(header: Row, body: Sequence[Row]) -> list[int]:
    """The columns of the names, and then that of the best ID, if there is one."""
    columns = [[row[j] for row in body if j < len(row) and row[j]] for j in range(len(header))]
    filled = [j for j, cells in enumerate(columns) if cells]
    ids = [j for each in _IDS for j in filled if each.fullmatch(header[j])]
    names = [j for j in filled if _NAME.fullmatch(header[j])]
    others = [j for j in filled if j not in ids and not _CONTACT.fullmatch(header[j])]
    names = names or [j for j in others if all(map(is_word, columns[j]))][:2]

    def numbers_rows(j: int) -> bool:
        cells = columns[j]
        is_short = cells == list(map(str, range(1, len(cells) + 1)))
        return bool(_IDS[-1].fullmatch(header[j])) and (is_short or counts_up(cells))

    return names + [j for j in ids if not (names and numbers_rows(j))][:1]


def _check_row(sheet: Sheet, line: int, cells: Row, row: Row, header: Row) -> None:
    """Refuse a row in which students have run together, or a name has spilt into the next cell."""
    if any(len(cell.splitlines()) > 1 for cell in cells):
        raise InputError(
            "{}, line {}: a name runs over several lines. Is a quotation mark left open?",
            sheet.name,
            line,
        )
    if header and any(row[len(header) :]):
        raise sheet.ragged(line, len(row), len(header))

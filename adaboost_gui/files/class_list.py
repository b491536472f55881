"""Reads the names of a class: a line each, or a table such as a course site exports."""

import re
from pathlib import Path

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.tables.formats.reading import sheets_of
from adaboost_gui.files.tables.sheet import Overrides
from adaboost_gui.model.data.spelling import as_printed
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import unguarded

_NAME = re.compile(
    r"(?i)((first|last|given|family|full|student|sur|fore|vor|nach)[ _-]?)?names?|students?"
    r"|pupils?|(pré)?nom|nombre|apellidos?|(学生)?姓名|名字|姓|名"
)
_ID = re.compile(r"(?i)((student|sis|user)[ _-]?)?(id|id[ _-]?number|number|no\.?)|学号")
_LOOKED_AT = 5  # lines, for a header under a title


def read_class_list(path: Path, encoding: str | None = None) -> list[str]:
    """Each student's name. Under a header, that is the columns of names, and then any ID."""
    sheets = sheets_of(read_bytes(path), path.name, Overrides(encoding))
    sheet = next((each for each in sheets if each.problem or any(map(any, each.rows))), sheets[0])
    if sheet.problem:
        raise InputError(sheet.problem)
    rows = [[" ".join(row)] if sheet.separator == " " else row for row in sheet.rows if any(row)]
    columns = None
    joint = ", " if sheet.separator == "," else " "  # as in "Curie, Marie"
    for index, row in enumerate(rows[:_LOOKED_AT]):
        named, ids = (
            [j for j, cell in enumerate(row) if each.fullmatch(cell)] for each in (_NAME, _ID)
        )
        if named or (ids and not index):
            columns = named + ids[:1]
            joint = " "
            rows = rows[index + 1 :]
            if len(row) == 1:  # then a comma below it is part of a name
                columns = None
                joint = ", "
            break
    cells = (row if columns is None else [row[j] for j in columns if j < len(row)] for row in rows)
    names = [as_printed(joint.join(unguarded(cell) for cell in own if cell)) for own in cells]
    if not any(names):
        raise InputError("{} has no names. It needs a line for each student.", path.name)
    return list(filter(None, names))

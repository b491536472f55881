"""Tells which kind of file a table is in, and reads its sheets."""

import re
from dataclasses import replace

from adaboost_gui.files.tables.formats.arff import DATA_MARK, arff_sheet
from adaboost_gui.files.tables.formats.delimited import delimited_sheet
from adaboost_gui.files.tables.formats.encodings import decoded
from adaboost_gui.files.tables.sheet import NO_OVERRIDES, Note, Overrides, Sheet, check_size
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import breathe

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how xlsx and ods, and xls, begin
_LIBSVM = re.compile(
    r"\s*(#.*\n\s*)*[-+]?[\d.,]+([ \t]+(qid|\d+):[-+]?[\d.eE+-]+)+[ \t\r]*(#|\n|$)"
)


def sheets_of(
    content: bytes, name: str, overrides: Overrides = NO_OVERRIDES, likely_encoding: str = ""
) -> list[Sheet]:
    """A workbook's sheets, or a text file as one."""
    if not content:
        raise InputError("{} is empty.", name)
    if content.startswith(_WORKBOOKS):
        from adaboost_gui.files.tables.formats.workbook import workbook_sheets  # slow to load

        return workbook_sheets(content, name)
    check_size(name, max(content.count(b"\n"), content.count(b"\r")))
    text, taken = decoded(content, name, overrides.encoding, likely_encoding)
    breathe()
    notes: tuple[Note, ...] = ()
    if overrides.encoding is None and not taken.startswith("utf"):
        guess = tr("The text is not UTF-8, so its encoding was guessed: {}.", taken.upper())
        notes = (Note(guess, "--encoding"),)
    sheet = text_sheet(text, name, overrides.separator)
    return [replace(sheet, encoding=taken, notes=(*notes, *sheet.notes))]


def text_sheet(text: str, name: str, separator: str | None = None) -> Sheet:
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    if (nul := text.find("\0")) >= 0:
        raise InputError(
            "{} is neither text nor a workbook: line {} has a NUL byte. If it is UTF-16, give "
            "that as its encoding.",
            name,
            text.count("\n", 0, nul) + 1,
        )
    if re.match(r'\s*\{\s*"', text):
        raise InputError("{} is JSON, not a table.", name)
    if _LIBSVM.match(text, 0, 100_000):
        raise InputError(
            "{} is in LIBSVM format (index:value). Save it as CSV, a column a feature.", name
        )
    if data := DATA_MARK.search(text, 0, 1_000_000):
        return arff_sheet(text, data.end(), name)
    return delimited_sheet(text, name, separator)

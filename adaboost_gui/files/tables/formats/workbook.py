"""The visible sheets of an xlsx, xls or ods workbook, as rows."""

import io
import posixpath
import re
import zipfile
import zlib
from xml.etree import ElementTree

import python_calamine as calamine

from adaboost_gui.files.disk import MAX_BYTES
from adaboost_gui.files.tables.sheet import Sheet, check_size
from adaboost_gui.language import Phrase
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import UNCALCULATED
from adaboost_gui.progress import tracked

# A cell with a formula and no value, as programs other than spreadsheets write it.
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*>'
    rb"<f(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)


def workbook_sheets(content: bytes, name: str) -> list[Sheet]:
    try:
        formulas = _uncalculated_cells(content, name) if content.startswith(b"PK") else {}
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            _sheet(book, about.name, name, formulas.get(about.name, []))
            for about in book.sheets_metadata
            if about.visible == calamine.SheetVisibleEnum.Visible
        ]
    except (
        calamine.CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        EOFError,
        KeyError,
        NotImplementedError,
    ) as error:
        raise InputError("{} cannot be read as a workbook: {}.", name, error) from error
    return sheets or [Sheet(name, [], [])]


def _sheet(
    book: calamine.CalamineWorkbook, tab: str, name: str, formulas: list[tuple[int, int]]
) -> Sheet:
    try:
        sheet = book.get_sheet_by_name(tab, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except calamine.MergedCellsNotSupported:  # in ods; the rows that they cover count as skipped
        sheet = book.get_sheet_by_name(tab, load_merged_cells=False)
        merged = []
    top, left = sheet.start or (0, 0)
    width = max([sheet.width, *(column + 1 - left for _, column in formulas)])
    try:
        check_size(name, sheet.height, sheet.height * width, width)
    except InputError as error:
        return Sheet(name, [], [], tab=tab, problem=str(error))

    rows = [
        [*map(_text, row), *[""] * (width - len(row))]
        for row in tracked(sheet.to_python(), Phrase("Reading"))
    ]
    for row, column in formulas:
        if 0 <= row - top < len(rows) and column >= left:
            rows[row - top][column - left] = UNCALCULATED
    # A cell that is merged downwards holds for each of its rows.
    for (first, column), (last, _) in merged:
        if first >= top and 0 <= column - left < width:
            for cells in rows[first + 1 - top : last + 1 - top]:
                cells[column - left] = rows[first - top][column - left]
    return Sheet(name, rows, list(range(top + 1, top + 1 + len(rows))), tab=tab)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # as the spreadsheet shows it
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


def _uncalculated_cells(content: bytes, name: str) -> dict[str, list[tuple[int, int]]]:
    """The row and column of each formula with no value, by sheet. Calamine reads them as empty."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 2 * MAX_BYTES:
            raise InputError("{} unpacks to more than {} MB.", name, 2 * MAX_BYTES // 10**6)
        names = {part.lower(): part for part in archive.namelist()}  # their case is free

        def read(part: str) -> bytes:
            path = posixpath.normpath(posixpath.join("xl", part.replace("\\", "/")))
            return archive.read(names.get(path.lstrip("/").lower(), path))

        if "xl/workbook.xml" not in names:
            return {}
        links = ElementTree.fromstring(read("_rels/workbook.xml.rels"))
        parts = {link.get("Id"): link.get("Target", "") for link in links}
        found = {}
        for sheet in ElementTree.fromstring(read("workbook.xml")).iterfind(".//{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            if part := parts.get(link):
                cells = _UNCALCULATED.findall(read(part))
                found[sheet.attrib["name"]] = [(int(n) - 1, _column(name)) for name, n in cells]
        return found


def _column(letters: bytes) -> int:
    """A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number - 1

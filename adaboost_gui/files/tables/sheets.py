"""A text file, a workbook or an ARFF file as rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from adaboost_gui.explain.numbers import counted, listed_words
from adaboost_gui.files.disk import MAX_BYTES, read_bytes
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

MAX_ROWS = 2_000_000
MAX_COLUMNS = 1000
MAX_CELLS = 20_000_000
_LONGEST_LINE = 200_000  # letters
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how xlsx and ods, and xls, begin
_SAMPLE_LINES, _SAMPLE_LETTERS = 60, 6000
_DECIMAL_COMMA = re.compile(r"(?<![^\s;])[-+−]?\d+,\d+([eE][-+]?\d+)?(?![^\s;])")
_LIST = re.compile(r"([^\W\d]\w*)\s*[:=]\s*[\[({]?([^\t\])}]+)[\])}]?;?")
_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'([^']*)'|"([^"]*)"|(\S+))""")
_ARFF_DATA = re.compile(r"(?im)^[ \t]*@data[ \t\r]*$")


@dataclass(frozen=True)
class Sheet:
    name: str  # for messages
    rows: list[list[str]]
    lines: list[int]  # each row's place in the file
    separator: str = ""
    tab: str = ""  # its name in a workbook
    header: tuple[str, ...] | None = None  # where the format itself declares one

    def ragged(self, line: int, found: int, wanted: int) -> InputError:
        values = counted(found, "value")
        return InputError(
            tr("{}, line {}: {}, where the table has {}.", self.name, line, values, wanted)
        )


def read_sheets(path: Path) -> list[Sheet]:
    return sheets_of(read_bytes(path), path.name)


def sheets_of(content: bytes, name: str) -> list[Sheet]:
    if content.startswith(_WORKBOOKS):
        return _workbook(content, name)
    import chardet

    _check_size(name, max(content.count(b"\n"), content.count(b"\r")))
    encoding = chardet.detect(content, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise InputError(tr("{} is neither text nor a workbook.", name))
    try:
        return [text_sheet(content.decode(encoding), name)]
    except UnicodeError as error:
        raise InputError(
            tr("{} looks like {} text, but is damaged: {}.", name, encoding, error)
        ) from error


def text_sheet(text: str, name: str) -> Sheet:
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    if (nul := text.find("\0")) >= 0:
        line = text.count("\n", 0, nul) + 1
        raise InputError(
            tr("{}, line {}: a NUL byte, so it is damaged or is not text.", name, line)
        )
    if re.match(r'\s*\{\s*"', text):
        raise InputError(tr("{} is JSON, not a table.", name))
    if data := _ARFF_DATA.search(text, 0, 1_000_000):
        return _arff(text, data.end(), name)
    if typed := _typed_lists(text):
        return Sheet(name, typed, list(range(1, len(typed) + 1)), ",")
    separator = _separator(text)
    cells = text.count(separator) if separator != " " else 0
    _check_size(name, text.count("\n"), cells)
    lines = _lines(text, name)
    if separator == " ":
        lines = (" ".join(line.split()) + "\n" for line in lines)
    return Sheet(name, *_records(lines, name, delimiter=separator), separator)


def _typed_lists(text: str) -> list[list[str]] | None:
    """The rows of "x = [0, 1, 2]" or "y: 1, 1, -1", if every line is like that."""
    found = [_LIST.fullmatch(line.strip()) for line in text[:_LONGEST_LINE].strip().splitlines()]
    if len(found) < 2 or len(text) > _LONGEST_LINE or not all(found):
        return None
    return [[each[1], *(v.strip("'\"") for v in listed_words(each[2]))] for each in found if each]


def _lines(text: str, name: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=""):
        if len(line) > _LONGEST_LINE:
            raise InputError(
                tr("{} has a line longer than the limit of {:,} letters.", name, _LONGEST_LINE)
            )
        yield line


def _separator(text: str) -> str:
    import clevercsv

    lines = [line.strip(" ") for line in text[: 20 * _SAMPLE_LETTERS].splitlines() if line.strip()]
    sample = "\n".join(lines[:_SAMPLE_LINES])[:_SAMPLE_LETTERS]
    separators = [";", "\t", " ", "|", "，"]  # noqa: RUF001
    # In "1,5 2,5" the commas are decimal marks.
    if "," in _DECIMAL_COMMA.sub("", sample) or not re.search(r"\d[ \t;]+\S", sample):
        separators.append(",")
    dialect = clevercsv.Detector().detect(sample, delimiters=separators)
    return (dialect and dialect.delimiter) or ","


def _records(
    lines: Iterable[str], name: str, first: int = 1, delimiter: str = ",", quote: str = '"'
) -> tuple[list[list[str]], list[int]]:
    escape = "\\" if quote == "'" else None
    reader = csv.reader(
        lines, delimiter=delimiter, quotechar=quote, escapechar=escape, skipinitialspace=True
    )
    rows, places, line = [], [], first
    try:
        for record in reader:
            if len(record) > MAX_COLUMNS:
                _check_size(name, columns=len(record))
            rows.append(list(map(str.strip, record)))
            places.append(line)
            line = first + reader.line_num
            # A name may hold a line break, but a quote that swallows rows was never closed.
            if line > places[-1] + 1 and _swallows_rows(record, delimiter):
                raise InputError(
                    tr("{}, line {}: a quotation mark is never closed.", name, places[-1])
                )
    except csv.Error as error:
        raise InputError(
            tr("{}, line {}: {}. Is a quotation mark left open?", name, line, error)
        ) from error
    return rows, places


def _swallows_rows(record: list[str], delimiter: str) -> bool:
    row_of_numbers = rf"[\r\n][-−]?[\d.]+{re.escape(delimiter)}"
    return any(re.search(row_of_numbers, cell) for cell in record)


def _arff(text: str, start: int, name: str) -> Sheet:
    header = tuple("".join(groups) for groups in _ATTRIBUTE.findall(text, 0, start))
    body = re.sub(r"""(?m)^[ \t]*%.*|[ \t]%[^'"\n]*$""", "", text[start:])
    if re.search(r"(?m)^[ \t]*\{", body):
        raise InputError(tr("{} is sparse ARFF. Save it with every value written out.", name))
    _check_size(name, body.count("\n"), body.count(","))
    quote = "'" if re.search(r"(?m)(^|,)\s*'", body) else '"'
    separator = "," if "," in body else "\t" if "\t" in body else " "
    first = text.count("\n", 0, start) + 1
    rows, lines = _records(_lines(body, name), name, first, separator, quote)
    return Sheet(name, rows, lines, separator, header=header)


def _workbook(content: bytes, name: str) -> list[Sheet]:
    import python_calamine as calamine

    sheets = []
    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(part.file_size for part in archive.infolist()) > 2 * MAX_BYTES:
                    raise InputError(
                        tr("{} unpacks to more than {} MB.", name, 2 * MAX_BYTES // 10**6)
                    )
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            _check_size(name, sheet.height, sheet.height * sheet.width, sheet.width)
            rows = [list(map(_cell_text, row)) for row in sheet.to_python()]
            first = sheet.start[0] + 1 if sheet.start else 1
            sheets.append(Sheet(name, rows, list(range(first, first + len(rows))), tab=about.name))
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise InputError(tr("{} cannot be read as a workbook: {}.", name, error)) from error
    return sheets or [Sheet(name, [], [])]


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # as the spreadsheet shows it
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


def _check_size(name: str, lines: int = 0, cells: int = 0, columns: int = 0) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            tr("{} has {:,} columns, and the limit is {:,}.", name, columns, MAX_COLUMNS)
        )
    if lines > MAX_ROWS + 100:  # with room for a title and a header
        raise InputError(
            tr("{} has {:,} lines, and the limit is {:,} rows.", name, lines, MAX_ROWS)
        )
    if cells > MAX_CELLS:
        raise InputError(
            tr("{} has over {:,} cells, and the limit is {:,}.", name, cells, MAX_CELLS)
        )

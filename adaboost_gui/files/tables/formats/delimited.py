"""Text as rows: CSV and its relatives, or lists typed as x = [1, 2, 3]."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from adaboost_gui.explain.formatting.numerals import listed_words
from adaboost_gui.files.tables.formats.quoting import with_double_quotes, without_habits_of_r
from adaboost_gui.files.tables.sheet import MAX_COLUMNS, Note, Row, Sheet, check_size
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_number
from adaboost_gui.progress import tracked

_LONGEST_LINE = 200_000  # letters
_SAMPLE_LINES = 60
_BATCH = 200  # rows that are handled together, with no loop of Python
_LINE_BREAK = re.compile(r"\r\n?|\n")
_DECIMAL_COMMA = re.compile(r"(?<![^\s;])[-+−]?\d+,\d+([eE][-+]?\d+)?%?(?![^\s;])")
_NUMBERS = re.compile(r"[-+−\d.eE?]+( +[-+−\d.eE?]+)+")
_LIST = re.compile(r"([^\W\d]\w*)\s*[:=]\s*[\[({]?([^\t\])}]+)[\])}]?;?")


def delimited_sheet(text: str, name: str, separator: str | None = None) -> Sheet:
    if separator is None and (typed := _typed_lists(text)):
        return Sheet(name, typed, list(range(1, len(typed) + 1)), ",")
    notes: tuple[Note, ...] = ()
    is_mixed = separator is None and all(re.search(rf"\S{gap}\S", text[:1000]) for gap in " \t")
    separator = separator or _separator(text)
    if is_mixed and separator == " ":
        notes = (Note(tr("Both spaces and tabs were taken to part the columns."), "--separator"),)
    check_size(name, text.count("\n"), text.count(separator) if separator != " " else 0)
    text = with_double_quotes(without_habits_of_r(text, separator), separator)
    rows, lines = records(text, name, separator)
    if (
        len(rows) > 1
        and len(rows[1]) == len(rows[0]) + 1 > 2
        and not any(any(row[-1:]) for row in islice(rows, 1, None))
    ):
        rows[0] = (*rows[0], "")  # every line but the header ends in a separator
    return Sheet(name, rows, lines, separator, notes=notes)


def _separator(text: str) -> str:
    """The mark that cuts the most lines into equally many cells. Spaces are the last resort."""
    lines = [line.strip(" ") for line in text[:_LONGEST_LINE].splitlines() if line.strip()]
    sample = re.sub(r""""[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)""", "q", "\n".join(lines[:_SAMPLE_LINES]))
    sample = re.sub(r"(?<=[,;])[ \t]+", "", sample)

    def agreeing(mark: str) -> int:
        counts = Counter(len(re.findall(mark, line)) for line in sample.split("\n"))
        return max((lines for count, lines in counts.items() if count), default=0)

    marks = ["\t", ";", "|", "，"]  # noqa: RUF001
    # In "1,5 2,5" the commas are decimal marks.
    if "," in _DECIMAL_COMMA.sub("", sample) or not re.search(r"\d[ \t;]+\S", sample):
        marks.append(",")
    agreement = {mark: agreeing(re.escape(mark)) for mark in marks}
    best = max(agreement, key=agreement.__getitem__)
    spaced = agreeing(r"\S[ \t]+(?=\S)")
    if 3 * agreement[best] < 2 * spaced and (spaced > 1 or len(lines) == 1):
        return " "
    if best == "\t" and spaced >= agreement[best]:  # a tab may be just one more space
        runs = [cell for cell in re.split("[\t\n]", sample) if _NUMBERS.fullmatch(cell.strip())]
        if 2 * sum(not is_number(cell) for cell in runs) > spaced:
            return " "
    return best if agreement[best] else ","


def _typed_lists(text: str) -> list[Row] | None:
    """The rows of "x = [0, 1, 2]" or "y: 1, 1, -1", if every line is like that."""
    found = [_LIST.fullmatch(line.strip()) for line in text[:_LONGEST_LINE].strip().splitlines()]
    if len(found) < 2 or len(text) > _LONGEST_LINE or not all(found):
        return None
    return [[each[1], *(v.strip("'\"") for v in listed_words(each[2]))] for each in found if each]


def _lines_of(text: str, name: str) -> Iterator[str]:
    def in_batches() -> Iterator[list[str]]:
        file = io.StringIO(text, newline="")
        for _ in tracked(range(0, len(text), _LONGEST_LINE), Phrase("Reading")):
            lines = file.readlines(_LONGEST_LINE)  # at least that many letters, in whole lines
            if max(map(len, lines), default=0) > _LONGEST_LINE:
                raise InputError(
                    "{} has a line longer than the limit of {:,} letters.", name, _LONGEST_LINE
                )
            yield lines

    return chain.from_iterable(in_batches())


def records(text: str, name: str, delimiter: str, first: int = 1) -> tuple[list[Row], list[int]]:
    """The rows of the text, and the line of each, counted from `first`."""
    lines = _lines_of(text, name)
    if delimiter == " ":
        lines = (" ".join(line.split()) + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    all_lines = cache(lambda: list(_lines_of(text, name)))
    rows = list[Row]()
    places = list[int]()
    line = first

    def keep(batch: list[list[str]]) -> None:
        nonlocal line
        if (widest := max(map(len, batch), default=0)) > MAX_COLUMNS:
            check_size(name, columns=widest)
        if first + reader.line_num == line + len(batch):  # a line each, as nearly always
            places.extend(range(line, line := line + len(batch)))
        else:
            for record in batch:
                places.append(line)
                line += 1 + len(_LINE_BREAK.findall(delimiter.join(record)))
                own = all_lines()[places[-1] - first : line - first]
                if len(own) > 1 and _swallows_rows(record, own, delimiter):
                    message = Phrase("{}, line {}: a quotation mark is never closed.")
                    raise InputError(message, name, places[-1])
        letters = "".join(chain.from_iterable(batch))
        has_spaces = letters.split(maxsplit=1) != [letters]
        # Tuples, because the garbage collector soon ignores them.
        rows.extend(map(tuple, (map(str.strip, each) for each in batch) if has_spaces else batch))

    while True:
        batch: list[list[str]] = []
        try:
            batch.extend(islice(reader, _BATCH))
        except csv.Error as error:
            keep(batch)
            raise InputError(
                "{}, line {}: {}. Is a quotation mark left open?", name, line, error
            ) from error
        if not batch:
            return rows, places
        keep(batch)


def _swallows_rows(record: list[str], lines: list[str], delimiter: str) -> bool:
    """Whether a record of several lines comes of an open quotation mark, and not of a long name."""
    try:
        list(
            csv.reader(
                map(str.rstrip, lines), delimiter=delimiter, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        return True
    row_of_numbers = rf"[\r\n][-−]?[\d.]+{re.escape(delimiter)}"
    return any(re.search(row_of_numbers, cell) for cell in record)

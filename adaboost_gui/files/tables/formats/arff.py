"""Weka's ARFF format as rows, with the types, levels and weights that it declares."""

import re

from adaboost_gui.files.tables.formats.delimited import records
from adaboost_gui.files.tables.formats.quoting import QUOTED, as_csv_cell, unquoted
from adaboost_gui.files.tables.sheet import Sheet, check_size
from adaboost_gui.model.errors import InputError

DATA_MARK = re.compile(r"(?im)^[ \t]*@data[ \t\r]*(%.*)?$")
_ATTRIBUTE = re.compile(rf"(?im)^[ \t]*@attribute\s+({QUOTED}|[^\s{{]+)\s*(\{{|\w*)([^\r\n]*)")
_QUOTED_OR_COMMENT = re.compile(rf"(?<![^\s,])({QUOTED})|%[^\r\n]*")
_LEVEL = re.compile(rf"{QUOTED}|[^\s,}}]+")
_TYPES = {"numeric": "continuous", "real": "continuous", "integer": "continuous", "{": "discrete"}


def arff_sheet(text: str, start: int, name: str) -> Sheet:
    """The rows that begin at index `start`, under the attributes before it."""
    attributes = _ATTRIBUTE.findall(text, 0, start)
    header = tuple(unquoted(each[0]) for each in attributes)
    declared = [frozenset([_TYPES.get(each[1].lower(), "")]) for each in attributes]
    if declared and "class" not in map(str.lower, header):
        declared[-1] |= {"class"}  # as Weka takes it
    listed = " ".join(rest for _, kind, rest in attributes if kind == "{")
    levels = frozenset(map(unquoted, _LEVEL.findall(listed))) - {"", "?"}

    body = _QUOTED_OR_COMMENT.sub(lambda found: as_csv_cell(found[1] or ""), text[start:])
    if re.search(r"(?m)^[ \t]*\{", body):
        raise InputError("{} is sparse ARFF. Save it with every value written out.", name)
    check_size(name, body.count("\n"), body.count(","))
    bare = re.sub('"[^"]*"', "", body)
    separator = "," if "," in bare or len(header) == 1 else "\t" if "\t" in bare else " "
    rows, lines = records(body, name, separator, first=text.count("\n", 0, start) + 1)

    weights = {}
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if row and row[-1].endswith("}") and (found := re.fullmatch(r"(.*?)\s*\{(.*)\}", row[-1])):
            rows[index] = (*row[:-1], found[1])
            weights[line] = found[2]
    return Sheet(
        name,
        rows,
        lines,
        separator,
        header=header,
        declared=tuple(declared),
        levels=levels,
        weights=weights,
    )

"""Weka's ARFF format as rows, with the types and weights that it declares."""

import re

from adaboost_gui.files.tables.formats.delimited import lines_of, records
from adaboost_gui.files.tables.sheet import Sheet, check_size
from adaboost_gui.model.errors import InputError

DATA_MARK = re.compile(r"(?im)^[ \t]*@data[ \t\r]*(%.*)?$")
_ATTRIBUTE = re.compile(
    r"""(?im)^[ \t]*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))\s*(\{|\w*)"""
)
_QUOTED_OR_COMMENT = re.compile(r"""('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")|%.*""")
_TYPES = {"numeric": "continuous", "real": "continuous", "integer": "continuous", "{": "discrete"}


def arff_sheet(text: str, start: int, name: str) -> Sheet:
    """The rows that begin at index `start`, under the attributes before it."""
    attributes = _ATTRIBUTE.findall(text, 0, start)
    header = tuple("".join(each[:3]) for each in attributes)
    declared = [frozenset([_TYPES.get(each[3].lower(), "")]) for each in attributes]
    if declared and "class" not in map(str.lower, header):
        declared[-1] |= {"class"}  # as Weka takes it

    body = _QUOTED_OR_COMMENT.sub(lambda found: found[1] or "", text[start:])
    if re.search(r"(?m)^[ \t]*\{", body):
        raise InputError("{} is sparse ARFF. Save it with every value written out.", name)
    check_size(name, body.count("\n"), body.count(","))
    quote = "'" if re.search(r"(?m)(^|,)\s*'", body) else '"'
    separator = "," if "," in body else "\t" if "\t" in body else " "
    first = text.count("\n", 0, start) + 1
    rows, lines = records(lines_of(body, name), name, first, separator, quote)

    weights = {}
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if row and row[-1].endswith("}") and (found := re.fullmatch(r"(.*?)\s*\{(.*)\}", row[-1])):
            rows[index] = (*row[:-1], found[1])
            weights[line] = found[2]
    return Sheet(
        name, rows, lines, separator, header=header, declared=tuple(declared), weights=weights
    )

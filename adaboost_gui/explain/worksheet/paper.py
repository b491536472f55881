"""Fits tables and formulas to a printed page. Lengths are in millimetres."""

import math
import re
from collections.abc import Sequence
from unicodedata import east_asian_width

from adaboost_gui.explain.blocks import Block, Formulas, Table
from adaboost_gui.explain.formatting.markup import words_in
from adaboost_gui.explain.quantities import Equation

WIDTH = 170.0
_DIGIT, _PADDING = 1.65, 2.5
_LEAST_COLUMN, _MOST_COLUMN = 11.0, 18.0


def ruled(rows: Sequence[Sequence[str]], widths: Sequence[float]) -> Table:
    """A table of markup. A row with a blank or a fraction in it is taller."""
    is_tall = (any(not cell or r"\frac" in cell for cell in row) for row in rows)
    heights = [8.6 if each else 5.2 for each in is_tall]
    return Table((), rows, look="ruled", is_markup=True, widths=widths, heights=heights)


def formula(*chunks: str) -> Formulas:
    return Formulas([Equation("", chunks)])


def sideways(rows: Sequence[Sequence[str]], name_width: float = 17) -> list[Block]:
    """Rows that each begin with their name, cut into as many tables as the page's width needs."""
    longest = max(_letters(cell) for row in rows for cell in row[1:])
    name_width = max(name_width, *(_DIGIT * _letters(row[0]) + _PADDING for row in rows))
    count = len(rows[0]) - 1
    room = WIDTH - name_width
    fitting = max(1, int(room // max(_LEAST_COLUMN, _DIGIT * longest + _PADDING)))
    across = math.ceil(count / math.ceil(count / fitting))
    width = min(room / across, max(_MOST_COLUMN, room / fitting))
    tables: list[Block] = []
    for start in range(1, count + 1, across):
        part = [[row[0], *row[start : start + across]] for row in rows]
        tables.append(ruled(part, [name_width] + [width] * (len(part[0]) - 1)))
    return tables


def _letters(cell: str) -> int:
    """Count the letters in the longest line. A decimal point is narrow enough to leave out."""
    if words := words_in(cell):  # a Chinese letter is as wide as two
        return 3 + sum(2 if east_asian_width(letter) in "WF" else 1 for letter in "".join(words))
    return max(map(len, re.findall(r"[-+−\d×^]+", re.sub(r"[. ]|(?<=\^)\{", "", cell))), default=0)

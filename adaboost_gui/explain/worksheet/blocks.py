"""What a printed page is made of. Lengths are in millimetres."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from adaboost_gui.explain.formatting.markup import words_in
from adaboost_gui.language import tr

WIDTH = 170.0
_DIGIT, _PADDING = 1.65, 2.5
_LEAST_COLUMN, _MOST_COLUMN = 11.0, 18.0


@dataclass(frozen=True)
class Title:
    """The heading that begins a page."""

    text: str
    aside: str
    signed: bool = False  # it has a line for the student's name

    @property
    def name_line(self) -> str:
        return tr("Name: {}", "_" * 22) if self.signed else ""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str  # plain


@dataclass(frozen=True)
class Formula:
    chunks: tuple[str, ...]  # markup; a line may break between chunks


@dataclass(frozen=True)
class Ruled:
    """A table. A row with a blank or a fraction in it is taller."""

    rows: Sequence[Sequence[str]]  # markup
    widths: Sequence[float]

    def height_of(self, row: Sequence[str]) -> float:
        return 8.6 if any(not cell or r"\frac" in cell for cell in row) else 5.2


class Stroke(NamedTuple):
    start: tuple[float, float]  # from the drawing's bottom left
    end: tuple[float, float]
    kind: Literal["axis", "grid", "stump"]


@dataclass(frozen=True)
class Drawing:
    height: float
    strokes: list[Stroke]
    markers: list[tuple[float, float, bool]]  # and whether it is filled
    labels: list[tuple[float, float, str]]  # markup, centred there


Block = Title | Heading | Paragraph | Formula | Ruled | Drawing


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
        tables.append(Ruled(part, [name_width] + [width] * (len(part[0]) - 1)))
    return tables


def _letters(cell: str) -> int:
    """Count the letters in the longest line. A decimal point is narrow enough to leave out."""
    if words := words_in(cell):  # a Chinese letter is as wide as two
        return 3 + sum(2 if east_asian_width(letter) in "WF" else 1 for letter in "".join(words))
    return max(map(len, re.findall(r"[-+−\d×^]+", re.sub(r"[. ]|(?<=\^)\{", "", cell))), default=0)

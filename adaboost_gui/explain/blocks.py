"""What a page says, as blocks. The window, the web page, PDF and LaTeX each render these.

A block's `name` tells it from its neighbours. A `preview` is what the canvas shows while the
mouse is on part of the block; only the window uses it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import Mark
from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.colours import SOFT_ACCENT, Colour
from adaboost_gui.explain.formatting.ticks import AxisMarks
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.run.settings import Settings


@dataclass(frozen=True)
class Title:
    """The heading that begins a printed page."""

    text: str
    aside: str
    signed: bool = False  # it has a line for the student's name

    @property
    def name_line(self) -> str:
        return tr("Name: {}", "_" * 22) if self.signed else ""


@dataclass(frozen=True)
class Words:
    text: str  # plain; if it is empty, the block is left out
    role: Literal["", "heading", "accent", "muted", "notice", "problem"] = ""
    size: Literal["", "small", "lead", "large", "title"] = ""


@dataclass(frozen=True)
class Advice:
    """A notice of trouble, with settings that cure it if there are any."""

    text: str
    cure: Settings | None = None
    cure_words: str = ""


@dataclass(frozen=True)
class Numbers:
    """A few large numbers in a row."""

    named: Sequence[tuple[str, str]]  # each one's name, and its value


@dataclass(frozen=True)
class Formulas:
    equations: Sequence[Equation]
    name: str = ""
    scale: float = 1.3
    preview: Callable[[str], Highlight] | None = None  # of a term, by its name


class Emphasis(NamedTuple):
    ground: Colour
    ink: Colour | None = None


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    name: str = ""
    title: str = ""  # for a screen reader
    emphasis: Mapping[tuple[int, int], Emphasis] = field(default_factory=dict)  # by row and column
    focus: tuple[int, int] = (0, 0)  # the cell to keep in view
    look: Literal["list", "ruled", "matrix"] = "list"
    preview: Callable[[int], Highlight | None] | None = None  # of a row
    is_markup: bool = False  # if not, its cells are plain text
    widths: Sequence[float] = ()  # on paper, in millimetres
    heights: Sequence[float] = ()

    def excerpt(self, most: int) -> "Table":
        """So many rows round the one in focus, and a last that counts those left out."""
        if len(self.rows) <= most + 1:
            return self
        first = max(min(self.focus[0] - most // 2, len(self.rows) - most), 0)
        rest = [tr("and {:,} more", len(self.rows) - most)] + [""] * (len(self.rows[0]) - 1)
        kept = {
            (row - first, column): each
            for (row, column), each in self.emphasis.items()
            if first <= row < first + most
        }
        return replace(self, rows=[*self.rows[first : first + most], rest], emphasis=kept)


class RankedRow(NamedTuple):
    words: str
    number: str
    bar: float  # its length, from 0 to 1


@dataclass(frozen=True)
class Ranking:
    """Features in order, each with a bar and a number. One of them is open."""

    name: str
    title: str
    features: Sequence[int]
    row_of: Callable[
        [int], RankedRow
    ]  # asked only for those in sight, since there can be thousands
    opened: int
    most_rows: int  # in sight at once
    opening: Callable[[int], Scene]  # the scene in which a feature is open
    preview: Callable[[int], Highlight | None] | None = None

    def as_table(self, most: int) -> Table:
        """The first features, and a last row that counts any others."""
        shown = self.features[:most] if len(self.features) > most + 1 else self.features
        rows: list[Sequence[str]] = [self.row_of(feature)[:2] for feature in shown]
        if others := len(self.features) - len(shown):
            rows.append((tr("and {:,} more", others), ""))
        opened = [(k, j) for k, each in enumerate(shown) if each == self.opened for j in (0, 1)]
        return Table((), rows, self.name, self.title, dict.fromkeys(opened, Emphasis(SOFT_ACCENT)))


@dataclass(frozen=True)
class WeightBar:
    """All the weight as one bar, split between a learner's mistakes and the other points."""

    name: str
    wrong: Floats  # the weight of each piece
    right: Floats
    texts: tuple[str, str]  # over the two parts
    chance: Fraction  # the error of a guess


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    key: Sequence[KeyEntry]
    x_range: Range
    y_range: Range
    marks: Sequence[Mark]
    x_name: str = ""  # if not the round
    levels: AxisMarks = ()  # along the bottom
    rounds: range | None = None  # those that a click can go to
    preview: Callable[[float, float], Highlight | None] | None = None
    dragging: Callable[[float], Scene] | None = None  # the scene that a drag to x leads to
    gives_way: bool = False  # a window leaves it out if there is no room to read it


class Stroke(NamedTuple):
    start: tuple[float, float]  # from the drawing's bottom left
    end: tuple[float, float]
    kind: Literal["axis", "grid", "stump"]


@dataclass(frozen=True)
class Drawing:
    """Black lines and points for paper, measured in millimetres."""

    height: float
    strokes: list[Stroke]
    markers: list[tuple[float, float, bool]]  # and whether it is filled
    labels: list[tuple[float, float, str]]  # markup, centred there


@dataclass(frozen=True)
class Buttons:
    """A row of the window's commands."""

    commands: tuple[str, ...]
    name: str = ""  # goes before each command's own, where two pages have the same


@dataclass(frozen=True)
class Controls:
    """A place for fields that only the window has, which `gui/blocks/controls.py` lists by name."""

    name: str


@dataclass(frozen=True)
class Space:
    """Takes up the room that no chart or table needs."""


Block = (
    Title
    | Words
    | Advice
    | Numbers
    | Formulas
    | Table
    | Ranking
    | WeightBar
    | Chart
    | Drawing
    | Buttons
    | Controls
    | Space
)

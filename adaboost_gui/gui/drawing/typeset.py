"""Sets a formula as a textbook would, and remembers where each of its terms landed."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from adaboost_gui.explain.formatting.markup import BOXED, VARIABLE, Formula, Group, parse, spoken
from adaboost_gui.gui.drawing.strokes import pen

_SERIFS = [
    "STIX Two Text",
    "Cambria",
    "Times New Roman",
    "Liberation Serif",
    "Nimbus Roman",
    "DejaVu Serif",
    "serif",
]
_CHINESE_SERIFS = ["Noto Serif CJK SC", "SimSun", "Songti SC"]
_SCRIPT = 0.72  # the size of an index, beside its symbol's


@dataclass
class Box:
    """A piece of set type. Its origin is the left end of its baseline."""

    width: float = 0
    ascent: float = 0
    descent: float = 0
    runs: list[tuple[QPointF, str, QFont, str]] = field(default_factory=list)  # last, its term
    rules: list[tuple[QLineF, str]] = field(default_factory=list)
    terms: list[tuple[QRectF, str]] = field(default_factory=list)  # inner ones first

    def place(self, other: "Box", x: float, y: float = 0) -> None:
        shift = QPointF(x, y)
        self.runs += [(at + shift, text, font, term) for at, text, font, term in other.runs]
        self.rules += [(line.translated(shift), term) for line, term in other.rules]
        self.terms += [(rect.translated(shift), term) for rect, term in other.terms]
        self.width = max(self.width, x + other.width)
        self.ascent = max(self.ascent, other.ascent - y)
        self.descent = max(self.descent, other.descent + y)


def typeset(formula: Formula, size: float, term: str = "") -> Box:
    """Set a formula in type that is `size` pixels high."""
    box = Box()
    for part in formula:
        piece = _text(part, size, term) if isinstance(part, str) else _group(part, size, term)
        box.place(piece, box.width)
    return box


def wrapped(chunks: list[Box], width: float, gap: float = 5) -> list[Box]:
    """Break a formula into lines. Later ones start under the first equals sign, given room."""
    lines = [Box()]
    indent = min(2 + chunks[0].width + gap, 12 * gap)
    lines[0].place(chunks[0], 2)
    for chunk in chunks[1:]:
        x = lines[-1].width + gap
        if chunk.width == 0:  # a forced break
            lines.append(Box(2 - gap))
            continue
        if x + chunk.width > width:
            lines.append(Box())
            x = max(0.0, min(indent, width - chunk.width))
        lines[-1].place(chunk, x)
    return lines


def _group(group: Group, size: float, term: str) -> Box:
    box = Box()
    first = group.arguments[0]
    if group.command == "term":
        name = str(first[0])
        margin = 0.25 * size if name == BOXED else 0
        box.place(typeset(group.arguments[1], size, name), margin)
        box.width += margin
        box.terms.append((QRectF(0, -box.ascent, box.width, box.ascent + box.descent), name))
    elif group.command == "word":
        box.place(_text(spoken(first), size, term, has_symbols=False), 0)
    elif group.command == "frac":
        above, below = (typeset(side, 0.9 * size, term) for side in group.arguments)
        width = max(above.width, below.width) + 6
        axis = -0.27 * size
        box.place(above, (width - above.width) / 2, axis - 1.5 - above.descent)
        box.place(below, (width - below.width) / 2, axis + 2 + below.ascent)
        box.rules.append((QLineF(1.5, axis, width - 1.5, axis), term))
        box.width = width
    elif group.command == "sqrt":
        inside = typeset(first, size, term)
        box.place(inside, 0.6 * size)
        top = -inside.ascent - 0.1 * size
        hook = [(0.1, -0.3 * size), (0.28, 0.1 * size), (0.55, top)]
        corners = [*(QPointF(x * size, y) for x, y in hook), QPointF(box.width, top)]
        box.rules += [(QLineF(a, b), term) for a, b in pairwise(corners)]
        box.ascent = -top
    elif group.command == "sum":
        sign = _text("Σ", 1.35 * size, term)
        below = typeset(first, _SCRIPT * size, term)
        width = max(sign.width, below.width)
        box.place(sign, (width - sign.width) / 2, 0.1 * size)
        box.place(below, (width - below.width) / 2, 0.25 * size + below.ascent)
    else:
        drop = 0.2 if group.command == "_" else -0.4
        box.place(typeset(first, max(_SCRIPT * size, 9), term), 0, drop * size)
        box.width += 0.5
    return box


def _text(text: str, size: float, term: str, has_symbols: bool = True) -> Box:
    box = Box(ascent=0.74 * size, descent=0.22 * size)
    for index, run in enumerate(VARIABLE.split(text) if has_symbols else [text]):
        if run:
            font, metrics = serif(round(size), italic=index % 2 == 1)
            box.runs.append((QPointF(box.width, 0), run, font, term))
            box.width += metrics.horizontalAdvance(run)
    return box


@lru_cache(maxsize=64)
def serif(pixels: int, italic: bool = False) -> tuple[QFont, QFontMetricsF]:
    font = QFont([*_SERIFS, *_CHINESE_SERIFS], italic=italic)
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(pixels)
    return font, QFontMetricsF(font)


def draw_in_black(painter: QPainter, box: Box, origin: QPointF) -> None:
    """Paint set type for paper, with a frame round any term that is boxed."""
    painter.setPen(pen("black", 1.8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for at, text, face, _ in box.runs:
        painter.setFont(face)
        painter.drawText(origin + at, text)
    for line, _ in box.rules:
        painter.drawLine(line.translated(origin))
    painter.setPen(pen("black", 3))
    for rect in (rect for rect, name in box.terms if name == BOXED):
        painter.drawRect(rect.translated(origin).adjusted(3, -4, -3, 2))


def draw_centred(
    painter: QPainter, markup: str, size: int, centre: QPointF, room: float = math.inf
) -> None:
    box = typeset(parse(markup), size)
    if box.width > room:  # a table's columns are measured for Times, and some serifs are wider
        box = typeset(parse(markup), math.floor(size * room / box.width))
    draw_in_black(painter, box, centre + QPointF(-box.width / 2, 0.3 * size))

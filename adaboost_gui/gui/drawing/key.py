"""A picture's title and key, for the canvas and for exports."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.rules import capitalised
from adaboost_gui.gui.drawing.shapes import draw_cross, marker_path
from adaboost_gui.gui.drawing.strokes import draw_text_from, elided, pen, text_width
from adaboost_gui.gui.qt.theme import Theme, faded

LINE = 21  # the height of one
_SCALE, _GAP = 0.95, 16


_LINES = Glyph.SOLID, Glyph.DASHED, Glyph.THIN


def key_places(key: Sequence[KeyEntry], width: float) -> list[tuple[float, int, str]]:
    """Each entry's left edge, its line and its text, wrapped to that width."""
    places = []
    x = 0.0
    line = 0
    for entry in key:
        text = elided(entry.text, width - 24, _SCALE)
        needed = glyph_width(entry) + text_width(text, _SCALE)
        if x and x + needed > width:
            x = 0.0
            line = line + 1
        places.append((x, line, text))
        x += needed + _GAP
    return places


def draw_heading(
    painter: QPainter,
    area: QRectF,
    title: str,
    key: Sequence[KeyEntry],
    theme: Theme,
    title_width: float,
) -> None:
    """Draw the title, and under it as much of the key as `area` has lines for."""
    top = area.top()
    if title:
        if text_width(title, 0.88, True) > title_width:  # what follows a colon is the point of it
            title = capitalised(re.sub("^[^“]*?(: |\uff1a)", "", title))
        scale = next((s for s in (1.15, 1.0) if text_width(title, s, True) <= title_width), 0.88)
        # A single sentence ends in its number, which must stay.
        title = elided(title, title_width, scale, bold=True, keep_end=". " not in title)
        draw_text_from(
            painter, QPointF(area.left(), top + LINE / 2), title, theme.ink, scale, bold=True
        )
        top += LINE + 2
    for entry, (x, line, text) in zip(key, key_places(key, area.width()), strict=True):
        left = area.left() + x
        y = top + (line + 0.5) * LINE
        width = glyph_width(entry)
        if y < area.bottom():
            draw_glyph(painter, entry, QPointF(left + width / 2 - 2.5, y), theme)
            draw_text_from(painter, QPointF(left + width, y), text, theme.muted, _SCALE)


def glyph_width(entry: KeyEntry) -> float:
    if entry.shape is Glyph.NONE:
        return 0
    return 5 + (18 if entry.shape in _LINES else max(entry.size, 13))


def draw_glyph(painter: QPainter, entry: KeyEntry, centre: QPointF, theme: Theme) -> None:
    colour, shape, size = theme.colour(entry.colour), entry.shape, entry.size
    if isinstance(shape, int):
        painter.fillPath(marker_path(shape, centre, size), QColor(colour))
    elif shape is Glyph.BAND:
        painter.fillRect(QRectF(centre.x() - 6, centre.y() - 5, 12, 10), faded(colour, 0.22))
    elif shape is Glyph.CROSS:
        draw_cross(colour, painter, 0, centre, 20)
    elif shape in (*_LINES, Glyph.STICK):
        arm = QPointF(0, 6) if shape is Glyph.STICK else QPointF(9, 0)
        painter.setPen(pen(colour, 1 if shape is Glyph.THIN else 2.5, dashed=shape is Glyph.DASHED))
        painter.drawLine(centre - arm, centre + arm)
    elif shape is not Glyph.NONE:
        painter.setPen(pen(colour, 1 if shape is Glyph.DISC else 2))
        painter.setBrush(faded(colour, 0.25 if shape is Glyph.DISC else 0))
        painter.drawEllipse(centre, size / 2, size / 2)

"""Paints the weight bar."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.blocks import WeightBar
from adaboost_gui.gui.drawing.strokes import draw_segments, draw_text, pen, text_width, verticals
from adaboost_gui.gui.qt.theme import Theme, mixed

_TOP, _BOTTOM, _TEXT_SCALE = 20, 36, 0.9
BAR_HEIGHT = _BOTTOM + 19


def draw_weight_bar(painter: QPainter, bar: WeightBar, width: float, theme: Theme) -> None:
    width -= 2
    ends = np.cumsum(np.concatenate([bar.wrong, bar.right]))
    unit = width / max(1.0, float(ends[-1]))  # before normalising, the total may be above 1
    split = unit * float(bar.wrong.sum())
    end = unit * float(ends[-1])
    painter.translate(1, 0)
    for left, right, colour in (
        (0.0, split, theme.mistake),
        (split, end, mixed(theme.muted, theme.card, 0.4)),
    ):
        painter.fillRect(QRectF(left, _TOP, right - left, _BOTTOM - _TOP), QColor(colour))
    draw_segments(painter, verticals(unit * ends, _TOP, _BOTTOM), pen(theme.card, 1))
    painter.setPen(pen(theme.border, 1))
    painter.drawRect(QRectF(0, _TOP, unit - 1, _BOTTOM - _TOP))

    chance = unit * float(bar.chance)
    tick = verticals(np.array(chance), _TOP - 2, _BOTTOM + 3)
    draw_segments(painter, tick, pen(theme.ink, 2))
    for x, y, text, colour in (
        (0.0, 10, bar.texts[0], theme.mistake),
        (width, 10, bar.texts[1], theme.muted),
        (0.0, _BOTTOM + 12, "0", theme.muted),
        (chance, _BOTTOM + 12, str(bar.chance), theme.ink),
        (unit, _BOTTOM + 12, "1", theme.muted),
    ):
        half = text_width(text, _TEXT_SCALE, bold=True) / 2
        inside = QPointF(min(max(x, half), width - half), y)
        draw_text(painter, inside, text, colour, _TEXT_SCALE, bold=True)

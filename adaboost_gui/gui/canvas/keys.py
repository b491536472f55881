"""The scales of the markers' sizes and colours."""

import numpy as np
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.formatting.numbers import spread_texts
from adaboost_gui.explain.formatting.ticks import nice_above
from adaboost_gui.explain.views.marker_sizes import SizeScale
from adaboost_gui.gui.drawing.strokes import draw_text, pen, text_width
from adaboost_gui.gui.painting.marker_styles import ramp_colours
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import tr

HEIGHT = 38
TEXT_SCALE = 0.9


class SizeKey(QWidget):
    """Circles of the very sizes that the canvas uses."""

    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view = view
        self.samples: list[tuple[str, float]] = []  # a weight, and its diameter
        self._name = ""

    def show_scale(self, scale: SizeScale) -> None:
        self._name, ladder = scale.name, [nice_above(0.45 * scale.unit)]
        while ladder[-1] < 12 * scale.unit and ladder[-1] < scale.most:
            ladder.append(nice_above(1.5 * ladder[-1]))
        self.setToolTip(
            tr("A marker’s area is the size of its {}, between a floor and a cap", scale.name)
        )
        largest = min(scale.cap, HEIGHT - 4)
        sized = zip(ladder, scale.diameters(np.array(ladder)).tolist(), strict=True)
        fitting = [(f"{weight:g}", size) for weight, size in sized if scale.floor < size < largest]
        chosen = sorted({0, len(fitting) // 2, len(fitting) - 1})
        self.samples = [fitting[index] for index in chosen]
        widths = (size + text_width(text, TEXT_SCALE) + 11 for text, size in self.samples)
        width = round(text_width(self._name, TEXT_SCALE) + sum(widths)) + 2
        self.setFixedSize(QSize(width, HEIGHT) * self._view.zoom)
        self.update()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, x, middle = self._view.theme, 0.0, HEIGHT / 2
        with QPainter(self) as painter:
            painter.scale(self._view.zoom, self._view.zoom)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, size in [(self._name, 0.0), *self.samples]:
                if size:
                    painter.setPen(pen(theme.muted, 1))
                    painter.setBrush(faded(theme.muted, 0.2))
                    painter.drawEllipse(QPointF(x + 8 + size / 2, middle), size / 2, size / 2)
                    x += size + 11
                width = text_width(text, TEXT_SCALE)
                draw_text(painter, QPointF(x + width / 2, middle), text, theme.muted, TEXT_SCALE)
                x += width


class ColourKey(QWidget):
    def __init__(self, view: ViewState) -> None:
        super().__init__()
        self._view, self.ends = view, ["", ""]

    def show_range(self, low: float, high: float) -> None:
        self.ends = spread_texts([low, high])
        width = round(sum(text_width(end, TEXT_SCALE) for end in self.ends)) + 110
        self.setFixedSize(QSize(width, HEIGHT) * self._view.zoom)
        self.update()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        low, high = (text_width(end, TEXT_SCALE) for end in self.ends)
        with QPainter(self) as painter:
            painter.scale(self._view.zoom, self._view.zoom)
            for index, colour in enumerate(ramp_colours(40)):
                painter.fillRect(
                    round(low) + 12 + 2 * index, HEIGHT // 2 - 6, 2, 12, QColor(colour)
                )
            for x, end in zip((low / 2 + 7, low + 97 + high / 2), self.ends, strict=True):
                draw_text(painter, QPointF(x, HEIGHT / 2), end, self._view.theme.muted, TEXT_SCALE)

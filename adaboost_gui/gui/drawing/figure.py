"""A picture with its title and key, drawn at any size on any device."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.formatting.ticks import AxisMarks, axis_ticks
from adaboost_gui.gui.drawing.key import LINE, draw_heading, key_places
from adaboost_gui.gui.drawing.pieces import paragraph
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    draw_text,
    draw_text_to,
    elided,
    horizontals,
    pen,
    text_width,
    verticals,
)
from adaboost_gui.gui.qt.theme import Theme, font
from adaboost_gui.progress import unwatched

_MARGIN, _LINE = 14, 22


@dataclass(frozen=True)
class Figure(ABC):
    title: str
    key: Sequence[KeyEntry]
    theme: Theme
    most_key_lines: int = field(default=99, kw_only=True)

    def draw(self, painter: QPainter, size: QSizeF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRectF(QPointF(), size), QColor(self.theme.card))
        width = size.width() - 2 * _MARGIN
        title, top = self.title, _MARGIN / 2
        if text_width(title, 0.88, bold=True) > width:  # cut short, it could lose its number
            room = QRectF(_MARGIN, top, width, size.height())
            wrapped = paragraph(title, font(bold=True), self.theme.ink, room)
            wrapped.draw(painter)
            title, top = "", wrapped.height
        lines = key_places(self.key, width)[-1][1] + 1 if self.key else 0
        lines = bool(title) + min(lines, self.most_key_lines)
        area = QRectF(_MARGIN, top, width, lines * LINE + 2)
        draw_heading(painter, area, title, self.key, self.theme, width)
        with unwatched():  # a painter that is interrupted stays half way through its work
            self.draw_body(painter, size, round(area.bottom() + _MARGIN / 2))

    @abstractmethod
    def draw_body(self, painter: QPainter, size: QSizeF, top: int) -> None:
        """Draw with `painter` what lies under the key: from `top` down, on a page of `size`."""


@dataclass(frozen=True)
class PlotFigure(Figure):
    ranges_at: Callable[[float, float], tuple[Range, Range]]  # for a plot's width and height
    axis_titles: tuple[str, str]
    contents: Callable[[QPainter, Projection], None]
    least_step: float = 0  # along the bottom
    left_ticks: list[tuple[float, str]] | None = None  # if not the usual round numbers
    levels: tuple[AxisMarks, AxisMarks] = (), ()

    def draw_body(self, painter: QPainter, size: QSizeF, top: int) -> None:
        height = max(1.0, size.height() - top - _LINE * (2.2 if self.axis_titles[0] else 1.4))
        widest = 30.0
        for _ in range(2):  # the ticks depend on the plot's width, and that on the widest tick
            left = round(_MARGIN + widest + _LINE * bool(self.axis_titles[1]))
            plot = max(1.0, size.width() - left - 1.5 * _MARGIN), round(height)
            projection = Projection(self.ranges_at(*plot), *plot)
            usual = axis_ticks(*projection.ranges[1], height, True, levels=self.levels[1])
            ticks = usual if self.left_ticks is None else self.left_ticks
            widest = max([widest, *(text_width(text) for _, text in ticks)])

        painter.save()
        painter.translate(left, top)
        self._draw_axes(painter, projection, ticks, widest)
        painter.setClipRect(projection.rect)
        self.contents(painter, projection)
        painter.restore()

    def _draw_axes(
        self,
        painter: QPainter,
        projection: Projection,
        ticks: list[tuple[float, str]],
        widest: float,
    ) -> None:
        ink = self.theme.muted
        stroke = pen(self.theme.border, 1)
        across = axis_ticks(
            *projection.ranges[0], projection.width, False, self.least_step, self.levels[0]
        )
        xs = projection.pixels(0, np.array([t for t, _ in across]))
        ys = projection.pixels(1, np.array([t for t, _ in ticks]))
        for segments in (
            verticals(np.array(-0.5), 0, projection.height),
            horizontals(projection.height + 0.5, 0, projection.width),
            verticals(xs, projection.height, projection.height + 4),
            horizontals(ys, -4, 0),
        ):
            draw_segments(painter, segments, stroke)
        for x, (_, text) in zip(xs, across, strict=True):
            draw_text(painter, QPointF(x, projection.height + 15), text, ink)
        for y, (_, text) in zip(ys, ticks, strict=True):
            draw_text_to(painter, QPointF(-8, y), text, ink)
        bottom, side = map(elided, self.axis_titles, (projection.width, projection.height))
        draw_text(painter, QPointF(projection.width / 2, projection.height + 35), bottom, ink)
        painter.save()
        painter.rotate(-90)
        draw_text(painter, QPointF(-projection.height / 2, -widest - 20), side, ink)
        painter.restore()


@dataclass(frozen=True)
class FixedFigure(Figure):
    """Something with a size of its own, such as formulas, which is magnified to fill the room."""

    size: QSizeF
    paint: Callable[[QPainter], None]
    margin: float = 0

    def draw(self, painter: QPainter, size: QSizeF) -> None:
        """Its title only names it."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRectF(QPointF(), size), QColor(self.theme.card))
        with unwatched():
            self.draw_body(painter, size, 0)

    def draw_body(self, painter: QPainter, size: QSizeF, top: int) -> None:
        width, height = (side + 2 * self.margin for side in self.size.toTuple())
        scale = min(size.width() / width, size.height() / height)
        painter.save()
        painter.translate(size.width() / 2, size.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-self.size.width() / 2, -self.size.height() / 2)
        self.paint(painter)
        painter.restore()

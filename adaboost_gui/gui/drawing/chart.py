"""Draws a chart's marks, in the window or as a figure for an export."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.charts.marks import (
    Annotation,
    Bars,
    Cursor,
    Dots,
    Guide,
    Line,
    Mark,
    Ring,
)
from adaboost_gui.gui.drawing.figure import PlotFigure
from adaboost_gui.gui.drawing.lanes import draw_lane
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.shapes import marker_path
from adaboost_gui.gui.drawing.space import FreeSpace, text_size
from adaboost_gui.gui.drawing.strokes import draw_segments, draw_text, lines_across, pen, verticals
from adaboost_gui.gui.qt.theme import Theme, faded, mixed
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.lanes import Lane


def chart_figure(chart: Chart, theme: Theme) -> PlotFigure:
    return PlotFigure(
        chart.title,
        chart.key,
        theme,
        lambda *size: (chart.x_range, chart.y_range),
        (chart.x_name or tr("round"), ""),
        partial(draw_chart, chart, theme),
        least_step=1 if chart.rounds else 0,
        levels=(chart.levels, ()),
    )


def draw_chart(chart: Chart, theme: Theme, painter: QPainter, projection: Projection) -> None:
    """Draw the marks, and then fit the annotations into the room that they leave."""
    annotations = [mark for mark in chart.marks if isinstance(mark, Annotation)]
    space = FreeSpace(projection.rect)
    if isinstance(chart.levels, Lane):
        draw_lane(painter, projection, 0, chart.levels, theme)
    for mark in chart.marks:
        _draw_mark(mark, painter, projection, theme)
        if annotations and isinstance(mark, Line | Guide | Cursor):
            space.add_segments(segments_of(mark, projection))
        elif annotations and isinstance(mark, Dots | Ring):
            centres = projection.points(np.column_stack([mark.x, mark.y]))
            space.add_dots(centres, 9 if isinstance(mark, Ring) else 4)
    for note in annotations:
        x, y = projection.points(np.array([note.x, note.y])).tolist()
        size = text_size(note.text, note.scale, bold=True)
        for radius in (9, 24, 44):
            if box := space.claim_beside(size, x, y, radius, below=True):
                colour = theme.colour(note.colour)
                draw_text(painter, box.center(), note.text, colour, note.scale, bold=True)
                break


def _draw_mark(mark: Mark, painter: QPainter, projection: Projection, theme: Theme) -> None:
    match mark:
        case Line():
            colour = theme.colour(mark.colour)
            stroke = pen(mixed(colour, theme.card, 0.3) if mark.faint else colour, mark.width)
            caps = Qt.PenCapStyle
            stroke.setCapStyle(caps.SquareCap if len(mark.x) > 50 else caps.RoundCap)
            # As separate segments: Qt is very slow to stroke one long, thick, jagged path.
            draw_segments(painter, segments_of(mark, projection), stroke, smooth=True)
        case Dots():
            path = marker_path(mark.shape, QPointF(), mark.size)
            fill = faded(theme.colour(mark.colour), 1)
            for x, y in projection.points(np.column_stack([mark.x, mark.y])).tolist():
                painter.fillPath(path.translated(x, y), fill)
        case Bars():
            low, high = projection.ranges[0]
            unit = projection.width / (high - low)
            stroke = pen(theme.colour(mark.colour), min(max(1.0, 0.6 * unit), 28))
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            ends = projection.pixels(1, mark.y), projection.pixels(1, 0.0)
            draw_segments(painter, verticals(projection.pixels(0, mark.x), *ends), stroke)
        case Ring():
            painter.setPen(pen(theme.colour(mark.colour), 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(*projection.points(np.array([mark.x, mark.y]))), 7.5, 7.5)
        case Guide():
            draw_segments(painter, segments_of(mark, projection), pen(theme.faint, 1, dashed=True))
        case Cursor():
            draw_segments(painter, segments_of(mark, projection), pen(faded(theme.accent, 0.25), 5))


def segments_of(mark: Line | Guide | Cursor, projection: Projection) -> Floats:
    if isinstance(mark, Guide):
        return lines_across(projection, mark.axis, mark.at)
    if isinstance(mark, Cursor):
        return lines_across(projection, 0, mark.x)
    points = _thinned(projection.points(np.column_stack([mark.x, mark.y])), projection.width)
    return np.stack([points[:-1], points[1:]], axis=1)


def _thinned(points: Floats, width: float) -> Floats:
    """Of many points in one pixel column, keep the first, the lowest, the highest and the last."""
    if len(points) <= 4 * width:
        return points
    starts = np.flatnonzero(np.diff(np.floor(points[:, 0]), prepend=-np.inf))
    first, last = points[starts], points[np.append(starts[1:], len(points)) - 1]
    low, high = (extreme.reduceat(points[:, 1], starts) for extreme in (np.minimum, np.maximum))
    rises = first[:, 1] <= last[:, 1]
    early = np.column_stack([first[:, 0], np.where(rises, low, high)])
    late = np.column_stack([last[:, 0], np.where(rises, high, low)])
    return np.stack([first, early, late, last], axis=1).reshape(-1, 2)

"""Points that lie on one spot: set side by side if they are few, and counted."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter

from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.drawing.strokes import draw_dots, draw_text, pen, text_width
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.model.arrays import GOLDEN, Floats, Ints
from adaboost_gui.model.data.axes import Axes, seats_in
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_MOST_POINTS = 20_000  # past this, a pile is no different from the crowd round it
_MOST_SPREAD = 8  # on one spot, each with a marker of its own
_MOST_COUNTED = 40  # spots


class Spots(NamedTuple):
    offsets: Floats  # of each point's marker from its place, in markers' widths
    piles: list[Ints]  # the rows on each spot that has several
    shifts: Floats | float = 0.0  # in a crowd, of each point from its place, in the axes' units


@lru_cache(maxsize=1)
def spots_of(dataset: Dataset, axes: Axes) -> Spots:
    offsets = np.zeros((len(dataset), 2))
    # A number line stacks its own points, and scores and categories are already spread out.
    if axes.is_number_line or axes.has_scores or any(axes.levels) or len(dataset) > _MOST_POINTS:
        return Spots(offsets, [])
    places = axes.spread(dataset)
    _, spot, counts = np.unique(
        places[:, 0] + 1j * places[:, 1], return_inverse=True, return_counts=True
    )
    if len(dataset) > MOST_UNCROWDED:
        return Spots(offsets, [], _clustered(places, spot, dataset.y) if counts.max() > 1 else 0.0)
    shared = np.flatnonzero(counts > 1)
    piles = [np.flatnonzero(spot == each) for each in shared]
    for rows in piles:
        # In a large pile, or a large data set, the points of a class stay on top of each other.
        is_spread = len(rows) <= _MOST_SPREAD and len(dataset) <= 2 * MOST_POINTS
        seats = np.argsort(np.argsort(dataset.y[rows], kind="stable"))
        if not is_spread:
            seats = np.unique(dataset.y[rows], return_inverse=True)[1]
        if (count := int(seats.max()) + 1) > 1:
            angles = 2 * np.pi * seats / count + np.pi
            radius = 0.5 / np.sin(np.pi / count)
            offsets[rows] = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return Spots(offsets, piles if len(piles) <= _MOST_COUNTED else [])


def _clustered(places: Floats, spot: Ints, labels: Ints) -> Floats:
    """Spread each pile into a disc whose area shows its count. No disc reaches a threshold."""
    seats, counts = seats_in(spot, labels)
    halves = [np.unique(values) / 2 for values in places.T]
    room = [min(0.85 * np.diff(each).min(initial=np.inf), np.ptp(each) / 5) for each in halves]
    radii = np.sqrt((seats + 0.5) / counts.max()) * (counts > 1)
    angles = 2 * np.pi * GOLDEN * seats
    return np.asarray(radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]) * room)


def draw_counts(
    painter: QPainter, context: PaintContext, space: FreeSpace, centres: Floats, radii: Floats
) -> None:
    """Circle each pile, and write beside it how many points of each class it holds."""
    dataset = context.snapshot.dataset
    theme = context.theme
    for rows in spots_of(dataset, context.axes).piles:
        x, y = context.projection.points(context.axes.places(dataset, rows[:1]))[0].tolist()
        radius = float((np.hypot(*(centres[rows] - (x, y)).T) + radii[rows]).max()) + 2
        painter.setPen(pen(theme.faint, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(x, y), radius, radius)
        draw_dots(painter, np.array([[x, y]]), theme.muted, 3)
        labels, counts = (each.tolist() for each in np.unique(dataset.y[rows], return_counts=True))
        widths = [16 + text_width(f"×{count}", 0.9) for count in counts]
        if box := space.claim_beside(QSizeF(sum(widths), 15), x, y, radius, below=True):
            left, middle = box.left(), box.center().y()
            for label, count, width in zip(labels, counts, widths, strict=True):
                draw_marker(theme, painter, label, QPointF(left + 6, middle), 8)
                draw_text(
                    painter, QPointF(left + width / 2 + 4, middle), f"×{count}", theme.ink, 0.9
                )
                left += width

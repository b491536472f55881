"""Regression on one feature: the ensemble's curve through the points, and their residuals."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from adaboost_gui.explain.views.picture import tally_after, tally_of
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import draw_segments, pen, steps, uprights
from adaboost_gui.gui.painting.backdrop import Plane, pinned_pen
from adaboost_gui.gui.painting.context import Frame
from adaboost_gui.gui.qt.theme import faded, mixed
from adaboost_gui.gui.state.view import Layer
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.combiners import Tally

_MOST_STICKS = 2000
_MOST_EARLIER = 20


def staircase(tally: Tally, projection: Projection) -> tuple[Floats, Floats]:
    """Its edges and heights, in pixels."""
    found = regions(tally, projection.ranges[:1], [round(projection.width)])
    return projection.pixels(0, found.edges[0]), projection.pixels(1, found.scores[0])


def _draw(painter: QPainter, frame: Frame, tally: Tally, stroke: QPen) -> None:
    draw_segments(painter, steps(*staircase(tally, frame.projection)), stroke)


class Curve(Plane):
    """A tree that adds to f is the band between the old curve and the new. One that votes for a
    median predicts the targets itself, so it has a curve of its own.
    """

    def draw_regions(self, painter: QPainter, frame: Frame) -> None:
        snapshot, tally, projection = frame.snapshot, frame.showing.tally, frame.projection
        before = self._before(frame)
        if before is None or tally is None:
            return
        across, heights = staircase(tally, projection)
        middles = projection.values(np.column_stack([across[:-1] / 2 + across[1:] / 2, heights]))
        old = projection.pixels(1, before.scores(middles[:, : snapshot.dataset.dimensions])[0])
        edges, tint = np.rint(across), faded(frame.theme.accent_text, 0.22)
        for left, right, a, b in zip(edges[:-1], edges[1:], heights, old, strict=True):
            painter.fillRect(QRectF(QPointF(left, a), QPointF(right, b)).normalized(), tint)

    def draw_ground(self, painter: QPainter, frame: Frame) -> None:
        super().draw_ground(painter, frame)
        dataset, tally = frame.snapshot.dataset, frame.showing.tally
        if tally and Layer.MISTAKES in frame.layers:
            rows = np.flatnonzero(dataset.in_training)[:: 1 + len(dataset) // _MOST_STICKS]
            x, y = frame.projection.points(dataset.places[rows]).T
            fitted = frame.projection.pixels(1, tally.scores(dataset.x[rows])[0])
            few = len(rows) <= 60
            stroke = pen(faded(frame.theme.mistake, 0.9 if few else 0.5), 2 if few else 1)
            draw_segments(painter, uprights(x, y, fitted), stroke)

    def draw_earlier(self, painter: QPainter, frame: Frame) -> None:
        theme, stroke = frame.theme, pen(mixed(frame.theme.accent_text, frame.theme.card, 0.3), 1)
        if before := self._before(frame):
            _draw(painter, frame, before, pen(mixed(theme.ink, theme.card, 0.4), 1))
            return
        for round_ in frame.showing.earlier[-_MOST_EARLIER:]:
            _draw(painter, frame, tally_of(frame.snapshot, round_), stroke)

    def draw_boundary(self, painter: QPainter, frame: Frame) -> None:
        shown = frame.showing
        if shown.tally and Layer.BOUNDARY in frame.layers and not shown.alone:
            if shown.pinned and shown.pinned.tally:
                _draw(painter, frame, shown.pinned.tally, pinned_pen(frame.theme))
            _draw(painter, frame, shown.tally, pen(frame.theme.ink, 3))

    def remark(self, frame: Frame) -> str:
        if frame.showing.tally is None:
            return ""
        heights = staircase(frame.showing.tally, frame.projection)[1]
        away = ((heights < 0) | (heights > frame.projection.height)).all()
        return tr("The curve is out of view. F brings it in.") if away else ""

    def draw_edges(self, painter: QPainter, frame: Frame) -> None:
        snapshot, stroke = frame.snapshot, pen(frame.theme.accent_text, 2.5, dashed=True)
        if snapshot.round and not snapshot.ensemble.tally.adds:
            _draw(painter, frame, tally_of(snapshot, snapshot.round), stroke)
        else:
            super().draw_edges(painter, frame)

    def _before(self, frame: Frame) -> Tally | None:
        """The curve that this round's tree was added to, once it has been."""
        snapshot, tally = frame.snapshot, frame.showing.tally
        if tally is None or not tally.adds or frame.showing.alone:
            return None
        added = snapshot.number > 0 and len(tally.members) == snapshot.number
        return tally_after(snapshot, snapshot.number - 1) if added else None

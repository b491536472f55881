"""Paints any moment of a film, for the window and for the animation alike."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.film import Film, Motion, joining
from adaboost_gui.explain.views.canvas.sweep import Sweep
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.strokes import (
    draw_dots,
    draw_plate,
    draw_segments,
    draw_text,
    lines_across,
    pen,
    text_width,
)
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.painting.points import draw_rings
from adaboost_gui.gui.qt.theme import Theme, faded
from adaboost_gui.model.arrays import Floats, Ints

_TRACE = 0.3  # of the plot's shorter side: the room that the criterion's curve has


def eased(share: float) -> float:
    """Start and stop gently."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class FilmPainter:
    def __init__(self, film: Film, scene: Scene, theme: Theme, start: Floats | None = None) -> None:
        """The points set out from the pixels `start`, if they were drawn on other axes."""
        self.film = film
        self._scene = scene
        self._theme = theme
        self._start = start
        self._stills: dict[int, PicturePainter] = {}
        self._grounds: dict[object, QImage] = {}

    def draw(
        self, painter: QPainter, projection: Projection, scale: float, at: float, selection: Ints
    ) -> None:
        """Draw the frame that is the share `at` of the way through."""
        index, share = self.film.at(at)
        shot = self.film.shots[index]
        before, after = self._still(index - 1), self._still(index)
        old, new = (each.context(projection, scale) for each in (before, after))
        mix = eased(3 * share if shot.motion is Motion.SWEEP else share)
        shown = after if mix > 0.5 else before
        if shot.motion is Motion.JOIN and not after.axes.has_scores:
            picture = replace(joining(after.picture, mix), named=before.picture.named)
            shown = PicturePainter(picture, self._scene, self._theme)
        context = shown.context(projection, scale)
        if shown in (before, after):
            self._fade(painter, self._ground(before, old), self._ground(after, new), mix)
        else:
            shown.draw_ground(painter, context)

        start = before.centres(projection) if index or self._start is None else self._start
        centres = (1 - mix) * start + mix * after.centres(projection)
        diameters = (1 - mix) * before.diameters(projection) + mix * after.diameters(projection)
        # The ensemble's rings wait until it has stopped moving. New rings close in on their points.
        ringed = eased(4 * share - 3) if shot.motion is Motion.JOIN else mix
        if old.rings is not None and np.array_equal(old.rings, np.asarray(new.rings)):
            ringed = 1.0
        for is_over in (False, True):
            if is_over:
                shown.draw_points(painter, context, centres, diameters, selection)
            draw_rings(painter, old, centres, diameters, is_over, 1 - max(mix, ringed))
            draw_rings(painter, new, centres, diameters, is_over, ringed)
        shown.draw_labels(painter, context, centres, diameters)
        if shot.sweep and shot.sweep.feature in context.axes.features:
            _draw_sweep(painter, context, shot.sweep, share)

    def _still(self, index: int) -> PicturePainter:
        """The painter of the picture that a shot ends on. That of shot −1 is the opening."""
        if index not in self._stills:
            picture = self.film.shots[index].picture if index >= 0 else self.film.opening
            self._stills[index] = PicturePainter(picture, self._scene, self._theme)
        return self._stills[index]

    def _ground(self, still: PicturePainter, context: PaintContext) -> QImage:
        """All that lies behind a picture's points, painted once so that a fade is quick."""
        key = still, context.projection, context.scale
        if key not in self._grounds:
            size = (context.projection.rect.size() * context.scale).toSize()
            image = QImage(size, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(context.scale)
            image.fill(QColor(self._theme.card))
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                still.draw_ground(painter, context)
            self._grounds = dict([*list(self._grounds.items())[-1:], (key, image)])
        return self._grounds[key]

    @staticmethod
    def _fade(painter: QPainter, before: QImage, after: QImage, mix: float) -> None:
        for image, opacity in ((before, float(mix < 1)), (after, mix)):
            if opacity:
                painter.setOpacity(opacity)
                painter.drawImage(QPointF(), image)
        painter.setOpacity(1)


def _draw_sweep(painter: QPainter, context: PaintContext, sweep: Sweep, share: float) -> None:
    """Draw the cut, and along the plot's edge the criterion at each threshold that it has tried."""
    projection, theme = context.projection, context.theme
    axis = context.axes.features.index(sweep.feature)
    place, farthest = sweep.at(share)
    cut = pen(theme.accent_text, 3, dashed=True)
    draw_segments(painter, lines_across(projection, axis, place), cut)
    if len(sweep.values) == 0:
        return
    room = _TRACE * min(projection.width, projection.height)
    heights = 10 + room * (sweep.values - sweep.values.min()) / (np.ptp(sweep.values) or 1.0)
    along = projection.pixels(axis, sweep.thresholds)
    trace = np.column_stack([heights, along] if axis else [along, projection.height - heights])
    trace = trace[sweep.thresholds <= farthest]
    # A shaded profile that stands on the edge does not pass for a curve on the plot's own axes.
    feet = trace[[-1, 0]] if len(trace) else trace.copy()
    feet[:, 1 - axis] = 0 if axis else projection.height
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.accent, 0.14))
    painter.drawPolygon([QPointF(x, y) for x, y in np.vstack([trace, feet]).tolist()])
    segments = np.stack([trace[:-1], trace[1:]], axis=1)
    draw_segments(painter, segments, pen(theme.accent_text, 2), smooth=True)
    draw_dots(painter, trace, theme.accent_text, 6 if len(along) < 40 else 2)

    text = sweep.reading(place)
    plate = QRectF(QPointF(), QSizeF(text_width(text, bold=True) + 14, 22))
    pixel = float(projection.pixels(axis, place))
    plate.moveCenter(QPointF(projection.width, pixel) if axis else QPointF(pixel, 0))
    plate.moveLeft(min(max(plate.left(), 4), projection.width - plate.width() - 4))
    plate.moveTop(min(max(plate.top(), 4), projection.height - plate.height() - 4))
    draw_plate(painter, plate, theme.card, theme.accent_text)
    draw_text(painter, plate.center(), text, theme.ink, bold=True)

"""Draws the points: as exact shapes when they are few, and from a sprite sheet when many."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from adaboost_gui.explain.families import family_of
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.shapes import (
    draw_cross,
    draw_filled,
    draw_halo,
    draw_hollow,
    draw_ring,
    draw_tight_ring,
    reach,
)
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.marker_styles import MarkerStyles, marker_styles
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import GOLDEN, Floats, Ints, largest
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot

MOST_DRAWN = 20_000
HEAVIEST = 2_000
_MARGIN = 40  # pixels; a marker just outside the view reaches into it


_FINEST_SPRITES = 4.0
_SHEET_WIDTH = 2048
# Sprites come in diameters 3% apart, from the smallest floor to the cap for that many points.
_SMALLEST, _GROWTH, _SIZES = 3.5, 1.03, 86

Stamp = Callable[[QPainter, int, QPointF, float], None]  # look, centre, diameter


class SpriteSheet:
    """A cell for each look at each size, painted when first needed. The cells fill shelves."""

    def __init__(self, stamp: Stamp, styles: MarkerStyles, scale: float) -> None:
        self._stamp = stamp
        self._scale = scale
        self._diameters = _SMALLEST * _GROWTH ** np.arange(_SIZES)
        widest = max(map(reach, styles.shapes))
        # Even sides, so that a sprite centred on a pixel's corner is copied without resampling.
        self._sides = 2 * np.ceil(scale * ((widest + 0.25) * self._diameters + 7))
        self._corners = np.full((len(styles.shapes), _SIZES, 2), np.nan)  # of each cell
        self._left = self._top = self._bottom = 0.0  # of the room on the last shelf
        self._pixmap = QPixmap()
        self._fragments = PrimitiveArray(QPainter.PixmapFragment, 10)

    def draw(self, painter: QPainter, labels: Ints, centres: Floats, diameters: Floats) -> None:
        steps = np.log(diameters / _SMALLEST) / math.log(_GROWTH)
        sizes = np.clip(np.rint(steps), 0, _SIZES - 1).astype(np.intp)
        self._paint_missing(labels, sizes)
        self._fragments.resize(len(labels))
        fragments = self._fragments.ndarray()
        fragments[:, 0:2] = np.rint(centres * self._scale) / self._scale
        fragments[:, 2:4] = self._corners.reshape(-1, 2).take(labels * _SIZES + sizes, axis=0)
        fragments[:, 4] = fragments[:, 5] = self._sides[sizes]
        fragments[:, 6:] = 1 / self._scale, 1 / self._scale, 0, 1  # scale, rotation, opacity
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmapFragments(*self._fragments.drawargs(), self._pixmap)  # type: ignore[call-arg]
        painter.restore()

    def _paint_missing(self, labels: Ints, sizes: Ints) -> None:
        needed = np.zeros(self._corners.shape[:2], np.bool_)
        needed[labels, sizes] = True
        missing = np.argwhere(needed & np.isnan(self._corners[..., 0])).tolist()
        if not missing:
            return
        for label, size in missing:
            self._corners[label, size] = self._claim(self._sides[size])
        with QPainter(self._pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            for label, size in missing:
                centre = QPointF(*(self._corners[label, size] + self._sides[size] / 2))
                self._stamp(painter, label, centre / self._scale, self._diameters[size])

    def _claim(self, side: float) -> tuple[float, float]:
        """Find room for a cell, on a larger sheet if need be, and return its corner."""
        if self._left + side > _SHEET_WIDTH:
            self._left, self._top = 0, self._bottom
        self._left += side
        self._bottom = max(self._bottom, self._top + side)
        if self._bottom > self._pixmap.height():
            old, self._pixmap = self._pixmap, QPixmap(_SHEET_WIDTH, int(2 * self._bottom))
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as painter:
                painter.drawPixmap(0, 0, old)
        return self._left - side, self._top


class MarkerLayer(Enum):
    POINT = auto()
    TEST_POINT = auto()
    FLIPPED = auto()
    MISTAKE = auto()
    SELECTED = auto()


def _stamp(mark: MarkerLayer, styles: MarkerStyles, theme: Theme, few: bool) -> Stamp:
    def stamp(painter: QPainter, style: int, centre: QPointF, diameter: float) -> None:
        {
            MarkerLayer.POINT: partial(draw_filled, styles.colours[style], styles.rim),
            MarkerLayer.TEST_POINT: partial(draw_hollow, styles.colours[style], theme.card),
            MarkerLayer.FLIPPED: partial(draw_cross, theme.ink),
            MarkerLayer.MISTAKE: partial(draw_ring, theme.mistake)
            if few
            else partial(draw_tight_ring, theme.mistake, theme.card),
            MarkerLayer.SELECTED: partial(draw_halo, theme.accent_text),
        }[mark](painter, styles.shapes[style], centre, diameter)

    return stamp


@lru_cache(maxsize=8)  # every canvas and export shares them
def _sheet(mark: MarkerLayer, styles: MarkerStyles, theme: Theme, scale: float) -> SpriteSheet:
    return SpriteSheet(_stamp(mark, styles, theme, few=False), styles, scale)


def draw_markers(
    painter: QPainter,
    context: PaintContext,
    mark: MarkerLayer,
    rows: Ints,
    centres: Floats,
    diameters: Floats,
) -> None:
    """Stamp `mark` on each of `rows`, in that order."""
    dataset = context.snapshot.dataset
    if len(rows) == 0:
        return
    styles, which = marker_styles(dataset, context.theme)
    if not context.is_crowded or context.vector or context.scale > _FINEST_SPRITES:
        stamp = _stamp(mark, styles, context.theme, len(dataset) <= 2 * MOST_POINTS)
        for row in rows:
            stamp(painter, int(which[row]), QPointF(*centres[row]), diameters[row])
        return
    sheet = _sheet(mark, styles, context.theme, context.scale)
    sheet.draw(painter, which[rows], centres[rows], diameters[rows])


def drawn_rows(projection: Projection, centres: Floats, weights: Floats) -> tuple[Ints, int]:
    """The heaviest in view and an even spread of the others, and how many are in view."""
    if len(centres) <= MOST_DRAWN:
        return np.arange(len(centres)), len(centres)
    x, y = centres.T
    width = projection.width
    height = projection.height
    rows = np.flatnonzero(
        (x > -_MARGIN) & (x < width + _MARGIN) & (y > -_MARGIN) & (y < height + _MARGIN)
    )
    if len(rows) <= MOST_DRAWN:
        return rows, len(rows)
    kept = np.zeros(len(rows), dtype=np.bool_)
    # Not every k-th row, which in a file of alternating classes would be one class.
    kept[(np.arange(MOST_DRAWN - HEAVIEST) * GOLDEN % 1 * len(rows)).astype(np.intp)] = True
    kept[largest(np.abs(weights[rows]), HEAVIEST)] = True
    return rows[kept], len(rows)


def sample_remark(snapshot: Snapshot, drawn: int, in_view: int) -> str:
    return tr(
        "Drawing {:,} of {:,} points, including the {:,} of greatest {}",
        drawn,
        in_view,
        HEAVIEST,
        family_of(snapshot).size_name(snapshot),
    )

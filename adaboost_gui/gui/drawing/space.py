"""Finds room for labels, so that none covers a point, a line or another label."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, QSizeF

from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.model.arrays import Floats

_MOST_SEGMENT = 12  # pixels; a longer slanting line is cut up, or its box would block too much


class FreeSpace:
    def __init__(self, bounds: QRectF) -> None:
        self._bounds = bounds
        self._boxes = np.empty((4, 0))  # the left, top, right and bottom of all that is taken

    def add_dots(self, centres: Floats, radii: Floats | float) -> None:
        x, y = centres.T
        self._add(x - radii, y - radii, x + radii, y + radii)

    def add_segments(self, segments: Floats, width: float = 3) -> None:
        """Take the room of lines shaped (n, end, x or y)."""
        starts, spans = segments[:, 0], segments[:, 1] - segments[:, 0]
        counts = 1 + (np.abs(spans).min(axis=1) // _MOST_SEGMENT).astype(np.intp)
        pieces = np.repeat(spans / counts[:, None], counts, axis=0)
        steps = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
        starts = np.repeat(starts, counts, axis=0) + pieces * steps[:, None]
        low, high = np.minimum(starts, starts + pieces), np.maximum(starts, starts + pieces)
        self._add(*(low - width / 2).T, *(high + width / 2).T)

    def is_free(self, box: QRectF) -> bool:
        left, top, right, bottom = self._boxes
        across = (left < box.right()) & (right > box.left())
        down = (top < box.bottom()) & (bottom > box.top())
        return self._bounds.contains(box) and not (across & down).any()

    def claim(self, size: QSizeF, centres: Iterable[tuple[float, float]]) -> QRectF | None:
        """Take a box of that size round the first of `centres` where it fits, if any does."""
        for x, y in centres:
            box = QRectF(QPointF(x - size.width() / 2, y - size.height() / 2), size)
            if self.is_free(box):
                self._add([box.left() - 2], [box.top()], [box.right() + 2], [box.bottom()])
                return box
        return None

    def claim_beside(
        self, size: QSizeF, x: float, y: float, radius: float, below: bool = False
    ) -> QRectF | None:
        """Take a box as near a round thing as there is room for: above it if possible, or below."""
        across = radius + size.width() / 2 + 2
        up = (radius + size.height() / 2 + 1) * (1 if below else -1)
        nudge = size.width() / 2
        line = math.copysign(size.height() + 1, up)
        offsets = [(0, up), (0, -up), (across, 0), (-across, 0)]
        offsets += [
            (side * shift, height)
            for shift in (nudge / 2, nudge + 4)
            for height in (up, -up)
            for side in (1, -1)
        ]
        offsets += [
            (shift, height)
            for height in (up + line, -up - line)
            for shift in (0, nudge + 4, -nudge - 4)
        ]
        return self.claim(size, ((x + dx, y + dy) for dx, dy in offsets))

    def _add(self, *sides: ArrayLike) -> None:
        self._boxes = np.concatenate([self._boxes, np.array(sides)], axis=1)


def text_size(text: str, scale: float = 1.0, bold: bool = False) -> QSizeF:
    return QSizeF(text_width(text, scale, bold) + 4, 16 * scale)

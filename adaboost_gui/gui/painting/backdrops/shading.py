"""The ensemble's regions as an image, and its boundary as line segments."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from adaboost_gui.explain.views.sum import largest_step
from adaboost_gui.gui.drawing.strokes import horizontals, verticals
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.marker_styles import ramp, target_range
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.model.analysis.regions import regions
from adaboost_gui.model.arrays import Floats, Ints

_FAINTEST, _STRONGEST = 0.08, 0.25
_DEEPENING = 0.08
_RAMP_STRENGTH = 0.55
_MOST_RECTANGLES = 400  # in a vector file


@dataclass(frozen=True)
class Shading:
    colours: NDArray[np.uint32]  # (across, down)
    across: Floats  # the cells' edges, in pixels
    down: Floats
    scale: float
    boundary: Floats  # segments, in pixels
    smooth: bool  # they slant

    def draw(self, painter: QPainter, context: PaintContext) -> None:
        if context.vector and self.smooth:  # the cells are even, so a file needs one pixel for each
            cells = np.ascontiguousarray(self.colours.T)
            area = QRectF(
                QPointF(self.across[0], self.down[0]), QPointF(self.across[-1], self.down[-1])
            )
            painter.drawImage(area, _as_image(cells))
            return
        if not context.vector or self.colours.size > _MOST_RECTANGLES:
            painter.drawImage(QPointF(0, self.down[0]), self._image[0])
            return
        # Each cell reaches a little under the later ones, so that no seam shows between them.
        rights, bottoms = (np.minimum(each[1:] + 1, each[-1]) for each in (self.across, self.down))
        for column, row in product(*map(range, self.colours.shape)):
            colour = self.colours[column, row]
            cell = QRectF(
                QPointF(self.across[column], self.down[row]), QPointF(rights[column], bottoms[row])
            )
            painter.fillRect(cell, QColor(int(colour)))

    @cached_property
    def _image(self) -> tuple[QImage, NDArray[np.uint32]]:
        """The image, and the pixels that it borrows."""
        columns, rows = (
            np.diff(np.rint(edges * self.scale)).astype(np.intp)
            for edges in (self.across, self.down)
        )
        pixels = np.repeat(np.repeat(self.colours.T, columns, axis=1), rows, axis=0)
        image = _as_image(pixels)
        image.setDevicePixelRatio(self.scale)
        return image, pixels


def _as_image(pixels: NDArray[np.uint32]) -> QImage:
    """An image that borrows the pixels, and so must not outlive them."""
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)


def shade(context: PaintContext, top: float, bottom: float, even: bool = False) -> Shading:
    """Shade the view between two heights. Unless `even`, it is stronger where surer."""
    picture = context.picture
    projection = context.projection
    dataset = context.snapshot.dataset
    assert picture.combiner is not None
    dimensions = len(context.axes.features)
    resolution = round(projection.width), round(bottom - top)
    found = regions(picture.combiner, context.axes, projection.ranges, resolution)
    across = projection.pixels(0, found.edges[0])
    if dimensions == 2:
        scores = found.scores[:, :, ::-1]
        down = projection.pixels(1, found.edges[1][::-1])
    else:
        scores = found.scores[:, :, None]
        down = np.array([top, bottom])

    boundary = np.empty((0, 2, 2))
    if dataset.regression:
        low, high = target_range(dataset)
        if picture.alone and context.snapshot.kind.combiner.adds:
            high = largest_step(context.snapshot)  # it is a step, which is about 0
            low = -high
        colours = _packed(
            ramp((scores[0] - low) / (high - low)), np.array(_RAMP_STRENGTH), context.theme.card
        )
    else:
        winners = picture.winners(scores)
        palette = palette_of(context.theme, tuple(dataset.trained_classes))
        colours = palette[winners, 255 if even else _confidence(context, scores)]
        slanting = dimensions == 2 and not found.exact
        boundary = (_contour if slanting else _boundary)(winners, across, down)

    return Shading(colours, across, down, context.scale, boundary, smooth=not found.exact)


def _confidence(context: PaintContext, scores: Floats) -> Ints:
    """From 0, where every class is as likely, to 255, where the winner is certain."""
    chance = 1 / len(scores)
    likeliest = context.snapshot.ensemble.probabilities(scores).max(axis=0)
    return np.asarray(np.rint(255 * (likeliest - chance) / (1 - chance)), dtype=np.intp)


@lru_cache(maxsize=8)
def palette_of(theme: Theme, labels: tuple[int, ...]) -> NDArray[np.uint32]:
    """Each class's colour, at 256 levels of confidence.

    Only blue and orange stay apart when pale, so any other classes differ in strength as well.
    """
    colours = np.array([_channels(theme.classes[label]) for label in labels])[:, None, :]
    strengths = np.linspace(_FAINTEST, _STRONGEST, 256)[:, None]
    if max(labels) > 1:
        least = np.take(theme.tints, labels)[:, None, None]
        return _packed(colours, least + np.linspace(0, _DEEPENING, 256)[:, None], theme.card)
    return _packed(colours, strengths, theme.card)


def _channels(colour: str) -> list[float]:
    parsed = QColor(colour)
    return [parsed.red(), parsed.green(), parsed.blue()]


def _packed(tints: Floats, strength: Floats, ground: str) -> NDArray[np.uint32]:
    """Opaque RGB, mixed with the background."""
    mixed = np.rint(tints * strength + (1 - strength) * np.array(_channels(ground)))
    return np.asarray(mixed @ [1 << 16, 1 << 8, 1] + 0xFF000000, dtype=np.uint32)


def _boundary(winners: Ints, across: Floats, down: Floats) -> Floats:
    i, j = np.nonzero(winners[1:] != winners[:-1])
    vertical = verticals(across[i + 1], down[j], down[j + 1])
    i, j = np.nonzero(winners[:, 1:] != winners[:, :-1])
    return np.concatenate([vertical, horizontals(down[j + 1], across[i], across[i + 1])])


def _contour(winners: Ints, across: Floats, down: Floats) -> Floats:
    """The same with its corners cut: wherever four cells meet, join the changes round that spot."""
    a = winners[:-1, :-1]
    b = winners[1:, :-1]
    c = winners[1:, 1:]
    d = winners[:-1, 1:]
    changes = np.stack([a != b, b != c, c != d, d != a], axis=-1)
    i, j = np.nonzero(changes.any(axis=-1))
    half = np.array([across[1] - across[0], down[1] - down[0]]) / 2
    offsets = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)]) * half
    spots = np.column_stack([across[i + 1], down[j + 1]])
    found = changes[i, j]
    middles = spots + found @ offsets / found.sum(axis=1, keepdims=True)
    spot, side = np.nonzero(found)
    return np.stack([middles[spot], spots[spot] + offsets[side]], axis=1)

"""The ensemble's regions as an image, and its boundary as line segments."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QColor, QImage

from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.drawing.strokes import levels, uprights
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.regions import regions

_FAINTEST, _STRONGEST = 0.07, 0.30


@dataclass(frozen=True)
class Shading:
    image: QImage
    boundary: Floats  # segments, in pixels


def shade(frame: Frame, top: float, bottom: float, even: bool = False) -> Shading:
    """For the part of the view between two heights. Unless `even`, it is stronger where surer."""
    ensemble, projection = frame.snapshot.ensemble, frame.projection
    dimensions = len(ensemble.features)
    width, height = round(projection.width), round(bottom - top)
    found = regions(frame.showing.members, projection.ranges[:dimensions], (width, height))
    across = projection.pixels(0, found.edges[0])
    if dimensions == 2:
        scores, down = found.scores[:, :, ::-1], projection.pixels(1, found.edges[1][::-1])
    else:
        scores, down = found.scores[:, :, None], np.array([top, bottom])

    winners = frame.showing.winners(scores)
    # Confidence runs from 0, where every class is as likely, to 1, where the winner is certain.
    chance = 1 / len(scores)
    confidence = (ensemble.probabilities(scores).max(axis=0) - chance) / (1 - chance)
    colours = _palette(frame)[winners, 255 if even else np.rint(confidence * 255).astype(np.intp)]

    columns = np.diff(np.rint(across * frame.scale)).astype(np.intp)
    rows = np.diff(np.rint(down * frame.scale)).astype(np.intp)
    pixels = np.repeat(np.repeat(colours.T, columns, axis=1), rows, axis=0)
    image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32).copy()
    image.setDevicePixelRatio(frame.scale)
    return Shading(image, _boundary(winners, across, down))


def _palette(frame: Frame) -> np.ndarray[tuple[int, ...], np.dtype[np.uint32]]:
    """Opaque RGB for each of the model's classes at 256 levels of confidence."""

    def channels(colour: str) -> list[int]:
        parsed = QColor(colour)
        return [parsed.red(), parsed.green(), parsed.blue()]

    classes = range(len(frame.snapshot.ensemble.classes))
    tints = np.array([channels(frame.colour_of(vote)) for vote in classes])[:, None, :]
    strength = np.linspace(_FAINTEST, _STRONGEST, 256)[:, None]
    mixed = np.rint(tints * strength + (1 - strength) * channels(frame.theme.card))
    return np.asarray(mixed @ [1 << 16, 1 << 8, 1] + 0xFF000000, dtype=np.uint32)


def _boundary(winners: Ints, across: Floats, down: Floats) -> Floats:
    i, j = np.nonzero(winners[1:] != winners[:-1])
    upright = uprights(across[i + 1], down[j], down[j + 1])
    i, j = np.nonzero(winners[:, 1:] != winners[:, :-1])
    return np.concatenate([upright, levels(down[j + 1], across[i], across[i + 1])])

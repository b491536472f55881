"""The shape and colour of each point: by its class, or in regression by its target."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QColor

from adaboost_gui.gui.drawing.shapes import reach
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset

# Five stops of viridis (Smith and van der Walt), which reads alike for all kinds of colour vision.
_RAMP = np.array([(68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)])
_SHADES = 24


@dataclass(frozen=True)
class MarkerStyles:
    shapes: tuple[int, ...]
    colours: tuple[str, ...]
    rim: str


def coloured_by_target(dataset: Dataset) -> bool:
    return dataset.regression and dataset.dimensions > 1


def target_range(dataset: Dataset) -> tuple[float, float]:
    low, high = (float(end(dataset.targets)) if len(dataset) else 0.0 for end in (np.min, np.max))
    return (low, high) if low < high else (low - max(1, abs(low)), high + max(1, abs(low)))


def ramp(shares: Floats) -> Floats:
    """Red, green and blue, on a new last axis, for shares from 0 to 1."""
    stops = np.linspace(0, 1, len(_RAMP))
    return np.stack([np.interp(shares, stops, channel) for channel in _RAMP.T], axis=-1)


def ramp_colours(count: int) -> tuple[str, ...]:
    return tuple(QColor(*rgb).name() for rgb in ramp(np.linspace(0, 1, count)).astype(int).tolist())


def marker_styles(dataset: Dataset, theme: Theme) -> tuple[MarkerStyles, Ints]:
    """The looks that there are, and which one each point has."""
    if not coloured_by_target(dataset):
        count = len(dataset.classes) or 1
        rim = theme.card if count <= 2 else theme.ink  # more classes have stronger regions
        return MarkerStyles(tuple(range(count)), theme.classes[:count], rim), dataset.y
    low, high = target_range(dataset)
    shades = np.rint((dataset.targets - low) / (high - low) * (_SHADES - 1)).astype(np.intp)
    return MarkerStyles((0,) * _SHADES, ramp_colours(_SHADES), theme.ink), shades


def radii_of(dataset: Dataset, diameters: Floats) -> Floats:
    reaches = [reach(shape) for shape in range(len(dataset.classes) or 1)]
    return np.asarray(diameters * np.take(reaches, dataset.y))

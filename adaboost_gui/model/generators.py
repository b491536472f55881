"""Seeded two-dimensional data sets, each two to three units across."""

from collections.abc import Callable

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.dataset import Dataset

# A shape places noiseless points, given each point's class as 0 or 1.
Shape = Callable[[Ints, np.random.Generator], Floats]


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _blobs(y: Ints, random: np.random.Generator) -> Floats:
    return random.normal(np.where(y[:, None], 0.35, -0.35), 0.25, (len(y), 2))


def _circles(y: Ints, random: np.random.Generator) -> Floats:
    return _polar(np.where(y, 0.5, 1.0), random.uniform(0, 2 * np.pi, len(y)))


def _moons(y: Ints, random: np.random.Generator) -> Floats:
    upper = _polar(1.0, random.uniform(0, np.pi, len(y))) - (0.5, 0.25)
    return np.where(y[:, None], -upper, upper)


def _spirals(y: Ints, random: np.random.Generator) -> Floats:
    radius = np.sqrt(random.uniform(0.01, 1, len(y)))  # evenly dense along the arm
    return _polar(1.5 * radius, 2.5 * np.pi * radius + np.pi * y)


def _board(squares: int) -> Shape:
    def place(y: Ints, random: np.random.Generator) -> Floats:
        row = random.integers(squares, size=len(y))
        column = 2 * random.integers(squares // 2, size=len(y)) + (row + y + 1) % 2
        position = np.column_stack([column, row]) + random.uniform(size=(len(y), 2))
        return (position / squares - 0.5) * 3

    return place


SHAPES: dict[str, Shape] = {
    "blobs": _blobs,
    "circles": _circles,
    "moons": _moons,
    "xor": _board(2),
    "spirals": _spirals,
    "chequerboard": _board(4),
}


def generate(shape: str, size: int, noise: float, seed: int) -> Dataset:
    """Two equal classes, each coordinate moved by Gaussian noise of deviation `noise`."""
    random = np.random.default_rng(seed)
    y = np.arange(size) % 2
    x = SHAPES[shape](y, random) + random.normal(0, noise, (size, 2))
    # Four decimals keep the points table and the thresholds readable.
    return Dataset.of(x.round(4), y, ("-1", "1"))

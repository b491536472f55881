"""Seeded data sets: shapes of two classes, and curves for regression."""

from collections.abc import Callable

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset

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


def _sine(size: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    x = np.sort(random.uniform(0, 2 * np.pi, (size, 1)), axis=0)
    return x, np.sin(x[:, 0])


def _steps(size: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    x = np.sort(random.uniform(0, 10, (size, 1)), axis=0)
    targets = np.array([1.0, 3.0, 2.0, 4.0])[np.searchsorted([2.5, 5, 7.5], x[:, 0])]
    outliers = random.permutation(size)[: max(1, size // 20)]
    targets[outliers] += random.choice([-1, 1], len(outliers)) * random.uniform(2, 4, len(outliers))
    return x, targets


def _hill(size: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    x = random.uniform(-1.5, 1.5, (size, 2))
    return x, 2 * np.exp(-(x**2).sum(axis=1))


CURVES = {"sine": _sine, "steps": _steps, "hill": _hill}


def generate(shape: str, size: int, noise: float, seed: int) -> Dataset:
    """Gaussian noise of deviation `noise` moves a curve's targets, or a shape's coordinates."""
    random = np.random.default_rng(seed)
    if shape in CURVES:
        x, targets = CURVES[shape](size, random)
        return Dataset.of_targets(x.round(4), (targets + random.normal(0, noise, size)).round(4))
    y = np.arange(size) % 2
    x = SHAPES[shape](y, random) + random.normal(0, noise, (size, 2))
    # Four decimals keep the points table and the thresholds readable.
    return Dataset.of(x.round(4), y, ("-1", "1"))


def ten_gaussians() -> Dataset:
    """Hastie, Tibshirani and Friedman's example 10.2: 2,000 training and 10,000 test points."""
    x = np.random.default_rng(1).normal(size=(12_000, 10)).round(4)
    y = ((x**2).sum(axis=1) > 9.34).astype(np.intp)  # the median of χ² with ten degrees of freedom
    return Dataset.of(x, y, ("-1", "1")).with_held_out(np.arange(2000, len(x)), True)

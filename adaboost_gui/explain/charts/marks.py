"""The things that a chart is made of."""

from dataclasses import dataclass

from adaboost_gui.explain.colours import Colour
from adaboost_gui.model.arrays import Floats

CIRCLE, TRIANGLE, SQUARE, DIAMOND = range(4)  # numbered as the classes' markers are


@dataclass(frozen=True)
class Line:
    x: Floats  # ascending
    y: Floats
    colour: Colour
    faint: bool = False
    width: float = 2


@dataclass(frozen=True)
class Dots:
    x: Floats
    y: Floats
    colour: Colour
    shape: int = CIRCLE
    size: float = 7


@dataclass(frozen=True)
class Bars:
    x: Floats  # a unit apart
    y: Floats
    colour: Colour


@dataclass(frozen=True)
class Ring:
    """Singles out one value."""

    x: float
    y: float
    colour: Colour


@dataclass(frozen=True)
class Guide:
    """A dashed line across the chart, where the value on `axis` is `at`."""

    axis: int
    at: float


@dataclass(frozen=True)
class Cursor:
    """A pale vertical bar at the value that the rest of the window shows."""

    x: float


@dataclass(frozen=True)
class Annotation:
    """Words beside a value, wherever there is room for them."""

    x: float
    y: float
    text: str
    colour: Colour
    scale: float = 0.92


Mark = Line | Dots | Bars | Ring | Guide | Cursor | Annotation

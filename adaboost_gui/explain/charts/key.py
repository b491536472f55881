"""The entries of a key, which say what the marks of a picture mean."""

from enum import Enum, auto
from typing import NamedTuple

from adaboost_gui.explain.colours import Colour


class Glyph(Enum):
    RING = auto()
    DISC = auto()  # a marker's size
    SOLID = auto()
    DASHED = auto()
    THIN = auto()
    STICK = auto()
    BAND = auto()
    HOLLOW = auto()
    CROSS = auto()
    NONE = auto()  # for a remark


class KeyEntry(NamedTuple):
    text: str
    colour: Colour | str
    shape: int | Glyph  # a number is that class's marker
    size: float = 11

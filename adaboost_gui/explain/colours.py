"""Colours by what they mean. Whatever draws them looks each one up in its theme."""

from typing import NamedTuple

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError

MOST_CLASSES = 6  # each has a colour in the theme, and a shape


class Colour(NamedTuple):
    name: str  # a field of the theme
    member: int | None = None  # which one, if that field has a colour for each class or run
    strength: float = 1.0  # below 1, it is mixed with the background

    def paled(self, strength: float) -> "Colour":
        return self._replace(strength=strength)


INK, MUTED, FAINT = Colour("ink"), Colour("muted"), Colour("faint")
ACCENT, SOFT_ACCENT = Colour("accent_text"), Colour("accent_soft")
MISTAKE, RIGHT, TEST = Colour("mistake"), Colour("right"), Colour("test")


def class_colour(label: int) -> Colour:
    return Colour("classes", label)


def run_colour(index: int) -> Colour:
    return Colour("runs", index)


def check_classes(dataset: Dataset, name: str) -> None:
    if len(dataset.classes) > MOST_CLASSES:
        raise InputError(
            "{} has {} classes, and the window shows at most {}. “adaboost-gui fit” can "
            "train on more.",
            name,
            len(dataset.classes),
            MOST_CLASSES,
        )

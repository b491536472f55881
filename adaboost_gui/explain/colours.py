"""Colours by what they mean. Whatever draws them looks each one up in its theme."""

from typing import NamedTuple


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

"""A number, or a text, that every round has."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from adaboost_gui.model.rounds import Phase

Cell = str | int | float | Fraction


@dataclass(frozen=True)
class TableColumn:
    heading: str
    meaning: str
    cell: Callable[[int], Cell]  # from a round's number
    phase: Phase = Phase.ADD  # in slow motion, when it becomes known
    charted: bool = False

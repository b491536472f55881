"""The reader's choice of notation, and of fractions or decimals."""

from dataclasses import dataclass
from fractions import Fraction
from string import Template

import numpy as np

from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import Bools
from adaboost_gui.model.run.snapshot import Snapshot

_LARGEST_READABLE = 9999


@dataclass(frozen=True)
class Notation:
    title: str
    summary: str
    learner: str
    error: str
    round: str
    weight_markup: str  # the weight of point $i in round $m
    weight_heading: str  # of the table's column for point {i}, or {sub} as a subscript

    def weight(self, number: int | str, point: int | str = "i") -> str:
        return Template(self.weight_markup).substitute(m=number, i=point)

    def heading(self, point: int) -> str:
        return self.weight_heading.format(i=point, sub=subscript(point))


NOTATIONS = {
    "li_hang": Notation(
        Phrase("Li Hang"),
        Phrase("Write G for a learner and e for its error"),
        "G",
        "e",
        "m",
        "w_{$m,$i}",
        "w{sub}",
    ),
    "freund": Notation(
        Phrase("Freund and Schapire"),
        Phrase("Write h for a learner and ε for its error"),
        "h",
        "ε",
        "t",
        "D_{$m}($i)",
        "D({i})",
    ),
}


@dataclass(frozen=True)
class Style:
    notation: Notation = NOTATIONS["li_hang"]
    fractions: bool = False
    on_paper: bool = False  # for an answer key, which has room for long sums and exact forms

    def learner(self, snapshot: Snapshot) -> str:
        """The letter for a weak learner's verdict. Where there is no α, h is its real vote."""
        real = bool(snapshot.rounds) and not snapshot.kind.has_alpha
        return NOTATIONS["li_hang"].learner if real else self.notation.learner

    def readable(self, exact: Fraction | None) -> Fraction | None:
        """The fraction, if fractions are wanted and this one is short enough."""
        if not self.fractions or exact is None:
            return None
        is_short = max(exact.numerator, exact.denominator) <= _LARGEST_READABLE
        return exact if is_short or self.on_paper else None

    def error(self, snapshot: Snapshot, number: int) -> float | Fraction:
        exact = snapshot.exact.round(number) if self.fractions and snapshot.exact else None
        fraction = self.readable(exact.error if exact else None)
        return snapshot.rounds[number - 1].error if fraction is None else fraction

    def weight(self, snapshot: Snapshot, number: int, rows: list[int]) -> float | Fraction:
        """The total weight of `rows` after round `number`."""
        exact = snapshot.exact.weights_after(number) if self.fractions and snapshot.exact else None
        fraction = self.readable(sum((exact[row] for row in rows), Fraction()) if exact else None)
        if fraction is not None:
            return fraction
        return float(snapshot.weights_after(number)[rows].sum())

    def total_weight(self, snapshot: Snapshot, number: int, points: Bools) -> float | Fraction:
        """The same for the points that a mask marks, which may be a million."""
        if self.fractions and snapshot.exact:
            return self.weight(snapshot, number, np.flatnonzero(points).tolist())
        return float(snapshot.weights_after(number) @ points)


def written(value: float | Fraction) -> str:
    return str(value) if isinstance(value, Fraction) else decimal(value)

"""A round's numbers, and the equations that work them out, for pages, sheets and keys alike."""

import math
from dataclasses import dataclass
from fractions import Fraction

from adaboost_gui.explain.formatting.markup import number, term, word
from adaboost_gui.model.rounds import Round

NEW_LINE = ""  # as a chunk


@dataclass(frozen=True)
class Quantity:
    name: str  # the same in every language and notation, such as "error" or "leaf_2"
    symbol: str  # as markup
    value: float
    fraction: Fraction | None = (
        None  # the same exactly, if the style has fractions and there is one
    )

    @property
    def shown(self) -> float | Fraction:
        return self.value if self.fraction is None else self.fraction

    def result(self, about: str = "") -> list[str]:
        """The end of an equation: the fraction if there is one, and then the decimal."""
        values = [self.shown]
        if self.fraction is not None and self.fraction.denominator > 1:
            values.append(self.value)
        return ["= " + (term(about, number(each)) if about else number(each)) for each in values]


@dataclass(frozen=True)
class Equation:
    caption: str
    chunks: tuple[str, ...]  # markup; a line may break between chunks
    quantity: Quantity | None = None  # what it works out, if that is one number

    @property
    def run_in(self) -> tuple[str, ...]:
        """The chunks with the caption before them, for where it has no line of its own."""
        return (word(f"{self.caption}  "), *self.chunks) if self.caption else self.chunks


def worked(caption: str, quantity: Quantity, *steps: str, about: str = "") -> Equation:
    """The equation that goes from a quantity's symbol, by `steps`, to its value.

    The value is marked as the term `about`, if one is named.
    """
    chunks = *filter(None, [quantity.symbol]), *steps, *quantity.result(about)
    return Equation(caption, chunks, quantity)


def shown_vote(round_: Round) -> float:
    """α, or what stands in for it, as on paper: a perfect learner's is infinite."""
    return math.inf if round_.perfect else round_.contribution

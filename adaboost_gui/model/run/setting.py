"""What files, scripts and the window need to know of one field of `Settings`."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any

import numpy as np

from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.algorithms.base import Algorithm
from adaboost_gui.model.errors import InputError


@dataclass(frozen=True)
class Setting:
    label: str
    noun: str  # as in a sentence
    tip: str
    type: type[int] | type[float] | type[str] | type[bool]
    limits: tuple[float, float] = (0, 0)  # of a number
    is_positive: bool = False  # a float that must be above its lower limit
    choices: Mapping[str, Any] = field(default_factory=dict)  # of a text, with their words
    endless: tuple[str, int] | None = None  # a word for a whole number beyond the limits, and that
    blank: str = ""  # what no number at all stands for, if it may be left empty
    stops: Sequence[float] = ()  # of a slider. It puts the setting on the main line.
    option: str = ""  # on the command line, if not its own name
    # Given the settings and the algorithm. By default, if it is among the algorithm's own.
    applies: Callable[[Any, "builtins.type[Algorithm]"], bool] | None = None

    def named(self, value: Any) -> Any:
        """The value itself, or the number that it is the word for."""
        return self.endless[1] if self.endless and value == self.endless[0] else value

    def worded(self, value: Any) -> Any:
        """The reverse of `named`."""
        return self.endless[0] if self.endless and value == self.endless[1] else value

    def check(self, value: object) -> None:
        least, most = self.limits
        noun = tr(self.noun)
        if self.type is bool and not isinstance(value, bool | np.bool_):
            raise InputError("The {} must be true or false, not {!r}.", noun, value)
        if self.type is str and value not in list(self.choices):
            known = ", ".join(self.choices)
            raise InputError("There is no {} “{}”. Choose from {}.", noun, value, known)
        is_whole = isinstance(value, Integral) and (
            least <= int(value) <= most or value in (self.endless or ())
        )
        if self.type is int and not is_whole:
            message = Phrase("The {} must be a whole number from {} to {:,}, not {!r}.")
            raise InputError(message, noun, least, most, value)
        is_within = isinstance(value, Real) and least <= float(value) <= most
        if self.type is float and self.is_positive and (not is_within or value == least):
            message = Phrase("The {} must be above {} and at most {}, not {!r}.")
            raise InputError(message, noun, least, most, value)
        if self.type is float and not is_within:
            raise InputError(
                "The {} must be a number from {:g} to {:g}, not {!r}.", noun, least, most, value
            )


def declared(default: object, *words: Any, **facts: Any) -> Any:
    """A field of `Settings`, with its `Setting`."""
    return field(default=default, metadata={"setting": Setting(*words, **facts)})

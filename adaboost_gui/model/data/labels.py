"""Class labels: which spellings mean the same class, and the order of classes."""

from collections.abc import Iterable, Sequence, Set
from decimal import Decimal

import numpy as np

from adaboost_gui.model.arrays import Ints
from adaboost_gui.model.data.spelling import finder, label_value
from adaboost_gui.model.errors import InputError

Label = str | bool | int | float
# Training keeps a score for every class and point, so a column of IDs must not pass for labels.
MAX_CLASSES = 100


def label_values(names: Iterable[str]) -> list[Decimal] | None:
    """The labels as numbers, if every one is a number."""
    values = [label_value(name) for name in names]
    numbers = [value for value in values if value is not None]
    return numbers if len(numbers) == len(values) else None


def find_class(name: str, classes: Sequence[str]) -> int | None:
    """The class that `name` spells: 1, +1 and 1.0 are the same class."""
    return finder(classes, loose=False)(name)


def encode_labels(labels: Sequence[str]) -> tuple[tuple[str, ...], Ints]:
    """The sorted classes of a column of text, and each label's index among them."""
    spellings = sorted(set(labels), key=lambda name: (len(name), name))
    values = label_values(spellings)
    if values is None:
        classes = sorted(spellings)
        index = {name: k for k, name in enumerate(classes)}
    else:
        shortest = dict(zip(reversed(values), reversed(spellings), strict=True))
        rank = {value: k for k, value in enumerate(sorted(shortest))}
        classes = [shortest[value] for value in rank]
        index = {name: rank[value] for name, value in zip(spellings, values, strict=True)}
    return tuple(classes), np.array([index[label] for label in labels], dtype=np.intp)


def looks_continuous(values: Set[float], count: int) -> bool:
    """Whether `count` numbers, of these different `values`, are measurements and not classes."""
    kinds = len(values)
    seldom_repeated = 2 * kinds > count
    if all(float(value).is_integer() for value in values):
        return kinds > 30 or (kinds > 10 and seldom_repeated) or 4 < kinds == count
    return kinds > 10 or (kinds > 2 and seldom_repeated)


def looks_scattered(values: Set[float], count: int, fewest: int = 4) -> bool:
    """Whether a few numbers, such as −12, 6, 9, −4, neither repeat nor count up as classes do."""
    kinds = len(values)
    return kinds >= fewest and 2 * kinds > count and max(values) - min(values) >= kinds


def could_be_either(values: Set[float], count: int) -> bool:
    """Whether they are many whole numbers that repeat, as both ages and letters' codes are."""
    whole = all(float(value).is_integer() for value in values)
    return whole and 10 < len(values) <= MAX_CLASSES and 3 * len(values) <= 2 * count


def checked_name(name: str, others: tuple[str, ...]) -> str:
    name = name.strip()
    if not name:
        raise InputError("A class needs a name.")
    if (twin := find_class(name, others)) is not None:
        raise InputError("There is already a class called “{}”.", others[twin])
    return name

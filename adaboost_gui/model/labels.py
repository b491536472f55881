"""Class labels: which spellings mean the same class, and the order of classes."""

from collections.abc import Iterable, Sequence
from decimal import Decimal, InvalidOperation

import numpy as np

from adaboost_gui.model.arrays import Ints

Label = str | bool | int | float


def label_value(name: str) -> Decimal | None:
    """The number that a label spells, if it spells one."""
    if "_" in name:  # Decimal would read the label 1_2 as twelve.
        return None
    try:
        value = Decimal(name.replace("−", "-"))
    except InvalidOperation:
        return None
    return value if value.is_finite() else None


def label_values(names: Iterable[str]) -> list[Decimal] | None:
    """The labels as numbers, if every one is a number."""
    values = [label_value(name) for name in names]
    numbers = [value for value in values if value is not None]
    return numbers if len(numbers) == len(values) else None


def find_class(name: str, classes: Sequence[str]) -> int | None:
    """The class that `name` spells: 1, +1 and 1.0 are the same class."""
    if name in classes:
        return classes.index(name)
    value = label_value(name)
    values = [label_value(known) for known in classes]
    return values.index(value) if value is not None and value in values else None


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


def looks_continuous(values: Sequence[float]) -> bool:
    """Whether a column of numbers holds measurements, rather than the names of classes."""
    kinds, whole = len(set(values)), all(float(value).is_integer() for value in values)
    seldom_repeated = 2 * kinds > len(values)
    if whole:
        return kinds > 30 or (kinds > 10 and seldom_repeated) or 4 < kinds == len(values)
    return kinds > 10 or (kinds > 2 and seldom_repeated)

"""The user's labelled points. Every edit returns a new dataset."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Self

import numpy as np

from adaboost_gui.model.arrays import Floats, Ints, read_only
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.labels import find_class, label_values

# Training keeps a score for every class and point, so a column of IDs must not pass for labels.
MAX_CLASSES = 100


def default_features(dimensions: int) -> tuple[str, ...]:
    return ("x",) if dimensions == 1 else tuple(f"x{j + 1}" for j in range(dimensions))


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats  # (points, features)
    y: Ints  # indices into `classes`
    weights: Floats  # initial weights, on any scale
    classes: tuple[str, ...]
    features: tuple[str, ...]

    def __post_init__(self) -> None:
        if not np.isfinite(self.x).all():
            raise InputError("Every coordinate must be a finite number.")
        if not (np.isfinite(self.weights) & (self.weights >= 0)).all():
            raise InputError("An initial weight must be a finite number, 0 or more.")
        if len(self.classes) > MAX_CLASSES:
            raise InputError(
                f"There are {len(self.classes):,} different labels, and the limit is "
                f"{MAX_CLASSES} classes. Are these measurements rather than classes?"
            )
        for array in (self.x, self.y, self.weights):
            read_only(array)

    @classmethod
    def empty(cls, dimensions: int) -> Self:
        x, y = np.empty((0, dimensions)), np.empty(0, dtype=np.intp)
        return cls(x, y, np.empty(0), ("-1", "1"), default_features(dimensions))

    def __len__(self) -> int:
        return len(self.y)

    @property
    def dimensions(self) -> int:
        return len(self.features)

    @cached_property
    def normalised_weights(self) -> Floats:
        """D_1: the initial weights, scaled to sum to 1."""
        if not self.weights.any():
            return self.weights
        scaled = self.weights / float(self.weights.max())  # so that the sum cannot overflow
        return read_only(scaled / float(scaled.sum()))

    @cached_property
    def trained_classes(self) -> tuple[int, ...]:
        """The classes that have weight, in the model's order: of two, the first is −1.

        Numbers go by value. Other names keep their places, so renaming a class changes no result.
        """
        present: list[int] = np.flatnonzero(np.bincount(self.y[self.weights > 0])).tolist()
        values = label_values(self.classes[k] for k in present)
        if values is None:
            return tuple(present)
        return tuple(k for _, k in sorted(zip(values, present, strict=True)))

    def with_points(self, x: Floats, label: int, weight: float = 1.0) -> Self:
        return replace(
            self,
            x=np.concatenate([self.x, x]),
            y=np.concatenate([self.y, np.full(len(x), label)]),
            weights=np.concatenate([self.weights, np.full(len(x), weight)]),
        )

    def without_points(self, rows: Ints) -> Self:
        return replace(
            self,
            x=np.delete(self.x, rows, axis=0),
            y=np.delete(self.y, rows),
            weights=np.delete(self.weights, rows),
        )

    def moved(self, rows: Ints, positions: Floats) -> Self:
        x = self.x.copy()
        x[rows] = positions
        return replace(self, x=x)

    def relabelled(self, rows: Ints, label: int) -> Self:
        y = self.y.copy()
        y[rows] = label
        return replace(self, y=y)

    def reweighted(self, rows: Ints, weight: float) -> Self:
        weights = self.weights.copy()
        weights[rows] = weight
        return replace(self, weights=weights)

    def with_class(self, name: str | None = None) -> Self:
        """Add a class, named by the next free number unless `name` is given."""
        if name is None:
            numbers = map(str, count(len(self.classes)))
            name = next(n for n in numbers if find_class(n, self.classes) is None)
        return replace(self, classes=(*self.classes, _checked_name(name, self.classes)))

    def without_class(self, label: int) -> Self:
        """Remove a class together with its points."""
        rest = self.without_points(np.flatnonzero(self.y == label))
        classes = self.classes[:label] + self.classes[label + 1 :]
        return replace(rest, y=rest.y - (rest.y > label), classes=classes)

    def with_class_renamed(self, label: int, name: str) -> Self:
        before, after = self.classes[:label], self.classes[label + 1 :]
        return replace(self, classes=(*before, _checked_name(name, before + after), *after))


def _checked_name(name: str, others: tuple[str, ...]) -> str:
    name = name.strip()
    if not name:
        raise InputError("A class needs a name.")
    if (twin := find_class(name, others)) is not None:
        raise InputError(f"There is already a class called “{others[twin]}”.")
    return name

"""The user's labelled points. Every edit returns a new dataset."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, repeat
from typing import Any, Self

import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import Bools, Floats, Ints, read_only
from adaboost_gui.model.data.labels import MAX_CLASSES, checked_name, find_class, label_values
from adaboost_gui.model.data.lanes import Lane
from adaboost_gui.model.data.levels import MAX_LEVELS, Input, Levels, inputs_of
from adaboost_gui.model.data.table_layout import TableLayout
from adaboost_gui.model.data.typical import typical_point
from adaboost_gui.model.errors import InputError

LARGEST_TARGET = 1e100  # squared errors must not overflow
_MOST_SORTED = 10_000  # points, in finding a typical one
# The fields that have an entry for each point.
_COLUMNS = ("x", "y", "targets", "weights", "held_out", "from_test_file", "flipped")


def default_features(dimensions: int) -> tuple[str, ...]:
    return ("x",) if dimensions == 1 else tuple(f"x{j + 1}" for j in range(dimensions))


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats  # (points, features). A gap is NaN, and a category holds indices into `levels`.
    y: Ints  # indices into `classes`; in regression, all 0
    targets: Floats  # in classification, all 0
    weights: Floats  # initial weights, on any scale
    held_out: Bools  # test points, which never affect training
    from_test_file: Bools  # the test points that can never be put into training
    flipped: Bools  # points whose label was made wrong on purpose
    classes: tuple[str, ...]
    features: tuple[str, ...]
    levels: Levels
    target: str | None = None  # its name, in regression, where there are no classes
    label: str = ""  # the name of the classes' column, if they came from a table
    layout: TableLayout | None = None  # of that table
    earlier_lanes: tuple[Lane | None, ...] = ()  # from before an edit, so that they keep still

    def __post_init__(self) -> None:
        if np.isinf(self.x).any():
            raise InputError("Every coordinate must be a finite number.")
        if not (np.abs(self.targets) <= LARGEST_TARGET).all():
            raise InputError("Every target must be a finite number, no larger than 1e100.")
        if not (np.isfinite(self.weights) & (self.weights >= 0)).all():
            raise InputError("An initial weight must be a finite number, 0 or more.")
        if len(self.classes) > MAX_CLASSES:
            raise InputError(
                "There are {:,} different labels, and the limit is {} classes. Are these "
                "measurements rather than classes?",
                len(self.classes),
                MAX_CLASSES,
            )
        self._check_levels()
        for name in _COLUMNS:
            read_only(getattr(self, name))

    def _check_levels(self) -> None:
        counts = {
            name: len(own) for name, own in zip(self.features, self.levels, strict=True) if own
        }
        for name, levels in counts.items():
            if levels > MAX_LEVELS:
                message = Phrase("“{}” has {:,} levels, and the limit is {:,}. Leave it out.")
                raise InputError(message, name, levels, MAX_LEVELS)

    @classmethod
    def of(
        cls,
        x: Floats,
        y: Ints,
        classes: tuple[str, ...],
        features: tuple[str, ...] | None = None,
        weights: Floats | None = None,
        levels: Levels = (),
    ) -> Self:
        none = np.zeros(len(y), dtype=np.bool_)
        weights = np.ones(len(y)) if weights is None else weights
        features = features or default_features(x.shape[1])
        levels = levels or (None,) * len(features)
        return cls(x, y, np.zeros(len(y)), weights, none, none, none, classes, features, levels)

    @classmethod
    def of_targets(
        cls,
        x: Floats,
        targets: Floats,
        target: str = "y",
        features: tuple[str, ...] | None = None,
        weights: Floats | None = None,
        levels: Levels = (),
    ) -> Self:
        unlabelled = cls.of(x, np.zeros(len(x), dtype=np.intp), (), features, weights, levels)
        return replace(unlabelled, targets=targets, target=target)

    @classmethod
    def empty(cls, dimensions: int, regression: bool = False) -> Self:
        x = np.empty((0, dimensions))
        if regression:
            return cls.of_targets(x, np.empty(0))
        return cls.of(x, np.empty(0, dtype=np.intp), ("-1", "1"))

    def __len__(self) -> int:
        return len(self.y)

    @property
    def dimensions(self) -> int:
        return len(self.features)

    @property
    def is_plain(self) -> bool:
        """Whether it has only one or two features, both numbers, as points that are clicked do."""
        return self.dimensions <= 2 and not any(self.levels)

    @property
    def regression(self) -> bool:
        return self.target is not None

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the features, and of the target if there is one."""
        return self.features if self.target is None else (*self.features, self.target)

    @property
    def outputs(self) -> int:
        return 1 if self.regression else len(self.trained_classes)

    @cached_property
    def in_training(self) -> Bools:
        return read_only((self.weights > 0) & ~self.held_out)

    @cached_property
    def training_size(self) -> int:
        return int(np.count_nonzero(self.in_training))

    @cached_property
    def equally_weighted(self) -> bool:
        weights = self.weights[self.in_training]
        return len(weights) == 0 or bool(np.ptp(weights) == 0)

    @cached_property
    def normalised_weights(self) -> Floats:
        """D_1: the training points' initial weights, scaled to sum to 1, and 0 for the others."""
        weights: Floats = np.where(self.in_training, self.weights, 0.0)
        if weights.any():
            weights /= weights.max()  # so that the sum cannot overflow
            weights /= weights.sum()
        return read_only(weights)

    @cached_property
    def trained_classes(self) -> tuple[int, ...]:
        """The classes that have training points, in the model's order: of two, the first is −1.

        Numbers go by value. Other names keep their places, so renaming a class changes no result.
        """
        if self.regression:
            return ()
        present: list[int] = np.flatnonzero(np.bincount(self.y[self.in_training])).tolist()
        values = label_values(self.classes[k] for k in present)
        if values is None:
            return tuple(present)
        return tuple(k for _, k in sorted(zip(values, present, strict=True)))

    @cached_property
    def test_only_levels(self) -> frozenset[Input]:
        """The levels that test points have and no other point does."""
        if not (any(self.levels) and self.held_out.any()):
            return frozenset()
        tested, others = (
            inputs_of(self.x[rows], self.levels) for rows in (self.held_out, ~self.held_out)
        )
        return frozenset(tested) - frozenset(others)

    @cached_property
    def lanes(self) -> tuple[Lane | None, ...]:
        """For each feature that has gaps, where a picture puts them."""
        return tuple(map(Lane.for_values, self.x.T, self.earlier_lanes or repeat(None)))

    @cached_property
    def ranks(self) -> Ints:
        """Each point's class as the model numbers it; −1 for a class with no training point."""
        if self.regression:
            return self.y
        rank = np.full(len(self.classes), -1)
        rank[list(self.trained_classes)] = np.arange(len(self.trained_classes))
        return read_only(rank.take(self.y))

    @cached_property
    def typical(self) -> tuple[float, ...]:
        """A typical training point, which the features out of view are held at."""
        rows = np.flatnonzero(self.in_training) if self.in_training.any() else np.arange(len(self))
        rows = rows[:: 1 + len(rows) // _MOST_SORTED]
        return typical_point(self.x[rows], self.y[rows], self.levels)

    def with_points(self, x: Floats, label: Ints | int = 0, target: Floats | float = 0.0) -> Self:
        if self.regression:
            added = self.of_targets(x, np.full(len(x), target))
        else:
            added = self.of(x, np.full(len(x), label), self.classes)
        return self._with_columns(
            {name: np.concatenate([getattr(self, name), getattr(added, name)]) for name in _COLUMNS}
        )

    def with_rows(self, rows: Ints) -> Self:
        """Keep only those points."""
        return self._with_columns({name: getattr(self, name)[rows] for name in _COLUMNS})

    def without_points(self, rows: Ints) -> Self:
        return self._with_columns(
            {name: np.delete(getattr(self, name), rows, axis=0) for name in _COLUMNS}
        )

    def moved(self, rows: Ints, x: Floats) -> Self:
        return self._with_cells(rows, x=x)

    def retargeted(self, rows: Ints, target: Floats | float) -> Self:
        return self._with_cells(rows, targets=target)

    def relabelled(self, rows: Ints, labels: Ints | int, flipped: bool = False) -> Self:
        return self._with_cells(rows, y=labels, flipped=flipped)

    def reweighted(self, rows: Ints, weight: float) -> Self:
        return self._with_cells(rows, weights=weight)

    def with_held_out(self, rows: Ints, held_out: bool) -> Self:
        """Make those rows test points, or training points. A test file's stay test points."""
        return self._with_cells(rows, held_out=held_out | self.from_test_file[rows])

    def with_test_file(self, x: Floats, levels: Levels, answers: Floats | Sequence[str]) -> Self:
        """Add test points, given their targets or their classes' names, and the levels in `x`."""
        result = replace(self, levels=levels)
        if isinstance(answers, np.ndarray):
            result = result.with_points(x, target=answers)
        else:
            classes = tuple(dict.fromkeys([*self.classes, *sorted(set(answers))]))
            y = np.fromiter(map(classes.index, answers), np.intp, len(answers))
            result = replace(result, classes=classes).with_points(x, y)
        return result._with_cells(
            np.arange(len(self), len(result)), held_out=True, from_test_file=True
        )

    def with_class(self, name: str | None = None) -> Self:
        """Add a class, named by its place, which is its key, unless `name` is given."""
        if name is None:
            numbers = map(str, count(len(self.classes) + 1))
            name = next(n for n in numbers if find_class(n, self.classes) is None)
        return replace(self, classes=(*self.classes, checked_name(name, self.classes)))

    def without_class(self, label: int) -> Self:
        """Remove a class together with its points."""
        rest = self.without_points(np.flatnonzero(self.y == label))
        classes = self.classes[:label] + self.classes[label + 1 :]
        return replace(rest, y=rest.y - (rest.y > label), classes=classes)

    def with_class_renamed(self, label: int, name: str) -> Self:
        before, after = self.classes[:label], self.classes[label + 1 :]
        return replace(self, classes=(*before, checked_name(name, before + after), *after))

    def with_levels(self, feature: int, names: Iterable[str]) -> Self:
        """Add those of the levels that a category feature lacks. The others keep their numbers."""
        levels = list(self.levels)
        levels[feature] = tuple(dict.fromkeys([*(levels[feature] or ()), *names]))
        return replace(self, levels=tuple(levels))

    def with_only(self, features: Sequence[int]) -> Self:
        names = tuple(self.features[j] for j in features)
        levels = tuple(self.levels[j] for j in features)
        layout = self.layout and replace(
            self.layout, features=tuple(self.layout.features[j] for j in features)
        )
        return replace(
            self,
            x=self.x[:, features],
            features=names,
            levels=levels,
            layout=layout,
            earlier_lanes=(),
        )

    def with_names(self, names: Sequence[str]) -> Self:
        features = tuple(name.strip() for name in names)
        if not all(features) or len({name.lower() for name in features}) < len(features):
            raise InputError("Each axis needs a name of its own.")
        target = features[-1] if self.regression else None
        return replace(self, features=features[: self.dimensions], target=target)

    def _with_cells(self, rows: Ints, **values: object) -> Self:
        columns = {name: getattr(self, name).copy() for name in values}
        for name, column in columns.items():
            column[rows] = values[name]
        return self._with_columns(columns)

    def _with_columns(self, columns: dict[str, Any]) -> Self:
        return replace(self, **columns, earlier_lanes=self.lanes)

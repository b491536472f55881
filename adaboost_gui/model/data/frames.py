"""Reads the X that Python gives: nested lists, an array or a data frame, of numbers and words."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.dataset import default_features
from adaboost_gui.model.data.labels import label_value
from adaboost_gui.model.data.levels import GAP, UNSEEN, Levels, sorted_levels
from adaboost_gui.model.errors import InputError

PRINTED_GAPS = ("None", "nan", "<NA>", "NaT")  # as Python, NumPy and pandas print a gap


def column_names(x: ArrayLike) -> tuple[str, ...] | None:
    """The names of a data frame's columns; None for anything else."""
    if not hasattr(x, "columns"):
        return None
    names = tuple(map(str, x.columns))
    if len(set(names)) < len(names):
        raise InputError(f"X has two columns of one name among {', '.join(names)}.")
    return names


def find_levels(x: ArrayLike, also: Collection[int] = ()) -> Levels:
    """The levels of each column that holds words, is categorical in a frame, or is in `also`."""
    return tuple(
        sorted_levels(map(_level_name, column)) if j in also or _is_category(column) else None
        for j, column in enumerate(_columns(x))
    )


def as_points(x: ArrayLike, levels: Levels = ()) -> Floats:
    """A float64 copy shaped (points, features), with each level as its number in `levels`."""
    if not any(levels):
        return _numbers(x)
    columns = _columns(x)
    return np.column_stack(
        [
            _numbers(column, j) if own is None else _level_numbers(column, own)
            for j, (column, own) in enumerate(zip(columns, levels, strict=True))
        ]
    )


def points_for(x: Any, features: Sequence[str], levels: Levels) -> Floats:
    """Read new points for a model that has those features."""
    x = _own_columns(x, features)
    columns = _columns(x)
    if len(columns[0]) == 0:
        return np.empty((0, len(features)))
    if len(columns) != len(features):
        kind = "value(s)" if any(levels) else "number(s)"
        raise InputError(
            f"The model needs {len(features)} {kind} a row ({', '.join(features)}), "
            f"but X has {len(columns)}."
        )
    return as_points(x, levels)


def _own_columns(x: Any, features: Sequence[str]) -> Any:
    """Of a data frame, those features by name. Unnamed ones are taken in order."""
    names = column_names(x)
    if names is None:
        return x
    labels = dict(zip(names, x.columns, strict=True))
    missing = [name for name in features if name not in labels]
    if not missing:
        return x[[labels[name] for name in features]]
    is_numbered = names == tuple(map(str, range(len(names))))
    is_unnamed = tuple(features) == default_features(len(features))
    if len(missing) == len(features) and (is_numbered or is_unnamed):
        return x
    raise InputError(f"X has no column “{missing[0]}”. Its columns are {', '.join(names)}.")


def _columns(x: Any) -> list[Any]:
    if column_names(x):
        return [x[name] for name in x.columns]
    if hasattr(x, "dtype") and len(x.shape) == 1:  # a series keeps its type
        return [x]
    try:
        table = np.asarray(x)
        if table.dtype.kind in "US":  # NumPy has made text of the numbers and the gaps too
            table = np.asarray(x, dtype=object)
    except ValueError as error:
        raise InputError(f"X must be a table of numbers or words: {error}") from error
    return list(_as_table(table).T)


def _as_table(array: Any) -> Any:
    """Give the array two axes. A flat list is one feature."""
    table = array[:, None] if array.ndim == 1 else array
    if table.ndim != 2 or table.shape[1] == 0:
        raise InputError(f"X must be shaped (points, features), not {table.shape}.")
    return table


def _is_category(column: Any) -> bool:
    """Whether it holds mostly words. A few among numbers are slips, and lead to a message."""
    if str(column.dtype).lower().startswith(("categor", "enum")):
        return True
    if (cells := np.asarray(column)).dtype.kind not in "OUST":
        return False
    names = [name for name in map(_level_name, cells.tolist()) if name != GAP]
    words = {cell for cell in cells.tolist() if isinstance(cell, str)}
    words = {word for word in words if label_value(word) is None}
    return 2 * sum(name in words for name in names) > len(names)


def _level_name(value: object) -> str:
    if isinstance(value, str):
        return str(value)  # and not a subclass, such as NumPy's
    return GAP if str(value) in PRINTED_GAPS else str(value).removesuffix(".0")


def _level_numbers(column: Any, levels: Sequence[str]) -> Floats:
    numbers = {name: number for number, name in enumerate(levels)}

    def number_of(value: object) -> int:
        name = _level_name(value)
        # pandas makes booleans of a table's TRUE and true.
        if name in ("True", "False") and not isinstance(value, str):
            name = next((each for each in levels if each.title() == name), name)
        return numbers.get(name, UNSEEN)

    return np.array([number_of(value) for value in np.asarray(column, object)], dtype=np.float64)


def _numbers(x: Any, first: int = 0) -> Floats:
    """Read the columns of X from `first` on, which must all hold numbers."""
    try:
        given = np.asarray(x)
        points = np.array(given, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"A column of numbers in X holds something else: {error}") from error
    # NumPy would turn both into ordinary numbers.
    if np.ma.is_masked(x) or (
        given.dtype.kind in "mMO" and np.isfinite(points).all() and (given != given).any()
    ):
        raise InputError("X has a missing value (NaT, or a masked entry).")
    points = _as_table(points)
    if not np.isfinite(points).all():
        row, column = np.argwhere(~np.isfinite(points))[0]
        value = str(points[row, column]).replace("nan", "NaN")
        raise InputError(f"X[{row}][{first + column}] is {value}, not a finite number.")
    return np.asarray(points)

"""Reads the X that Python gives: nested lists, an array or a data frame.

A column that is not plainly numbers is turned into text, and read as a file's column is.
"""

import warnings
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, timedelta
from numbers import Number
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.dataset import default_features
from adaboost_gui.model.data.levels import Levels, TimeUnits
from adaboost_gui.model.data.spelling import as_printed, label_value, text_of
from adaboost_gui.model.errors import InputError, InputWarning
from adaboost_gui.model.reading.column_type import ColumnType
from adaboost_gui.model.reading.names import about_unseen, names_like_gaps, read_levels
from adaboost_gui.model.reading.numbers import Unreadable, numbers_in


class Points(NamedTuple):
    x: Floats  # (points, features), with each level as its number
    levels: Levels
    time_units: TimeUnits


class _Column(NamedTuple):
    values: NDArray[Any]
    is_categorical: bool = False  # its frame declares it so

    @property
    def time_unit(self) -> str | None:
        return self.values.dtype.name if self.values.dtype.kind in "mM" else None

    def cells(self) -> list[str | None]:
        """Its values as text. A gap that is not text stays None, as it could have been any word."""
        if self.values.dtype.kind != "O":
            different, places = np.unique(self.values, return_inverse=True)
            return list(map(_cells(different).__getitem__, places.tolist()))
        return _cells(self.values)

    def texts(self) -> list[str]:
        return [cell or "" for cell in self.cells()]

    def is_plain_numbers(self) -> bool:
        if self.values.dtype.kind != "O":
            return self.values.dtype.kind in "iufmM"
        kinds = set(map(type, self.values))
        return bool not in kinds and all(issubclass(kind, Number) for kind in kinds)

    def is_category(self) -> bool:
        if self.is_categorical or self.is_plain_numbers():
            return self.is_categorical
        if self.values.dtype.kind == "b":
            return True
        has_dates = any(issubclass(kind, date | timedelta) for kind in set(map(type, self.values)))
        return not has_dates and ColumnType(self.texts()).is_category


def _cells(values: NDArray[Any]) -> list[str | None]:
    return [str(each) if isinstance(each, str) else text_of(each) or None for each in values]


def column_names(x: Any) -> tuple[str, ...] | None:
    """The names of a data frame's columns; None for anything else."""
    if not hasattr(x, "columns"):
        return None
    names = tuple(map(str, x.columns))
    if len(set(names)) < len(names):
        raise InputError(f"X has two columns of one name among {', '.join(names)}.")
    return names


def feature_count(x: Any) -> int:
    if isinstance(x, np.ndarray) and x.ndim == 2 and x.shape[1]:
        return int(x.shape[1])
    return len(_columns(x))


def training_points(x: Any, categories: Collection[int] = ()) -> Points:
    """Read X, and find each column's type. Those in `categories` are categories in any case."""
    columns = _columns(x)
    words = {
        j: column.texts()
        for j, column in enumerate(columns)
        if j in categories or column.is_category()
    }
    kept = names_like_gaps(list(words.values()), has_padding=False)
    values = np.empty((len(columns[0].values), len(columns)), order="F")
    levels: list[tuple[str, ...] | None] = [None] * len(columns)
    for j, column in enumerate(columns):
        if j in words:
            own = kept | {"NA"} if column.is_categorical else kept
            if column.is_categorical or j in categories:  # its texts 3.1 and 3.10 are two codes
                own |= {cell for cell in set(words[j]) if label_value(cell) is not None}
            values[:, j], levels[j] = read_levels(words[j], kept=own)
        else:
            values[:, j] = _numbers(column, j)
    units = tuple(None if j in words else column.time_unit for j, column in enumerate(columns))
    return Points(values, tuple(levels), units if any(units) else ())


def new_points(x: Any, features: Sequence[str], levels: Levels, units: TimeUnits = ()) -> Points:
    """Read rows for a model of those features. Any levels that it lacks follow its own."""
    is_plain = type(x) is np.ndarray and x.dtype == np.float64 and not any(levels)
    if is_plain and x.shape[1:] == (len(features),) and not np.isinf(x).any():
        return Points(np.asfortranarray(x), levels, units)  # there is nothing to convert
    columns = _columns(_own_columns(x, features))
    if len(columns[0].values) == 0:
        return Points(np.empty((0, len(features))), levels, units)
    if len(columns) != len(features):
        kind = "value(s)" if any(levels) else "number(s)"
        raise InputError(
            f"The model needs {len(features)} {kind} a row ({', '.join(features)}), "
            f"but X has {len(columns)}."
        )
    values = np.empty((len(columns[0].values), len(columns)), order="F")
    found = list(levels)
    for j, (column, known) in enumerate(zip(columns, levels, strict=True)):
        if known is None:
            values[:, j] = _numbers(column, j) * _time_scale(column, units[j] if units else None)
            continue
        values[:, j], every = read_levels(column.cells(), known)
        found[j] = every
        if unseen := every[len(known) :]:
            warnings.warn(about_unseen(features[j], unseen), InputWarning, stacklevel=4)
    return Points(values, tuple(found), units)


def _own_columns(x: Any, features: Sequence[str]) -> Any:
    """Of a data frame, those features by name. Unnamed ones are taken in order."""
    names = column_names(x)
    if names is None:
        return x
    labels = dict(zip(map(as_printed, names), x.columns, strict=True))
    labels |= dict(zip(names, x.columns, strict=True))
    wanted = [labels.get(name, labels.get(as_printed(name))) for name in features]
    if None not in wanted:
        return x[wanted]
    is_numbered = names == tuple(map(str, range(len(names))))
    is_unnamed = tuple(features) == default_features(len(features))
    if set(wanted) == {None} and (is_numbered or is_unnamed):
        return x
    missing = features[wanted.index(None)]
    raise InputError(f"X has no column “{missing}”. Its columns are {', '.join(names)}.")


def _columns(x: Any) -> list[_Column]:
    if column_names(x):
        return [_series(x[name]) for name in x.columns]
    if np.ma.is_masked(x):  # NumPy would hand over the numbers under the mask
        x = np.where(x.mask, np.nan if x.dtype.kind in "iuf" else None, x.data)
    if hasattr(x, "dtype") and len(x.shape) == 1:
        return [_series(x)]
    try:
        table = np.asarray(x)
        if not hasattr(x, "dtype") and table.dtype.kind not in "mM":
            table = np.asarray(x, dtype=object)  # or NumPy would make 1 of True, and text of 1
    except ValueError as error:
        raise InputError(f"X must be a table of numbers or words: {error}") from error
    table = table[:, None] if table.ndim == 1 else table  # a flat list is one feature
    if table.ndim != 2 or table.shape[1] == 0:
        raise InputError(f"X must be shaped (points, features), not {table.shape}.")
    return list(map(_Column, np.asfortranarray(table).T))


def _series(series: Any) -> _Column:
    is_categorical = str(series.dtype).lower().startswith(("categor", "enum"))
    values = np.asarray(series)
    if is_categorical and values.dtype.kind in "mM":  # as pandas prints them, and NumPy does not
        values = np.asarray(series, dtype=object)
    if values.dtype.kind == "f" and str(series.dtype).lower().startswith(("int", "uint")):
        values = np.asarray(series, dtype=object)  # whole numbers with gaps, too long for floats
    return _Column(values.astype(str) if values.dtype.kind == "S" else values, is_categorical)


def _numbers(column: _Column, feature: int) -> Floats:
    """Read a column of numbers, with NaN for a gap. True counts as 1."""
    values = column.values
    if column.time_unit:
        return np.where(np.isnat(values), np.nan, values.astype(np.float64))
    if values.dtype.kind == "O" and not column.is_plain_numbers():  # None, or pandas' NA
        values = np.where([cell is None for cell in column.cells()], np.nan, values)
    try:
        if values.dtype.kind in "UT" or (values.dtype.kind == "O" and str in map(type, values)):
            numbers = numbers_in(texts := column.texts())
        else:
            numbers = values.astype(np.float64, copy=False)
    except Unreadable as error:
        where = f"X[{texts.index(error.cell)}][{feature}]"
        cause = f"{where}: {error.cause.format(error.cell)}"
        raise InputError(f"A column of numbers in X holds something else. {cause}") from None
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"A column of numbers in X holds something else: {error}") from error
    if np.isinf(numbers).any():
        row = int(np.isinf(numbers).argmax())
        raise InputError(f"X[{row}][{feature}] is {numbers[row]}, not a finite number.")
    return numbers


def _time_scale(column: _Column, unit: str | None) -> float:
    """How many of training's units of time make one of this column's."""
    if unit is None or column.time_unit in (None, unit):
        return 1.0
    own, trained = column.values.dtype, np.dtype(unit)
    if own.kind == trained.kind:
        with suppress(TypeError):  # a month is no fixed number of days
            one, other = (np.ones((), each.str.replace("M8", "m8")) for each in (own, trained))
            return float(one / other)
    raise InputError(f"The model was trained on {unit}, but X has {own}. Convert it with astype.")

"""Array types, the one tolerance that the model uses, and small helpers."""

import math
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Points = NDArray[
    np.uint32
]  # indices for compiled loops, which check signed ones for being negative

NO_ROWS: Ints = np.empty(0, dtype=np.intp)

# Sums that agree to this share of their total are equal on paper and differ only by rounding.
TIE = 1e-12
GOLDEN = (5**0.5 - 1) / 2  # its multiples, less their whole parts, never crowd together

_Array = TypeVar("_Array", bound=NDArray[Any])


def read_only(array: _Array) -> _Array:
    array.flags.writeable = False
    return array


def largest(values: Floats, count: int) -> Ints:
    """Where the `count` largest of more than `count` values are, in no order."""
    # Whatever is among the largest of all is at least as large as the last of a sample's.
    sample = values[:: math.isqrt(len(values) // count)]
    rows = np.flatnonzero(values >= np.partition(sample, -count)[-count])
    return rows[np.argpartition(values[rows], -count)[-count:]]


def snapped_to_zero(values: Floats, size: float) -> Floats:
    """Set to 0 the values that are only rounding error, in sums of that `size`."""
    return np.where(np.abs(values) > TIE * size, values, 0.0)

"""Array types, and the one tolerance that the model uses."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

# Sums that agree to this share of their total are equal on paper and differ only by rounding.
TIE = 1e-12

_Array = TypeVar("_Array", bound=NDArray[Any])


def read_only(array: _Array) -> _Array:
    array.flags.writeable = False
    return array


def either(mask: Bools, if_true: float, if_false: float) -> Floats:
    """As `np.where`, which is several times slower on a mask with no pattern."""
    return np.array((if_false, if_true)).take(mask.astype(np.intp))

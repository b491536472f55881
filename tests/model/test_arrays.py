"""Helpers for arrays."""

import numpy as np
import pytest

from adaboost_gui.model.arrays import largest


@pytest.mark.parametrize("size", [31, 119, 120, 5000])
@pytest.mark.parametrize("distinct", [1, 7, 10**9])
def test_the_largest_are_those_that_a_sort_puts_last(size, distinct):
    values = np.random.default_rng(size).integers(distinct, size=size).astype(float)
    rows = largest(values, 30)
    assert len(set(rows.tolist())) == 30
    assert sorted(values[rows]) == sorted(values)[-30:]

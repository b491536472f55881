"""The manual's twenty-line AdaBoost is the program's AdaBoost."""

import re

import numpy as np
import pytest

from adaboost_gui import fit
from tests.support import ROOT, load, noisy


@pytest.mark.parametrize("data", [load("li_hang_8_1"), load("needs_constant"), noisy(120)])
def test_the_listing_gives_the_same_rounds(data):
    listing = re.search(
        r"```python\n(.*?)```", (ROOT / "docs/algorithms.md").read_text("utf-8"), re.S
    )[1]
    assert len(listing.splitlines()) <= 20
    names = {}
    exec(listing, names)
    x = np.array(data[0], float).reshape(len(data[1]), -1)
    model = fit(x, data[1], rounds=25)
    y = np.where(np.array(data[1]) == model.classes[1], 1, -1)
    listed = names["adaboost"](x, y, 25)
    assert [a for a, *_ in listed] == pytest.approx([r.alpha for r in model.rounds])
    assert [(j, t) for _, j, t, _ in listed] == [
        (r.feature, pytest.approx(r.threshold)) if r.split else (0, np.inf) for r in model.rounds
    ]
    assert (names["predict"](listed, x) == np.sign(model.decision_function(x))).all()

"""Regions, lines and rings stay apart for each kind of colour vision."""

from itertools import product

import pytest
from PySide6.QtGui import QColor

from adaboost_gui.gui.painting.backdrops.shading import palette_of
from adaboost_gui.gui.qt.theme import DARK, HIGH_CONTRAST, LIGHT
from tests.gui.vision import least_difference

pytestmark = pytest.mark.parametrize("theme", [LIGHT, DARK, *HIGH_CONTRAST.values()])


@pytest.mark.parametrize(("classes", "least"), [(2, 6), (3, 10), (6, 6)])
def test_regions_differ_however_sure_the_ensemble_is(theme, classes, least):
    palette = palette_of(theme, tuple(range(classes)))[:, [0, 255]].tolist()
    for colours in product(*palette):
        assert least_difference([QColor(each).name() for each in colours]) > least


def test_the_runs_lines_differ_and_so_do_the_rings(theme):
    assert least_difference([*theme.runs, theme.card]) > 25
    assert least_difference([theme.mistake, theme.card, *theme.classes[:3]]) > 15

"""A circle is a circle, and no marker is cut off."""

import numpy as np
import pytest

from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from tests.gui.driver import LEFT, RIGHT, has_colour
from tests.support import document


def stretch(app, plot=None):
    """How many times longer a unit is across than it is up."""
    origin, corner = app.at(0, 0, plot=plot), app.at(100, 100, plot=plot)
    return (corner.x() - origin.x()) / (origin.y() - corner.y())


def test_a_unit_is_as_long_across_as_up_at_any_size_and_zoom(app):
    assert stretch(app) == pytest.approx(1, abs=0.01)
    app.choose("example_three_rings", "step", "split")
    assert [stretch(app), stretch(app, app.find("canvas_2"))] == pytest.approx([1, 1], abs=0.01)
    app.wheel((1, 1), 3)
    app.window.resize(1000, 690)
    app.settle()
    assert stretch(app) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("names", "scale", "is_square"),
    [
        (("length (cm)", "width (cm)"), 1, True),
        (("length (cm)", "mass (g)"), 1, False),
        (("age", "income"), 1, False),
        (("x1", "x2"), 1000, False),
    ],
)
def test_only_axes_of_one_unit_share_a_scale(app, names, scale, is_square):
    x = np.array([[0, 0], [9, 7.0 * scale]])
    app.workspace.start_over("", Document.of(Dataset.of(x, np.arange(2), ("a", "b"), names)))
    app.settle()
    assert (abs(stretch(app) - 1) < 0.01) == is_square


def rim(app):
    """The plot's outermost pixels."""
    box = app.canvas.mapFromScene(app.canvas.box.sceneBoundingRect()).boundingRect()
    plot = app.picture()[box.top() + 1 : box.bottom() - 1, box.left() + 1 : box.right() - 1]
    return np.concatenate([plot[0], plot[-1], plot[:, 0], plot[:, -1]])


def test_a_marker_at_the_edge_is_whole_however_it_grows(app):
    for x in range(1, 10):
        app.click(x, 1 + x % 3, button=RIGHT if x > 5 else LEFT)
    app.click(2, 10.3, button=RIGHT)
    app.click(3, 10.2)
    app.click(1, 10.2)
    for _ in range(3):
        app.keys("Space")
        for colour in (*app.theme.classes[:2], app.theme.mistake):
            assert not has_colour(rim(app), colour).any()


def test_in_a_crowd_a_pile_grows_with_its_count(app):
    x = [[0, 0]] * 46 + [[1, 0]] * 60 + [[0, 1]] * 60 + [[1, 1]]
    app.workspace.start_over("open", document(x, [0] * 39 + [1] * 7 + [1] * 121))
    app.settle()
    pile = app.around(app.picture(), (0, 0), 60)
    many, few = (has_colour(pile, colour).sum() for colour in app.theme.classes[:2])
    one = has_colour(app.around(app.picture(), (1, 1), 60), app.theme.classes[1]).sum()
    assert many > 2 * few > 10 * one > 0

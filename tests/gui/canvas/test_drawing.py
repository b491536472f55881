"""What the views paint, read from their pixels."""

import os
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from adaboost_gui import fit
from adaboost_gui.explain.style import Style
from adaboost_gui.gui.painting.overlays import describe_point
from adaboost_gui.gui.qt.theme import DARK, LIGHT
from tests.gui.driver import has_colour, pixels_of
from tests.support import EXACT, ROOT, document, load

TOY_X, TOY_Y = load("toy_2d")
LAYERS = [
    "show_regions",
    "show_boundary",
    "show_learner",
    "show_earlier",
    "show_mistakes",
    "show_numbers",
]


def only(app, *kept):
    app.choose(*(name for name in LAYERS if app.action(name).isChecked() != (name in kept)))


def marker_area(app, picture, point, label, radius=30):
    scale = app.canvas.devicePixelRatioF()
    near = app.around(picture, point, round(radius * scale))
    return has_colour(near, app.theme.classes[label], 70).sum() / scale**2


def test_marker_area_follows_weight_on_one_scale_for_every_round_and_shape(toy):
    toy.window.resize(1366, 1000)  # so that each marker is measured without its neighbours
    only(toy)
    weights = [["1/10"] * 10] + [r["weights_after"].split() for r in EXACT["toy_2d"]["rounds"]]
    for after in weights:
        picture = toy.picture()
        for point, y, weight in zip(TOY_X, TOY_Y, after, strict=True):
            diameter = np.sqrt(marker_area(toy, picture, point, int(y > 0), 28) * 4 / np.pi)
            # The pale rim takes about a pixel off each diameter.
            assert diameter + 1.4 == pytest.approx(
                26 * np.sqrt(float(10 * Fraction(weight))), abs=0.8
            )
        toy.keys("Space")


@pytest.mark.parametrize("crowd", [0, 400], ids=["shapes", "sprites"])
def test_sizes_have_a_floor_and_a_cap_and_match_the_key(app, crowd):
    x = [[1, 1], [3, 1], [5, 1], [7, 1], *[[9, 9]] * (30 + crowd)]
    weights = [1e-9, 1, 4, 1e3 if crowd else 40, *[1] * (30 + crowd)]
    if crowd:
        weights[1:3] = 4, 16
    app.workspace.start_over("open", document(x, [0] * 4 + [1] * (30 + crowd), weights))
    app.settle()
    picture = app.picture()
    least, small, large, heaviest = (marker_area(app, picture, p, 0, 38) for p in x[:4])
    assert least >= 4
    assert np.sqrt(large) / np.sqrt(small) == pytest.approx(2, rel=0.12)
    assert large < heaviest < 0.8 * large * weights[3] / weights[2]
    weight, diameter = app.key[0].split()[1], app.canvas.header.key[0].size
    expected = diameter * np.sqrt(weights[2] / sum(weights) / float(weight))
    assert np.sqrt(large * 4 / np.pi) + 1 == pytest.approx(expected, abs=1)


def ringed(app, points):
    rings = has_colour(app.picture(), app.theme.mistake)
    return {i for i, p in enumerate(points) if app.around(rings, p, 26).sum() > 90}


def test_at_rest_the_rings_are_the_ensembles_and_in_its_phase_the_stumps(toy):
    for number, own in enumerate(({4, 6, 7}, {2, 3, 5}, {0, 1, 8}), 1):
        toy.keys(".", ".")
        assert ringed(toy, TOY_X) == own
        toy.keys("Space")
        wrong = fit(TOY_X, TOY_Y, rounds=number).predict(TOY_X) != TOY_Y
        assert ringed(toy, TOY_X) == set(np.flatnonzero(wrong))


def test_the_stump_is_drawn_at_its_threshold_with_each_sides_class(toy):
    only(toy, "show_learner")
    for expected in EXACT["toy_2d"]["rounds"]:
        toy.keys("Space")
        picture, t, axis = toy.picture(), expected["threshold"], expected["feature"]
        line = has_colour(picture, toy.theme.accent_text).sum(axis=axis)
        pixel = toy.at(t, t).toTuple()[axis]
        assert np.flatnonzero(line > 150).mean() == pytest.approx(pixel, abs=1)

        for x, y in (toy.at(*point).toTuple() for point in TOY_X):  # so that only the tags are left
            picture[y - 36 : y + 36, x - 36 : x + 36] = 255
        tags = [np.nonzero(has_colour(picture, c))[1 - axis].mean() for c in toy.theme.classes[:2]]
        is_below = [(each > pixel) == bool(axis) for each in tags]
        assert is_below == [expected["left"] < 0, expected["left"] > 0]


def test_regions_take_the_predicted_colour_and_deepen_with_confidence(toy):
    toy.keys("End")
    only(toy, "show_regions")
    probes = np.array([[1.5, 8.5], [4.5, 8.5], [10.5, 8.5], [1.5, 3.5], [4.5, 3.5], [10.5, 3.5]])
    picture = toy.picture()
    colours = np.array([toy.around(picture, probe, 0)[0, 0] for probe in probes])
    f = fit(TOY_X, TOY_Y, rounds=3).decision_function(probes)
    assert ((colours[:, 0] > colours[:, 2]) == (f > 0)).all()
    for side in (f > 0, f < 0):
        assert (np.argsort(-colours[side].sum(axis=1)) == np.argsort(abs(f[side]))).all()


def test_the_boundary_lies_only_where_the_prediction_changes(toy):
    toy.keys("End")
    only(toy, "show_boundary")
    ink = has_colour(toy.picture(), toy.theme.ink)
    assert all(toy.around(ink, p, 1).any() for p in [(2.5, 3.5), (5, 6.5), (8.5, 9)])
    assert not any(toy.around(ink, p, 4).any() for p in [(2.5, 8), (1, 6.5), (10, 6.5), (8.5, 4)])


def test_earlier_stumps_are_fainter_the_smaller_their_vote(toy):
    toy.keys("End")
    only(toy, "show_earlier")
    picture = toy.picture()
    first, second, third = (
        255 - toy.around(picture, p, 2)[..., 1].min() for p in [(2.5, 3.5), (8.5, 3.5), (4.5, 6.5)]
    )
    assert second > first > third == 0


@pytest.mark.parametrize("example", ["li_hang_8_1", "toy_2d", "three_rings"])
def test_each_layer_can_be_switched_off_and_on(app, example):
    app.press(f"example_{example}")
    app.keys("Space", "Space")
    whole = app.picture()
    for name in LAYERS[:5] if len(app.dataset) > 30 else LAYERS:
        app.choose(name)
        assert (app.picture() != whole).any(), name
        app.choose(name)
        assert (app.picture() == whole).all(), name


def test_the_staircase_is_drawn_at_the_height_of_f(li_hang):
    li_hang.keys("Space", "Space", "Space")
    ink = has_colour(li_hang.picture(), li_hang.theme.ink)
    for x, f in ((0.3, 0.3213), (3.3, -0.5260), (6.3, 0.9780), (9.7, -0.3213)):
        pixel = li_hang.at(x, f)
        near = np.flatnonzero(ink[pixel.y() - 6 : pixel.y() + 7, pixel.x()]) - 6  # not its label
        assert len(near) == 3
        assert near.mean() == pytest.approx(0, abs=1)


def test_hover_shows_a_card_with_the_point(toy):
    toy.keys("Space")
    bare = toy.picture()
    toy.move(6, 8)
    assert (toy.picture() != bare).any(axis=2).sum() > 5000
    stage = toy.canvas.item
    assert describe_point(stage.picture, stage.painting.axes, Style(), stage.hovered).splitlines()[
        :5
    ] == [
        "Point 5, class +1",
        "x1 = 6",
        "x2 = 8",
        "weight 0.1667",
        "this round: 0.1 → 0.1667",
    ]
    toy.move(5, 3)
    assert (toy.picture() == bare).all()


def test_the_charts_and_the_table_hold_example_8_1(li_hang):
    app, exact = li_hang, EXACT["li_hang_8_1"]["rounds"]
    app.keys("End")
    assert app.curve("alpha_chart", 0) == pytest.approx([r["alpha"] for r in exact])
    assert app.curve("alpha_chart", 1) == pytest.approx([3 / 10, 3 / 14, 2 / 11, 7 / 36])
    app.choose("page_maths")
    assert app.curve("bound_chart", 0) == pytest.approx([0.3, 0.3, 0, 0])
    assert app.curve("bound_chart", 1) == pytest.approx(np.cumprod([r["z"] for r in exact]))
    assert "The training error, 0, is within its bound Π Z = 0.4592." in app.words("maths_page")
    app.choose("page_round")
    chart = app.find("alpha_chart")
    dot = app.at(2, 0.649641, plot=chart)
    assert has_colour(pixels_of(chart.viewport()), app.theme.accent_text)[dot.y(), dot.x()]

    app.keys("Left", "Ctrl+C")
    assert len(app.curve("alpha_chart", 0)) == 3
    heading, *rows = (line.split("\t") for line in QGuiApplication.clipboard().text().splitlines())
    assert heading[:7] == ["Round", "Rule", "e", "α", "Z", "Training error", "w₁"]
    for copied, shown, want in zip(rows, app.cells(), exact, strict=True):
        weights = [float(Fraction(w)) for w in want["weights_after"].split()]
        assert list(map(float, copied[6:])) == pytest.approx(weights, abs=1e-15)
        assert shown[6:] == [f"{w:.4g}" for w in weights]


def test_the_theme_follows_the_system_until_one_is_chosen(toy):
    def background():
        return "#{:02x}{:02x}{:02x}".format(*toy.picture()[2, 2])

    system = QGuiApplication.styleHints().colorSchemeChanged
    assert background() == LIGHT.card
    system.emit(Qt.ColorScheme.Dark)
    assert background() == DARK.card
    toy.choose("theme_light")
    system.emit(Qt.ColorScheme.Dark)
    assert background() == LIGHT.card


@pytest.mark.parametrize("width", [1366, 1024, 960])
def test_nothing_is_clipped_with_six_long_class_names(toy, width):
    dataset = toy.dataset
    for n in range(4):
        dataset = dataset.with_class(f"A rather long name {n}")
    toy.workspace.edit_points("add classes", dataset)
    toy.window.resize(width, 700)
    toy.keys("End")
    assert toy.window.size().toTuple() == (width, 700)
    for button in toy.window.findChildren(QAbstractButton):
        if button.isVisible():
            assert button.width() >= button.sizeHint().width(), button.text()
            assert button.parentWidget().rect().contains(button.geometry()), button.text()
    for area in toy.window.findChildren(QScrollArea):
        if area.isVisible():
            assert area.widget().width() <= area.viewport().width()
            assert area.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("size", [1e-300, 1e-7, 1e9, 1e300])
def test_extreme_coordinates_are_drawn_in_their_places(app, size):
    offset = size if size == 1e9 else 0
    x = offset + np.array([[1, 1], [2, 3], [3, 2], [4, 4]]) * (1 if offset else size)
    app.workspace.start_over("open", document(x, [0, 1, 0, 1]))
    app.keys("Space")
    only(app)
    columns = np.flatnonzero(has_colour(app.picture(), app.theme.classes[0]).any(axis=0))
    box = app.canvas.box.sceneBoundingRect()
    (low, high), _ = app.view_range()
    assert columns[0] + 13 == pytest.approx(
        box.left() + box.width() * ((x[0, 0] - low) / (high - low)), abs=2
    )
    assert np.ptp(columns) > box.height() / 2


@pytest.mark.parametrize("scale", ["1.25", "2"])
def test_clicks_and_markers_at_other_scale_factors(scale):
    tests = ["-k", "clicks_add_the_chosen or floor_and_a_cap", "-p", "no:cacheprovider"]
    # The package comes first, so that an installed copy is used with its resources.
    script = "import sys, adaboost_gui, pytest; pytest.main(sys.argv[1:])"
    result = subprocess.run(
        [sys.executable, "-c", script, "tests/gui/canvas", *tests],
        env={**os.environ, "QT_SCALE_FACTOR": scale},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert "3 passed" in result.stdout, result.stdout

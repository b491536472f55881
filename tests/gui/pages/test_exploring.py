"""The student's own stump, the inspector, test points, noise, the sum and the pinned run."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from adaboost_gui import fit
from adaboost_gui.explain.charts.marks import Bars, Line, Ring
from adaboost_gui.gui.drawing.chart import segments_of
from adaboost_gui.gui.drawing.projection import Projection
from tests.gui.driver import LEFT, RIGHT, has_colour, pixels_of
from tests.support import document, load, noisy

TOY_X, TOY_Y = load("toy_2d")


def test_a_stump_is_dragged_flipped_and_compared_with_the_best(toy):
    app = toy
    app.keys("Space")
    app.press("page_turn")
    app.hold(5, 8)
    app.move(5, 6.4)
    assert "if x2 ≤ 6.5: −1, else +1 Error 0.2143, from 3 mistakes" in app.words("turn_page")
    app.move(5, 3.3)
    assert "Error 0.2857" in app.words("turn_page")
    app.release(5, 3.3)
    assert len(app.dataset) == 10
    app.click(5, 5, button=RIGHT)
    assert "worse than guessing" in app.words("turn_page")
    assert not app.find("play_stump").isEnabled()
    app.push("flip_stump")
    app.push("reveal_best")
    assert "The best is “if x1 ≤ 8.5: +1, else −1” (error 0.2143)" in app.words("turn_page")
    assert app.coloured(app.theme.ink, [(8.5, 5), (2.5, 5)], 4, 10) == {0}
    app.press("page_round")
    app.click(5, 3)
    assert len(app.dataset) == 11  # the Add tool is back


def test_the_last_rounds_stump_is_no_better_than_a_guess(li_hang):
    li_hang.keys("Space", "Y")
    li_hang.click(2.4)
    assert "An error of 1/2 is what guessing gets" in li_hang.words("turn_page")


def test_a_played_stump_is_part_of_the_document(li_hang):
    app = li_hang
    app.press("page_turn")
    app.click(5.4)
    app.push("play_stump")
    app.keys("Space")
    assert [row[1:3] for row in app.cells()] == [
        ["yours: if x ≤ 5.5: −1, else +1", "0.4"],
        ["if x ≤ 2.5: +1, else −1", "0.25"],
    ]
    app.keys("Ctrl+Z")
    assert (app.round, app.cells()) == (0, [])
    app.keys("Ctrl+Y", "Left")
    assert "You played round 1’s stump" in app.words("turn_page")

    app.keys("A")
    app.drag((3,), (6.5,))
    assert "set aside" in app.words("turn_page")
    assert not app.cells()[0][1].startswith("yours")
    app.keys("Ctrl+Z")
    assert app.cells()[0][1].startswith("yours")
    app.push("take_back")
    assert app.cells()[0][1] == "if x ≤ 2.5: +1, else −1"


def test_with_three_classes_each_side_has_its_own_choice(app):
    app.workspace.start_over("open", document([1, 2, 3, 4, 5], ["a", "b", "b", "c", "c"]))
    app.keys("Y")
    app.click(3.4)
    app.pick("right_vote", "> predicts c")
    app.pick("left_vote", "≤ predicts b")
    app.push("play_stump")
    assert app.cells()[0][1:3] == ["yours: if x ≤ 3.5: b, else c", "0.2"]


def test_the_inspector_on_a_point_and_on_an_empty_spot(li_hang):
    app = li_hang
    app.keys("Space", "Space", "Space", "I")
    app.click(6)
    assert "−0.4236 + 0.6496 + 0.7520 = 0.9780" in app.words("inspect_page")
    assert app.curve("weight_chart", 0) == pytest.approx([1 / 10, 1 / 6, 7 / 66, 7 / 108])
    against, in_favour = app.marks("votes_chart", Bars)
    assert (against.x.tolist(), in_favour.x.tolist()) == ([1], [2, 3])

    app.click(3.5, 0.5)
    probability = 1 / (1 + np.exp(-2 * 0.526046))
    assert (
        f"f = −0.5260. The ensemble predicts −1, with probability {probability:.4f}"
        in app.words("inspect_page")
    )
    assert len(app.dataset) == 10
    assert not app.shows("weight_chart")
    assert app.coloured(app.theme.ink, [(3.5, 0.5)], 4, 8) == {0}


def test_holding_out_draws_the_test_error_and_the_confusions(app):
    x, y = noisy(120)
    app.workspace.start_over("open", document(x, y, rounds=20))
    app.keys("End")
    app.press("page_test")
    app.press("hold_out")
    assert app.dataset.held_out.sum() == 36
    app.fill("test_percent", "25")
    held = app.dataset.held_out
    assert np.bincount(y[held]).tolist() == [15, 15]

    says = [fit(x[~held], y[~held], rounds=m).predict(x[held]) for m in range(1, 21)]
    errors = [(each != y[held]).mean() for each in says]
    assert app.curve("test_chart", 1) == pytest.approx(errors)
    assert app.marks("test_chart", Ring)[0].x == np.argmin(errors) + 1
    counts = [[str(((y[held] == a) & (says[-1] == b)).sum()) for b in (0, 1)] for a in (0, 1)]
    assert [row[1:] for row in app.cells("confusion")] == counts
    app.choose("train_on_all")
    assert not app.dataset.held_out.any()


def test_a_point_marked_by_hand_is_hollow_and_leaves_training(toy):
    toy.choose("show_numbers")
    toy.keys("Space", "S")
    toy.click(6, 8)
    toy.keys("T")
    toy.click(5, 3)
    assert toy.cells()[0][2] == "0.2222"
    picture = toy.picture()
    assert has_colour(toy.around(picture, (6, 8), 1), toy.theme.card).all()
    assert has_colour(toy.around(picture, (6, 8), 12), toy.theme.classes[1]).any()
    toy.click(6, 8)
    toy.keys("T")
    assert toy.cells()[0][2] == "0.3"


def test_flipped_labels_soak_up_the_weight(app):
    x = np.random.default_rng(0).normal(size=(200, 2))
    app.workspace.start_over("open", document(x, x[:, 0] > 0, rounds=30))
    clean = app.dataset
    app.choose("flip_labels")
    app.dialog(QDialog)
    app.fill("noise_percent", "5")
    app.come_back()
    app.keys("End")
    flipped, shares = app.dataset.y != clean.y, app.curve("noise_chart", 0)
    assert (flipped.sum(), shares[0], shares[1]) == pytest.approx((10, 0.05, 0.5))
    assert shares[-1] == pytest.approx(app.workspace.snapshot.weights[flipped].sum())
    app.keys("Ctrl+Z")
    assert app.dataset is clean


def test_the_margin_distribution_follows_the_round(li_hang):
    app = li_hang
    app.keys("Space", "Space")
    app.press("page_margins")
    now = app.marks("margin_chart", Line)[-1]
    assert now.y[now.x < 0].max() == pytest.approx(0.3)
    app.keys("Space")
    assert "least margin 0.1760" in app.words("margins_page")


def test_the_sum_as_a_picture_goes_to_the_round_clicked(toy):
    toy.keys("End")
    toy.press("view_sum")
    strip = toy.find("sum_strip")

    def votes_plus(box, across, down):
        x, y = box.left() + across * box.width(), box.top() + down * box.height()
        red, _, blue = pixels_of(strip.viewport())[round(y), round(x)]
        return bool(red > blue)

    corners = [(0.07, 0.93), (0.5, 0.93), (0.35, 0.07), (0.93, 0.07)]
    boxes = [*map(strip.painting.picture_box, (1, 2, 3)), strip.painting.total()]
    assert [[votes_plus(box, *corner) for corner in corners] for box in boxes] == [
        [True, False, False, False],
        [True, True, True, False],
        [False, False, True, True],
        [True, False, True, False],
    ]
    QTest.mouseClick(strip.viewport(), LEFT, pos=boxes[1].center().toPoint())
    assert toy.round == 2


def test_a_pinned_run_keeps_its_settings_and_follows_the_points(toy):
    app = toy
    app.keys("End")
    app.press("page_compare")
    app.press("pin")
    app.fill("learning_rate", "0.1")

    def alphas(rate):
        return [
            r.alpha for r in fit(app.dataset.x, app.dataset.y, rounds=3, learning_rate=rate).rounds
        ]

    titles = [app.find(name).header.title for name in ("canvas", "canvas_2")]
    assert titles == ["AdaBoost, rate 1", "AdaBoost, rate 0.1"]
    app.click(5, 3, button=RIGHT)
    runs = app.workspace.snapshot.runs
    assert [[r.alpha for r in run.rounds] for run in runs] == [alphas(1), alphas(0.1)]
    assert app.curve("compare_chart", 1).tolist() == [r.training_error for r in runs[1].rounds]
    app.keys("Left")
    assert len(app.curve("compare_chart", 0)) == 2
    app.press("unpin")
    assert not app.find("canvas_2").isVisible()


@pytest.mark.parametrize("rises", [True, False])
def test_a_thinned_line_looks_like_the_whole_one(app, rises):
    app.choose("example_three_rings", *["step"] * 5, "page_margins")
    for line in app.marks("margin_chart", Line):
        whole = line if rises else replace(line, y=1 - line.y)
        narrow = Projection(((-1, 1), (0, 1)), 100, 100)
        segments = segments_of(whole, narrow)
        assert len(segments) < len(line.x) - 1
        # It never turns back, and each end of a step stays where it is.
        assert (np.diff(segments[..., 1]) * (1 if rises else -1) <= 0).all()
        points = narrow.points(np.column_stack([whole.x, whole.y])).tolist()
        assert {*map(tuple, segments.reshape(-1, 2).tolist())} <= {*map(tuple, points)}

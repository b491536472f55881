"""Points that lack a number, in the window."""

import numpy as np
import pytest

from adaboost_gui.files.export.tables import points_as_csv


@pytest.fixture
def gappy(app, tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,1\n2,1\n3,-1\n4,-1\n5,-1\n6,1\n7,-1\n,1\n,1\n,-1\n")
    app.window.opener.open_file(tmp_path / "t.csv", preview=False)
    app.settle()
    return app


def test_the_lane_is_named_and_has_no_numbers(gappy):
    lane = gappy.dataset.lanes[0]
    (first, word), *numbers = gappy.canvas.bottom.ticks(*gappy.view_range()[0], 900)
    assert (first, word) == (lane.middle, "missing")
    assert lane.edge < min(value for value, _ in numbers) <= 1
    edge = gappy.canvas.projection().pixels(0, lane.edge)
    across = gappy.canvas.centres()[:, 0]
    assert ((across > 0) & (across < edge)).tolist() == [False] * 7 + [True] * 3


def test_a_click_in_the_lane_adds_a_gap_and_a_drag_out_of_it_gives_a_value(app):
    app.choose("example_missing_hours")
    middle = app.dataset.lanes[0].middle
    app.click(middle, 5)
    assert np.isnan(app.dataset.x[-1, 0])
    app.drag((middle, 5), (3, 5), (5, 5))
    assert app.dataset.x[-1, 0] == pytest.approx(5, abs=0.1)


def test_moving_several_points_neither_makes_nor_fills_a_gap(app):
    app.choose("example_missing_hours")
    app.keys("Ctrl+A")
    app.drag((7, 11), (6, 11), (4, 11))
    assert app.dataset.x[:, 0] == pytest.approx(
        [-2, -1, 0, 3, 4, 5, np.nan, np.nan], abs=0.1, nan_ok=True
    )


def test_xgboost_tries_the_gaps_on_both_sides(app):
    app.choose("example_missing_hours")
    app.keys("Space")
    assert "If hours ≤ 4.5 and not missing, add 3, else 11." in app.words()
    assert app.find("tree_diagram").root.rule == "hours ≤ 4.5 and not missing"
    app.press("page_maths")
    working = str(app.equations())
    # 31²/5 + 33²/3 − 64²/8, and 9²/3 + 55²/5 − 64²/8.
    for text in ("gaps left", "192.2 + 363 − 512", "43.2", "gaps right (chosen)", "27 + 605 − 512"):
        assert text in working


def test_the_student_chooses_the_side_of_the_gaps_or_asks_whether_it_is_missing(gappy):
    gappy.press("page_turn")
    gappy.click(2.4)
    gappy.pick("gaps_side", "Gaps go with ≤")
    gappy.press("flip_stump")
    assert "“if x ≤ 2.5 or missing: +1, else −1” has error 0.2" in gappy.title
    gappy.click(gappy.dataset.lanes[0].middle)
    assert "“if x is missing: +1, else −1” has error 0.4" in gappy.title
    gappy.press("play_stump")
    assert gappy.workspace.snapshot.round.split.asks_if_missing


def test_a_gap_is_an_empty_cell_in_the_points_and_their_export(gappy):
    gappy.choose("view_points")
    assert [row[0] for row in gappy.cells("points_table")[6:10]] == ["7", "", "", ""]
    lines = points_as_csv(gappy.workspace.snapshot).decode().splitlines()
    assert [line.split(",")[0] for line in lines[7:]] == ["7", "", "", ""]


def test_the_lane_keeps_still_and_in_view_as_points_are_added_and_the_view_zooms_out(gappy):
    lane = gappy.dataset.lanes[0]
    gappy.click(lane.edge + 0.05)
    assert (gappy.dataset.x[-1, 0] < 1, gappy.dataset.lanes[0]) == (True, lane)
    gappy.wheel((4,), -6)
    assert gappy.view_range()[0, 0] == lane.start
    gappy.workspace.edit_points("move", gappy.dataset.moved(np.array([0]), np.array([[-50.0]])))
    gappy.settle()
    assert gappy.view_range()[0, 0] == gappy.dataset.lanes[0].start < -50

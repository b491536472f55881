"""Given rules, samples, XGBoost's working and the four-way comparison, in the window."""

from itertools import chain
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from adaboost_gui import fit
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.run.document import Document
from tests.support import document, load, table_path


def canvases(app):
    return app.window.panels.canvases.canvases


def test_the_quiz_is_typed_in_and_gives_the_exams_table(app):
    app.workspace.start_over("open", document(*load("mit_2012_quiz4")))
    app.pick("learner", "Given rules")
    assert "Give the rules" in app.words()
    app.fill("rules", "x<2; x<4; x<6; x>2; x>4; y>6")
    assert "“y>6” must begin with a feature" in app.find("settings_problem").text()
    app.fill("rules", "x<2; x<4; x<6; x>2; x>4; x>6")
    app.keys("Space", "Space", "Space", "Alt+3")
    assert app.cells("exam_table") == [
        ["x < 2", "2, 5", "2/5", "1/4", "1/2"],
        ["x < 4", "2, 3, 5", "3/5", "3/4", "5/6"],
        ["x < 6", "3", "1/5", "1/2", "1/3"],
        ["x > 2", "1, 3, 4", "3/5", "3/4", "1/2"],
        ["x > 4", "1, 4", "2/5", "1/4", "1/6"],
        ["x > 6", "1, 2, 4, 5", "4/5", "1/2", "2/3"],
        ["α", "", "0.6931", "0.5493", "0.8047"],
    ]
    app.pick("pick", "Furthest from ½")
    assert app.cells()[2][1:4] == ["if x < 4: +1, else −1", "0.8333", "−0.8047"]
    assert "α is negative" in app.words("stump_page")
    app.keys("Alt+2")
    assert "0.5493 G_2(x) − 0.8047 G_3(x)" in app.equations()


def test_a_worksheet_sets_the_given_rules(run):
    rules = "x < 2; x < 4; x < 6; x >= 2; x > 4; x > 6"
    table = table_path("mit_2012_quiz4")
    run("worksheet", table, "--rules", rules, "--pick", "furthest", "--output", "s.tex")
    sheet, key = (Path(name).read_text(encoding="utf-8") for name in ("s.tex", "s-key.tex"))
    assert "furthest from 1/2" in sheet
    assert r"x \ge{} 2" in sheet
    assert r"$x < 4$ & $2, 3, 5$ & $\boxed{\dfrac{10}{12}}$" in key
    assert "0.8047" in key


@pytest.mark.parametrize("algorithm", ["AdaBoost", "Bagging"])
def test_the_markers_show_the_draw(toy, algorithm):
    toy.pick("algorithm", algorithm)
    if algorithm == "AdaBoost":
        toy.reveal("resample")
        toy.push("resample")
    toy.choose("next_phase")
    draws, sizes = toy.workspace.snapshot.draws, toy.canvas.item.diameters
    assert f"Draw a sample: {np.count_nonzero(draws)} of 10 points are drawn" in toy.title
    assert {"drawn once", "not drawn"} <= set(toy.key)
    areas = sizes[draws > 0] ** 2 / draws[draws > 0]
    assert areas == pytest.approx(areas[0])
    solid = [toy.coloured(colour, toy.dataset.x, 12, 40) for colour in toy.theme.classes[:2]]
    assert solid[0] | solid[1] == set(np.flatnonzero(draws))
    toy.keys("Space", "Space")
    if algorithm == "Bagging":
        toy.choose("page_round")
        errors = [each.out_of_bag_error for each in toy.workspace.snapshot.rounds]
        assert toy.curve("error_chart", 1).tolist() == errors


def test_the_xgboost_exercise_on_the_trees_diagram(app):
    app.choose("example_app_usage", "step")
    root = app.find("tree_diagram").root
    young, old = root.children
    assert root.note.second == "similarity 98, gain 26.1333"
    assert young.note[:2] == ("0.7 × 17.5/3 = +4.0833", "age ≤ 15 gains 0.6667 < γ")
    assert [each.note.is_pruned for each in young.children + old.children] == [
        True,
        True,
        False,
        False,
    ]
    app.keys("End", "L")
    columns = {
        each.heading: [cell.text for cell in each.cells]
        for each in app.canvas.table.painting.columns
    }
    assert columns["ensemble\nf₃"] == [
        "6.6425",
        "5.2425",
        "6.0576",
        *["1.5076"] * 3,
        *["4.3893"] * 2,
    ]
    x, y = load("app_usage", float)
    before = fit(x, y, "xgboost", 2, 0.7, 2, task="regression", start=0.5, reg_lambda=0, gamma=1)
    assert [float(text.replace("−", "-")) for text in columns["g"]] == pytest.approx(
        before.predict(x) - y, abs=1e-4
    )


@pytest.fixture
def four(app):
    app.workspace.start_over("open", Document(generate("moons", 60, 0.3, 1)))
    app.keys("Alt+8")
    app.push("rivals")
    return app


def test_one_click_sets_four_runs_side_by_side_over_one_chart(four):
    app = four
    assert [each.header.title for each in canvases(app)] == [
        "One tree",
        "Bagging",
        "AdaBoost",
        "Gradient boosting",
    ]
    app.keys("Space", "Space")
    assert [run.number for run in app.workspace.snapshot.runs] == [1, 3, 3, 3]
    chart = app.find("compare_chart")
    for canvas in canvases(app):
        assert min(canvas.projection().width, canvas.projection().height) > 230
        assert (
            canvas.mapTo(app.window, canvas.rect().bottomLeft()).y()
            < chart.mapTo(app.window, QPoint()).y()
        )
    app.wheel((0, 0), 2)
    for canvas in canvases(app):  # their widths can differ by a pixel
        assert np.array(canvas.projection().ranges) == pytest.approx(app.view_range(), abs=0.02)

    row = int(np.flatnonzero(app.dataset.in_training)[0])
    app.drag(app.dataset.x[row], (0, 0), (0.3, -0.2))
    data, tested = app.dataset, app.dataset.held_out
    assert data.x[row] == pytest.approx([0.3, -0.2], abs=0.03)
    runs = (
        {"adaboost": (1, "pure"), "bagging": (3, None)}.items(),
        {"adaboost": (3, 1), "gbdt": (3, 3)}.items(),
    )
    for place, (name, (rounds, depth)) in enumerate(chain(*runs)):
        model = fit(
            data.x[~tested],
            data.y[~tested],
            name,
            rounds,
            depth=depth,
            test=(data.x[tested], data.y[tested]),
        )
        errors = [each.test_error for each in model.rounds]
        assert app.curve("compare_chart", place).tolist() == errors * (3 // rounds)


def test_any_run_can_be_chosen_and_the_others_go_on_past_it(four):
    app = four
    app.push("run_1")
    assert app.find("depth").text() == "∞"
    app.keys("Space", "Space", "Space", "Left")
    assert ([run.number for run in app.workspace.snapshot.runs], app.round) == ([1, 3, 3, 3], 3)
    app.push("drop_2")
    assert [each.header.title for each in canvases(app)] == [
        "One tree",
        "AdaBoost",
        "Gradient boosting",
    ]
    app.keys("Alt+1")
    assert len(canvases(app)) == 1
    assert app.find("strip").isVisible()
    app.choose("undo", "undo", "undo")
    assert (app.workspace.document.pinned, app.dataset.held_out.any()) == ((), False)


def test_the_usual_four_run_to_the_end_after_a_lesson(app):
    app.choose("lesson_noise", "rivals")
    assert [run.number for run in app.workspace.snapshot.runs] == [1, 100, 100, 100]

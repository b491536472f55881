"""The canvas as a view of a wide table, the table as the picture, and the pages about features."""

import numpy as np
import pytest
from PySide6.QtTest import QTest

from adaboost_gui import load_model
from adaboost_gui.explain.charts.marks import Line
from adaboost_gui.files.project import Project, decode_project, encode_project
from adaboost_gui.gui.io.export_dialog import ExportDialog
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.gui.driver import LEFT, RIGHT, has_colour
from tests.support import mixed_table


def opened(app, dataset, **settings):
    app.workspace.start_over("open", Document(dataset, Settings(**settings)))
    app.settle()
    return app


def in_view(app):
    return [app.find(name).currentText() for name in ("across", "up")]


def columns(app):
    return {each.heading.replace("\n", " "): each for each in app.canvas.table.painting.columns}


def texts(app, heading):
    return [cell.text for cell in columns(app)[heading].cells]


def click_table(app, row, column):
    pixel = app.canvas.table.painting.cell(row, column).center().toPoint()
    QTest.mouseClick(app.canvas.viewport(), LEFT, pos=pixel)
    app.settle()


def test_clicked_points_get_no_new_controls(toy):
    assert not any(toy.find(name).isVisible() for name in ("across", "as_table"))
    assert not any("slice" in entry for entry in toy.key)


def test_the_canvas_follows_each_split_until_a_pair_is_chosen(app):
    app.choose("example_breast_cancer", "slice_picture")
    for _ in range(5):
        app.keys("Space")
        feature = app.workspace.snapshot.round.feature
        assert app.dataset.features[feature] in in_view(app)
        low, high = app.view_range()[in_view(app).index(app.dataset.features[feature])]
        values = app.dataset.x[:, feature]
        assert low < values.min() < values.max() < high < low + 1.25 * np.ptp(values)
    app.pick("across", "mean radius")
    app.pick("up", "mean texture")
    app.keys("Space")
    assert in_view(app) == ["mean radius", "mean texture"]
    assert any("out of view" in entry for entry in app.key)
    app.pick("up", "mean radius")
    assert in_view(app) == ["mean texture", "mean radius"]


def test_the_shading_is_a_slice_through_the_selected_point(app):
    x = np.array([[2, 2, 0], [8, 2, 0], [2, 8, 0], [8, 8, 0], [5, 3, 9], [5, 7, 9.0]])
    opened(app, Dataset.of(x, (x[:, 2] > 5).astype(int), ("p", "q"), tuple("abc")))
    app.keys("Space", "Shift+L")
    app.window.view.choose_axes((0, 1))

    def shade():
        red, _, blue = app.around(app.picture(), (3.5, 5), 0)[0, 0]
        return "p" if blue > red else "q"

    assert (shade(), "shading: the slice where c = 0" in app.key) == ("p", True)
    app.click(5, 7)
    assert (shade(), "shading: a slice through point 6" in app.key) == ("q", True)


def test_a_drag_changes_only_the_features_in_view_and_keeps_the_axes(app):
    opened(app, mixed_table(40)).keys("Space", "Space", "Shift+L")
    app.window.view.choose_axes((1, 0))
    assert list(app.canvas.bottom.levels) == ["blue", "green", "red", "missing"]
    before, places = app.dataset.x, app.canvas.axes.spread(app.dataset)
    assert (np.abs(places[:, 0] - before[:, 1]) < 0.4).all()
    assert len(set(places[before[:, 1] == 0, 0])) == (before[:, 1] == 0).sum()
    row = int(np.flatnonzero(before[:, 1] == 0)[0])
    app.drag(places[row], (1.4, 0.5), (2.3, 1.0))
    assert app.dataset.x[row].tolist() == [pytest.approx(1.0, abs=0.03), 2, *before[row, 2:]]
    assert (np.delete(app.dataset.x, row, 0) == np.delete(before, row, 0)).all()
    app.keys("W")
    shown = in_view(app)
    for place in app.canvas.axes.places(app.dataset)[:6]:
        app.click(*place, button=RIGHT)
    assert (in_view(app), len(app.dataset)) == (shown, 46)


def test_the_heart_disease_table_phase_by_phase(app):
    app.choose("example_heart_disease", "fractions")
    assert app.canvas.table.isVisible()
    assert texts(app, "weight D₁") == ["1/8"] * 8
    app.keys(".")
    assert [name for name, each in columns(app).items() if each.is_lit] == ["patient_ weight"]
    assert texts(app, "stump 1 predicts") == ["Yes"] * 3 + ["No"] * 5
    assert not has_colour(app.picture(), app.theme.mistake).any()
    app.keys(".")
    assert [cell.is_right for cell in columns(app)["stump 1 predicts"].cells] == [
        row != 3 for row in range(8)
    ]
    rows = np.flatnonzero(has_colour(app.picture(), app.theme.mistake).any(axis=1))
    fourth = app.canvas.table.painting.cell(3, 0)
    assert fourth.top() <= rows.min() < rows.max() <= fourth.bottom()
    app.keys(".")
    assert texts(app, "new weight D₂") == []
    assert "stump 1 predicts α = 0.9730" in columns(app)
    app.keys(".")
    assert texts(app, "not yet normalised")[2:4] == [f"{7**power / 8:.4g}" for power in (-0.5, 0.5)]
    app.keys(".")
    assert texts(app, "new weight D₂") == ["1/2" if row == 3 else "1/14" for row in range(8)]
    bars = [cell.bar for cell in columns(app)["new weight D₂"].cells]
    assert bars[3] == pytest.approx(7 * bars[0])
    assert texts(app, "ensemble f₁") == []
    app.keys(".", "Space")
    assert [row[1:3] for row in app.cells()] == [
        ["if patient_weight ≤ 176: No, else Yes", "1/8"],
        ["if patient_weight ≤ 161.5: No, else Yes", "1/7"],
    ]
    assert texts(app, "ensemble f₂")[3] == f"−{np.log(7 / 6) / 2:.4g}"


def test_why_stump_ranks_the_features_by_the_criterion_in_use(app):
    app.choose("example_heart_disease", "fractions", "step", "page_stump")
    ranked = [
        ["patient_weight ≤ 176: 1/5"],
        ["chest_pain is No: 7/15"],
        ["blocked_arteries is No: 1/2"],
    ]
    assert app.cells("feature_ranking") == ranked
    app.click_cell("feature_ranking", 1, 0)
    assert app.cells("candidates") == [
        ["is No: No, else Yes", "7/15", "3/8"],
        ["always No", "1/2", "1/2"],
    ]
    assert columns(app)["chest_ pain"].is_lit
    app.pick("criterion", "Entropy")
    bits = -(0.2 * np.log2(0.2) + 0.8 * np.log2(0.8)) * 5 / 8
    assert app.cells("feature_ranking")[0] == [f"patient_weight ≤ 176: {bits:.4f}"]


def test_a_stump_on_words_is_played_from_the_table_saved_and_opened(app, tmp_path):
    app.choose("example_heart_disease", "page_turn")
    click_table(app, 1, 1)
    assert "if chest_pain is No: No, else Yes" in app.words("turn_page")
    app.keys("M", "Ctrl+S")
    app.name_file(tmp_path / "p.adaboost")
    app.come_back()
    before = app.dataset
    app.choose("new_2d")
    app.window.opener.open_file(tmp_path / "p.adaboost")
    assert app.cells()[0][1:3] == ["yours: if chest_pain is No: No, else Yes", "0.375"]
    assert (app.dataset.levels, app.dataset.label) == (before.levels, "heart_disease")
    assert app.canvas.table.isVisible()


def test_levels_are_typed_and_exported_points_come_back(app, tmp_path):
    opened(app, mixed_table(12)).click_cell("points_table", 0, 1)
    app.type("=pink\n")
    before = app.dataset
    assert before.levels[1][int(before.x[0, 1])] == "=pink"
    cells = app.cells("points_table")
    app.export("Points")
    app.name_file(tmp_path / "p.csv")
    app.come_back()
    app.window.opener.open_file(tmp_path / "p.csv", preview=False)
    app.answer("Don’t save")
    assert app.dataset is not before
    assert app.cells("points_table") == cells


def test_the_features_page_and_the_sum_of_its_staircases(app):
    app.choose("example_li_hang_exercise_8_1", "run", "page_features")
    run = app.workspace.snapshot
    credits = np.array([sum(r.alpha for r in run.rounds if r.feature == j) for j in range(3)])
    shares = dict(zip(app.dataset.features, credits / credits.sum(), strict=True))
    ranked = sorted(shares, key=shares.get, reverse=True)
    assert app.cells("importance") == [[f"{name}: {shares[name]:.4f}"] for name in ranked]
    total = sum(r.alpha * (2 * r.learner.votes[0] - 1) for r in run.rounds if r.split is None)
    for place, name in enumerate(ranked):
        app.click_cell("importance", place, 0)
        assert app.curve("importance_chart", -1)[-1] == pytest.approx(shares[name])
        (stairs,) = app.marks("staircase_chart", Line)
        total += np.interp(app.dataset.x[:, app.dataset.features.index(name)], stairs.x, stairs.y)
    assert total == pytest.approx(run.ensemble.decision_function(app.dataset.x))
    app.workspace.select(np.array([6]))
    assert app.words("features_page").endswith(f"= +{total[6]:.4f}")


def test_a_test_file_gives_its_error_by_round_and_can_be_undone(li_hang, tmp_path):
    app = li_hang
    (tmp_path / "t.csv").write_text("class,x\n1,0.2\n-1,4.4\n1,7.1\n1,9.9\n")
    app.keys("Space", "Space", "Space", "Alt+5")
    app.push("open_test")
    app.name_file(tmp_path / "t.csv")
    app.come_back()
    assert app.news == "Added 4 test points."
    assert app.curve("test_chart", 1).tolist() == [0.5, 0.5, 0.25]
    app.choose("undo")
    assert len(app.dataset) == 10


def test_a_test_files_rows_are_never_trained_on(li_hang, tmp_path):
    app = li_hang
    (tmp_path / "t.csv").write_text("class,x\n1,0.2\n-1,4.4\n1,7.1\n1,9.9\n")
    app.choose("open_test")
    app.name_file(tmp_path / "t.csv")
    app.come_back()
    assert not app.action("train_on_all").isEnabled()
    for commands, trained in (
        (["hold_out"], 7),
        (["train_on_all"], 10),
        (["select_all", "mark_test"], 0),
        (["mark_test"], 10),
    ):
        app.choose(*commands)
        saved = decode_project(encode_project(Project(app.workspace.document, 0)), tmp_path)
        for dataset in (app.dataset, saved.document.dataset):
            assert (dataset.training_size, dataset.from_test_file[10:].all()) == (trained, True)
            assert not dataset.in_training[10:].any()
    app.choose("close_test")
    assert len(app.dataset) == 10


def test_a_model_from_the_window_has_only_trainings_levels(app, tmp_path):
    levels = (("lima", "oslo", "rome"),)
    towns = Dataset.of(np.arange(3.0)[:, None], np.array([0, 0, 1]), ("a", "b"), levels=levels)
    app.workspace.start_over(
        "open", Document.of(towns.with_held_out(np.array([0]), True)), number=1
    )
    app.export("Model")
    app.name_file(tmp_path / "m.json")
    model = load_model(tmp_path / "m.json")
    assert (model.levels, model.predict(["oslo", "rome"]).tolist()) == (
        (("oslo", "rome"),),
        ["a", "b"],
    )


def test_the_table_is_what_gets_exported(app, tmp_path):
    app.choose("example_heart_disease", "step")
    app.offer_export("Picture")
    app.answer("Save…", ExportDialog)
    app.name_file(tmp_path / "p.svg")
    assert ">167<" in "".join((tmp_path / "p.svg").read_text(encoding="utf-8").split())


def test_a_probe_does_not_follow_onto_a_table_of_words(toy):
    toy.choose("step", "page_inspect")
    toy.click(7.5, 3.5)
    assert "At " in toy.words("inspect_page")
    words = Dataset.of(np.eye(2), np.arange(2), ("a", "b"), levels=(("p", "q"), ("r", "s")))
    toy.workspace.start_over("open", Document.of(words), number=1)
    toy.settle()
    assert "Click a" in toy.words("inspect_page")

"""Examples, opening a table, and exporting the model."""

import numpy as np
import pytest
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QMessageBox

from adaboost_gui import fit, load_model
from adaboost_gui.gui.menus import GENERATED
from adaboost_gui.model.generators import generate
from tests.support import load


def name_file(app, path):
    field = app.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
    field.setFocus()
    field.setText(str(path))
    app.keys("Return")


def test_export_writes_the_model_of_the_round_shown(toy, tmp_path):
    assert not toy.action("export").isEnabled()
    toy.keys("End", "Left", "Ctrl+E")
    name_file(toy, tmp_path / "lesson")
    model, expected = load_model(tmp_path / "lesson.json"), fit(*load("toy_2d"), rounds=2)
    probes = np.random.default_rng(0).uniform(0, 11, (200, 2))
    assert (model.decision_function(probes) == expected.decision_function(probes)).all()
    assert "round 2" in toy.window.statusBar().currentMessage()


def test_the_two_gaussians_example(app):
    app.press("example_two_gaussians")
    app.keys("End")
    assert app.round == 200
    assert app.curve("error_chart", 0)[-1] == pytest.approx(1 - 806 / 900)
    assert "There is no α" in app.words()


@pytest.mark.parametrize("shape", GENERATED)
def test_a_generator_takes_a_size_noise_and_seed_and_is_one_undo(app, shape):
    app.choose(f"generate_{shape}")
    app.dialog(QDialog)
    app.keys("Ctrl+A")
    app.type("60\t0.25\t7\n")
    app.come_back()
    assert (app.dataset.x == generate(shape, 60, 0.25, 7).x).all()
    app.keys("Ctrl+Z")
    assert len(app.dataset) == 0


def test_cancelling_a_generator_brings_the_points_back(toy):
    before = toy.dataset
    toy.choose("generate_moons")
    toy.dialog(QDialog)
    toy.keys("Up", "Esc")
    assert toy.dataset is before


def test_opening_a_table(app, tmp_path):
    (tmp_path / "t.csv").write_text("height,kind\n150,child\n,child\n180,adult\n")
    app.keys("Ctrl+O")
    name_file(app, tmp_path / "t.csv")
    assert (app.dataset.features, app.dataset.classes) == (("height",), ("adult", "child"))
    assert "Skipped 1 row" in app.window.statusBar().currentMessage()


@pytest.mark.parametrize(
    ("content", "cause"),
    [("x,y\n1,a\nb,c\n", "line 3"), ("".join(f"{k},{k}\n" for k in range(7)), "7 classes")],
)
def test_a_bad_table_is_explained_and_the_points_stay(toy, tmp_path, content, cause):
    before = toy.dataset
    (tmp_path / "t.csv").write_text(content)
    toy.keys("Ctrl+O")
    name_file(toy, tmp_path / "t.csv")
    assert cause in toy.dialog(QMessageBox).text()
    assert toy.dataset is before

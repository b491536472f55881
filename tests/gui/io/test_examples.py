"""The examples and the generators."""

import pytest
from PySide6.QtWidgets import QDialog, QMenu

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.commands.examples import GENERATED
from adaboost_gui.model.data.generators import generate


def test_the_two_gaussians_example(app):
    app.press("example_two_gaussians")
    app.keys("End")
    assert app.round == 200
    assert "SAMME.R has no α" in app.words()
    app.choose("page_test")
    assert app.curve("test_chart", 0)[-1] == pytest.approx(1 - 806 / 900)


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


def test_a_generator_inherits_no_settings(li_hang):
    li_hang.pick("algorithm", "SAMME")
    li_hang.choose("generate_moons")
    li_hang.dialog(QDialog)
    li_hang.keys("Return")
    settings = li_hang.workspace.document.settings
    assert (settings.algorithm, settings.rounds) == ("adaboost", 50)


def test_cancelling_a_generator_brings_the_points_back(toy):
    before = toy.dataset
    toy.choose("generate_moons")
    toy.dialog(QDialog)
    toy.keys("Up", "Esc")
    assert toy.dataset is before


def test_every_example_is_under_one_topic(app):
    menu = next(each for each in app.window.findChildren(QMenu) if each.title() == "E&xamples")
    names = [each.objectName() for topic in menu.actions() for each in topic.menu().actions()]
    listed = [name for name in names if name.startswith("example_")]
    assert sorted(listed) == sorted(f"example_{each.name}" for each in EXAMPLES)

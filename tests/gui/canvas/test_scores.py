"""The picture of a wide table: every point lies on the side that the model gives it."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.gui.driver import has_colour


def across(app):
    """Where each marker is along the bottom, by pyqtgraph's mapping."""
    zero, one = (app.canvas.box.mapFromView(QPointF(x, 0)).x() for x in (0, 1))
    return (app.canvas.centres()[:, 0] - zero) / (one - zero)


def wide(classes, rows=200):
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, 4)).round(1)
    x[::9, 1] = np.nan
    score = x[:, 0] + np.nan_to_num(x[:, 1]) + random.normal(0, 0.7, rows)
    if not classes:
        return Dataset.of_targets(x, score)
    return Dataset.of(x, np.argsort(np.argsort(score)) * classes // rows, tuple("abc"[:classes]))


def test_each_tumour_lies_on_the_colour_that_it_is_given_against_the_rounds_feature(app):
    app.choose("example_breast_cancer")
    for _ in range(4):
        app.keys("Space")
        snapshot = app.workspace.snapshot
        f = snapshot.ensemble.decision_function(app.dataset.x)
        assert ((across(app) > 0) == (f > 0)).all()
        assert (np.diff(f[np.argsort(across(app))]) > -1e-9).all()  # spreading keeps the order
        assert app.canvas.left.labelText == app.dataset.features[snapshot.round.feature]
    picture = app.picture()
    top = app.view_range()[1] @ (0.15, 0.85)
    left, right = (app.around(picture, (x, top), 0)[0, 0] for x in app.view_range()[0] * 0.97)
    assert (left[2] > left[0], right[0] > right[2]) == (True, True)
    assert has_colour(app.around(picture, (0, top), 2), app.theme.ink).any()


@pytest.mark.parametrize(
    ("algorithm", "classes"), [("bagging", 2), ("xgboost", 2), ("samme", 3), ("random-forest", 3)]
)
@pytest.mark.parametrize("number", [1, 2, 30])
def test_no_point_is_spread_across_the_boundary_even_in_a_tie(app, algorithm, classes, number):
    app.workspace.start_over("", Document(wide(classes), Settings(algorithm)), number=number)
    app.settle()
    said = app.workspace.snapshot.ensemble.predict(app.dataset.x)
    truth = np.take(app.dataset.classes, app.dataset.y)
    assert ((across(app) > 0) == (said == ("b" if classes == 2 else truth))).all()
    assert np.abs(across(app)).max() < app.view_range()[0, 1]


def test_numbers_are_plotted_against_their_predictions(app):
    app.workspace.start_over("", Document(wide(0, 20), Settings("gbdt", depth=3)), number=9)
    app.settle()
    predicted = app.workspace.snapshot.ensemble.predict(app.dataset.x)
    assert across(app) == pytest.approx(predicted, abs=1e-6)
    assert "prediction = target" in app.key


def test_a_click_among_the_scores_adds_no_point_and_the_slice_is_there_to_ask_for(app):
    app.choose("example_iris", "step")
    app.click(-1.5, 6)
    assert len(app.dataset) == 150
    app.push("as_plot")
    assert any(text.startswith("shading: ") for text in app.key)
    app.click(*app.view_range() @ (0.1, 0.9))
    assert len(app.dataset) == 151


@pytest.mark.parametrize(("version", "picture"), [(1, "plot"), (2, "plot"), (3, "scores")])
def test_an_older_lesson_keeps_the_slice_that_its_words_are_about(version, picture, tmp_path):
    text = f"""format = "adaboost-gui-lesson"
        version = {version}
        title = "Mine"
        page = [{{ points = {{ example = "iris" }}, text = "Look." }}]"""
    (slide,) = decode_lesson(text.encode(), tmp_path / "mine.toml").slides
    assert slide.bookmark.scene.picture_name(slide.bookmark.document) == picture

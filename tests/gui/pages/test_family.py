"""Regression, the boosting trees and the other learners, in the window."""

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from adaboost_gui import fit
from adaboost_gui.explain.charts.marks import Dots, Line, Ring
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.gui.io.importing import ImportDialog
from adaboost_gui.gui.painting.marker_styles import ramp_colours
from tests.gui.driver import RIGHT, has_colour
from tests.support import FAMILY, document, family_document, load

X, Y = load("li_hang_8_2", float)


@pytest.fixture
def book(app):
    app.choose("example_li_hang_8_2")
    return app


def test_example_8_2_in_the_table_and_on_the_canvas(book):
    app = book
    app.keys("Space")
    ink = has_colour(app.picture(), app.theme.ink)
    assert [app.around(ink, p, 1).any() for p in [(3.5, 6.236667), (8.5, 8.9125), (3.5, 7)]] == [
        True,
        True,
        False,
    ]
    assert app.coloured(app.theme.mistake, [(6, 6.6), (5.5, 6.6)], 2, 3) == {0}
    residuals = Y - np.where(X[:, 0] <= 6.5, 6.236667, 8.9125)
    assert [float(cell.replace("−", "-")) for cell in app.cells()[0][5:]] == pytest.approx(
        residuals, abs=6e-5
    )
    areas = app.canvas.item.diameters[[0, 1, 5]] ** 2
    assert areas / areas[0] == pytest.approx(abs(residuals[[0, 1, 5]] / residuals[0]), rel=1e-4)
    assert app.key[0].startswith("residual")
    app.keys("End")
    assert [row[3] for row in app.cells()] == [
        "1.9300",
        "0.8007",
        "0.4780",
        "0.3056",
        "0.2289",
        "0.1722",
    ]


def test_the_books_table_of_splits_and_the_next_residuals(book):
    app = book
    app.keys("Space", "Alt+3")
    printed = [15.72, 12.07, 8.36, 5.78, 3.91, 1.93, 8.01, 11.73, 15.74]
    *splits, whole = (float(row[1]) for row in app.cells("candidates"))
    assert splits == pytest.approx(printed, abs=0.015)
    assert whole == pytest.approx(len(Y) * np.var(Y), abs=1e-4)
    app.keys("Space")
    assert app.marks("fitted_chart", Dots)[0].y == pytest.approx(
        Y - fit(X, Y, "boosting-tree", 1).predict(X)
    )
    assert [line.y[0] for line in app.marks("fitted_chart", Line)] == pytest.approx(
        [-0.513333, 0.22]
    )


def test_slow_motion_has_four_phases_without_weights(book):
    captions = []
    for _ in range(5):
        book.keys(".")
        captions.append(book.title)
    assert [text[:6] for text in captions] == ["1 of 4", "2 of 4", "3 of 4", "4 of 4", "1 of 4"]
    assert captions[3].endswith("the total squared error is now 1.9300")


def test_with_one_feature_a_click_places_x_and_its_target(app):
    app.choose("new_regression_1d")
    app.keys("G")
    for point in [(1, 2), (3, 2), (7, 8)]:
        app.click(*point)
    app.drag((7, 8), (8, 6))
    app.keys("Space", "Space")
    assert app.canvas.axes.places(app.dataset).tolist() == [[1, 2], [3, 2], [8, 6]]
    assert app.cells()[0][1] == "if x ≤ 5.5: 2, else 6"
    assert "nothing left to fit" in app.words()
    app.choose("view_points")
    app.click_cell("points_table", 3, 0)
    app.type("5\t4.5\n")
    assert app.canvas.axes.places(app.dataset)[-1].tolist() == [5, 4.5]


def test_with_two_features_colour_is_the_target(app):
    app.choose("new_regression_2d")
    app.click(2, 5)
    app.fill("target", "7.5")
    app.click(8, 5, button=RIGHT)
    app.keys("Space")
    assert app.dataset.targets.tolist() == [1, 7.5]
    low, high = ramp_colours(2)
    assert [app.coloured(colour, [(2, 5), (8, 5)], 2, 5) for colour in (low, high)] == [{0}, {1}]
    left, right = (app.around(app.picture(), p, 0)[0, 0] for p in [(2.5, 2.5), (7.5, 2.5)])
    assert left[2] > left[1]
    assert right[1] > right[2] + 80


def test_a_pasted_continuous_target_opens_as_regression(app):
    QGuiApplication.clipboard().setText("x\t1\t2\t3\t4\ny\t5.56\t5.70\t5.91\t6.40")
    app.keys("Ctrl+V")
    app.answer("Import", ImportDialog)
    assert app.find("algorithm").currentText() == "Boosting tree"
    assert app.dataset.targets.tolist() == Y[:4].tolist()


def test_the_weighted_median_in_the_inspector(book):
    app = book
    app.pick("algorithm", "AdaBoost.R2")
    app.pick("loss", "Square loss")
    app.fill("depth", "2")
    app.keys("End", "I")
    app.click(4.4, 8)
    model = fit(X, Y, "adaboost.r2", 6, depth=2, loss="square")
    assert app.marks("median_chart", Ring)[0].x == model.predict([4.4])[0]
    assert len(app.marks("median_chart", Dots)[0].x) == len(model.rounds) > 1


def test_settings_that_do_not_apply_are_hidden(toy):
    def shown():
        names = ("loss", "learner", "seed", "depth", "criterion", "thresholds_1")
        return " ".join(name for name in names if toy.find(name).isVisible())

    toy.push("more")
    assert shown() == "learner depth criterion thresholds_1"
    toy.pick("learner", "Oblique line")
    assert shown() == "learner"
    toy.pick("learner", "Small network")
    assert shown() == "learner seed"
    toy.pick("algorithm", "LogitBoost")
    assert shown() == "depth thresholds_1"
    assert toy.find("algorithm").findText("Boosting tree") == -1
    toy.choose("example_li_hang_8_2")
    toy.pick("algorithm", "Gradient boosting")
    assert shown() == "loss depth thresholds_1"


def test_a_two_class_algorithm_says_why_it_cannot_take_three(app):
    app.press("example_three_rings")
    app.keys("Space")
    app.pick("algorithm", "Gentle AdaBoost")
    assert "takes two classes, and there are 3" in app.words()
    assert (app.cells(), app.action("step").isEnabled()) == ([], False)


def test_an_oblique_line_is_drawn_where_it_lies(app):
    x = [[1, 3], [3, 5], [6, 8], [3, 1], [5, 3], [8, 6]]
    app.window.resize(1366, 1000)
    app.workspace.start_over("open", document(x, [0, 0, 0, 1, 1, 1], learner="line"))
    app.keys("Space")
    app.choose("show_boundary")
    rows, columns = np.nonzero(has_colour(app.picture(), app.theme.accent_text, 3))
    a, b = app.at(1, 1), app.at(8, 8)
    off = (columns - a.x()) * (b.y() - a.y()) / (b.x() - a.x()) + a.y() - rows
    assert np.median(abs(off)) < 2
    assert np.ptp(columns[abs(off) < 3]) > 500


def test_the_points_lie_on_the_loss_curves(li_hang):
    li_hang.keys("Space", "Space")
    li_hang.press("page_margins")
    exponential, _, logistic, _ = li_hang.marks("losses_chart", Dots)
    assert exponential.x == pytest.approx(
        np.repeat([-0.225993, 0.225993, 1.073290], [3, 3, 4]), abs=1e-6
    )
    assert exponential.y.mean() == pytest.approx(
        0.916515 * 0.820652, abs=1e-6
    )  # the product of the Zs
    assert logistic.y == pytest.approx(np.log2(1 + np.exp(-2 * logistic.x)))


@pytest.mark.parametrize("dimensions", [1, 2])
@pytest.mark.parametrize("member", FAMILY)
def test_every_page_and_phase_of_every_member_can_be_shown(app, member, dimensions):
    classes = (
        3 if dimensions == 1 and member in ("gbdt classes", "samme mlp", "samme.r line") else 2
    )
    start = family_document(member, dimensions=dimensions, classes=classes, points=24, rounds=3)
    app.workspace.start_over("open", start)
    app.choose("view_sum", "hold_out", "pin")
    app.keys("Space")
    app.workspace.select(np.flatnonzero(app.dataset.in_training)[:1])
    app.paints_all = True
    pages = [page for page in PAGES if app.action(f"page_{page}").isVisible()]
    for page in sorted(pages, key=lambda page: PAGES[page].group.name):
        app.press(f"page_{page}")
        assert app.words(f"{page}_page").strip()
    for _ in range(6):
        app.keys(",")
        assert not any("nan" in each.text().split() for each in app.window.findChildren(QLabel))


def test_fit_view_brings_in_a_curve_that_lies_far_from_the_points(book):
    book.fill("learning_rate", "0.5")
    book.keys("Space", "F")
    assert book.coloured(book.theme.ink, [(3.5, 3.118333)], 1, 2) == {0}

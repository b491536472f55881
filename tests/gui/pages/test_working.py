"""The pages about one round: the maths, slow motion, and why this stump and this α."""

from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtWidgets import QScrollArea

from adaboost_gui.explain.charts.marks import Annotation, Dots, Ring
from adaboost_gui.explain.pages import PAGES
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot
from tests.gui.driver import has_colour, pixels_of
from tests.support import EXACT, document, gapped, load, mixed_table

LINE = [(x,) for x in range(10)]


def caption(app):
    """The canvas's title, unless it is the usual one."""
    return (
        ""
        if app.title.startswith("The ensemble after") or "first round" in app.title
        else app.title
    )


@pytest.mark.parametrize("name", [name for name in EXACT if EXACT[name]["rounds"]])
def test_the_page_and_the_table_show_the_reference_numbers(app, name):
    app.workspace.start_over("open", document(*load(name)))
    app.press("page_maths")
    app.choose("fractions")
    alphas = []
    for m, want in enumerate(EXACT[name]["rounds"], 1):
        app.keys("Space")
        error, said = Fraction(want["error"]), app.equations().splitlines()
        assert app.cells()[m - 1][2] == want["error"] or error.denominator > 9999
        if error == 0:
            assert "∞ G_1(x)" in said[-1]
            continue
        alphas.append(want["alpha"])
        ends = [float(line.rpartition("= ")[2]) for line in said[:5]]
        expected = [error, want["alpha"], want["z"], 1 / (2 * error), 1 / (2 * (1 - error))]
        assert ends == pytest.approx(list(map(float, expected)), abs=5.1e-5)
        assert f"= {error} =" in said[0] or error.denominator > 9999
        assert f"{alphas[-1]:.4f} G_{m}(x)" in said[5]
        for cell, weight in zip(app.cells()[m - 1][6:], want["weights_after"].split(), strict=True):
            assert cell == weight or Fraction(weight).denominator > 9999


def test_the_switches_for_fractions_and_notation(li_hang):
    app = li_hang
    app.choose("show_numbers")
    app.keys("Space", "Space", "Alt+2")
    assert "e_2 = Σ[G_2(x_i) ≠ y_i] w_2,i = 3 × 0.07143 = 0.2143" in app.equations()
    bare = app.picture()
    app.push("fractions_box")
    app.pick("notation", "Freund and Schapire")
    assert "ε_2 = Σ[h_2(x_i) ≠ y_i] D_2(i) = 3 × 1/14 = 3/14 = 0.2143" in app.equations()
    assert app.find("rounds_table").model().headings[2] == "ε"
    assert app.canvas.item.picture.weight_text(6, app.window.view.style) == "7/66"
    labelled = (app.picture() != bare).any(axis=2)
    assert all(app.around(labelled, point, 45).any() for point in LINE)

    app.fill("learning_rate", "0.5")
    assert not app.find("fractions_box").isEnabled()
    assert "/14" not in app.equations()


def test_pointing_at_a_term_lights_up_its_points(li_hang):
    app = li_hang
    app.choose("show_numbers")
    app.keys("Space", "Space", "Alt+2")
    view = app.find("equations")
    for term, lit in (
        ("wrong", {3, 4, 5}),
        ("right", {0, 1, 2, 6, 7, 8, 9}),
        ("round 1", {0, 1, 2, 3, 4, 5, 9}),
    ):
        place = next(rect for rect, name in view.sheet.terms if name == term)
        app.point_at(view, place.center().toPoint())
        solid = [app.coloured(colour, LINE, 3, 20) for colour in app.theme.classes[:2]]
        assert solid[0] | solid[1] == lit
    assert caption(app) == "The 7 points that G₁ gets right, on D₁"
    app.point_at(view, view.rect().topRight())
    assert caption(app) == ""


def test_slow_motion_walks_through_a_round_and_back(li_hang):
    app, seen = li_hang, []
    app.keys("Space")
    for _ in range(6):
        app.keys(".")
        picture = app.picture()
        area = (app.canvas.item.diameters / 26) ** 2 / 10
        seen.append((app.equations(), area, picture, app.cells()[1], caption(app)))
        assert app.round == 2
    said, areas, pictures, rows, captions = zip(*seen, strict=True)

    assert [text.partition(":")[0] for text in said] == [
        "",
        "Error",
        "Vote",
        "Each mistake’s weight is multiplied by",
        "Normaliser",
        "The ensemble",
    ]
    old, new = (
        np.array([float(Fraction(w)) for w in r["weights_after"].split()])
        for r in EXACT["li_hang_8_1"]["rounds"][:2]
    )
    assert np.array(areas) == pytest.approx(np.array([old, old, old, new * 0.8206518, new, new]))
    assert [has_colour(p, app.theme.mistake).any() for p in pictures] == [False] + [True] * 5
    assert [sum(map(bool, row)) for row in rows] == [2, 3, 4, 5, 15, 16]
    assert captions[4].endswith("the mistakes now hold exactly 1/2 of the weight")
    bar = has_colour(pixels_of(app.find("weight_bar")), app.theme.mistake)[28]
    assert np.flatnonzero(bar).max() / len(bar) == pytest.approx(0.5, abs=0.01)

    for picture in pictures[-2::-1]:
        app.keys(",")
        assert (app.picture() == picture).all()
    app.keys(",")
    assert (app.round, caption(app)[:6]) == (1, "6 of 6")


def test_step_finishes_a_round_that_is_under_way_and_an_edit_keeps_the_phase(li_hang):
    app = li_hang
    app.press("page_maths")
    app.push("phase_vote")
    app.fill("learning_rate", "0.5")
    assert caption(app) == "3 of 6. Compute α: α₁ = 0.2118"
    app.keys("Space")
    assert (app.round, caption(app)) == (1, "")
    app.keys("Space")
    assert app.round == 2


def test_why_this_stump_charts_every_candidate_and_marks_the_ties(toy):
    app, (x, y) = toy, load("toy_2d")
    app.keys("Space")
    app.press("page_stump")
    assert "ties with 2 others" in app.words("stump_page")
    marked = []
    for j in (0, 1):
        app.click_cell("feature_ranking", j, 0)
        for dots, left in zip(app.marks("stump_chart", Dots), (-1, 1), strict=True):
            errors = [(np.where(x[:, j] <= t, left, -left) != y).mean() for t in dots.x]
            assert dots.y == pytest.approx(errors)
        marked += [(j, note.x, note.text) for note in app.marks("stump_chart", Annotation)]
    assert sorted(marked) == [(0, 2.5, "chosen"), (0, 8.5, "tied"), (1, 6.5, "tied")]
    app.click_cell("feature_ranking", 0, 0)
    assert ["if x1 ≤ 2.5: +1, else −1", "0.3", "5, 7, 8"] in app.cells("candidates")


def test_a_candidate_under_the_cursor_is_shown_on_the_canvas(li_hang):
    app = li_hang
    app.keys("Space", "Space", "Alt+3")
    chart = app.find("stump_chart")
    app.point_at(chart.viewport(), app.at(5.5, 0.2, plot=chart))
    assert caption(app) == "On the weights D₂, “if x ≤ 5.5: −1, else +1” has error 0.2857"
    assert app.coloured(app.theme.mistake, LINE, 16, 25) == {0, 1, 2, 9}
    app.find("candidates").scrollToTop()
    app.click_cell("candidates", 1, 0)
    assert "“if x ≤ 0.5: +1, else −1” has error 0.6429" in caption(app)
    app.press("page_round")
    assert caption(app) == ""


def test_why_this_alpha_draws_z_with_its_minimum(li_hang):
    app = li_hang
    app.keys("Space")
    app.press("page_alpha")
    (ring,) = app.marks("loss_chart", Ring)
    assert (ring.x, ring.y) == pytest.approx((0.423649, 0.916515), abs=1e-6)
    alpha = np.linspace(0, 2.2 * ring.x, 161)
    assert app.curve("loss_chart", 2) == pytest.approx(0.3 * np.exp(alpha) + 0.7 * np.exp(-alpha))
    chart = app.find("loss_chart")
    app.click(0.8, 1, plot=chart)
    assert app.marks("loss_chart", Dots)[0].y == pytest.approx([0.9822], abs=2e-3)


@pytest.mark.parametrize("page", PAGES)
def test_every_page_fits_and_survives_every_kind_of_document(app, page):
    app.click(1, 1)
    app.press(f"page_{page}")
    starts = [document(*load(name)) for name in ("separable", "xor", "needs_constant", "toy_2d")]
    starts += [document([[1, 1], [1, 1]], [0, 1]), document([1, 2], [0, 0])]
    starts += [document(*load("three_rings"), algorithm="samme.r", depth=3)]
    starts += [
        document(gapped(20)[0], gapped(20)[1] > 0, depth=2),
        document([1, 2, np.nan, np.nan, 3], [0, 0, 1, 1, 1], algorithm="samme.r"),
        document([[np.nan, 1], [np.nan, 2], [np.nan, np.nan]], [0, 1, 0], algorithm="xgboost"),
        document(gapped(90)[0][:, :2], gapped(90)[1] > 0, learner="line"),
        Document(mixed_table(40)),
        Document(mixed_table(12)),
        Document(mixed_table(12).with_only([1])),
    ]
    app.paints_all = True
    for start in (each for each in starts if PAGES[page].applies(Snapshot(each))):
        app.workspace.start_over("open", start)
        for key in ("Ctrl+A", "Space", "Space", "Left", "Home"):
            app.keys(key)
            area = app.window.findChild(QScrollArea, f"{page}_page")
            assert app.words(f"{page}_page").strip()
            assert area.widget().width() <= area.viewport().width()


def test_equal_errors_are_no_tie_when_gini_chose(li_hang):
    li_hang.pick("algorithm", "SAMME")
    li_hang.press("step")
    li_hang.press("page_stump")
    assert [note.text for note in li_hang.marks("stump_chart", Annotation)] == ["chosen"]
    rows = {row[0]: row[1:] for row in li_hang.cells("candidates")}
    assert rows["if x ≤ 2.5: +1, else −1"] == ["0.3429", "0.3"]  # 7/10 × 24/49
    assert rows["if x ≤ 8.5: +1, else −1"] == ["0.4", "0.3"]  # 9/10 × 4/9


def test_a_page_about_whole_rounds_finishes_the_one_under_way(li_hang):
    li_hang.keys(".", ".", "Alt+0")
    assert (li_hang.round, all(li_hang.cells()[0])) == (1, True)


def test_a_drag_that_outlasts_its_page_previews_nothing(toy):
    toy.choose("step", "page_stump")
    table = toy.find("candidates")
    toy.choose("clear")
    table.cellEntered.emit(0, 0)  # as Qt does while a button is held over it
    assert toy.window.view.highlight is None

"""Full screen, the clicker, and the size of text."""

from collections import Counter

import numpy as np
import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from adaboost_gui.gui.drawing.key import key_places
from adaboost_gui.gui.panels.rounds import RoundsTable
from adaboost_gui.gui.qt.grid import Grid
from tests.gui.driver import LEFT, has_colour


def height_of_text(app):
    app.find("news").ensurePolished()
    return app.find("news").fontMetrics().height()


def test_one_key_leaves_the_canvas_the_formula_and_the_curve(toy):
    toy.keys("Space")
    desk = toy.canvas.size(), height_of_text(toy), toy.window.size()
    toy.keys("F5")
    assert toy.window.isFullScreen()
    shown = {
        name
        for name in (
            "canvas",
            "slide_equations",
            "slide_chart",
            "toolbar",
            "transport",
            "rounds_table",
            "alpha_chart",
        )
        if toy.find(name).isVisible()
    }
    assert shown == {"canvas", "slide_equations", "slide_chart"}
    assert not toy.window.menuBar().isVisible()
    assert height_of_text(toy) > 1.2 * desk[1]
    assert toy.theme.ink == QColor("black").name()
    toy.keys("Esc")
    toy.qtbot.waitUntil(lambda: (toy.canvas.size(), height_of_text(toy), toy.window.size()) == desk)
    assert toy.find("round_page").isVisible()


def test_the_clicker_steps_and_keeps_to_slow_motion_once_in_it(li_hang):
    li_hang.keys("F5", "PgDown", "PgDown", "PgDown", "PgUp")
    assert li_hang.round == 2
    assert "= 0.6496" in li_hang.equations("slide_equations")
    assert li_hang.curve("slide_chart", 0) == pytest.approx([0.4236, 0.6496], abs=1e-4)
    li_hang.keys(".", "PgDown")
    assert li_hang.equations("slide_equations").endswith("= 0.1818")
    assert len(li_hang.curve("slide_chart", 0)) == 2  # α is not known yet
    assert "0.6496" not in li_hang.words("maths_page")


def test_a_lesson_is_taught_with_the_clicker_and_keeps_its_own_page(app):
    app.choose("lesson_margins")
    app.keys("PgDown", "F5", "PgDown")
    assert (app.round, app.shows("margin_chart")) == (400, True)
    assert "0.1374" in app.words("lesson")


def test_larger_text_thickens_the_lines_and_clicks_still_land(toy):
    def boundary_width():
        return has_colour(toy.around(toy.picture(), (2.5, 3.5), 12)[12], toy.theme.ink).sum()

    toy.keys("End")
    toy.choose("view_table")
    usual = boundary_width(), height_of_text(toy), toy.find("rounds_table").rowHeight(0)
    toy.keys(*["Ctrl+="] * 3)
    larger = boundary_width(), height_of_text(toy), toy.find("rounds_table").rowHeight(0)
    assert all(after > 1.25 * before > 0 for before, after in zip(usual, larger, strict=True))
    toy.click(4, 3)
    assert toy.dataset.x[-1] == pytest.approx([4, 3], abs=0.06)
    toy.keys("Ctrl+0")
    assert height_of_text(toy) == usual[1]


def test_the_desks_size_of_text_is_remembered_even_if_closed_on_stage(launch):
    first = launch()
    first.keys("Ctrl+=")
    desk = height_of_text(first)
    first.keys("F5", "Ctrl+-")
    first.window.close()
    second = launch()
    assert (height_of_text(second), second.window.isFullScreen()) == (desk, False)


@pytest.mark.parametrize("larger", [0, 1, 2])
@pytest.mark.parametrize(
    ("example", "page"), [("three_rings", "test"), ("toy_2d", "stump"), ("li_hang_8_2", "stump")]
)
def test_no_tables_scroll_bars_flicker_for_ever(app, monkeypatch, example, page, larger):
    """Each bar narrows the view for the other, and at some sizes that can have no end."""
    resizes = Counter()

    def counting(kind):
        handler = kind.resizeEvent

        def resized(table, event):
            resizes[table] += 1
            if resizes[table] > 40:
                table.hide()  # or the test would never return
            handler(table, event)

        monkeypatch.setattr(kind, "resizeEvent", resized)

    counting(Grid)
    counting(RoundsTable)
    app.choose(f"example_{example}", "view_table", "step", "step", "step", f"page_{page}")
    app.choose(*["larger_text"] * larger, "reset_layout")
    app.window.setUpdatesEnabled(False)  # only the layout matters here
    most = 0
    for step in range(40):
        resizes.clear()
        app.window.resize(1366 - 7 * step, 700 - 3 * step)
        app.settle()
        most = max([most, *resizes.values()])
    assert 0 < most <= 40


def test_a_lesson_can_be_opened_without_leaving_the_stage(toy):
    toy.keys("F5", "Alt+T")
    menu = toy.find("teach_menu")
    assert menu.isVisible()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    toy.settle()
    assert "Choose a stump" in toy.words("lesson")
    assert toy.window.isFullScreen()


def test_the_top_and_bottom_rows_come_back_as_they_were(toy, monkeypatch):
    """On a laptop the window is as wide as the screen, so no resize makes them fit again."""

    def rows():
        parts = (w for bar in ("toolbar", "transport") for w in toy.find(bar).findChildren(QWidget))
        return [(each.objectName(), each.width()) for each in parts if each.isVisible()]

    monkeypatch.setattr(toy.window, "setWindowState", lambda state: None)
    toy.keys("Space")
    before = rows()
    toy.keys("F5", "Esc")
    toy.settle()
    assert rows() == before


def test_the_settings_can_be_changed_without_leaving(toy):
    toy.keys("F5", "Space", "F4")
    toy.come_back()
    toy.fill("learning_rate", "0.5")
    assert (toy.window.view.scene.presenting, toy.shows("kind_1d")) == (True, False)
    assert toy.workspace.snapshot.round.alpha == pytest.approx(0.25 * np.log(7 / 3))
    toy.keys("F4")
    assert not toy.shows("learning_rate")


def test_a_slices_key_still_has_room_for_the_classes(app):
    app.choose("example_breast_cancer", "step", "slice_picture", "present")
    key = app.canvas.header.key
    shown = [text for _, line, text in key_places(key, 590) if line == 0]  # as on 1366 × 768
    assert {"shading: a slice", "benign", "malignant"} <= set(shown)

"""Editing points with the mouse, the keys and the points table."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMenu

from adaboost_gui.gui.shell.toolbar import ClassButton
from tests.gui.driver import LEFT, MIDDLE, RIGHT, has_colour
from tests.support import load


def test_clicks_add_the_chosen_class_and_right_clicks_the_next(app):
    view = app.view_range()
    app.click(2, 3)
    assert "Add a point of class +1" in app.words()
    assert not app.action("step").isEnabled()
    app.click(7, 8, button=RIGHT)
    app.keys("2")
    app.click(5, 5)
    app.click(9, 1, button=RIGHT)
    app.keys("4")
    app.click(1, 9)
    assert app.dataset.x == pytest.approx(
        np.array([[2, 3], [7, 8], [5, 5], [9, 1], [1, 9]]), abs=0.04
    )
    assert (app.dataset.x == app.dataset.x.round(2)).all()
    assert app.dataset.y.tolist() == [0, 1, 1, 0, 3]
    assert app.dataset.classes == ("-1", "1", "3", "4")
    assert (app.view_range() == view).all()


def test_example_8_1_clicked_onto_a_snapping_number_line(app):
    app.keys("Ctrl+Shift+N", "G")
    for (x,), label in zip(*load("li_hang_8_1"), strict=True):
        app.click(x + 0.2, button=RIGHT if label > 0 else LEFT)
    assert app.dataset.x.ravel().tolist() == list(range(10))
    app.keys("Space", "Right", "Space")
    assert [row[3] for row in app.cells()] == ["0.4236", "0.6496", "0.7520"]


def test_two_points_at_one_x_are_both_in_reach(app):
    app.keys("Ctrl+Shift+N", "G")
    app.click(4)
    app.click(4, button=RIGHT)
    around = app.around(app.picture(), (4,), 30)
    assert min(has_colour(around, colour).sum() for colour in app.theme.classes[:2]) > 250


def test_a_drag_refits_live_keeps_the_view_and_is_one_undo(toy):
    toy.keys("Space", "G")
    view, before = toy.view_range(), toy.dataset
    toy.hold(3, 1)
    toy.move(5, 2)
    assert (toy.round, toy.cells()[0][1]) == (1, "if x1 ≤ 3: +1, else −1")
    toy.move(4, 3)
    toy.release(4, 3)
    assert toy.dataset.x[2].tolist() == [4, 3]
    assert (toy.view_range() == view).all()
    toy.keys("Ctrl+Z")
    assert (toy.dataset, toy.round, toy.cells()[0][1]) == (before, 1, "if x1 ≤ 2.5: +1, else −1")
    toy.keys("Ctrl+Shift+Z")
    assert toy.dataset.x[2].tolist() == [4, 3]


def test_undo_in_the_middle_of_a_drag_ends_the_drag(app):
    app.hold(2, 2)
    app.move(3, 3)
    app.keys("Ctrl+Z")
    app.move(4, 4)
    app.release(4, 4)
    assert len(app.dataset) == 0


def test_a_click_on_a_point_selects_it_without_moving_or_relabelling_it(toy):
    before = toy.dataset
    toy.click(4.05, 6)
    toy.keys("2")
    assert (toy.dataset, toy.workspace.selection.tolist()) == (before, [3])
    toy.keys("Del")
    assert toy.dataset.x.tolist() == np.delete(before.x, 3, axis=0).tolist()


def test_brush_and_eraser_strokes_are_one_undo_each(app):
    app.keys("B")
    app.drag((1, 5), (3, 5), (9, 5), button=RIGHT)
    sprayed = len(app.dataset)
    assert sprayed > 20
    assert set(app.dataset.y) == {1}
    assert np.abs(app.dataset.x[:, 1] - 5).max() < 0.8
    app.press("tool_erase")
    app.drag((5, 4.6), (10, 4.6), (10, 5.4), (5, 5.4), (5, 5), (10, 5))
    assert 0 < len(app.dataset) < sprayed
    assert app.dataset.x[:, 0].max() < 5.1
    app.keys("Ctrl+Z")
    assert len(app.dataset) == sprayed
    app.keys("Ctrl+Z")
    assert len(app.dataset) == 0


def test_a_box_selects_points_to_move_relabel_and_delete(toy):
    toy.keys("S", "G")
    toy.drag((0.5, 0.5), (3.5, 5.5))
    toy.click(10, 2, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert toy.workspace.selection.tolist() == [0, 1, 2, 9]
    toy.drag((2, 2), (2, 3))
    assert toy.dataset.x[[0, 1, 2, 9]].tolist() == [[1, 6], [2, 3], [3, 2], [10, 3]]
    toy.keys("2")
    assert toy.dataset.y[[0, 1, 2, 9]].tolist() == [1] * 4
    toy.keys("Ctrl+1")
    assert toy.dataset.y[[0, 1, 2, 9]].tolist() == [0] * 4
    toy.click(2, 3, button=RIGHT)
    menu = toy.canvas.findChild(QMenu)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(toy.action("delete")).center())
    assert len(toy.dataset) == 6


def test_typing_points_classes_and_weights(app):
    app.choose("view_points")
    app.click_cell("points_table", 0, 0)
    app.type("1\t2.5\t1\t1/2\t" + "30\t-4\t-1\t1/4\t" + "2\t2\tcat\t0.25\n")
    assert app.dataset.x.tolist() == [[1, 2.5], [30, -4], [2, 2]]
    assert [app.dataset.classes[k] for k in app.dataset.y] == ["1", "-1", "cat"]
    assert app.workspace.snapshot.weights.tolist() == [0.5, 0.25, 0.25]
    assert app.view_range()[0, 1] > 30
    app.keys("Ctrl+Z")
    assert app.cells("points_table")[2] == ["2", "2", "cat", "1"]


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [(0, "abc", "“abc” is not a number"), (1, "inf", "not a number"), (3, "-1", "0 or more")],
)
def test_a_bad_entry_is_explained_and_changes_nothing(toy, column, text, cause):
    before = toy.dataset
    toy.choose("view_points")
    toy.click_cell("points_table", 1, column)
    toy.type(text + "\n")
    assert cause in toy.words("strip")
    assert toy.dataset is before


def test_the_table_and_the_canvas_share_a_selection(toy):
    toy.choose("view_points")
    toy.click(6, 5)
    assert [i.row() for i in toy.find("points_table").selectionModel().selectedRows()] == [5]
    toy.click_cell("points_table", 2, 0)
    assert toy.workspace.selection.tolist() == [2]


def test_classes_are_renamed_added_and_removed(toy):
    toy.keys("Space")
    chip = toy.window.findChildren(ClassButton)[1]
    QTest.mouseClick(chip, LEFT)
    QTest.mouseDClick(chip, LEFT)
    dialog = toy.dialog(QDialog)
    toy.type("-1.0\n")
    assert "already a class" in dialog.problem.text()
    toy.keys("Ctrl+A")
    toy.type("<b>R&D</b>\n")
    toy.come_back()
    assert "If x1 ≤ 2.5, predict <b>R&D</b>, else −1." in toy.words()
    assert toy.action("class_2").text() == "<b>R&&D</b>"

    toy.press("add_class")
    assert toy.cells()[0][3] == "0.4236"  # a class with no points does not count in K
    toy.keys("1")
    toy.choose("remove_class")
    assert (toy.dataset.classes, len(toy.dataset)) == (("<b>R&D</b>", "3"), 5)
    toy.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (toy.dataset.classes, len(toy.dataset), toy.round) == (("-1", "1"), 10, 1)


def test_zoom_keeps_the_point_under_the_cursor_and_fit_is_repeatable(toy):
    fitted, pixel = toy.view_range(), toy.at(8, 7)
    toy.wheel((8, 7), 4)
    assert (np.diff(toy.view_range()) < 0.6 * np.diff(fitted)).all()
    assert (toy.at(8, 7) - pixel).manhattanLength() <= 2
    for _ in range(3):
        toy.keys("F")
        assert (toy.view_range() == fitted).all()


@pytest.mark.parametrize(("tool", "button"), [("A", MIDDLE), ("H", LEFT)])
def test_panning(toy, tool, button):
    view, before = toy.view_range(), toy.dataset
    toy.keys(tool)
    toy.drag((5, 3), (7, 4), button=button)
    assert toy.view_range() == pytest.approx(view - [[2], [1]], abs=0.05)
    assert toy.dataset is before


def test_undoing_clear_and_an_example_brings_back_the_points_and_the_round(toy):
    toy.keys("Space", "Space")
    toy.wheel((5, 5), 2)
    before, view = toy.dataset, toy.view_range()
    toy.choose("clear")
    assert (len(toy.dataset), toy.round, toy.cells()) == (0, 0, [])
    toy.keys("Ctrl+Z")
    assert (toy.dataset, toy.round, toy.view_range().tolist()) == (before, 2, view.tolist())
    toy.choose("example_li_hang_8_1")
    assert (toy.dataset.dimensions, toy.round) == (1, 0)
    toy.keys("Ctrl+Z")
    assert (toy.dataset, toy.round) == (before, 2)
    assert toy.view_range()[1, 1] > 9


def test_the_canvas_follows_the_axes_in_view(app):
    app.choose("example_toy_2d", "step")
    app.window.view.choose_axes((1, 0))
    x1, x2 = app.dataset.x[0]
    assert app.coloured(app.theme.classes[app.dataset.y[0]], [(x2, x1)], radius=6) == {0}
    app.keys("G")
    app.drag((x2, x1), (x2 + 1, x1))
    assert app.dataset.x[0].tolist() == [x1, x2 + 1]
    app.click(5, 7, button=RIGHT)
    assert app.dataset.x[-1].tolist() == [7, 5]

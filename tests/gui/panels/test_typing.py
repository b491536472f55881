"""What the user has typed counts, with or without Enter."""

import pytest

from adaboost_gui.gui.shell.toolbar import ClassButton


@pytest.mark.parametrize("command", ["press", "choose"])
@pytest.mark.parametrize(
    ("field", "text", "alpha"),
    [("learning_rate", "0.5", 0.211824), ("thresholds_1", "5.5", 0.202733)],
)
def test_step_uses_a_setting_that_is_still_being_typed(li_hang, command, field, text, alpha):
    li_hang.find(field).setFocus()
    li_hang.keys("Ctrl+A")
    li_hang.type(text)
    getattr(li_hang, command)("step")
    assert li_hang.curve("alpha_chart", 0) == pytest.approx([alpha], abs=1e-6)


def test_step_uses_a_cell_that_is_still_being_typed(li_hang):
    li_hang.choose("view_points")
    li_hang.click_cell("points_table", 0, 2)
    li_hang.type("1/6")
    li_hang.press("step")
    assert li_hang.dataset.weights[0] == 1 / 6
    assert li_hang.cells("points_table")[0][2] == "1/6"


def test_a_cells_error_goes_when_the_user_moves_on(li_hang):
    li_hang.choose("view_points")
    li_hang.click_cell("points_table", 0, 0)
    li_hang.type("abc\n")
    assert li_hang.find("points_problem").isVisible()
    li_hang.choose("example_toy_2d")
    assert not li_hang.find("points_problem").isVisible()


def test_the_class_buttons_show_the_current_names(toy):
    def names():
        return [b.text() for b in toy.window.findChildren(ClassButton) if b.isVisible()]

    toy.keys("3")
    assert names() == ["−1", "+1", "3"]
    toy.workspace.edit_points("rename", toy.dataset.with_class_renamed(2, "cat"))
    assert names() == ["−1", "+1", "cat"]
    toy.keys("Ctrl+Z")
    assert names() == ["−1", "+1", "3"]

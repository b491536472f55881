"""The picture gets the room, and a control appears when it has something to act on."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from adaboost_gui.gui.blocks.chart import ChartPlot
from adaboost_gui.model.learners.tree import PURE_DEPTH
from tests.gui.driver import LEFT, PLAIN, RIGHT


def is_wholly_in_sight(widget):
    widget = widget.viewport() if isinstance(widget, ChartPlot) else widget
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("height", [700, 768])
@pytest.mark.parametrize("example", ["li_hang_8_1", "toy_2d", "two_gaussians", "three_rings"])
def test_the_canvas_has_45_percent_and_the_curve_is_in_sight_from_the_first_step(
    app, example, height
):
    app.window.resize(1366, height)
    app.choose(f"example_{example}", "step")
    if example == "three_rings" and height == 700:
        app.choose("view_sum")  # its tree needs a little more than the sum
    assert app.canvas.width() * app.canvas.height() >= 0.45 * 1366 * height
    assert is_wholly_in_sight(app.find("alpha_chart"))


def test_the_empty_window_shows_only_how_to_begin_and_the_first_click_moves_nothing(app):
    later = [app.find(name) for name in ("algorithm", "timeline", "group_round", "sum_strip")]
    assert not any(each.isVisible() for each in later)
    assert all(app.find(name).isVisible() for name in ("kind_1d", "first_lesson"))
    before = app.canvas.mapToGlobal(app.at(3, 4)), app.canvas.size()
    app.click(3, 4)
    assert (app.canvas.mapToGlobal(app.at(3, 4)), app.canvas.size()) == before
    assert all(each.isVisible() for each in later)
    app.click(6, 6, button=RIGHT)
    for page in ("round", "test", "compare"):
        app.choose(f"page_{page}")
        assert not any(chart.isVisible() for chart in app.window.findChildren(ChartPlot))


def test_the_switch_starts_a_line_and_the_button_starts_the_first_lesson(app):
    app.push("kind_1d")
    assert (app.dataset.dimensions, app.find("kind_1d").isChecked()) == (1, True)
    app.push("first_lesson")
    assert "Choose a stump" in app.words("lesson")


def test_a_drag_of_a_slider_is_one_edit_and_its_value_can_still_be_typed(toy):
    slider, middle = toy.find("depth_slider"), toy.find("depth_slider").height() // 2
    QTest.mousePress(slider, LEFT, PLAIN, QPoint(slider.width() // 2, middle))
    QTest.mouseMove(slider, QPoint(slider.width(), middle))
    QTest.mouseRelease(slider, LEFT, PLAIN, QPoint(slider.width(), middle))
    assert (toy.workspace.document.settings.depth, toy.find("depth").text()) == (PURE_DEPTH, "∞")
    toy.keys("Ctrl+Z")
    assert toy.workspace.document.settings.depth == 1
    toy.fill("learning_rate", "0.37")
    assert toy.workspace.document.settings.rate == 0.37


def test_a_phase_is_opened_by_its_name(li_hang):
    assert li_hang.find("phase_reweight").text() == "Reweight"
    li_hang.push("phase_reweight")
    assert (li_hang.round, li_hang.title[:16]) == (1, "4 of 6. Reweight")
    assert li_hang.key[0].endswith("before dividing by Z")
    li_hang.push("phase_reweight")
    assert li_hang.title == "The ensemble after 1 round: 3 mistakes"


def test_a_group_opens_the_page_that_it_was_left_on(toy):
    toy.press("page_margins")
    toy.push("group_round")
    assert toy.find("round_page").isVisible()
    toy.push("group_run")
    assert toy.find("margins_page").isVisible()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_cut_off_in_the_smallest_window(app, language):
    app.window.resize(app.window.minimumSize())
    app.choose(f"language_{language}", "example_three_rings", "class_6", "step")
    for name in ("kind_1d", "algorithm", "rounds", "more", "timeline", "phase_add"):
        widget = app.find(name)
        assert is_wholly_in_sight(widget), name
        assert name == "rounds" or widget.width() >= widget.minimumSizeHint().width(), name

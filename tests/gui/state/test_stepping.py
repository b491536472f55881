"""Moving between rounds, and refitting when the document changes."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from adaboost_gui import fit
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.gui.driver import LEFT, RIGHT
from tests.support import document, load


def test_step_back_run_and_reset(li_hang):
    app = li_hang
    assert "All 10 points weigh 1/10." in app.words()
    app.press("step")
    assert (app.round, len(app.cells())) == (1, 1)
    app.keys("Space", "Right", "Left")
    assert app.round == 2
    assert all(text in app.words() for text in ("x ≤ 8.5", "0.2143", "0.6496"))
    app.press("run")
    assert app.round == 4
    app.press("reset")
    assert (app.round, app.cells()) == (0, [])


def test_stepping_past_the_end_extends_the_run_and_undo_keeps_the_round(toy):
    toy.click(5, 2)
    toy.keys("End", "Space", "Space")
    assert (toy.round, toy.find("timeline").maximum(), toy.find("rounds").value()) == (5, 5, 5)
    toy.keys("Ctrl+Z")
    assert (len(toy.dataset), toy.round) == (10, 5)
    toy.fill("rounds", "2")
    assert (toy.round, len(toy.cells())) == (2, 2)


def test_the_timeline_a_chart_and_a_row_each_go_to_their_round(li_hang):
    app, timeline = li_hang, li_hang.find("timeline")
    QTest.mouseClick(timeline, LEFT, pos=QPoint(timeline.width() * 3 // 4, timeline.height() // 2))
    assert "after 3 rounds" in app.title
    app.settle()
    app.click(1.2, 0.3, plot=app.find("alpha_chart"))
    assert app.round == 1
    app.click_cell("rounds_table", 2, 1)
    assert app.round == 3
    app.keys("Up")
    assert app.round == 2
    app.click(4, 0.3, plot=app.find("alpha_chart"))
    assert app.round == 4


def test_play_shows_every_round_stops_at_the_last_and_yields_to_a_key(li_hang, qtbot):
    app, seen = li_hang, []
    app.workspace.changed.connect(lambda: seen.append(app.round))
    app.pick("speed", "60/s")
    app.press("play")
    qtbot.waitUntil(lambda: not app.action("play").isChecked())
    assert list(dict.fromkeys(seen)) == [1, 2, 3, 4]

    app.pick("speed", "0.5/s")
    app.keys("P")
    assert (app.round, app.action("play").isChecked()) == (1, True)
    app.keys("Left")
    assert (app.round, app.action("play").isChecked()) == (0, False)


def test_each_setting_refits_to_the_same_round_and_is_undone(app):
    app.choose("example_three_rings")
    app.keys("Space", "Space", "Space")
    first = app.cells()
    app.fill("learning_rate", "0.3")
    app.fill("depth", "3")
    app.fill("thresholds_2", "-1, 0.5 1")
    app.pick("algorithm", "AdaBoost")
    app.pick("criterion", "Least error")
    x, y = load("three_rings")
    expected = fit(x, y, "adaboost", 3, 0.3, 3, criterion="error", thresholds=[None, [-1, 0.5, 1]])
    assert app.curve("alpha_chart", 0).tolist() == [r.alpha for r in expected.rounds]
    app.keys(*["Ctrl+Z"] * 5)
    assert (app.cells(), app.find("thresholds_2").text()) == (first, "")
    app.keys("Space")  # Enter gave the keyboard back
    assert app.round == 4


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("learning_rate", "2.5", "raises the exponential loss"), ("thresholds_1", "1, x", "“x”")],
)
def test_a_bad_setting_is_refused_with_its_reason(li_hang, field, text, cause):
    li_hang.fill(field, text)
    assert cause in li_hang.words("toolbar")
    assert li_hang.workspace.document.settings == Settings(rounds=4)


def test_dragging_through_a_separable_position_returns_to_the_same_round(app):
    app.choose("new_1d")
    for x, button in ((1, LEFT), (4, RIGHT), (6, RIGHT), (8, LEFT)):
        app.click(x, button=button)
    app.keys("Space", "Space", "Space")
    app.hold(8)
    app.move(2)
    assert (app.round, app.cells()[0][3], app.action("step").isEnabled()) == (1, "∞", False)
    assert "decides alone" in app.words()
    app.move(9)
    app.release(9)
    assert app.round == 3


def test_xor_stops_with_a_reason_and_a_deeper_tree_mends_it(app):
    app.workspace.start_over("open", document(*load("xor")))
    app.keys("Space")
    assert (app.round, app.cells()) == (0, [])
    assert "error of at least 1/2, no better than guessing" in app.words()
    app.fill("depth", "2")
    app.keys("Space")
    assert "gets every point right" in app.words()


@pytest.fixture
def long_run(app, qtbot):
    big = Document(generate("moons", 20_000, 0.3, 0), Settings("samme.r", rounds=100_000))
    app.workspace.start_over("open", big)
    app.settle()
    app.keys("End", settle=False)
    qtbot.waitUntil(lambda: app.round > 0, timeout=20_000)
    return app


def test_a_long_run_shows_progress_and_can_be_cancelled(long_run, qtbot):
    cancel, timeline = long_run.button("cancel"), long_run.find("timeline")
    earlier = timeline.value()
    qtbot.waitUntil(lambda: timeline.value() > earlier)
    long_run.press("cancel")
    reached = long_run.round
    qtbot.wait(250)
    assert 0 < long_run.round == reached == len(long_run.workspace.snapshot.rounds) < 100_000
    assert not cancel.isVisible()


def test_no_result_of_the_old_points_arrives_after_an_edit(long_run, qtbot):
    app, shown = long_run, []
    app.workspace.changed.connect(lambda: shown.append(app.workspace.snapshot))
    QTest.mouseClick(app.canvas.viewport(), RIGHT, pos=app.at(0, 0))
    qtbot.waitUntil(lambda: len(shown) > 3, timeout=20_000)
    app.keys("Esc")
    first = fit(app.dataset.x, app.dataset.y, "samme.r", 1).rounds[0]
    assert {len(each.dataset) for each in shown} == {20_001}
    assert {each.rounds[0].error for each in shown if each.rounds} == {first.error}


def test_closing_during_a_long_run_ends_it(long_run, qtbot):
    long_run.window.close()
    reached = long_run.workspace.snapshot
    qtbot.wait(250)
    assert long_run.workspace.snapshot is reached


def test_the_table_of_rounds_follows_a_drag_and_not_a_resting_mouse(app):
    app.choose("example_three_rings", "view_table", "step")
    table = app.find("rounds_table")

    def middle_of(row):
        return table.visualRect(table.model().index(row, 1)).center()

    QCursor.setPos(table.viewport().mapToGlobal(middle_of(0)))
    for number in range(2, 16):  # the rows scroll past under it
        app.keys("Space")
        assert app.round == number
    app.click_cell("rounds_table", 14, 1)
    QTest.mousePress(table.viewport(), LEFT, pos=middle_of(14))
    QTest.mouseMove(table.viewport(), middle_of(13))
    app.settle()
    assert app.round == 14
    QTest.mouseRelease(table.viewport(), LEFT, pos=middle_of(13))


def test_the_canvas_is_painted_first_and_the_page_follows_by_itself(toy):
    seen = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                seen.append(toy.words())
            return False

    toy.canvas.viewport().installEventFilter(Watcher(toy.canvas))
    toy.keys("Space", settle=False)
    toy.qtbot.waitUntil(lambda: "0.4236" in toy.words())
    assert "All 10 points weigh" in seen[0]

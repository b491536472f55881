"""Places where the window could mislead, or act when it was not asked to."""

import itertools
import re
import sys
import time

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QAction,
    QImage,
    QKeyEvent,
    QKeySequence,
    QNativeGestureEvent,
    QPainter,
    QPointingDevice,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QTextBrowser

from adaboost_gui.explain.charts.marks import Dots
from adaboost_gui.files.project import Project, encode_project
from adaboost_gui.gui.io.importing import ImportDialog
from adaboost_gui.model.algorithms.adaboost import AdaBoost
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from tests.gui.driver import PLAIN, RIGHT, has_colour, pixels_of
from tests.support import TABLES, document, load, noisy, table_path, wavy


def open_table(app, name):
    app.window.opener.open_file(TABLES / name, preview=False)
    app.settle()


def open_lesson(app, path, page):
    head = 'format = "adaboost-gui-lesson"\nversion = 2\ntitle = "T"\n'
    path.write_text(f'{head}[[page]]\ntext = "Look."\n{page}')
    app.window.opener.open_file(path)
    app.settle()


def test_the_encoding_is_named_in_the_preview_and_can_be_changed(app, tmp_path):
    (tmp_path / "t.csv").write_bytes("x,y\n1,да\n2,нет\n".encode("cp1251"))
    app.window.opener.open_file(tmp_path / "t.csv")
    app.dialog(ImportDialog)
    assert "guessed: WINDOWS-1252" in app.words("import")
    box = app.find("import_encoding")
    box.setFocus()
    app.keys(*["Down"] * box.findText("WINDOWS-1251"))
    app.answer("Import", ImportDialog)
    assert app.dataset.classes == ("да", "нет")


def test_a_chinese_window_reads_all_of_gbk(app, tmp_path):
    (tmp_path / "t.csv").write_bytes("x,y\n1,瞭\n2,镕\n".encode("gbk"))
    app.choose("language_zh_CN")
    app.window.opener.open_file(tmp_path / "t.csv", preview=False)
    assert app.dataset.classes == ("瞭", "镕")


def test_a_lessons_author_sees_how_its_table_was_read(app, tmp_path):
    open_lesson(app, tmp_path / "l.toml", 'points.table = "x,y\\n1,a\\n,b\\n3,b"')
    assert "Skipped 1 row" in app.words("lesson")
    app.keys("F5")
    assert "Skipped" not in app.words("lesson")


def test_rounds_that_repeat_are_explained_and_one_click_cures_them(app):
    open_table(app, "four_corners.csv")
    app.keys("Space")
    assert "repeat" not in app.words()
    app.keys("End")
    assert re.search("rounds repeat .* only 2 of the 4 classes", app.words())
    assert app.find("cure").text() == "Use trees of depth 2"
    app.push("cure")
    assert (app.workspace.snapshot.round.training_error, "repeat" in app.words()) == (0, False)


def test_each_algorithm_has_its_rate_until_the_user_sets_one(app):
    open_table(app, "gbdt_blows_up.csv")
    rate = app.find("learning_rate")
    for algorithm, default in (("Gradient boosting", 0.1), ("SAMME", 1)):
        app.pick("algorithm", algorithm)
        assert rate.value() == default
    app.fill("learning_rate", "1")
    app.pick("algorithm", "Gradient boosting")
    app.choose("run")
    assert (rate.value(), "The loss turned upwards" in app.words()) == (1, True)
    app.push("cure")
    assert (rate.value(), "The loss turned upwards" in app.words()) == (0.1, False)


def test_long_numbers_are_painted_beside_every_axis(app):
    open_table(app, "house_prices.csv")
    app.keys("Space")
    for name in ("canvas", "alpha_chart", "test_chart"):
        app.choose("page_test" if name == "test_chart" else "page_round")
        plot = app.find(name)
        app.qtbot.wait(20)
        image = QImage(400, 400, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painted = plot.left.generateDrawSpecs(painter)[2]
        numbers = [float(text.replace("−", "-")) for *_, text in painted]
        assert (len(numbers) > 1, max(numbers) >= 100_000) == (True, True), name
        assert min(rect.left() for rect, *_ in painted) >= 0


@pytest.mark.parametrize(("level", "scale"), [(2020, 0.1), (0, 1e-12)])
def test_the_colour_key_and_the_residuals_follow_the_targets_range(app, level, scale):
    x, y = wavy(40, 2)
    app.workspace.start_over("open", Document.of(Dataset.of_targets(x, level + scale * (y - 5))))
    app.keys("Space")
    ends = [float(app.key[k].split()[-1].replace("−", "-")) for k in (1, 3)]
    targets = app.dataset.targets
    assert ends == pytest.approx([targets.min(), targets.max()], abs=scale / 20, rel=0)
    app.choose("page_stump", "step")
    low, high = app.find("fitted_chart").box.viewRange()[1]
    assert np.ptp(app.marks("fitted_chart", Dots)[0].y) > 0.7 * (high - low)


def test_a_pinned_tree_stays_one_tree(app):
    app.choose("example_three_rings")
    app.fill("depth", "4")
    app.fill("rounds", "1")
    app.choose("pin")
    app.fill("rounds", "100")
    app.choose("run")
    assert (app.round, len(app.workspace.snapshot.pinned[0].rounds)) == (100, 1)
    assert [app.find(name).text() for name in ("run_1", "run_2")] == ["One tree", "SAMME"]


def test_thresholds_that_differ_from_the_pinned_ones_are_named(li_hang):
    li_hang.fill("thresholds_1", "2.5, 5.5")
    li_hang.choose("pin")
    li_hang.fill("thresholds_1", "2.5, 8.5")
    assert re.search("2.5 / 5.5 .*2.5 / 8.5", li_hang.words("compare_page"))


def test_while_presenting_the_points_change_only_once_editing_is_on(app):
    app.choose("lesson_by_hand")
    before = app.dataset
    app.keys("F5", "B", "3", "Ctrl+A", "Del", "T", "Ctrl+2")
    app.click(4.5, button=RIGHT)
    app.drag((2,), (4.5,))
    app.keys("I")
    app.drag((2,), (4.5,))
    assert app.dataset is before
    app.keys("F6", "A")
    app.click(4.5, button=RIGHT)
    assert len(app.dataset) == 11
    app.keys("Esc", "F5")
    app.click(6.5, button=RIGHT)
    assert len(app.dataset) == 11


def test_a_presented_page_shows_the_sum(app, tmp_path):
    open_lesson(app, tmp_path / "l.toml", 'points.example = "toy_2d"\nround = 3\nshow = ["sum"]')
    app.keys("F5")
    assert app.find("sum_strip").isVisible()
    assert has_colour(pixels_of(app.find("sum_strip")), app.theme.classes[0]).any()


def test_leaving_full_screen_by_the_systems_control_ends_presenting(toy):
    toy.keys("F5")
    toy.window.showNormal()
    toy.settle()
    assert (toy.window.menuBar().isVisible(), toy.action("present").isChecked()) == (True, False)


@pytest.mark.parametrize("name", ["algorithm", "depth", "learning_rate"])
def test_the_wheel_over_a_setting_changes_nothing_until_it_has_the_focus(toy, name):
    def turn_wheel():
        place = field.mapTo(toy.window, field.rect().center())
        QTest.wheelEvent(toy.window.windowHandle(), QPointF(place), QPoint(0, -120))
        toy.settle()

    toy.window.resize(1000, 560)
    toy.fill("depth", "3")
    field, before = toy.find(name), toy.workspace.document.settings
    turn_wheel()
    assert toy.workspace.document.settings == before
    field.setFocus()
    turn_wheel()
    assert toy.workspace.document.settings != before


def test_the_losses_page_has_every_margin_in_view(app):
    app.workspace.start_over("open", document(*noisy(60), depth=3, rounds=100))
    app.choose("flip_labels")
    app.answer("OK", QDialog)
    app.choose("run", "page_margins")
    low, high = app.find("losses_chart").box.viewRange()[0]
    margins = np.concatenate([dots.x for dots in app.marks("losses_chart", Dots)])
    assert low < 6 < margins.min() <= margins.max() < high


def test_a_stump_can_be_played_after_panning(toy):
    toy.keys("Alt+0", "]", "]", "H")
    toy.drag((5, 5), (6, 6))
    if not toy.action("play_stump").isEnabled():
        toy.keys("V")
    toy.keys("M")
    assert toy.workspace.snapshot.round.played


def test_an_exception_late_in_training_is_reported_and_the_window_is_idle(toy, monkeypatch):
    def failing(*arguments):
        time.sleep(0.02)
        return boost(*arguments) if next(calls) < 12 else 1 / 0

    boost, calls = AdaBoost.boost, itertools.count()
    toy.fill("rounds", "40")
    monkeypatch.setattr(AdaBoost, "boost", failing)
    with toy.qtbot.captureExceptions() as caught:
        toy.keys("End")
    assert [each[0] for each in caught] == [ZeroDivisionError]
    assert (toy.workspace.busy, 0 < toy.round <= 12) == (False, True)


@pytest.mark.parametrize("name", ["p.json", "t.csv"])
def test_an_export_never_replaces_the_open_file(app, tmp_path, name):
    start = encode_project(Project(document(*load("toy_2d")), 1))
    content = start if name == "p.json" else table_path("toy_2d").read_bytes()
    (tmp_path / name).write_bytes(content)
    app.window.opener.open_file(tmp_path / name, preview=False)
    app.choose("step")
    app.export("Model" if name == "p.json" else "Points")
    app.dialog(QFileDialog).setOption(QFileDialog.Option.DontConfirmOverwrite)
    app.name_file(tmp_path / name)
    assert "came from that file" in app.problem()
    assert (tmp_path / name).read_bytes() == content


def test_a_digit_is_typed_into_the_table_though_macos_gives_no_text_for_it(toy):
    toy.keys("F3")
    event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_2, PLAIN, "")
    event.ignore()
    QApplication.sendEvent(toy.find("points_table"), event)
    assert event.isAccepted()


def test_on_macos_the_edit_commands_have_their_roles_and_option_is_left_for_typing(
    launch, monkeypatch
):
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        app = launch()
        app.keys("Alt+2")  # which the driver presses as a Mac's user would
        assert app.window.view.scene.page == "maths"
    for name, words in (("copy", "Copy"), ("paste", "Paste"), ("select_all", "Select All")):
        action = app.action(name)
        assert (action.text(), action.menuRole()) == (words, QAction.MenuRole.TextHeuristicRole)
    assert app.action("page_turn").shortcut() == QKeySequence("Ctrl+Alt+0")
    app.choose("shortcuts")
    assert "Ctrl+Alt+0" in app.dialog(QDialog).findChild(QTextBrowser).toPlainText()


def test_a_pinch_zooms(toy):
    before, place = np.diff(toy.view_range()), QPointF(toy.at(5, 5))
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, place, place, place, 0.25, QPointF())
    QApplication.sendEvent(toy.canvas.viewport(), pinch)
    assert np.diff(toy.view_range()) == pytest.approx(before / 1.25)

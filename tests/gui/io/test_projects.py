"""Saving, the question before discarding, what is remembered, and autosave."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMenu, QMessageBox

from adaboost_gui.gui.qt.theme import DARK
from tests.gui.driver import LEFT
from tests.support import ROOT, table_path


@pytest.fixture
def saved(toy, tmp_path):
    toy.keys("Space", "Space", "Ctrl+S")
    toy.name_file(tmp_path / "lesson")
    toy.come_back()
    return tmp_path / "lesson.adaboost"


def test_a_project_reopens_from_the_recent_files_to_the_same_numbers(toy, saved, launch):
    toy.choose("rename_axes")
    toy.dialog(QDialog)
    toy.type("age\tpay\n")
    toy.come_back()
    assert toy.window.isWindowModified()
    toy.keys("Ctrl+S")
    assert not toy.window.isWindowModified()
    assert toy.window.windowTitle().startswith("lesson.adaboost")

    other = launch()
    menu = other.window.findChild(QMenu, "recent")
    menu.popup(QPoint(0, 0))
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    other.settle()
    assert (other.round, other.dataset.features, other.cells()) == (2, ("age", "pay"), toy.cells())


def test_only_real_work_is_marked_modified(toy):
    toy.fill("learning_rate", "0.5")
    toy.keys("End", "Space")
    assert not toy.window.isWindowModified()
    toy.click(5, 3)
    assert toy.window.isWindowModified()
    toy.keys("Ctrl+Z")
    assert not toy.window.isWindowModified()


@pytest.mark.parametrize("command", ["new_1d", "example_li_hang_8_1", "quit"])
def test_the_question_before_discarding(toy, saved, command):
    toy.click(5, 3)
    edited, before = toy.dataset, saved.read_bytes()
    toy.choose(command)
    toy.answer("Cancel")
    assert (toy.dataset, toy.window.isVisible(), saved.read_bytes()) == (edited, True, before)
    toy.choose(command)
    toy.answer("Save")
    assert saved.read_bytes() != before
    assert toy.dataset is not edited or not toy.window.isVisible()


def test_a_failed_save_keeps_the_window_open(toy, saved):
    toy.click(5, 3)
    saved.chmod(0o444)
    toy.choose("quit")
    toy.answer("Save")
    assert "read-only" in toy.problem()
    assert (toy.window.isVisible(), toy.window.isWindowModified()) == (True, True)


def test_save_never_writes_another_document_over_the_project(toy, saved):
    before = saved.read_bytes()
    toy.choose("example_li_hang_8_1", "save")
    toy.dialog(QDialog).reject()
    assert saved.read_bytes() == before
    toy.choose("undo")
    assert toy.window.windowTitle().startswith("lesson.adaboost")


def test_a_damaged_project_leaves_the_open_one(toy, saved):
    before = toy.dataset
    saved.write_bytes(saved.read_bytes()[:200])
    toy.keys("Ctrl+O")
    toy.name_file(saved)
    assert "damaged" in toy.problem()
    assert toy.dataset is before


def test_the_layout_and_the_theme_are_remembered(app, launch):
    usual = app.find("body_splitter").sizes()
    app.find("body_splitter").moveSplitter(800, 1)
    app.choose("theme_dark")
    sizes = app.find("body_splitter").sizes()
    app.choose("quit")
    other = launch()
    assert other.theme is DARK
    assert other.find("body_splitter").sizes() == pytest.approx(sizes, abs=8)
    other.choose("reset_layout")
    assert other.find("body_splitter").sizes() == pytest.approx(usual, abs=8)


WINDOW_WITH_WORK = """
import sys
sys.path.append(".")  # for the tests' helpers
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow
from tests.support import document, noisy

application, window = start_qt(), MainWindow()
window.workspace.edit("draw", document(*noisy(int(sys.argv[1]))))
window.workspace.go_to(3)
application.exec()
"""


def test_the_work_of_two_killed_windows_comes_back(launch, own_folder, qtbot):
    def copies():
        return list(own_folder.glob("autosave/*.adaboost"))

    command = [sys.executable, "-c", WINDOW_WITH_WORK]
    programs = [subprocess.Popen([*command, points], cwd=ROOT) for points in ("21", "22")]
    try:
        qtbot.waitUntil(lambda: len(copies()) == 2, timeout=60_000)
        assert not launch().find("recovery").isVisible()  # they are still alive
    finally:
        for program in programs:
            program.kill()
            program.wait()

    recovered = []
    for _ in programs:
        app = launch()
        app.push("recover")
        app.keys("Ctrl+Z")
        recovered.append((len(app.dataset), app.round, app.window.isWindowModified()))
    assert sorted(recovered) == [(21, 3, True), (22, 3, True)]
    assert len(copies()) == 2  # each is now its new window's
    app.choose("quit")
    app.answer("Don’t save", QMessageBox)
    assert len(copies()) == 1


def test_saving_over_another_windows_changes_asks_first(toy, saved, launch):
    other = launch()
    other.window.opener.open_file(saved)
    other.click(5, 3)
    other.keys("Ctrl+S")
    theirs = saved.read_bytes()
    toy.come_back()
    toy.keys("Ctrl+S")
    assert "changed elsewhere" in toy.dialog(QMessageBox).text()
    assert saved.read_bytes() == theirs
    toy.answer("Replace it")
    assert saved.read_bytes() != theirs


FROM_THE_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from adaboost_gui.gui import app

def send():
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(sys.argv[1]))
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    print(len(window.workspace.dataset))
    window.close_without_asking()

def start(start_qt=app.start_qt):
    application = start_qt()
    QTimer.singleShot(0, send)
    return application

app.start_qt = start
app.run(None)
"""


def test_a_file_that_the_finder_sends_is_opened():
    words = [sys.executable, "-c", FROM_THE_FINDER, table_path("li_hang_8_1")]
    assert subprocess.check_output(words, text=True, timeout=60).split() == ["10"]

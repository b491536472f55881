"""Long work shows its progress, can be cancelled, and loses nothing if it is."""

from itertools import count

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressDialog

from adaboost_gui import progress
from adaboost_gui.gui.io.importing import ImportDialog
from tests.support import family_document


@pytest.fixture
def slowly(monkeypatch):
    """From when it is called, each step of work seems to take 0.05 s."""
    return lambda: monkeypatch.setattr(progress, "monotonic", count(0, 0.05).__next__)


def cancelling(app, words):
    """Press Cancel once the progress says those words. The list then holds what it said."""
    said, timer = [], QTimer(app.window, interval=0)

    def look():
        for dialog in app.window.findChildren(QProgressDialog):
            if dialog.isVisible() and words in dialog.labelText():
                timer.stop()
                said.append(dialog.labelText())
                app.answer("Cancel", QProgressDialog)

    timer.timeout.connect(look)
    timer.start()
    return said


def test_a_cancelled_import_leaves_the_points(toy, slowly, tmp_path):
    path, before = tmp_path / "big.csv", toy.dataset
    path.write_text("x,y,class\n" + "".join(f"{i}.5,{i % 7}.5,{i % 2}\n" for i in range(30_000)))
    slowly()
    said = cancelling(toy, "Reading")
    toy.choose("open")
    toy.name_file(path)
    assert (said, toy.dataset is before) == (["Reading…"], True)
    assert not any(each.isVisible() for each in toy.window.findChildren(QDialog))

    toy.choose("open")
    toy.name_file(path)
    toy.answer("Import", ImportDialog)
    assert len(toy.dataset) == 30_000


@pytest.mark.parametrize("stage", ["Making up", "Working the answers", "Drawing the pages"])
def test_cancelled_worksheets_write_nothing(app, slowly, tmp_path, stage):
    app.choose("worksheets")
    app.find("worksheet_variants").setValue(6)
    app.push("worksheet_working")
    app.answer("Save…", QDialog)
    slowly()
    said = cancelling(app, stage)
    app.name_file(tmp_path / "sheets.pdf")
    assert (len(said), list(tmp_path.iterdir())) == (1, [])


@pytest.mark.parametrize("page", ["features", "margins"])
def test_a_page_that_replays_the_run_gives_way_and_then_says_the_same(app, qtbot, slowly, page):
    def open_afresh(name):
        app.choose("page_round")
        start = family_document("gbdt classes", rounds=60)
        app.workspace.start_over(name, start, number=60)
        app.settle()

    open_afresh("at once")
    app.choose(f"page_{page}")
    expected = app.words(f"{page}_page")
    open_afresh("in slices")
    slowly()
    app.action(f"page_{page}").trigger()
    assert "Replaying the rounds…" in app.words(f"{page}_page")
    qtbot.waitUntil(lambda: app.words(f"{page}_page") == expected)

"""Very many points and rounds, and what happens when the program itself goes wrong."""

import ast
import subprocess
import sys

import numpy as np
import pytest

from adaboost_gui import fit
from adaboost_gui.gui.painting.markers import MOST_DRAWN
from tests.gui.driver import has_colour
from tests.support import ROOT, document, noisy


def test_a_sample_of_many_points_says_so_and_keeps_the_heaviest(app, monkeypatch):
    remarks = []
    monkeypatch.setattr(
        "adaboost_gui.gui.painting.painter.draw_remark", lambda *a: remarks.append(a[-1])
    )
    x, weights = (
        np.random.default_rng(0).uniform(0, 4, (3 * MOST_DRAWN, 2)),
        np.ones(3 * MOST_DRAWN),
    )
    lone = [(6.0 + k / 2, 6.0 + k % 2) for k in range(8)]
    x[1001:1017:2], weights[1001:1017:2] = lone, 5
    app.workspace.start_over("open", document(x, np.arange(len(x)) % 2, weights))
    app.settle()
    assert app.coloured(app.theme.classes[1], lone, 3, 5) == set(range(8))
    assert "of 60,000 points, including the 2,000 of greatest weight" in remarks[-1]
    crowd = app.around(app.picture(), (2, 2), 40)
    first, second = (has_colour(crowd, colour, 40).sum() for colour in app.theme.classes[:2])
    assert 0.4 < first / second < 2.5  # the classes alternate, and the sample has both

    app.wheel((2, 2), 14)
    remarks.clear()
    app.picture()
    assert remarks == []  # close up, every point in view is drawn


def test_a_long_run_is_drawn_alike_however_its_round_was_reached(app):
    x, y = noisy(60)
    app.workspace.start_over("open", document(x, y, rounds=150), number=150)
    app.settle()
    app.choose("pin", "page_test")
    app.fill("learning_rate", "0.5")
    app.keys(*["Left"] * 3, "Space")
    stepped, errors = app.picture(), app.curve("test_chart", 0)
    assert errors == pytest.approx(
        [r.training_error for r in fit(x, y, rounds=148, learning_rate=0.5).rounds]
    )
    app.keys("Home")
    app.workspace.go_to(148)
    app.settle()
    assert (app.picture() == stepped).all()


def test_clear_while_zoomed_in_and_undo_give_back_the_same_picture(toy):
    toy.keys("End")
    toy.wheel((6, 6), 5)
    before = toy.picture()
    toy.choose("clear", "undo")
    assert (toy.picture() == before).all()


FAULTY_WINDOW = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from adaboost_gui.gui import app
from adaboost_gui.gui.painting.backdrops import base
from adaboost_gui.model.algorithms.adaboost import AdaBoost

def work():
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, app.MainWindow))
    window.commands["example_toy_2d"].trigger()
    owner, name = (base, "draw_grid") if sys.argv[1] == "painting" else (AdaBoost, "boost")
    setattr(owner, name, lambda *arguments: [] * 0.5)
    window.commands["step"].trigger()
    window.repaint()
    window.repaint()
    QTimer.singleShot(300, lambda: report(window))

def report(window):
    (box,) = window.findChildren(QMessageBox)
    print(box.text(), len(window.workspace.dataset), window.workspace.busy)
    QApplication.exit()

start_qt = app.start_qt
app.start_qt = lambda: (start_qt(), QTimer.singleShot(0, work))[0]
app.run(None)
"""


@pytest.mark.parametrize("place", ["painting", "training"])
def test_an_unexpected_exception_is_shown_and_logged_and_the_work_stays(place, own_folder):
    command = [sys.executable, "-c", FAULTY_WINDOW, place]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    assert "TypeError: can't multiply" in result.stdout
    assert result.stdout.endswith(" 10 False\n")
    assert (own_folder / "errors.log").read_text().count("Traceback") == 1


OTHER_HANDLERS = ("paint", "event", "data", "headerData", "setData", "accept")


def test_every_event_handler_is_contained():
    handlers = [
        (path.name, node.name, "contained" in map(ast.unparse, node.decorator_list))
        for path in (ROOT / "adaboost_gui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef)
        and (node.name.endswith("Event") or node.name in OTHER_HANDLERS)
    ]
    assert len(handlers) > 25
    assert [handler for handler in handlers if not handler[2]] == []

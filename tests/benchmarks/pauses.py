"""The longest time for which the window does not answer, during each kind of long work."""

import os
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.gui.blocks.page import PageView
from adaboost_gui.gui.state.compiling import prepare_loops
from tests.benchmarks.cases import table
from tests.benchmarks.interfaces import csv_file
from tests.benchmarks.timing import row
from tests.benchmarks.window import Session

MANY = 100_000, 2


class Watched(Session):
    @contextmanager
    def watching(self, what):
        beats, timer = [perf_counter()], QTimer(interval=1)
        timer.timeout.connect(lambda: beats.append(perf_counter()))
        timer.start()
        yield
        self.settle()
        beats.append(perf_counter())
        timer.stop()
        longest = max(later - earlier for earlier, later in pairwise(beats))
        row(what, f"{1000 * (beats[-1] - beats[0]):,.0f}", f"{1000 * longest:,.0f}")

    def dialog(self, kind=QDialog):
        return next(each for each in self.window.findChildren(kind) if each.isVisible())

    def write(self, what, name):
        dialog = self.dialog(QFileDialog)
        path = Path(os.environ["ADABOOST_GUI_HOME"]) / name
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        loop = QEventLoop()
        QTimer.singleShot(1000, loop.quit)
        loop.exec()  # a user takes a moment over the name
        with self.watching(what):
            dialog.accept()
        assert path.exists()

    def every_page(self, what):
        for page in PAGES:
            if self.window.findChild(QAction, f"page_{page}").isVisible():
                with self.watching(f"{what}: open {page}, and Step"):
                    self.choose(f"page_{page}")
                    self.application.processEvents()
                    self.step()
                    while any(each.is_preparing for each in self.window.findChildren(PageView)):
                        self.application.processEvents()
        self.choose("page_round")


def export(session, place):
    session.choose("export")
    session.dialog().findChild(QWidget, "exports").setCurrentRow(place)
    session.dialog().accept()


def files(session):
    path = csv_file(10**6, 2)
    with session.watching("Previewing 1,000,000 rows"):
        session.window.opener.open_file(path)
    with session.watching("Importing them"):
        session.dialog().accept()
    session.open(MANY, 500, algorithm="gbdt", depth=3)
    for place, name in (
        (1, "points.csv"),
        (0, "model.json"),
        (0, "model.py"),
        (0, "model.onnx"),
        (2, "rounds.csv"),
    ):
        export(session, place)
        session.write(f"100,000 points, 500 trees: {name}", name)
    session.choose("save_as")
    session.write("100,000 points, 500 trees: the project", "project.adaboost")
    session.open((1_000, 2), 30, rounds=30)
    export(session, 4)
    session.write("A GIF of 30 rounds", "run.gif")
    session.choose("worksheets")
    session.dialog().findChild(QWidget, "worksheet_variants").setValue(120)
    session.dialog().accept()
    session.write("120 worksheets", "sheets.pdf")


def runs(session):
    with session.watching("Training 100,000 points for 10,000 rounds"):
        session.open(MANY, 10_000, learning_rate=0.1)
    with session.watching("Five seeks in that run"):
        for number in (9_999, 99, 5_099, 7_450, 2_399):
            session.go_to(number)
    session.open((1_000, 2), 500, algorithm="samme.r", learner="mlp", learning_rate=0.1)
    with session.watching("Zooming with 500 networks"):
        assert session.choose("zoom_in")
    session.open((1_000, 2), 200, 0, algorithm="adaboost.r2", depth=8, learning_rate=0.1)
    with session.watching("Step with 200 trees of adaboost.r2 at depth 8"):
        session.step()
    session.open(MANY, 45, 6, algorithm="gbdt", depth=3)
    session.every_page("Six-class gbdt, 100,000 points")
    session.open((100_000, 10), 45, depth=3)
    session.every_page("adaboost, 100,000 × 10")
    session.open((5_000, 2), 100, algorithm="bagging")
    session.every_page("100 pure trees, 5,000 points")


def run():
    session = Watched()
    row("Work", "ms", "Longest pause")
    files(session)
    runs(session)
    session.window.close_without_asking()


def first_start():
    """The first start after installing, when nothing has been compiled."""
    os.environ["NUMBA_CACHE_DIR"] = str(Path(os.environ["ADABOOST_GUI_HOME"]) / "empty")
    session = Watched()
    prepare_loops()
    row("While the compiler runs", "ms", "Longest pause")
    for size, depth in (((500, 2), 1), ((50, 2), 3), ((500, 2), 3)):
        session.open(size, 1, depth=depth)
        with session.watching(f"A Step on {size} at depth {depth}"):
            session.step()
    table(*MANY, 2)
    with session.watching("A tree on 100,000 points, which waits for it"):
        session.open(MANY, 1, depth=3)
    session.window.close_without_asking()

"""The window at 1366×700, beside scikit-learn with matplotlib and a bare pyqtgraph window."""

import os
import subprocess
import sys
from functools import partial
from itertools import count
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from adaboost_gui.explain.pages import PAGES
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.window import MainWindow
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from tests.benchmarks.cases import table
from tests.benchmarks.timing import milliseconds, report, row
from tests.support import ROOT

OURS = """
import adaboost_gui.cli
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow
application, window = start_qt(), MainWindow()
"""
BARE = """
import PySide6, pyqtgraph
application, window = pyqtgraph.mkQApp(), pyqtgraph.PlotWidget()
"""
PAINT = (
    "window.resize(1366, 700); window.show(); application.processEvents(); import os; os._exit(0)"
)


class Session:
    def __init__(self):
        paint = Canvas.paintEvent

        def noting(canvas, event):
            paint(canvas, event)
            self.canvas_painted = perf_counter()

        Canvas.paintEvent = noting
        self.application, self.window = start_qt(), MainWindow()
        self.workspace = self.window.workspace
        self.window.resize(1366, 700)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)

    def settle(self):
        while self.workspace.busy:
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.application.processEvents()
        self.application.processEvents()  # the panels, which follow the canvas

    def open(self, size, number, classes=2, **settings):
        x, y = table(*size, classes)
        names = tuple(map(str, range(classes)))
        points = Dataset.of(x, y, names) if classes else Dataset.of_targets(x, y)
        run = Document(points, Settings(**{"rounds": 20_000} | settings))
        self.workspace.start_over("open", run, number=number)
        self.window.activateWindow()  # a dialog may have taken the keys
        self.settle()
        assert self.workspace.position == number

    def choose(self, name):
        """Pick a command, and return whether it was on offer."""
        action = self.window.findChild(QAction, name)
        if is_offered := action.isVisible() and action.isEnabled():
            action.trigger()
            self.settle()
        return is_offered

    def go_to(self, number):
        self.workspace.go_to(number)
        self.settle()

    def step(self):
        before = self.workspace.position
        QTest.keyClick(self.window.canvas, Qt.Key.Key_Space)
        self.settle()
        assert self.workspace.position == before + 1

    def time_steps(self):
        """The milliseconds until the canvas has been painted, and until all the panels have too."""
        times = []
        for _ in range(21):
            self.canvas_painted = start = perf_counter()
            self.step()
            times.append((self.canvas_painted - start, perf_counter() - start))
        return 1000 * np.median(times, axis=0)


def matplotlib_redraw(points):
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from sklearn.ensemble import AdaBoostClassifier

    x, y = table(points, 2, 2)
    model, canvas = (
        AdaBoostClassifier(n_estimators=50).fit(x, y),
        FigureCanvasAgg(Figure((7.3, 4.5))),
    )
    axes, grid = canvas.figure.add_subplot(), np.meshgrid(*[np.linspace(-4, 4, 300)] * 2)

    def redraw():
        axes.clear()
        axes.contourf(
            *grid, model.predict(np.column_stack([g.ravel() for g in grid])).reshape(300, 300)
        )
        axes.scatter(*x.T, c=y, s=np.random.default_rng(0).uniform(5, 50, points))
        canvas.draw()

    return milliseconds(redraw, 5)


def film_frames(session):
    """The milliseconds that each frame of a Step's film takes, at 60 frames a second."""
    QTest.qWait(1500)  # or it would be taken for a quick Step
    session.step()
    clock = session.window.canvas.projector.clock
    clock.pause()

    def show(moment):
        clock.setCurrentTime(moment)
        session.settle()

    return [milliseconds(partial(show, each), 1) for each in range(16, clock.duration(), 16)]


def steps():
    session, sizes = Session(), (1_000, 10_000)
    peers = [matplotlib_redraw(points) for points in sizes]
    row(
        "Step to the canvas, and to all: ms (times as fast)",
        *(f"{each:,} points" for each in sizes),
    )
    for page in PAGES:
        cells = []
        for points, peer in zip(sizes, peers, strict=True):
            session.choose("page_round")
            session.open((points, 2), 40)
            if page == "test":
                session.choose("hold_out")
            if page == "compare":
                session.choose("pin")
            session.workspace.select(np.arange(page == "inspect"))
            assert session.choose(f"page_{page}")
            cells.append(", ".join(f"{ms:.0f} ({peer / ms:.1f})" for ms in session.time_steps()))
        row(page, *cells)

    session.choose("page_round")
    for points, number in ((100_000, 40), (1_000_000, 40), (1_000, 4_990)):
        session.open((points, 2), number)
        report(f"Step at round {number + 10:,}, {points:,} points", milliseconds(session.step, 21))

    for algorithm, features in (("adaboost", 2), ("gbdt", 2), ("adaboost", 30)):
        session.open((1_000, features), 40, algorithm=algorithm)
        frames = film_frames(session)
        what = f"A frame of the film, 1,000 points, {features} features, {algorithm}"
        row(what, f"median {np.median(frames):.1f}", f"worst {max(frames):.1f}")

    view = session.window.canvas.viewport()
    for points, rounds, depth in ((1_000, 100, 1), (500, 50, 3)):
        session.open((points, 2), rounds, depth=depth)
        grip, shifts = view.rect().center(), count()
        QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=grip)

        def drag(grip=grip, shifts=shifts):
            QTest.mouseMove(view, grip + grip * next(shifts) / 100)
            session.settle()

        what = f"A frame of a drag, {points:,} points, {rounds} rounds at depth {depth}"
        report(what, milliseconds(drag, 41))
        QTest.mouseRelease(view, Qt.MouseButton.LeftButton)
    session.window.close_without_asking()


def start_up():
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # an installed program is compiled once

    def launch(code):
        return milliseconds(
            lambda: subprocess.run(
                [sys.executable, "-c", code + PAINT],
                cwd=ROOT,
                env=env,
                check=True,
                capture_output=True,
            ),
            9,
        )

    report(
        "From the start to the painted window",
        launch(OURS),
        "a bare pyqtgraph window",
        launch(BARE),
    )

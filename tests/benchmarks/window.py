"""The window at 1366×700, beside scikit-learn with matplotlib and a bare pyqtgraph window."""

import os
import subprocess
import sys
from itertools import count, pairwise
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow
from tests.benchmarks.timing import milliseconds, report
from tests.support import ROOT, document, noisy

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

    def open(self, points, number):
        self.workspace.start_over("open", document(*noisy(points), rounds=20_000), number=number)
        self.settle()

    def go_to(self, number):
        self.workspace.go_to(number)
        self.settle()

    def step(self):
        QTest.keyClick(self.window.canvas, Qt.Key.Key_Space)
        self.settle()


def matplotlib_redraw(points):
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from sklearn.ensemble import AdaBoostClassifier

    x, y = noisy(points)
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


def steps():
    session = Session()
    for points in (1_000, 10_000, 100_000, 1_000_000):
        session.open(points, 40)
        ours, what = milliseconds(session.step, 21), f"Step at round 50, {points:,} points"
        peer = (
            ("scikit-learn and matplotlib", matplotlib_redraw(points)) if points <= 10_000 else ()
        )
        report(what, ours, *peer)
    session.open(1_000, 4_990)
    report("Step at round 5,000, 1,000 points", milliseconds(session.step, 21))

    session.open(1_000, 100)
    view, shifts = session.window.canvas.viewport(), count()
    grip = view.rect().center()
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=grip)

    def drag():
        QTest.mouseMove(view, grip + grip * next(shifts) / 100)
        session.settle()

    report("A frame of a drag, 1,000 points, 100 rounds", milliseconds(drag, 41))
    session.window.close_without_asking()


def long_run():
    import resource

    session, beats, timer = Session(), [], QTimer(interval=1)
    session.open(100_000, 1)
    timer.timeout.connect(lambda: beats.append(perf_counter()))
    timer.start()
    report(
        "Training 100,000 points for 10,000 rounds", milliseconds(lambda: session.go_to(10_000), 1)
    )
    timer.stop()
    report("The window's longest pause meanwhile", 1000 * max(b - a for a, b in pairwise(beats)))
    seeks = [
        milliseconds(lambda n=n: session.go_to(n), 1) for n in (9_999, 99, 5_099, 7_450, 2_399)
    ]
    report("The slowest of five seeks", max(seeks))
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:,.0f} MB")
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

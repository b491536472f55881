"""Prints the figures of docs/performance.md: `python -m tests.benchmarks.speed`."""

import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from functools import partial
from itertools import count, pairwise
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from sklearn.ensemble import AdaBoostClassifier

from adaboost_gui import fit
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow
from tests.support import document, noisy


def milliseconds(work, repeats):
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return 1000 * median(times)


def time_fitting():
    for points in (1_000, 10_000, 100_000):
        x, y = noisy(points)
        ours = milliseconds(partial(fit, x, y, rounds=200), 5)
        theirs = milliseconds(partial(AdaBoostClassifier(n_estimators=200).fit, x, y), 3)
        print(f"fit, 200 stumps, {points:,} points: {ours:.0f} ms; scikit-learn {theirs:.0f} ms")


def time_window(application):
    window = MainWindow()
    window.resize(1366, 700)
    window.show()
    workspace = window.workspace

    def settle():
        while workspace.busy:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        application.processEvents()

    def open_at(points, number):
        workspace.start_over("open", document(*noisy(points), rounds=10_000))
        workspace.go_to(number)
        settle()

    def step():
        window.commands["step"].trigger()
        settle()

    for points in (10, 1_000, 10_000, 100_000):
        open_at(points, 40)
        print(f"Step near round 50, {points:,} points: {milliseconds(step, 21):.0f} ms")

    open_at(1_000, 100)
    shifts = count()

    def drag():
        moved = workspace.dataset.moved(np.array([0]), np.array([[next(shifts) / 50, 0]]))
        workspace.edit_points("move", moved, gesture=shifts)
        settle()

    print(f"A frame of a drag, 1,000 points, 100 rounds: {milliseconds(drag, 21):.0f} ms")

    beats, timer = [], QTimer(interval=1)
    timer.timeout.connect(lambda: beats.append(perf_counter()))
    timer.start()
    for points, rounds in ((1_000, 10_000), (100_000, 1_000)):
        open_at(points, 1)
        beats.clear()
        workspace.go_to(rounds)
        settle()
        pause = 1000 * max(later - earlier for earlier, later in pairwise(beats))
        print(f"Longest pause while {points:,} points train {rounds:,} rounds: {pause:.0f} ms")
    window.close_without_asking()


if __name__ == "__main__":
    time_fitting()
    with TemporaryDirectory() as folder:
        os.environ["ADABOOST_GUI_HOME"] = folder
        time_window(start_qt())

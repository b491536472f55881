"""A seeded user who does anything, in any order. ACTIONS=50000 makes a long run of it."""

import gc
import os
import random
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QRadioButton,
    QWidget,
)

from adaboost_gui.gui.blocks.chart import ChartPlot
from adaboost_gui.gui.blocks.formulas import FormulasView
from adaboost_gui.gui.blocks.ranking import RankingView
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.given import Rule
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.gui.driver import LEFT, PLAIN, RIGHT
from tests.support import mixed_table

ACTIONS = int(os.environ.get("ACTIONS", "100"))
COUNT_EVERY = min(ACTIONS // 2, 250)
SEEDS = [int(seed) for seed in os.environ.get("SEEDS", "1").split()]
NEVER = {
    "quit",
    "example_two_gaussians",
    "example_ten_gaussians",
}  # they end the run, or are slow
PASTES = ["x,y\n1,a\n2,b\n3,a\n", "x 1 2 3 4\ny 0.5 1.7 2.2 0.1", "1\t5\tp\n2\t4\tq\n2\t4\tr", "?"]
PASTES += [
    "sky,wind,play\nsun,low,y\nsun,high,n\nrain,low,y\n,high,n\nfog,low,n\nfog,low,y\n",
    "sky,play\nsun,y\nsun,n\nrain,y\nfog,n\nfog,n\n",
    "a,sky,b,c,y\n1,sun,2,5,0.5\n2,rain,1,5,1.7\n3,sun,7,6,2.2\n4,fog,3,6,0.1\n5,fog,0,1,0.9\n",
]
STARTS = {
    "plain": lambda: None,
    "wide": lambda: Document(
        Dataset.of(np.random.default_rng(0).normal(size=(60, 12)), np.arange(60) % 3, tuple("abc"))
    ),
    "mixed": lambda: Document(mixed_table(14)),
    "rivals": lambda: Document(mixed_table(14)).with_runs(
        [
            Settings("random-forest", 9),
            Settings(rounds=6, resample=True),
            Settings("xgboost", 5, depth=2, subsample=0.7, gamma=0.1, min_child_weight=0.2),
            Settings(
                learner="rules",
                rules=(Rule(0, "<", 0.0), Rule(1, "!=", 1.0), Rule(2, "=", 0.0)),
                pick="furthest",
            ),
        ],
        2,
    ),
    "mixed regression": lambda: Document.of(mixed_table(40, regression=True)),
}


class User:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.folder = app, app.window, folder
        self.random, self.done = random.Random(seed), []

    def act(self):
        deeds = [
            self.command,
            self.step,
            self.mouse,
            self.setting,
            self.point,
            self.push,
            self.scrub,
        ]
        deed = self.random.choices(deeds, [30, 18, 22, 10, 8, 6, 4])[0]
        self.done.append((deed.__name__, deed()))
        while dialog := QApplication.activeModalWidget():
            self.answer(dialog)
        self.window.update()  # all of it, so that a fault in painting any part shows
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def visible(self, kind):
        return [w for w in self.window.findChildren(kind) if w.isVisible() and w.isEnabled()]

    def spot(self, widget):
        return QPoint(self.random.randrange(widget.width()), self.random.randrange(widget.height()))

    def command(self):
        commands = self.window.commands
        names = [n for n, action in commands.items() if action.isEnabled() and n not in NEVER]
        rare = ("new_", "example_", "generate_", "export", "theme_", "clear", "copy_p")
        rare += ("lesson_", "language_", "speed_", "worksheets")
        name = self.random.choices(names, [0.25 if n.startswith(rare) else 1 for n in names])[0]
        QGuiApplication.clipboard().setText(self.random.choice(PASTES))
        commands[name].trigger()
        return name

    def step(self):
        name = self.random.choice(
            ["step"] * 4 + ["next_phase"] * 3 + ["back", "undo", "undo", "redo"]
        )
        self.window.commands[name].trigger()
        return name

    def mouse(self):
        view, button = self.app.canvas.viewport(), self.random.choice([LEFT, LEFT, RIGHT])
        start = self.spot(view)
        QTest.mousePress(view, button, PLAIN, start)
        for _ in range(self.random.choice([0, 0, 2])):
            start += QPoint(self.random.randint(-60, 60), self.random.randint(-60, 60))
            QTest.mouseMove(view, start)
            if self.random.random() < 0.1:  # a key, in the middle of the drag
                self.step()
        QTest.mouseRelease(view, button, PLAIN, start)
        self.app.canvas.selection_menu.hide()

    def setting(self):
        if not (fields := self.visible(QComboBox) + self.visible(QAbstractSpinBox)):
            return "none while presenting"
        field = self.random.choice(fields)
        for _ in range(self.random.randint(1, 3)):
            QTest.keyClick(field, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        return field.objectName()

    def point(self):
        views = [plot.viewport() for plot in self.visible(ChartPlot)] + self.visible(FormulasView)
        views += [table.viewport() for table in self.visible(RankingView) + self.visible(Grid)]
        view = self.random.choice([*views, self.app.canvas.viewport()])
        QTest.mouseMove(view, self.spot(view))
        if view is not self.app.canvas.viewport() and self.random.random() < 0.3:
            QTest.mouseClick(view, LEFT, pos=self.spot(view))

    def push(self):
        if (
            buttons := self.visible(QPushButton)
            + self.visible(QCheckBox)
            + self.visible(QRadioButton)
        ):
            button = self.random.choice(buttons)
            QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def scrub(self):
        QTest.mouseClick(self.app.find("timeline"), LEFT, pos=self.spot(self.app.find("timeline")))

    def answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            QTest.mouseClick(self.random.choice(dialog.buttons()), LEFT)
        elif isinstance(dialog, QFileDialog):
            self.name_file(dialog)
        elif isinstance(dialog, QDialog):
            dialog.accept()
            if dialog.isVisible():
                dialog.reject()

    def name_file(self, dialog):
        path = self.folder / f"{len(list(self.folder.iterdir())):06}"
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
            files = sorted(self.folder.iterdir())
            if not files:
                dialog.reject()
                return
            path = self.random.choice(files)
        elif self.random.random() < 0.7:
            path = path.with_suffix(self.random.choice(dialog.nameFilters()).partition("*")[2][:-1])
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        dialog.done(QDialog.DialogCode.Accepted)  # past Qt's own prompts, which would block


@lru_cache(maxsize=16)
def fresh_fit(document):
    """Most actions leave the document as it was, so its fit is kept."""
    return TrainedSnapshot.of(document)


def check(app):
    """What is shown is a fresh fit of the document as it now stands."""
    snapshot = app.workspace.snapshot
    document, shown = snapshot.document, app.canvas.item.picture
    if app.window.view.is_comparing:
        assert (shown.snapshot.document, shown.snapshot.number) == (
            snapshot.runs[0].document,
            snapshot.runs[0].number,
        )
    else:
        assert shown.snapshot is snapshot
    assert len(app.canvas.item.diameters) == len(document.dataset)
    assert app.find("timeline").value() == max(run.number for run in snapshot.runs)
    for run in snapshot.runs:
        assert run.dataset is document.dataset
        if run.number:
            fresh = fresh_fit(replace(run.document.with_rounds(run.number), pinned=(), own_index=0))
            assert fresh.number == run.number
            assert np.array_equal(fresh.scores, run.scores)
            assert np.array_equal(fresh.weights, run.weights)
    assert app.canvas.item.painting.axes == app.window.view.scene.axes_in_view(document.dataset)
    if app.find("rounds_table").isVisible():
        assert app.find("rounds_table").model().rowCount() == len(snapshot.rounds)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_user(app, seed, start, tmp_path, qtbot):
    app.window.view.has_films = True
    user, counts, table = User(app, f"{seed} {start}", tmp_path), [], STARTS[start]()
    app.choose("example_toy_2d")
    for number in range(ACTIONS):
        if table and number % 60 == 0:  # or they would soon wander off to other points
            app.workspace.start_over("open", table)
        with qtbot.captureExceptions() as exceptions:
            user.act()
        assert not exceptions, (number, user.done[-8:], exceptions[0][1])
        check(app)
        if (number + 1) % COUNT_EVERY == 0:
            fresh_fit.cache_clear()
            gc.collect()
            objects = len(gc.get_objects()) + gc.get_freeze_count()
            counts.append((len(QApplication.allWidgets()), objects))
    print(f"widgets and objects, every {COUNT_EVERY} actions: {counts[:: 1 + len(counts) // 10]}")
    # The pages are built as they are first opened, and Undo keeps up to 1,000 edits.
    assert app.window.findChildren(QDialog) == []
    halfway, growth = counts[len(counts) // 2 - 1], 1.05 if ACTIONS >= 20_000 else 2
    assert counts[-1][0] < growth * halfway[0]
    assert counts[-1][1] < min(growth, 1.3) * halfway[1]
    app.window.commands["run"].trigger()  # the window is then closed in the middle of a run

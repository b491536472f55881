"""Test points: holding them out, their error by round, and the confusion matrix."""

from collections.abc import Sequence

import numpy as np

from adaboost_gui.explain.blocks import (
    Block,
    Buttons,
    Controls,
    Emphasis,
    Space,
    Table,
    Words,
)
from adaboost_gui.explain.charts.curves import error_chart
from adaboost_gui.explain.colours import MISTAKE, RIGHT
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, note
from adaboost_gui.explain.rules import class_name
from adaboost_gui.explain.scene import Scene
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import confusion
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class TestingPage(Page):
    title = Phrase("Test")
    tip = Phrase("Hold points out, and see the error on them")
    group = PageGroup.RUN

    def controls(self, snapshot: Snapshot) -> Sequence[Block]:
        return [
            Controls("test_share"),
            Buttons(("hold_out", "open_test")),
            Buttons(("mark_test", "train_on_all")),
        ]

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        about = tr("Hold out a share of the points, open a test file, or mark selected points.")
        if count := int(snapshot.dataset.held_out.sum()):
            about = tr(
                "{}, drawn hollow, and never used in training.", counted(count, "test point")
            )
        blocks = note(scene, Words(about))
        if snapshot.rounds:
            blocks.append(error_chart("test_chart", snapshot, with_bound=not count))
        if snapshot.round and not (snapshot.dataset.regression or scene.presenting):
            blocks += _confusion_matrix(snapshot)
        return Content([*blocks, Space()])


def _confusion_matrix(snapshot: TrainedSnapshot) -> list[Block]:
    dataset = snapshot.dataset
    is_tested = dataset.held_out.any()
    counts = confusion(snapshot, dataset.held_out if is_tested else dataset.in_training)
    which = tr("Test points") if is_tested else tr("Training points")
    right = np.trace(counts)
    heading = tr(
        "{} at round {:,}: {:,} of {:,} right", which, snapshot.number, right, counts.sum()
    )
    present = np.unique(dataset.y).tolist()
    names = [class_name(dataset, k) for k in present]
    counts = counts[np.ix_(present, present)]
    rows = [[name, *map(str, row)] for name, row in zip(names, counts.tolist(), strict=True)]
    emphasis = {}
    for (row, column), count in np.ndenumerate(counts):
        colour = RIGHT if row == column else MISTAKE
        strength = 0.1 + 0.3 * count / counts.max() if count else 0.0
        emphasis[row, column + 1] = Emphasis(colour.paled(strength))
    return [
        Words(heading, "heading"),
        Table(["", *names], rows, "confusion", tr("Confusion matrix"), emphasis, look="matrix"),
        Words(tr("Rows are true classes; columns are predictions."), "muted", "small"),
    ]

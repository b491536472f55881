"""Test points: holding them out, their error by round, and the confusion matrix."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.rules import class_name
from adaboost_gui.gui.charts.curves import ErrorChart
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.gui.pages.parts.share_fields import ShareFields
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.analysis.diagnostics import confusion
from adaboost_gui.model.data.sampling import RandomShare, hold_out
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class TestingPage(Page):
    title = Phrase("Test")
    tip = Phrase("Hold points out, and see the error on them")
    group = PageGroup.RUN

    def build(self) -> None:
        self._fields = ShareFields("test")
        self._fields.changed.connect(self._redraw)
        self.top.addWidget(self._fields)
        self.top.addLayout(self.buttons("hold_out", "open_test"))
        self.top.addLayout(self.buttons("mark_test", "train_on_all"))
        self._count = self.add_note()
        self._errors = ErrorChart("test_chart", self.workspace, self.view)
        self.body.addWidget(self._errors, stretch=100)
        self._heading = self.add_text("heading")
        self._matrix = Grid("confusion", Phrase("Confusion matrix"), centred=True)
        self.body.addWidget(self._matrix)
        self._legend = self.add_text(
            "muted", "small", Phrase("Rows are true classes; columns are predictions.")
        )
        self.body.addStretch(1)

    def display_top(self, snapshot: Snapshot) -> None:
        self._fields.display(snapshot.document.test_draw)

    def display(self, snapshot: TrainedSnapshot) -> None:
        dataset = snapshot.dataset
        theme = self.view.theme
        held = int(dataset.held_out.sum())
        self._count.setText(
            tr("{}, drawn hollow, and never used in training.", counted(held, "test point"))
            if held
            else tr("Hold out a share of the points, open a test file, or mark selected points.")
        )
        self._errors.setVisible(bool(snapshot.rounds))
        self._errors.display_errors(snapshot, theme, with_bound=False)
        for widget in (self._heading, self._matrix, self._legend):
            widget.setVisible(
                snapshot.round is not None and not dataset.regression and not self.view.presenting
            )
        if snapshot.round is None or dataset.regression:
            return

        counts = confusion(snapshot, dataset.held_out if held else dataset.in_training)
        which = tr("Test points") if held else tr("Training points")
        right = np.trace(counts)
        self._heading.setText(
            tr("{} at round {:,}: {:,} of {:,} right", which, snapshot.number, right, counts.sum())
        )
        present = np.unique(dataset.y).tolist()
        names = [class_name(dataset, k) for k in present]
        counts = counts[np.ix_(present, present)]
        rows = [[name, *map(str, row)] for name, row in zip(names, counts.tolist(), strict=True)]
        self._matrix.display(["", *names], rows)
        for (row, column), count in np.ndenumerate(counts):
            colour = theme.right if row == column else theme.mistake
            strength = 0.1 + 0.3 * count / counts.max() if count else 0.0
            self._matrix.emphasise(row, column + 1, mixed(colour, theme.card, strength))
        self._matrix.fit_height()

    def _redraw(self, draw: RandomShare) -> None:
        """Points that were drawn at random follow the fields; ones marked by hand stay."""
        document = self.workspace.document
        dataset = document.dataset
        drawn = hold_out(dataset, document.test_draw).held_out
        if (drawn & ~dataset.from_test_file).any() and np.array_equal(dataset.held_out, drawn):
            dataset = hold_out(dataset, draw)
        self.workspace.edit(
            Phrase("change test share"), replace(document, dataset=dataset, test_draw=draw)
        )

"""For given rules, the exam's table: each rule's mistakes, and its error in each round."""

from dataclasses import replace

from adaboost_gui.explain.views.candidates import preview_caption
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.exam_table import exam_table
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.language import Phrase
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class GivenRulesPage(Page):
    in_slow_motion = True

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return snapshot.document.settings.learner == "rules"

    def build(self) -> None:
        self._reason = self.add_text()
        self._table = Grid("exam_table", Phrase("The given rules’ errors, by round"))
        self._table.setShowGrid(True)  # or “x < 6” and the wrong point 3 read as x < 63
        self.body.addWidget(self._table, stretch=1)
        self.on_pointer(self._table.cellEntered, self._preview)
        self.on_pointer(self._table.cellPressed, self._preview)
        self.on_pointer(self._table.abandoned, lambda: self.highlights.show(self._choice))
        self._choice: Highlight | None = None

    def display(self, snapshot: TrainedSnapshot) -> Highlight:
        table = exam_table(snapshot, self.view.style)
        theme = self.view.theme
        self._trees = table.trees
        self._reason.setText(table.reason)
        self._table.display(table.headings, table.rows)
        for row, column in table.chosen:
            for cell in ((row, column), (len(table.trees), column)):
                self._table.emphasise(*cell, theme.accent_soft, theme.accent_text)
        self._table.keep_in_view(
            table.chosen[-1][0] if table.chosen else 0, len(table.headings) - 1
        )
        self._choice = self._highlight(snapshot.round.learner if snapshot.round else None)
        return self._choice

    def _preview(self, row: int, column: int) -> None:
        is_rule = row < len(self._trees)
        self.highlights.show(self._highlight(self._trees[row]) if is_rule else self._choice)

    def _highlight(self, tree: Learner | None) -> Highlight:
        snapshot = self.workspace.snapshot
        style = replace(self.view.style, fractions=True)
        after = snapshot.previous_number
        caption = preview_caption(snapshot, style, tree, after) if tree else ""
        return Highlight(snapshot, caption, tree=tree, weights_after=after)

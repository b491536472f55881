"""The round in brief, over the charts of α and of the errors."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.columns import TableColumn
from adaboost_gui.explain.story import Figure, tell
from adaboost_gui.gui.charts.errors import ErrorChart
from adaboost_gui.gui.charts.marks import CIRCLE, SQUARE
from adaboost_gui.gui.charts.rounds import RoundChart, Series
from adaboost_gui.gui.pages.page import Page
from adaboost_gui.gui.theme import font
from adaboost_gui.gui.widgets import label, show_text
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.ledger import ledger
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.snapshot import Snapshot


class OverviewPage(Page):
    def build(self) -> None:
        self._title, self._headline = self.add_text("heading", 1.35), self.add_text("accent", 1.1)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(1, 1)
        self._figures: list[tuple[QLabel, QLabel, QLabel]] = []
        self.body.addLayout(self._grid)
        self._notice, self._detail = self.add_text("notice"), self.add_text()
        self._votes = RoundChart("alpha_chart", self.workspace, self.options)
        self._errors = ErrorChart("error_chart", self.workspace, self.options)
        for chart in (self._votes, self._errors):
            self.body.addSpacing(2)
            self.body.addWidget(chart, stretch=1)

    def waiting_for(self, snapshot: Snapshot) -> str:
        return ""

    def display(self, snapshot: Snapshot) -> None:
        style, theme = self.options.style, self.options.theme
        story = tell(snapshot, style)
        self._title.setText(story.title)
        self._headline.setText(story.headline)
        show_text(self._detail, story.detail)
        show_text(self._notice, story.notice)
        self._show_figures(story.figures)

        wording = wording_of(snapshot)
        columns = wording.columns(snapshot, replace(style, fractions=False))
        # The vote comes first, and has the learner's colour.
        charted = sorted((c for c in columns if c.charted), key=lambda c: c.phase is not Phase.VOTE)
        series = [
            Series(column.heading, _values(snapshot, column), colour, shape)
            for column, colour, shape in zip(
                charted, (theme.accent_text, theme.mistake), (CIRCLE, SQUARE), strict=True
            )
        ]
        self._votes.display_series(wording.vote_chart, series)
        self._errors.display_errors(snapshot, theme, with_bound=True)

    def _show_figures(self, figures: tuple[Figure, ...]) -> None:
        while len(self._figures) < len(figures):
            self._add_figure()
        for row, labels in enumerate(self._figures):
            texts = figures[row] if row < len(figures) else ("", "", "")
            for each, text in zip(labels, texts, strict=True):
                show_text(each, text)

    def _add_figure(self) -> None:
        symbol, meaning, value = label(), label(role="muted"), label(role="heading")
        symbol.setFont(font(1.25))
        value.setFont(font(1.25))
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column, each in enumerate((symbol, meaning, value)):
            self._grid.addWidget(each, len(self._figures), column)
        self._figures.append((symbol, meaning, value))


def _values(snapshot: Snapshot, column: TableColumn) -> Floats:
    return ledger(column.meaning, snapshot.rounds, lambda index: [float(column.cell(index + 1))])

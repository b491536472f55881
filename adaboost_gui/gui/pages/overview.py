"""The round in brief, over the charts of α and of the errors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from adaboost_gui.explain.views.summary import Quantity, summarise
from adaboost_gui.gui.charts.curves import ErrorChart, VoteChart
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.qt.widgets import label, show_text
from adaboost_gui.language import Phrase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class OverviewPage(Page):
    title = Phrase("Round")
    tip = Phrase("The round in brief, with α and the errors by round")

    def build(self) -> None:
        self._title = self.add_text("heading", "title")
        self._headline = self.add_text("accent", "lead")
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(1, 1)
        self._quantities: list[tuple[QLabel, QLabel, QLabel]] = []
        self.body.addLayout(self._grid)
        self._notice, self._setback = self.add_text("notice"), self.add_setback()
        self._detail = self.add_text()
        self._votes = VoteChart("alpha_chart", self.workspace, self.view)
        self._errors = ErrorChart("error_chart", self.workspace, self.view)
        for chart in (self._votes, self._errors):
            self.body.addSpacing(2)
            self.body.addWidget(chart, stretch=1)

    def waiting_for(self, snapshot: Snapshot) -> str:
        return ""

    def display(self, snapshot: TrainedSnapshot) -> None:
        """It has all been shown: this page has something to say even before training."""

    def display_top(self, snapshot: Snapshot) -> None:
        style, theme = self.view.style, self.view.theme
        summary = summarise(snapshot, style)
        self._title.setText(summary.title)
        self._headline.setText(summary.headline)
        brief = self.view.presenting  # the charts need the room
        self._setback.display(snapshot)
        show_text(self._detail, summary.detail if self._setback.isHidden() and not brief else "")
        show_text(self._notice, summary.notice)
        self._show_quantities(() if brief else summary.quantities)
        self._votes.display_votes(snapshot, style, theme)
        self._errors.display_errors(snapshot, theme, with_bound=True)

    def _show_quantities(self, quantities: tuple[Quantity, ...]) -> None:
        while len(self._quantities) < len(quantities):
            self._add_quantity()
        for row, labels in enumerate(self._quantities):
            texts = quantities[row] if row < len(quantities) else ("", "", "")
            for each, text in zip(labels, texts, strict=True):
                show_text(each, text)

    def _add_quantity(self) -> None:
        symbol, value = label(size="large"), label(role="heading", size="large")
        meaning = label(role="muted")
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column, each in enumerate((symbol, meaning, value)):
            self._grid.addWidget(each, len(self._quantities), column)
        self._quantities.append((symbol, meaning, value))

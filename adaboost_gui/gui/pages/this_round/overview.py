"""The round in brief, over the charts of α and of the errors."""

from PySide6.QtWidgets import QLabel

from adaboost_gui.explain.views.summary import Quantity, summarise
from adaboost_gui.gui.charts.curves import ErrorChart, VoteChart
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.widgets import label, set_size, show_text
from adaboost_gui.language import Phrase
from adaboost_gui.model.run.snapshot import Snapshot


class OverviewPage(Page):
    title = Phrase("Round")
    tip = Phrase("The round in brief, with α and the errors by round")

    def build(self) -> None:
        self._headline = self.add_text("accent", "lead")
        self._row = hbox(spacing=10)
        self._quantities: list[tuple[QLabel, QLabel]] = []
        self.body.addLayout(self._row)
        self._bar = WeightBar("round_bar", self.view)
        self.body.addWidget(self._bar)
        self._notice = self.add_text("notice")
        self._setback = self.add_setback()
        self._detail = self.add_text()
        self._votes = VoteChart("alpha_chart", self.workspace, self.view)
        self._errors = ErrorChart("error_chart", self.workspace, self.view)
        self.body.addWidget(self._votes, stretch=100)
        self.body.addWidget(self._errors, stretch=100)
        self.body.addStretch(1)
        self.view.changed.connect(self.refresh)

    def waiting_for(self, snapshot: Snapshot) -> str:
        return ""

    def display_top(self, snapshot: Snapshot) -> None:
        """Show everything here: this page has something to say even before training."""
        view = self.view
        summary = summarise(snapshot, view.style)
        self._headline.setText(summary.headline)
        set_size(self._headline, "title" if view.presenting else "lead")
        self._setback.display(snapshot)
        is_brief = view.presenting or view.in_lesson or not self._setback.isHidden()
        show_text(self._detail, "" if is_brief else summary.detail)
        show_text(self._notice, summary.notice)
        self._show_quantities(() if view.presenting else summary.quantities)
        self._bar.display_round(snapshot, view.style)
        charts = view.charts if view.presenting else {"votes", "errors"}
        if snapshot.kind.averages:  # every tree has the same vote
            charts = {"errors"}
        self._votes.setVisible(bool(snapshot.rounds) and "votes" in charts)
        self._errors.setVisible(bool(snapshot.rounds) and "errors" in charts)
        self._votes.display_votes(snapshot, view.style, view.theme)
        self._errors.display_errors(snapshot, view.theme, with_bound=True)

    def _show_quantities(self, quantities: tuple[Quantity, ...]) -> None:
        while len(self._quantities) < len(quantities):
            name = label(role="muted", wrap=True, size="small")
            value = label(role="heading", size="large")
            self._row.addLayout(vbox(value, name, None, spacing=0))
            self._quantities.append((name, value))
        for index, (name, value) in enumerate(self._quantities):
            symbol, meaning, number = quantities[index] if index < len(quantities) else ("", "", "")
            show_text(name, f"{symbol} {meaning}".strip())
            show_text(value, number)

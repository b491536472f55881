"""Up to four runs on the same points: a list of them, and one chart of their error."""

import html

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from adaboost_gui.explain.rules import error_name
from adaboost_gui.explain.views.comparison import is_single, run_details, run_titles
from adaboost_gui.explain.views.summary import what_to_add
from adaboost_gui.gui.charts.marks import CIRCLE, DIAMOND, SQUARE, TRIANGLE
from adaboost_gui.gui.charts.rounds import (
    RoundChart,
    Series,
    testing_errors,
    training_errors,
)
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.translation import worded
from adaboost_gui.gui.qt.widgets import label, push_button, show_text
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, shortened, tr
from adaboost_gui.model.run.document import MOST_RUNS
from adaboost_gui.model.run.snapshot import Snapshot

_SHAPES = SQUARE, DIAMOND, CIRCLE, TRIANGLE


class _RunRow(QWidget):
    """One run in the list: a button that chooses it, its settings, and a way to drop it."""

    def __init__(self, place: int, workspace: Workspace) -> None:
        super().__init__()
        self._place = place
        self._workspace = workspace
        self.choice = QRadioButton()
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.setObjectName(f"run_{place + 1}")
        worded(
            self.choice,
            self.choice.setToolTip,
            Phrase("Give this run the settings above, and the other pages"),
        )
        self.choice.clicked.connect(self._choose)
        self.details = label(role="muted", size="small")
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        drop = push_button(f"drop_{place + 1}", Phrase("Drop"), self._drop, "small")
        hbox(self.choice, (self.details, 1), drop, on=self, margins=0, spacing=8)

    def _choose(self) -> None:
        document = self._workspace.document
        self.choice.setChecked(True)
        self._workspace.edit(Phrase("choose run"), document.with_runs(document.runs, self._place))

    def _drop(self) -> None:
        document = self._workspace.document
        gone = self._place
        runs = document.runs[:gone] + document.runs[gone + 1 :]
        place = min(document.place - (document.place > gone), len(runs) - 1)
        self._workspace.edit(Phrase("unpin"), document.with_runs(runs, place))


class ComparePage(Page):
    title = Phrase("Compare")
    tip = Phrase("Set up to four runs side by side")
    group = PageGroup.RUN

    def build(self) -> None:
        self._invitation = QWidget()
        about = Phrase(
            "Runs stand side by side on the same points, and step together. The usual four are one "
            "tree, bagging, AdaBoost and gradient boosting. Or pin this run, and change a setting."
        )
        rivals = push_button(
            "rivals", Phrase("Compare the usual four"), self.commands["rivals"].trigger, "primary"
        )
        vbox(
            label(about, "muted", wrap=True),
            rivals,
            self.buttons("pin"),
            None,
            on=self._invitation,
            margins=0,
        )
        self._rows = [_RunRow(place, self.workspace) for place in range(MOST_RUNS)]
        self._list = QWidget()
        self._chart = RoundChart("compare_chart", self.workspace, self.view)
        self._hint = label(role="muted", wrap=True, size="small")
        actions = self.buttons("pin", "unpin", "hold_out", prefix="compare_")
        vbox(*self._rows, self._hint, None, actions, on=self._list, margins=0, spacing=4)
        self.body.addWidget(self._invitation)
        self.body.addLayout(hbox((self._list, 2), (self._chart, 3), spacing=18), stretch=1)

    def waiting_for(self, snapshot: Snapshot) -> str:
        return "" if snapshot.document.pinned or self.workspace.can_train else what_to_add(snapshot)

    def display_top(self, snapshot: Snapshot) -> None:
        """Show everything here, since one run may go on where another cannot."""
        runs = snapshot.runs
        theme = self.view.theme
        self._invitation.setVisible(len(runs) == 1)
        self._list.setVisible(len(runs) > 1 and not (self.view.presenting or self.view.in_lesson))
        self._chart.setVisible(len(runs) > 1)
        if len(runs) == 1:
            return
        titles = run_titles(runs)
        for place, row in enumerate(self._rows):
            row.setVisible(place < len(runs))
            if place < len(runs):
                row.choice.setText(shortened(titles[place]).replace("&", "&&"))
                row.choice.setChecked(runs[place] is snapshot)
                row.details.setText(details := run_details(runs[place], runs))
                row.details.setToolTip(html.escape(details))
        has_twins = len({each.document.settings for each in runs}) < len(runs)
        show_text(self._hint, tr("Now change a setting.") if has_twins else "")

        is_tested = bool(snapshot.dataset.held_out.any())
        longest = max(len(run.rounds) for run in runs)
        series = []
        for place, run in enumerate(runs):
            errors = testing_errors(run) if is_tested else training_errors(run)
            shown = run.number
            if is_single(run) and len(errors):  # a flat line, for the ensembles to be measured by
                errors = np.full(longest, errors[0])
                shown = snapshot.position
            name = f"{titles[place]}:" if run.number else titles[place]
            series.append(Series(name, errors, theme.runs[place], _SHAPES[place], shown=shown))
        self._chart.display_series(
            tr("Test error") if is_tested else error_name(snapshot.dataset), series
        )

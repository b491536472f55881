"""The Compare page's controls: how to begin, and the list of runs."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from adaboost_gui.explain.blocks import Buttons, Controls
from adaboost_gui.explain.views.comparison import run_details, run_titles
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.blocks.words import ButtonsView
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.translation import worded
from adaboost_gui.gui.qt.widgets import label, push_button, show_text
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, shortened, tr
from adaboost_gui.model.run.document import MOST_RUNS


class Invitation(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        about = Phrase(
            "Runs stand side by side on the same points, and step together. The usual four are one "
            "tree, bagging, AdaBoost and gradient boosting. Or pin this run, and change a setting."
        )
        begin = host.commands["rivals"].trigger
        rivals = push_button("rivals", Phrase("Compare the usual four"), begin, "primary")
        pin = ButtonsView(host, Buttons(("pin",)))
        vbox(label(about, "muted", wrap=True), rivals, pin, on=self, margins=0)

    def display(self, block: Controls) -> None:
        """Nothing in it changes."""


class RunList(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._workspace = host.workspace
        self._rows = [_RunRow(index, host.workspace) for index in range(MOST_RUNS)]
        self._hint = label(role="muted", wrap=True, size="small")
        buttons = ButtonsView(host, Buttons(("pin", "unpin", "hold_out"), "compare_"))
        vbox(*self._rows, self._hint, None, buttons, on=self, margins=0, spacing=4)

    def display(self, block: Controls) -> None:
        snapshot = self._workspace.snapshot
        runs = snapshot.runs
        titles = run_titles(runs)
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(runs))
            if index < len(runs):
                row.choice.setText(shortened(titles[index]).replace("&", "&&"))
                row.choice.setChecked(runs[index] is snapshot)
                row.details.setText(details := run_details(runs[index], runs))
                row.details.setToolTip(html.escape(details))
        has_twins = len({each.document.settings for each in runs}) < len(runs)
        show_text(self._hint, tr("Now change a setting.") if has_twins else "")


class _RunRow(QWidget):
    """One run in the list: a button that chooses it, its settings, and a way to drop it."""

    def __init__(self, index: int, workspace: Workspace) -> None:
        super().__init__()
        self._index = index
        self._workspace = workspace
        self.choice = QRadioButton()
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.setObjectName(f"run_{index + 1}")
        worded(
            self.choice,
            self.choice.setToolTip,
            Phrase("Give this run the settings above, and the other pages"),
        )
        self.choice.clicked.connect(self._choose)
        self.details = label(role="muted", size="small")
        self.details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        drop = push_button(f"drop_{index + 1}", Phrase("Drop"), self._drop, "small")
        hbox(self.choice, (self.details, 1), drop, on=self, margins=0, spacing=8)

    def _choose(self) -> None:
        document = self._workspace.document
        self.choice.setChecked(True)
        self._workspace.edit(Phrase("choose run"), document.with_runs(document.runs, self._index))

    def _drop(self) -> None:
        document = self._workspace.document
        gone = self._index
        runs = document.runs[:gone] + document.runs[gone + 1 :]
        index = min(document.own_index - (document.own_index > gone), len(runs) - 1)
        self._workspace.edit(Phrase("unpin"), document.with_runs(runs, index))

"""The notice that a run goes nowhere, with a button that cures it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from adaboost_gui.explain.views.setbacks import cure_words, describe_setback
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.widgets import label, push_button
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase
from adaboost_gui.model.analysis.setbacks import setback_at
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class SetbackNotice(QFrame):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("setback")
        self._workspace = workspace
        self._view = view
        self._cure: Settings | None = None
        self._text = label(wrap=True)
        self._button = push_button("cure", "", self._apply)
        column = vbox(self._text, on=self, margins=(8, 6, 8, 6))
        column.addWidget(self._button, alignment=Qt.AlignmentFlag.AlignLeft)

    def display(self, snapshot: Snapshot) -> None:
        # A lesson has its own words for this, and may be about to ask for them.
        is_quiet = self._view.in_lesson or not snapshot.has_done(Phase.ADD)
        setback = (
            setback_at(snapshot) if isinstance(snapshot, TrainedSnapshot) and not is_quiet else None
        )
        self.setVisible(setback is not None)
        if setback is None:
            return
        self._text.setText(describe_setback(snapshot, setback))
        self._cure = setback.cure
        self._button.setVisible(setback.cure is not None)
        if setback.cure is not None:
            self._button.setText(cure_words(snapshot.document.settings, setback.cure))

    def _apply(self) -> None:
        if self._cure is not None:
            self._workspace.edit_settings(Phrase("change of settings"), self._cure)

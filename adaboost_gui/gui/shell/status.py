"""The status bar: what the mouse does now, the number of points, and a long run's progress."""

from time import monotonic

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.gui.qt.widgets import Actions, button, label
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._view, self._actions = workspace, view, actions
        self._hint, self._count = label(role="muted"), label(role="muted")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._news, self._until = "", 0.0
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedWidth(180)
        self._cancel = button(actions["cancel"], role="link")
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)

        self.addWidget(self._hint, 1)
        for widget in (self._progress, self._cancel, self._count):
            self.addPermanentWidget(widget)
        for signal in (
            workspace.changed,
            workspace.selection_changed,
            view.changed,
            view.look_changed,
        ):
            signal.connect(self._refresh)
        self.messageChanged.connect(self._make_way)
        workspace.replaced.connect(lambda: self.showMessage(""))  # it was about another document
        self._refresh()

    def showMessage(self, text: str, timeout: int | None = None) -> None:
        self._news, self._until = text, monotonic() + (timeout or 0) / 1000
        super().showMessage(text, timeout or 0)

    def _make_way(self, message: str) -> None:
        """Passing the mouse over a button shows its tip, which must not wipe out fresh news."""
        self._hint.setVisible(not message)
        if not message and (left := self._until - monotonic()) > 1:
            self.showMessage(self._news, round(1000 * left))

    def _refresh(self) -> None:
        workspace, line = self._workspace, QFontMetrics(font(self._view.zoom)).height()
        self.setFixedHeight(line + 12)  # Cancel must not shift the canvas
        tool = self._view.tool
        hint = self._actions[f"tool_{tool}"].statusTip()
        if workspace.dataset.regression:  # there is no other class to right-click for
            hint = {
                Tool.ADD: tr("Click to add a point"),
                Tool.BRUSH: tr("Drag to spray points"),
            }.get(tool, hint)
        self._hint.setText(hint)
        count = counted(len(workspace.dataset), "point")
        if workspace.busy:
            count = tr("Training to round {:,}…", workspace.target)
            self._progress.setMaximum(workspace.target)
            self._progress.setValue(workspace.snapshot.number)
        elif len(workspace.selection):
            count = tr("{:,} of {} selected", len(workspace.selection), count)
        self._count.setText(count)
        self._progress.setVisible(workspace.busy)
        self._cancel.setVisible(workspace.busy)

"""The strip under the canvas: the sum, the tree, or a table. With no points, the examples."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.gui.panels.points import PointsPanel
from adaboost_gui.gui.panels.rounds import RoundsTable
from adaboost_gui.gui.panels.start import example_gallery
from adaboost_gui.gui.panels.sum_strip import SumStrip
from adaboost_gui.gui.panels.tree import TreeDiagram, height_for_trees
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.widgets import Actions, button
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

_FOR_TYPING = 210  # the height that the table of points needs


class Strip(QWidget):
    height_wanted = Signal(int)  # at the usual size of text; 0 if the usual height will do

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("strip")
        self._workspace = workspace
        self._view = view
        self._wanted = 0
        self.points = PointsPanel(workspace, view)
        self.sum = SumStrip(workspace, view)
        self._views = {
            "sum": self.sum,
            "tree": TreeDiagram(workspace, view),
            "table": RoundsTable(workspace, view),
            "points": self.points,
        }
        self._gallery = example_gallery(actions, view)
        self._stack = QStackedLayout()
        for each in (*self._views.values(), self._gallery):
            self._stack.addWidget(each)
        self._switches = QWidget()
        self._buttons = [button(actions[f"view_{name}"], "tab") for name in self._views]
        for each in self._buttons:
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        vbox(*self._buttons, None, on=self._switches, margins=0, spacing=0)
        hbox(self._switches, (self._stack, 1), on=self, margins=0, spacing=6)
        for signal in (workspace.changed, view.changed, view.look_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        snapshot = self._workspace.snapshot
        view = self._view
        is_blank = len(snapshot.dataset) == 0 and view.scene.strip != "points"
        self._stack.setCurrentWidget(
            self._gallery if is_blank else self._views[view.scene.strip or "sum"]
        )
        self._switches.setVisible(view.parts.controls and not is_blank)
        self._buttons[1].setVisible(has_deep_trees(snapshot))
        wanted = {"points": _FOR_TYPING, "tree": height_for_trees(snapshot.document.settings.depth)}
        if (height := 0 if is_blank else wanted.get(view.scene.strip, 0)) != self._wanted:
            self._wanted = height
            self.height_wanted.emit(height)

"""The pages, and the tabs that turn them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.compare import ComparePage
from adaboost_gui.gui.pages.inspector import InspectorPage
from adaboost_gui.gui.pages.losses import LossesPage
from adaboost_gui.gui.pages.margins import MarginsPage
from adaboost_gui.gui.pages.maths import MathsPage
from adaboost_gui.gui.pages.noise import NoisePage
from adaboost_gui.gui.pages.overview import OverviewPage
from adaboost_gui.gui.pages.residuals import ResidualsPage
from adaboost_gui.gui.pages.slide import SlidePage
from adaboost_gui.gui.pages.testing import TestingPage
from adaboost_gui.gui.pages.why_alpha import WhyAlphaPage
from adaboost_gui.gui.pages.why_split import WhySplitPage
from adaboost_gui.gui.pages.why_stump import WhyStumpPage
from adaboost_gui.gui.pages.your_turn import YourTurnPage
from adaboost_gui.gui.qt.widgets import button, divider, set_size
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.run.snapshot import Snapshot

# The first row is about one round, and the second about the whole run.
_ROWS = (
    ("round", "maths", "stump", "alpha", "residuals", "turn"),
    ("inspect", "test", "margins", "losses", "noise", "compare"),
)
# A tab opens the first of its pages that applies.
_KINDS: dict[str, tuple[type[Page], ...]] = {
    "round": (OverviewPage,),
    "maths": (MathsPage,),
    "stump": (WhyStumpPage, WhySplitPage),
    "alpha": (WhyAlphaPage,),
    "residuals": (ResidualsPage,),
    "turn": (YourTurnPage,),
    "inspect": (InspectorPage,),
    "test": (TestingPage,),
    "margins": (MarginsPage,),
    "losses": (LossesPage,),
    "noise": (NoisePage,),
    "compare": (ComparePage,),
}
_OPENED_BY = {
    "next_phase": "maths",
    "previous_phase": "maths",
    "tool_stump": "turn",
    **{f"{deed}_stump": "turn" for deed in ("lower", "raise", "turn")},
    "reveal_best": "turn",
    "tool_probe": "inspect",
    "hold_out": "test",
    "flip_labels": "noise",
    "pin": "compare",
}


def kind_of_page(name: str, snapshot: Snapshot) -> type[Page] | None:
    return next((kind for kind in _KINDS[name] if kind.applies(snapshot)), None)


class PageTabs(QWidget):
    """A page is built when it is first opened, which keeps the start quick."""

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._view, self._actions = workspace, view, actions
        self._pages: dict[type[Page], Page] = {}
        self._tabs: dict[str, QWidget] = {}
        self._name = "round"
        self._own_tool = Tool.ADD  # the user's, to go back to when a page's tool is done with
        self._name_at_desk: str | None = None  # to go back to after presenting
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._head = QWidget()
        head = QVBoxLayout(self._head)
        head.setContentsMargins(0, 0, 0, 0)
        head.setSpacing(0)
        self._column.addWidget(self._head)
        for names in _ROWS:
            row = QHBoxLayout()
            for name in names:
                tab = self._tabs[name] = button(actions[f"page_{name}"], "tab")
                tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                set_size(tab, "small")
                tab.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
                row.addWidget(tab)
                actions[f"page_{name}"].triggered.connect(partial(self._open, name))
            head.addLayout(row)
        head.addSpacing(3)
        head.addWidget(divider(Qt.Orientation.Horizontal))
        for command, name in _OPENED_BY.items():
            actions[command].triggered.connect(partial(self._open, name))
        view.changed.connect(self._note_tool)
        workspace.changed.connect(self._follow_document)
        self._open("round")
        self._follow_document()
        view.look_changed.connect(self._follow_look)
        self._follow_look()

    def _follow_look(self) -> None:
        view = self._view
        self.setMinimumWidth(round(text_width("0" * 42) * view.zoom))
        self._head.setVisible(not view.presenting)
        if view.presenting and self._name_at_desk is None:
            self._name_at_desk = self._name
            # A lesson has chosen its own page.
            self._open(self._name if view.in_lesson else "maths")
        elif not view.presenting and self._name_at_desk is not None:
            untouched = self._name == "maths" and self._workspace.snapshot.phase is None

            self._open(self._name_at_desk if untouched and not view.in_lesson else self._name)
            self._name_at_desk = None
            self._follow_document()

    def _kind(self, name: str) -> type[Page] | None:
        if name == "maths" and self._view.presenting:
            return SlidePage
        return kind_of_page(name, self._workspace.snapshot)

    def _follow_document(self) -> None:
        for name, tab in self._tabs.items():
            applies = self._kind(name) is not None
            tab.setVisible(applies)
            self._actions[f"page_{name}"].setVisible(applies)
        self._actions["tool_stump"].setVisible(self._kind("turn") is not None)
        kind = self._kind(self._name)
        if kind not in self._pages or self._pages[kind].isHidden():
            self._open(self._name if kind else "round")

    def _open(self, name: str) -> None:
        if (kind := self._kind(name)) is None:
            return
        if kind not in self._pages:
            page = self._pages[kind] = kind(self._workspace, self._view, self._actions)
            page.hide()
            self._column.addWidget(page, stretch=1)
        for other, page in self._pages.items():
            if other is not kind:
                page.hide()
                page.setObjectName("")
        self._name = name
        self._pages[kind].setObjectName(f"{name}_page")
        self._actions[f"page_{name}"].setChecked(True)
        self._actions[f"tool_{kind.tool or self._own_tool}"].setChecked(True)
        self._view.choose_tool(kind.tool or self._own_tool)
        self._pages[kind].show()
        if self._workspace.snapshot.phase and not kind.in_slow_motion:
            self._workspace.go_to(self._workspace.snapshot.number)

    def _note_tool(self) -> None:
        if all(kind.tool is not self._view.tool for kinds in _KINDS.values() for kind in kinds):
            self._own_tool = self._view.tool

"""What the pages have in common."""

from collections.abc import Callable
from enum import Enum
from typing import ClassVar

from PySide6.QtCore import Qt, QTimer, SignalInstance
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.summary import stop_reason, what_to_add
from adaboost_gui.gui.pages.parts.setback import SetbackNotice
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import (
    Actions,
    button,
    ignore_stray_wheel,
    label,
    scrolling_page,
    set_size,
    show_text,
)
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot
from adaboost_gui.progress import Cancelled, watched

_SLICE = 0.04  # seconds


class PageGroup(Enum):
    ROUND = Phrase("This round")
    RUN = Phrase("Whole run")
    TRY = Phrase("Try it")


class Page(QScrollArea):
    """One way of looking at the run. Only the page that is showing works, or can highlight."""

    title: ClassVar[str]  # on its tab
    tip: ClassVar[str]
    group: ClassVar[PageGroup] = PageGroup.ROUND
    needs_a_round: ClassVar[bool] = False
    tool: ClassVar[Tool | None] = None  # what the mouse does on the canvas while it is open
    in_slow_motion: ClassVar[bool] = False  # if not, opening it finishes a round that is under way

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.workspace = workspace
        self.view = view
        self.commands = actions
        self.highlights = view.highlights
        column = QVBoxLayout(scrolling_page(self))
        self._top = QWidget()
        column.setContentsMargins(8, 6, 8, 4)
        self.top = QVBoxLayout(self._top)  # for controls, which show even when the body cannot
        self.top.setContentsMargins(0, 0, 0, 0)
        self._notes: list[QLabel] = []
        self._displayed: Snapshot | None = None  # in the body
        self._waiting = label(role="muted", wrap=True)
        self._body = QWidget()
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.body = vbox(on=self._body, margins=0)
        self._again = QTimer(self, singleShot=True, interval=10)
        self._again.timeout.connect(self.refresh)
        self.build()
        ignore_stray_wheel(self._top)
        ignore_stray_wheel(self._body)
        column.addWidget(self._top)
        column.addWidget(self._waiting, stretch=1)
        column.addWidget(self._body, stretch=1)
        for signal in (workspace.changed, view.style_changed, view.look_changed):
            signal.connect(self.refresh)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        """Whether it has anything to say about this kind of run. If not, its tab is hidden."""
        return True

    @classmethod
    def variant(cls, snapshot: Snapshot) -> "type[Page]":
        """The page to show under its tab, for this kind of run."""
        return cls

    def build(self) -> None:
        raise NotImplementedError

    def prepare(self, snapshot: TrainedSnapshot) -> None:
        """Do any slow work that the run's cache keeps. It may be interrupted and called again."""

    @property
    def is_preparing(self) -> bool:
        return self._again.isActive()

    @property
    def has_body(self) -> bool:
        return not self._body.isHidden()

    def display_top(self, snapshot: Snapshot) -> None:
        """Bring up to date whatever shows even when the body cannot."""

    def display(self, snapshot: TrainedSnapshot) -> Highlight | None:
        """Fill the body in, and say what the canvas should show to go with it."""
        return None

    def waiting_for(self, snapshot: Snapshot) -> str:
        """Why the body cannot be shown, if it cannot."""
        if not self.workspace.can_train:
            return what_to_add(snapshot)
        if not isinstance(snapshot, TrainedSnapshot):
            return tr("Training…")
        return first_round_needed(snapshot) if self.needs_a_round else ""

    def refresh(self) -> None:
        snapshot = self.workspace.snapshot
        self._displayed = None
        if not (
            self.isVisible() and self.applies(snapshot) and isinstance(self, self.variant(snapshot))
        ):
            return
        self._top.setVisible(not self.view.presenting and self.top.count() > 0)
        for note in self._notes:
            note.setVisible(not (self.view.presenting or self.view.in_lesson))
        self.display_top(snapshot)
        waiting = self._preparing(snapshot) or self.waiting_for(snapshot)
        show_text(self._waiting, waiting)
        self._body.setVisible(not waiting)
        if isinstance(snapshot, TrainedSnapshot) and not waiting:
            self.highlights.show(self.display(snapshot))
            self._displayed = snapshot
        else:
            self.highlights.show(None)

    def _preparing(self, snapshot: Snapshot) -> str:
        """Prepare for one slice of time, and if that is not enough, say so and come back."""

        self._again.stop()

        def give_way(what: str, share: float) -> None:
            raise Cancelled

        if isinstance(snapshot, TrainedSnapshot) and snapshot.round:
            try:
                with watched(give_way, _SLICE):
                    self.prepare(snapshot)
            except Cancelled:
                self._again.start()
                return tr("Replaying the rounds") + "…"
        return ""

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    @contained
    def hideEvent(self, event: QHideEvent) -> None:
        self.highlights.show(None)

    def on_pointer(self, signal: SignalInstance, handler: Callable[..., None]) -> None:
        """Connect a signal of the mouse, which can still arrive once the body is out of date."""

        def handle(*arguments: object) -> None:
            if self.isVisible() and self._displayed is self.workspace.snapshot:
                handler(*arguments)

        signal.connect(handle)

    def add_text(self, role: str = "", size: str = "", text: str = "") -> QLabel:
        result = label(text, role, wrap=True, size=size)
        self.body.addWidget(result)
        return result

    def add_setback(self) -> SetbackNotice:
        notice = SetbackNotice(self.workspace, self.view)
        self.body.addWidget(notice)
        return notice

    def add_note(self, text: str = "", role: str = "", size: str = "") -> QLabel:
        """A standing explanation, for when there is no lecturer or lesson to give it."""
        self._notes.append(self.add_text(role, size, text))
        return self._notes[-1]

    def buttons(self, *names: str, prefix: str = "") -> QHBoxLayout:
        buttons = [button(self.commands[name], "link") for name in names]
        for name, each in zip(names, buttons, strict=True):
            each.setObjectName(prefix + name)
            set_size(each, "small")
        return hbox(*buttons, None)


def first_round_needed(snapshot: Snapshot) -> str:
    if snapshot.round:
        return ""
    return stop_reason(snapshot) or tr("Press Step to run the first round.")

"""Lays out whatever blocks a page has."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QVBoxLayout, QWidget

from adaboost_gui.explain.blocks import (
    Advice,
    Block,
    Buttons,
    Chart,
    Controls,
    Formulas,
    Numbers,
    Ranking,
    Space,
    Table,
    WeightBar,
    Words,
)
from adaboost_gui.explain.pages import PAGES, content_of
from adaboost_gui.explain.pages.base import Content
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.gui.blocks.chart import ChartView
from adaboost_gui.gui.blocks.controls import CONTROLS
from adaboost_gui.gui.blocks.formulas import FormulasView
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.blocks.ranking import RankingView
from adaboost_gui.gui.blocks.table import TableView
from adaboost_gui.gui.blocks.weight_bar import WeightBarView
from adaboost_gui.gui.blocks.words import AdviceView, ButtonsView, NumbersView, WordsView
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import Actions, ignore_stray_wheel, scrolling_page
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot
from adaboost_gui.progress import Cancelled, watched

_SLICE = 0.04  # seconds
_FOR_A_CHART, _FOR_RUNS, _FOR_SPACE = 300, 200, 3  # their shares of any spare room
# Each is made from its page and its first block, and has a `display` for each later one.
_WIDGETS: dict[type, Callable[[Host, Any], Any]] = {
    Words: WordsView,
    Advice: AdviceView,
    Numbers: NumbersView,
    Formulas: FormulasView,
    Table: TableView,
    Ranking: RankingView,
    WeightBar: WeightBarView,
    Chart: ChartView,
    Buttons: ButtonsView,
    Controls: lambda host, block: CONTROLS[block.name](host),
}


class PageView(QScrollArea):
    """Only the page that is showing works, or can highlight. Its widgets are kept for reuse."""

    def __init__(self, name: str, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.setObjectName(f"{name}_page")
        self.workspace = workspace
        self.view = view
        self.commands = actions
        self._name = name
        self._column = QVBoxLayout(scrolling_page(self))
        self._column.setContentsMargins(8, 6, 8, 4)
        self._widgets: dict[object, Any] = {}
        self._laid_out: list[object] = []
        self._content = Content([])
        self._displayed: Snapshot | None = None
        self._again = QTimer(self, singleShot=True, interval=10)
        self._again.timeout.connect(self._refresh)
        for signal in (view.changed, view.look_changed):
            signal.connect(self._refresh)
        workspace.changed.connect(self._lead)
        view.follower.due.connect(self._follow)

    @property
    def is_preparing(self) -> bool:
        return self._again.isActive()

    @property
    def is_current(self) -> bool:
        return self.isVisible() and self._displayed is self.workspace.snapshot

    def preview(self, of: Callable[..., Highlight | None] | None, *where: object) -> None:
        if self.is_current and of and (highlight := of(*where)):
            self.view.point_out(highlight)

    def end_preview(self) -> None:
        if self.is_current:
            self.view.point_out(self._content.highlight)

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._give_way()

    @contained
    def hideEvent(self, event: QHideEvent) -> None:
        self.view.point_out(None)

    def _lead(self) -> None:
        """A page that says what the canvas shows cannot wait for it."""
        if self._content.highlight:
            self._refresh()

    def _follow(self) -> None:
        if self._displayed is not self.workspace.snapshot:
            self._refresh()

    def _refresh(self) -> None:
        snapshot, scene = self.workspace.snapshot, self.view.scene
        self._displayed = None
        if not self.isVisible() or scene.page != self._name:
            return
        self._content = Content([Words(tr("Replaying the rounds") + "…", "muted"), Space()])
        if self._prepare(snapshot):
            self._content = content_of(snapshot, scene)
        self._display(self._content.blocks)
        self._displayed = snapshot
        self.view.point_out(self._content.highlight)

    def _prepare(self, snapshot: Snapshot) -> bool:
        """Prepare for one slice of time. If that is not enough, come back for more."""

        def give_way(what: str, share: float) -> None:
            raise Cancelled

        self._again.stop()
        if isinstance(snapshot, TrainedSnapshot) and snapshot.round:
            try:
                with watched(give_way, _SLICE):
                    PAGES[self._name].prepare(snapshot)
            except Cancelled:
                self._again.start()
        return not self.is_preparing

    def _display(self, blocks: Sequence[Block]) -> None:
        keys = _keys_of(blocks)
        if keys != self._laid_out:
            self._lay_out(keys, blocks)
        # Under the runs that are compared there is width to spare, and little height.
        ways = QBoxLayout.Direction
        is_across = self.view.is_stacked
        self._column.setDirection(ways.LeftToRight if is_across else ways.TopToBottom)
        self._column.setSpacing(18 if is_across else 6)
        for key, block in zip(keys, blocks, strict=True):
            if isinstance(block, Chart) and not block.gives_way:  # which it may have done before
                self._widgets[key].show()
            if not isinstance(block, Space):
                self._widgets[key].display(block)
        self._give_way()

    def _give_way(self) -> None:
        """Show as many of the charts that can be left out as there is room to read."""
        blocks = zip(self._laid_out, self._content.blocks, strict=False)
        charts = [self._widgets[key] for key, b in blocks if isinstance(b, Chart) and b.gives_way]
        if not charts or self.view.is_stacked:
            return
        margins = self._column.contentsMargins()
        width = self.width() - margins.left() - margins.right()
        others = [self._widgets[key] for key in self._laid_out if key in self._widgets]
        room = self.height() - margins.top() - margins.bottom() + self._column.spacing()
        for each in [*(each for each in others if each not in charts), *charts]:
            room -= _least_height(each, width) + self._column.spacing()
            if each in charts:
                each.setVisible(room >= 0)

    def _lay_out(self, keys: list[object], blocks: Sequence[Block]) -> None:
        self._laid_out = keys
        for widget in self._widgets.values():
            self._column.removeWidget(widget)  # `takeAt` would leave it with a stale height
        while self._column.takeAt(0):  # the spaces
            pass
        for key in self._widgets.keys() - set(keys):
            self._widgets[key].hide()
        for key, block in zip(keys, blocks, strict=True):
            if isinstance(block, Space):
                self._column.addStretch(_FOR_SPACE)
                continue
            if key not in self._widgets:
                self._widgets[key] = _WIDGETS[type(block)](self, block)
                ignore_stray_wheel(self._widgets[key])
            self._column.addWidget(self._widgets[key], _stretch_of(block))
            self._widgets[key].show()


def _keys_of(blocks: Sequence[Block]) -> list[object]:
    """What tells each block from the others, and stays the same from one round to the next."""
    seen = Counter[object]()
    keys: list[object] = []
    for block in blocks:
        kind: object = type(block), getattr(block, "name", "")
        if isinstance(block, Words | Buttons):  # another look, or other commands, is another widget
            kind = block if isinstance(block, Buttons) else (block.role, block.size)
        seen[kind] += 1
        keys.append((kind, seen[kind]))
    return keys


def _least_height(widget: QWidget, width: int) -> int:
    if (layout := widget.layout()) and layout.hasHeightForWidth():
        return layout.totalMinimumHeightForWidth(width)
    least = widget.heightForWidth(width) if widget.hasHeightForWidth() else 0
    return least or widget.minimumHeight() or widget.minimumSizeHint().height()


def _stretch_of(block: Block) -> int:
    if isinstance(block, Chart) or (isinstance(block, Table) and block.look != "matrix"):
        return _FOR_A_CHART
    return _FOR_RUNS if block == Controls("runs") else 0

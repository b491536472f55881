"""Where each view goes, and how large the user has left it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from adaboost_gui.gui.canvas.legend import Legend
from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.panels.points import PointsPanel
from adaboost_gui.gui.panels.rounds import RoundsPanel
from adaboost_gui.gui.panels.settings import SettingsPanel
from adaboost_gui.gui.panels.sum_strip import SumStrip
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.translation import worded
from adaboost_gui.gui.qt.widgets import Actions, SpaceForButtons, card
from adaboost_gui.gui.shell.page_tabs import PageTabs
from adaboost_gui.gui.shell.toolbar import ToolBar
from adaboost_gui.language import Phrase

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Layout(QWidget):
    def __init__(self, canvas: Canvas, actions: Actions, bars: Sequence[QWidget]) -> None:
        """Lay the views out, with `bars` across the window under the toolbar."""
        super().__init__()
        workspace, view = canvas.workspace, canvas.view
        self._canvas, self._view = canvas, view
        self._splitters: dict[QSplitter, list[int]] = {}  # with their usual sizes
        self._at_desk: list[QByteArray] = []  # their states, while presenting

        legend = Legend(workspace, view, actions)
        canvas.captioned.connect(legend.show_caption)
        toolbar = ToolBar(workspace, view, actions)
        self._inputs = card(self._input_tabs(actions))
        rounds = card(RoundsPanel(workspace, view, actions, SumStrip(workspace, view)))
        pages = card(PageTabs(workspace, view, actions))
        self._inessential = toolbar, self._inputs
        self._rounds = rounds
        view.changed.connect(self._show_rounds)

        self._top = self._split(
            "top", _ACROSS, (self._inputs, 232, 0), (card(canvas, legend), 736, 1)
        )
        self._left = left = self._split("left", _DOWN, (self._top, 484, 5), (rounds, 124, 1))
        self._body = self._split("body", _ACROSS, (left, 976, 5), (pages, 366, 1))
        self._body.setContentsMargins(8, 8, 8, 0)
        column = vbox(on=self, margins=0, spacing=0)
        for part in (toolbar, *bars, self._body):
            column.addWidget(part, stretch=part is self._body)

        # A click on anything that takes no focus ends an entry, and lets Space step again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(canvas)
        self.installEventFilter(SpaceForButtons(self))
        view.look_changed.connect(self._make_room)
        self._make_room()
        self.reset()

    def remember_desk(self) -> None:
        self._at_desk = [splitter.saveState() for splitter in self._splitters]

    def show_essentials(self, only: bool) -> None:
        for part in self._inessential:
            part.setVisible(not only)
        self._show_rounds()
        if only:
            self._body.setSizes([6400, 3600])
        else:
            for splitter, state in zip(self._splitters, self._at_desk, strict=True):
                splitter.restoreState(state)
        self._canvas.setFocus()

    def type_points(self) -> None:
        self._tabs.setCurrentWidget(self._points)
        self._points.table.start_typing()

    def edit_settings(self) -> None:
        self._tabs.setCurrentWidget(self._settings)
        self._settings.start_typing()

    def restore(self, preferences: Preferences) -> None:
        for splitter in self._splitters:
            splitter.restoreState(preferences.state(splitter.objectName()))

    def remember(self, preferences: Preferences) -> None:
        for splitter in self._splitters:
            preferences.keep(splitter.objectName(), splitter.saveState())

    def _show_rounds(self) -> None:
        """Show or hide the strip. While presenting it may hold the sum, but never the table."""
        presenting = self._view.presenting
        is_wanted = not presenting or self._view.strip == "sum"
        if presenting and is_wanted:
            self._left.setSizes([7200, 2800])
        self._rounds.setVisible(is_wanted)

    def reset(self) -> None:
        for splitter, sizes in self._splitters.items():
            splitter.setSizes(sizes)

    def _make_room(self) -> None:
        self._inputs.setMinimumWidth(round(230 * self._view.zoom))

    def _input_tabs(self, actions: Actions) -> QTabWidget:
        canvas, tabs = self._canvas, QTabWidget()
        self._settings = settings = SettingsPanel(canvas.workspace, actions["snap"])
        self._tabs, self._points = tabs, PointsPanel(canvas.workspace, canvas.view)
        for page, name in ((settings, Phrase("Settings")), (self._points, Phrase("Points"))):
            worded(tabs, partial(tabs.setTabText, tabs.addTab(page, "")), name)
        settings.done.connect(canvas.setFocus)
        tabs.setObjectName("inputs")
        tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tabs.currentChanged.connect(lambda: canvas.setFocus())
        tabs.currentChanged.connect(self._widen_for_points)
        return tabs

    def _widen_for_points(self, tab: int) -> None:
        """Widen the panel, so that two coordinates fit beside the class and the weight."""
        (inputs, rest), wanted = self._top.sizes(), round(300 * self._view.zoom)
        if tab == 1 and inputs < wanted and not self._canvas.axes.is_number_line:
            self._top.setSizes([wanted, inputs + rest - wanted])

    def _split(
        self, name: str, orientation: Qt.Orientation, *parts: tuple[QWidget, int, int]
    ) -> QSplitter:
        """Make a splitter of widgets, each with its size at 1366×768 and its share of more room."""
        splitter = QSplitter(orientation, handleWidth=8)
        splitter.setObjectName(f"{name}_splitter")
        for index, (widget, _, stretch) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(index, stretch)
        self._splitters[splitter] = [size for _, size, _ in parts]
        return splitter

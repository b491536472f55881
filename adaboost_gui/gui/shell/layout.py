"""Where each view goes, and how large the user has left it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from adaboost_gui.gui.canvas.row import CanvasRow
from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.panels.start import Welcome
from adaboost_gui.gui.panels.strip import Strip
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.widgets import Actions, SpaceForButtons, card
from adaboost_gui.gui.shell.falling import FallingTerm
from adaboost_gui.gui.shell.hover import GlossaryTips
from adaboost_gui.gui.shell.page_tabs import PageTabs
from adaboost_gui.gui.shell.toolbar import ToolBar
from adaboost_gui.gui.shell.transport import Transport

_STRIP, _PAGES = 124, 340  # their usual height and width
_LEAST_CANVAS, _LEAST_COMPARISON = 270, 220  # heights
_CHART_WHEN_COMPARING, _CHART_IN_A_LESSON = 0.41, 0.33  # of the height
_PAGES_ON_STAGE, _STRIP_ON_STAGE = 0.36, 0.27  # shares of the screen


class Layout(QWidget):
    def __init__(self, canvas: Canvas, actions: Actions, bars: Sequence[QWidget]) -> None:
        """Lay the views out, with `bars` across the window under the toolbar."""
        super().__init__()
        workspace = canvas.workspace
        view = canvas.view
        self._canvas = canvas
        self._workspace = workspace
        self._view = view
        self._strip_height = _STRIP
        self._pages_width = _PAGES
        self._wanted = 0
        self._shown: object = None
        self.canvases = CanvasRow(canvas, actions)
        self._toolbar = ToolBar(workspace, view, actions)
        self._transport = Transport(workspace, view, actions, canvas.projector)
        self._toolbar.settings.done.connect(canvas.setFocus)
        self._strip = Strip(workspace, view, actions)
        self._strip.height_wanted.connect(self._make_room)
        self._welcome = Welcome(actions)
        self._pages = PageTabs(workspace, view, actions)
        self._below = card(self._strip)
        self._beside = card(self._pages, self._welcome)
        self._left = _splitter(Qt.Orientation.Vertical, card(self.canvases), self._below)
        self._body = _splitter(Qt.Orientation.Horizontal, self._left, self._beside)
        self._body.setObjectName("body_splitter")
        self._body.setContentsMargins(6, 6, 6, 6)
        self._left.splitterMoved.connect(self._note_sizes)
        self._body.splitterMoved.connect(self._note_sizes)
        vbox(self._toolbar, *bars, (self._body, 1), self._transport, on=self, margins=0, spacing=0)
        GlossaryTips(self, workspace)
        FallingTerm(self, canvas, self._strip.sum)

        # A click on anything that takes no focus ends an entry, and lets Space step again.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(canvas)
        self.installEventFilter(SpaceForButtons(self))
        for signal in (workspace.changed, view.changed, view.look_changed):
            signal.connect(self._refresh)
        self._refresh()

    def type_points(self) -> None:
        self._view.change(strip="points")
        self._strip.points.table.start_typing()

    def edit_settings(self) -> None:
        """Go to the settings. While presenting, they come into sight, or go again."""
        view = self._view
        view.change(shows_settings=view.scene.presenting and not view.scene.shows_settings)
        if view.scene.presenting and not view.scene.shows_settings:
            self._canvas.setFocus()
        else:
            self._toolbar.settings.start_typing()

    def reset(self) -> None:
        self._strip_height, self._pages_width = _STRIP, _PAGES
        self._share_out()

    def restore(self, preferences: Preferences) -> None:
        sizes = preferences.text("panel_sizes").split()
        if len(sizes) == 2 and all(map(str.isdecimal, sizes)):
            self._strip_height, self._pages_width = (min(int(size), 9999) for size in sizes)

    def remember(self, preferences: Preferences) -> None:
        preferences.keep("panel_sizes", f"{self._strip_height} {self._pages_width}")

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()

    def _refresh(self) -> None:
        """Show the parts that have something to act on. The first click moves none of them."""
        view = self._view
        parts = view.parts
        outline = parts._replace(panes=(), strip=parts.strip and "any")
        shown = outline, view.zoom, view.is_stacked, view.scene.shows_settings
        if shown == self._shown:
            return
        self._shown = shown
        self._body.setOrientation(
            Qt.Orientation.Vertical if view.is_stacked else Qt.Orientation.Horizontal
        )
        self._toolbar.setVisible(parts.controls or view.scene.shows_settings)
        policy = self._transport.sizePolicy()
        policy.setRetainSizeWhenHidden(parts.controls)
        self._transport.setSizePolicy(policy)
        self._transport.setVisible(parts.controls and not parts.welcome)
        self._pages.setVisible(parts.page)
        self._welcome.setVisible(parts.welcome)
        self._below.setVisible(bool(parts.strip))
        self._beside.setVisible(parts.page or parts.welcome)
        self._share_out()

    def _make_room(self, height: int) -> None:
        self._wanted = height
        self._share_out()

    def _share_out(self) -> None:
        if layout := self.layout():
            layout.activate()
        zoom = self._view.zoom
        width = self._body.width() - 18
        height = self._body.height() - 18
        below = max(self._strip_height, self._wanted) * zoom * max(1, height / 620)
        beside = self._pages_width * max(zoom, width / 1500)
        if self._view.scene.presenting:
            below = max(_STRIP_ON_STAGE * height, self._wanted * zoom)
            beside = _PAGES_ON_STAGE * width
        below = min(below, height / 2, max(height - _LEAST_CANVAS, self._strip_height * zoom))
        if self._view.is_stacked:
            share = _CHART_IN_A_LESSON if self._view.scene.in_lesson else _CHART_WHEN_COMPARING
            width = height
            beside = max(share * height, min(_LEAST_COMPARISON, height / 2))
        self._body.setSizes([round(width - beside), round(beside)])
        self._left.setSizes([round(height - below), round(below)])

    def _note_sizes(self) -> None:
        """Keep the sizes that the user has dragged to, as they would be on a small screen."""
        zoom = self._view.zoom
        width = self._body.width() - 18
        height = self._body.height() - 18
        if self._view.scene.presenting or self._view.is_stacked:
            return
        self._pages_width = round(self._body.sizes()[1] / max(zoom, width / 1500))
        if not self._wanted and self._below.isVisible():
            self._strip_height = round(self._left.sizes()[1] / zoom / max(1, height / 620))


def _splitter(orientation: Qt.Orientation, main: QWidget, side: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=6)
    splitter.addWidget(main)
    splitter.addWidget(side)
    splitter.setStretchFactor(0, 1)
    splitter.setCollapsible(0, False)
    return splitter

"""Where each view goes, and how large the user has left it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from adaboost_gui.gui.actions import Actions
from adaboost_gui.gui.canvas.legend import Legend
from adaboost_gui.gui.canvas.strip import SumStrip
from adaboost_gui.gui.canvas.view import Canvas
from adaboost_gui.gui.filing.preferences import Preferences
from adaboost_gui.gui.pages.book import Book
from adaboost_gui.gui.panels.points import PointsPanel
from adaboost_gui.gui.panels.rounds import RoundsPanel
from adaboost_gui.gui.panels.settings import SettingsPanel
from adaboost_gui.gui.widgets import card

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Layout:
    def __init__(self, canvas: Canvas, actions: Actions) -> None:
        workspace, options = canvas.workspace, canvas.options
        self._splitters: dict[QSplitter, list[int]] = {}  # with their usual sizes
        settings = SettingsPanel(workspace, actions["snap"])
        settings.done.connect(canvas.setFocus)
        inputs = QTabWidget()
        inputs.setObjectName("inputs")
        inputs.addTab(settings, "Settings")
        inputs.addTab(PointsPanel(workspace, options), "Points")
        inputs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inputs.currentChanged.connect(lambda: canvas.setFocus())

        legend = Legend(workspace, options, actions)
        canvas.captioned.connect(legend.show_caption)
        rounds = card(RoundsPanel(workspace, options, actions, SumStrip(workspace, options)))
        pages = card(Book(workspace, options, actions))
        top = self._split("top", _ACROSS, (card(inputs), 232, 0), (card(canvas, legend), 736, 1))
        left = self._split("left", _DOWN, (top, 484, 5), (rounds, 124, 1))
        self.body = self._split("body", _ACROSS, (left, 976, 5), (pages, 366, 1))
        self.body.setContentsMargins(8, 8, 8, 0)
        self.reset()

    def reset(self) -> None:
        for splitter, sizes in self._splitters.items():
            splitter.setSizes(sizes)

    def restore(self, preferences: Preferences) -> None:
        for splitter in self._splitters:
            splitter.restoreState(preferences.state(splitter.objectName()))

    def remember(self, preferences: Preferences) -> None:
        for splitter in self._splitters:
            preferences.keep(splitter.objectName(), splitter.saveState())

    def _split(
        self, name: str, orientation: Qt.Orientation, *parts: tuple[QWidget, int, int]
    ) -> QSplitter:
        """Each part is a widget, its size on a 1366×768 screen, and its share of any more room."""
        splitter = QSplitter(orientation, handleWidth=8)
        splitter.setObjectName(f"{name}_splitter")
        for index, (widget, _, stretch) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(index, stretch)
        self._splitters[splitter] = [size for _, size, _ in parts]
        return splitter

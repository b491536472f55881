"""The main window only lays the views out and connects them."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QLineEdit,
    QMainWindow,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.gui.actions import build_menus, paint_icons
from adaboost_gui.gui.canvas.legend import Legend
from adaboost_gui.gui.canvas.strip import SumStrip
from adaboost_gui.gui.canvas.view import Canvas
from adaboost_gui.gui.dialogs import show_guide
from adaboost_gui.gui.documents import DocumentCommands
from adaboost_gui.gui.editing import EditCommands
from adaboost_gui.gui.experiments import ExperimentCommands
from adaboost_gui.gui.menus import CLASS_NUMBERS
from adaboost_gui.gui.options import Layer, Options, Tool
from adaboost_gui.gui.pages.book import Book
from adaboost_gui.gui.panels.points import PointsPanel
from adaboost_gui.gui.panels.rounds import RoundsPanel
from adaboost_gui.gui.panels.settings import SettingsPanel
from adaboost_gui.gui.player import Player
from adaboost_gui.gui.running import RunCommands
from adaboost_gui.gui.status import StatusBar
from adaboost_gui.gui.theme import DARK, LIGHT, RESOURCES, apply_theme
from adaboost_gui.gui.toolbar import ToolBar
from adaboost_gui.gui.widgets import card
from adaboost_gui.gui.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("AdaBoost GUI")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
        self.workspace = workspace = Workspace(self)
        self.options = options = Options(self)
        self.player = Player(workspace)
        self.commands = actions = build_menus(self)
        for action in actions.values():
            action.triggered.connect(self._finish_typing)  # connected first, so it runs first
        self._apply_theme()
        options.theme_changed.connect(self._apply_theme)

        RunCommands(workspace, self.player, actions)
        EditCommands(self, workspace, options, actions)
        ExperimentCommands(workspace, actions)
        self.documents = DocumentCommands(self, workspace, actions)

        self.canvas = Canvas(workspace, options)
        self._connect_options()
        self._lay_out()
        self.setStatusBar(StatusBar(workspace, options, actions))

        self.setMinimumSize(960, 560)
        room = self.screen().availableSize() - QSize(0, 32)  # less a title bar
        self.resize(QSize(1600, 940).boundedTo(room))
        self.canvas.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.player.set_playing(False)
        self.workspace.shut_down()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        workspace, options, actions = self.workspace, self.options, self.commands
        settings = SettingsPanel(workspace, actions["snap"])
        settings.done.connect(self.canvas.setFocus)
        inputs = QTabWidget()
        inputs.setObjectName("inputs")
        inputs.addTab(settings, "Settings")
        inputs.addTab(PointsPanel(workspace, options), "Points")
        inputs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        inputs.currentChanged.connect(lambda: self.canvas.setFocus())

        legend = Legend(workspace, options, actions)
        self.canvas.captioned.connect(legend.show_caption)
        stage = card(self.canvas, legend)
        top = _split(Qt.Orientation.Horizontal, (card(inputs), 232, 0), (stage, 736, 1))
        rounds = card(RoundsPanel(workspace, options, actions, SumStrip(workspace, options)))
        left = _split(Qt.Orientation.Vertical, (top, 484, 5), (rounds, 124, 1))
        pages = card(Book(workspace, options, actions))
        body = _split(Qt.Orientation.Horizontal, (left, 976, 5), (pages, 366, 1))
        body.setContentsMargins(8, 8, 8, 0)

        centre = QWidget()
        # A click on anything that takes no focus ends an entry, and lets Space step again.
        centre.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        centre.setFocusProxy(self.canvas)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(ToolBar(workspace, self.player, actions))
        column.addWidget(body, stretch=1)
        self.setCentralWidget(centre)

    def _connect_options(self) -> None:
        options, actions = self.options, self.commands
        for tool in Tool:
            actions[f"tool_{tool}"].triggered.connect(partial(options.choose_tool, tool))
        for layer in Layer:
            actions[f"show_{layer}"].toggled.connect(partial(options.show_layer, layer))
        for name, theme in (("system", None), ("light", LIGHT), ("dark", DARK)):
            actions[f"theme_{name}"].triggered.connect(partial(options.choose_theme, theme))
        for name, notation in NOTATIONS.items():
            actions[f"notation_{name}"].triggered.connect(
                partial(options.choose_notation, notation)
            )
        actions["fractions"].toggled.connect(options.use_fractions)
        actions["fractions"].toggled.connect(actions["show_weights"].setChecked)
        self.workspace.replaced.connect(options.pointer.forget)
        actions["snap"].toggled.connect(options.set_snap)
        actions["fit_view"].triggered.connect(self.canvas.fit_view)
        actions["guide"].triggered.connect(partial(show_guide, self))
        actions["quit"].triggered.connect(self.close)
        self.canvas.selection_menu.addActions([actions[f"relabel_{n}"] for n in CLASS_NUMBERS])
        self.canvas.selection_menu.addSeparator()
        self.canvas.selection_menu.addActions([actions["mark_test"], actions["delete"]])

    def _finish_typing(self) -> None:
        """A command acts on what the user has typed, whether or not they pressed Enter."""
        if isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox):
            self.canvas.setFocus()

    def _apply_theme(self) -> None:
        apply_theme(self, self.options.theme)
        paint_icons(self.commands, self.options.theme)


def _split(orientation: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
    """Each part is a widget, its size on a 1366×768 screen, and its share of any more room."""
    splitter = QSplitter(orientation, handleWidth=8)
    for index, (widget, _, stretch) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, stretch)
    splitter.setSizes([size for _, size, _ in parts])
    return splitter

"""How the user is working: choices that are no part of the document and are not undone."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from adaboost_gui.explain.style import Notation, Style
from adaboost_gui.explain.views.canvas.picture import Layer
from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.gui.qt.theme import DARK, HIGH_CONTRAST, LIGHT, Theme
from adaboost_gui.gui.state.highlights import Highlights
from adaboost_gui.gui.state.viewpoint import Viewpoint
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset


class Tool(StrEnum):
    ADD = "add"
    BRUSH = "brush"
    SELECT = "select"
    ERASE = "erase"
    PAN = "pan"
    STUMP = "stump"
    PROBE = "probe"


EDITING_TOOLS = (Tool.ADD, Tool.BRUSH, Tool.SELECT, Tool.ERASE)


class ViewState(QObject):
    changed = Signal()
    look_changed = Signal()  # the theme, the size of text, or presenting
    style_changed = Signal()
    language_changed = Signal()
    page_opened = Signal()
    news = Signal(str)  # for the user, such as that a file was saved

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.page = "round"
        self.strip = "sum"  # what is under the canvas: sum, tree, table, points, or nothing
        self.is_split = False
        self.charts = frozenset({"votes"})  # those of the first page that a slide shows
        self.tool = Tool.ADD
        self.own_tool = Tool.ADD  # the user's, to go back to when a page's tool is done with
        self.label = 0  # the class that a left click adds
        self.target = 1.0  # that it gives, in regression on two features
        self.snap = False
        self.viewpoint = Viewpoint(workspace, lambda: self.is_comparing)
        self.in_lesson = False
        self.locked = False  # while presenting, until editing is switched on
        self.layers = frozenset(Layer) - {Layer.WEIGHTS, Layer.CHANGES}
        self.style = Style()
        self.highlights = Highlights(self)
        self.text_size = 1.0
        self._text_size_at_desk = 1.0
        self._strip_at_desk = self.strip
        self._stage_zoom: float | None = None  # while presenting
        self._chosen_theme: Theme | None = None
        self._hints = QGuiApplication.styleHints()
        self._system_scheme = self._hints.colorScheme()
        self._hints.colorSchemeChanged.connect(self._follow_system)
        self.language_changed.connect(workspace.announce)
        workspace.replaced.connect(self._start_afresh)
        workspace.edited.connect(self._keep_label)
        self._levels = workspace.dataset.levels
        workspace.changed.connect(self._forget_places)
        workspace.changed.connect(self._offer_tree)
        self._had_trees = False

    @property
    def theme(self) -> Theme:
        theme = self._chosen_theme or (
            DARK if self._system_scheme == Qt.ColorScheme.Dark else LIGHT
        )
        return HIGH_CONTRAST[theme] if self.presenting else theme

    @property
    def presenting(self) -> bool:
        return self._stage_zoom is not None

    @property
    def is_comparing(self) -> bool:
        """Whether several runs stand side by side."""
        return self.page == "compare" and len(self._workspace.document.pinned) > 0

    @property
    def zoom(self) -> float:
        """How many times their usual size the text, the lines and the markers are."""
        return self.text_size * (self._stage_zoom or 1.0)

    @property
    def inspected_point(self) -> Floats | None:
        """Where the one selected point is, or else the probe, if there is either."""
        row = self.viewpoint.inspected
        return self.highlights.probe if row is None else self._workspace.dataset.x[row]

    def axes(self, dataset: Dataset) -> Axes:
        return self.viewpoint.axes(dataset)

    def set_text_size(self, size: float) -> None:
        if size != self.text_size:
            self.text_size = size
            self.look_changed.emit()

    def present(self, zoom: float | None) -> None:
        """Present at that zoom, with a size of text of its own, or with None stop."""
        if zoom is not None:
            self._text_size_at_desk = self.text_size
            self._strip_at_desk = self.strip
        if not self.in_lesson:  # a slide has one figure
            self.strip = "" if zoom else self._strip_at_desk
        self._stage_zoom = zoom
        self.text_size = 1.0 if zoom else self._text_size_at_desk
        # A click that points, or a clicker's B, must not change what the words are about.
        self.locked = self.presenting
        self.look_changed.emit()  # first, so that no view is laid out with the old size of text
        self.changed.emit()

    def choose_theme(self, theme: Theme | None) -> None:
        """Use that theme, or with None follow the system."""
        self._chosen_theme = theme
        self.look_changed.emit()

    def choose_notation(self, notation: Notation) -> None:
        self.style = replace(self.style, notation=notation)
        self.style_changed.emit()

    def use_fractions(self, fractions: bool) -> None:
        self.style = replace(self.style, fractions=fractions)
        self.style_changed.emit()

    def choose_tool(self, tool: Tool) -> None:
        if tool not in (Tool.STUMP, Tool.PROBE):
            self.own_tool = tool
        # Every turn of a page comes here, and need not repaint the canvas.
        if tool is not self.tool:
            self.tool = tool
            self.changed.emit()

    def choose_label(self, label: int) -> None:
        self.label = label
        self.changed.emit()

    def open_page(self, name: str) -> None:
        was_comparing = self.is_comparing
        self.page = name
        self.page_opened.emit()
        if self.is_comparing != was_comparing:
            self.viewpoint.changed.emit()

    def split(self, is_split: bool) -> None:
        self.is_split = is_split
        self.changed.emit()

    def show_strip(self, name: str) -> None:
        self.strip = name
        self.changed.emit()

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self.changed.emit()

    def show_layers(self, layers: Iterable[Layer]) -> None:
        self.layers = frozenset(layers)
        self.changed.emit()

    def _start_afresh(self) -> None:
        self.highlights.forget()
        self.choose_label(0)

    def _forget_places(self) -> None:
        """A probe or a stump means nothing on other features. No view may see it there."""
        if (levels := self._workspace.dataset.levels) != self._levels:
            self._levels = levels
            self.highlights.forget()

    def _offer_tree(self) -> None:
        """Swap the sum for the diagram when the trees become deep, and back when they do not."""
        snapshot = self._workspace.snapshot
        has_trees = has_deep_trees(snapshot)
        is_wanted = has_trees and not snapshot.kind.averages  # in bagging, no one tree matters
        if is_wanted and not self._had_trees and self.strip == "sum" and not self.in_lesson:
            self.show_strip("tree")
        elif not has_trees and self.strip == "tree":
            self.show_strip("sum")
        self._had_trees = is_wanted

    def _keep_label(self) -> None:
        """Choose another class if the chosen one has gone."""
        if self.label >= (classes := len(self._workspace.dataset.classes)) > 0:
            self.choose_label(classes - 1)

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self.look_changed.emit()

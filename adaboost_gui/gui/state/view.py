"""How the user is working: choices that are no part of the document and are not undone."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.pages import PAGES, page_for
from adaboost_gui.explain.scene import Bookmark, Parts, Scene, visible_parts
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.gui.qt.theme import DARK, HIGH_CONTRAST, LIGHT, Theme
from adaboost_gui.gui.state.follower import Follower
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.run.snapshot import Snapshot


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
    """Holds the scene. It hears of each snapshot before any view does, so they all agree."""

    changed = Signal()  # the scene, or the tool
    look_changed = Signal()  # the theme or the size of text
    highlight_changed = Signal()
    language_changed = Signal()
    news = Signal(str)  # for the user, such as that a file was saved

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.scene = Scene().opened_on(workspace.dataset)
        self.highlight: Highlight | None = None  # what the mouse or the open page points out
        self.tool = Tool.ADD
        self.own_tool = Tool.ADD  # the user's, to go back to when a page's tool is done with
        self.target = 1.0  # that a click gives, in regression on two features
        self.snap = False
        self.has_films = True
        self.seconds_a_step = math.inf  # that Play leaves for each film
        self.locked = False  # while presenting, until editing is switched on
        self.text_size = 1.0
        self._at_desk = self.scene, self.text_size  # to go back to after presenting
        self._stage_zoom = 1.0
        self._chosen_theme: Theme | None = None
        self._hints = QGuiApplication.styleHints()
        self._system_scheme = self._hints.colorScheme()
        self._hints.colorSchemeChanged.connect(self._follow_system)
        self._snapshot, self._origin = workspace.snapshot, workspace.origin  # as last seen
        self.is_editing = False  # the axes must keep still under the mouse
        self.follower = Follower(workspace)
        self.language_changed.connect(workspace.announce)
        workspace.changed.connect(self._follow_snapshot)
        workspace.navigated.connect(lambda: setattr(self, "is_editing", False))
        workspace.selection_changed.connect(self._follow_selection)

    @property
    def parts(self) -> Parts:
        return visible_parts(self._workspace.snapshot, self.scene)

    @property
    def bookmark(self) -> Bookmark:
        snapshot = self._workspace.snapshot
        return Bookmark(snapshot.document, snapshot.position, snapshot.phase, self.scene)

    @property
    def style(self) -> Style:
        return self.scene.style

    @property
    def is_comparing(self) -> bool:
        return self.scene.is_comparing(self._workspace.document)

    @property
    def is_stacked(self) -> bool:
        return self.scene.is_stacked(self._workspace.document)

    @property
    def is_table(self) -> bool:
        return self.scene.is_table(self._workspace.document)

    @property
    def theme(self) -> Theme:
        theme = self._chosen_theme or (
            DARK if self._system_scheme == Qt.ColorScheme.Dark else LIGHT
        )
        return HIGH_CONTRAST[theme] if self.scene.presenting else theme

    @property
    def zoom(self) -> float:
        """How many times their usual size the text, the lines and the markers are."""
        return self.text_size * self._stage_zoom

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            self.scene = scene
            self.changed.emit()

    def change(self, **fields: Any) -> None:
        self.show(replace(self.scene, **fields))

    def keep_ranges(self, ranges: Sequence[Range]) -> None:
        """Note what the canvas has in view. No other view depends on it, so none is told."""
        self.scene = replace(self.scene, ranges=tuple(ranges))

    def open_page(self, name: str, topic: str = "") -> None:
        snapshot = self._workspace.snapshot
        self.scene = replace(self._turned_to_page(name), topic=topic)
        self.changed.emit()
        if snapshot.phase and not PAGES[self.scene.page].in_slow_motion:
            self._workspace.go_to(snapshot.number)

    def choose_axes(self, features: tuple[int, ...]) -> None:
        """Show that pair, and stay on it."""
        self.show(replace(self.scene.turned_to(features), axes=features, follows_split=False))

    def choose_picture(self, name: str) -> None:
        self.scene = self.scene.showing(name).following(self._workspace.snapshot)
        self.changed.emit()

    def follow_split(self, follows: bool) -> None:
        self.is_editing = False
        if follows:
            self.show(replace(self.scene, follows_split=True).following(self._workspace.snapshot))
        else:
            self.choose_axes(self.scene.features)

    def point_out(self, highlight: Highlight | None) -> None:
        if highlight is not self.highlight:
            self.highlight = highlight
            self.highlight_changed.emit()

    def present(self, zoom: float | None) -> None:
        """Present at that zoom, with a size of text of its own, or with None stop."""
        scene = self.scene
        if zoom is not None:
            self._at_desk = scene, self.text_size
            strip, self.text_size = "", 1.0  # a hall sees one thing beside the canvas
            page = scene.page if self.is_comparing else "maths"
        else:
            desk, self.text_size = self._at_desk
            is_untouched = scene.page == "maths" and self._workspace.snapshot.phase is None
            strip, page = desk.strip, desk.page if is_untouched else scene.page
        if scene.in_lesson:
            strip, page = scene.strip, scene.page
        self._stage_zoom = zoom or 1.0
        # A click that points, or a clicker's B, must not change what the words are about.
        self.locked = zoom is not None
        self.scene = replace(scene, strip=strip, presenting=zoom is not None, shows_settings=False)
        self.look_changed.emit()  # first, so that no view is laid out with the old size of text
        self.open_page(page, scene.topic if scene.in_lesson else "")

    def set_text_size(self, size: float) -> None:
        if size != self.text_size:
            self.text_size = size
            self.look_changed.emit()

    def choose_theme(self, theme: Theme | None) -> None:
        """Use that theme, or with None follow the system."""
        self._chosen_theme = theme
        self.look_changed.emit()

    def choose_tool(self, tool: Tool) -> None:
        if tool not in (Tool.STUMP, Tool.PROBE):
            self.own_tool = tool
        self.tool = tool
        self.changed.emit()

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self.changed.emit()

    def _turned_to_page(self, name: str) -> Scene:
        """Take up the page's tool. One with nothing to say here gives way to the first."""
        name = name if page_for(name, self._workspace.snapshot) else "round"
        self.tool = Tool(PAGES[name].tool or self.own_tool)
        return replace(self.scene, page=name, topic="", tried_vote=None)

    def _follow_snapshot(self) -> None:
        """Fit the scene to the new snapshot. The views are about to redraw, so none is told."""
        before, snapshot = self._snapshot, self._workspace.snapshot
        is_new = self._workspace.origin is not self._origin
        self._snapshot, self._origin = snapshot, self._workspace.origin
        dataset = snapshot.dataset
        if not page_for(self.scene.page, snapshot):
            self.scene = self._turned_to_page("round")
        scene = replace(self.scene, strip=_strip_for(self.scene, before, snapshot))
        if snapshot is not before:
            scene = replace(scene, opened_split=None, tried_vote=None, shows_best=False)
        if is_new or dataset.levels != before.dataset.levels:  # they mean nothing on other features
            scene = replace(scene, stump=None, probe=None)
        if scene.label >= len(dataset.classes) > 0:
            scene = replace(scene, label=len(dataset.classes) - 1)
        if is_new:
            scene = replace(
                scene, axes=(), follows_split=True, as_table=None, as_slice=False, label=0
            )
            scene = scene.opened_on(dataset)
            self.is_editing = False
        elif (
            dataset is not before.dataset or snapshot.document.settings != before.document.settings
        ):
            self.is_editing = dataset is not before.dataset
        self.scene = scene if self.is_editing else scene.following(snapshot)

    def _follow_selection(self) -> None:
        selection = self._workspace.selection
        self.change(inspected=int(selection[0]) if len(selection) == 1 else None)

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self.look_changed.emit()


def _strip_for(scene: Scene, before: Snapshot, snapshot: Snapshot) -> str:
    """Swap the sum for the diagram when the trees become deep, and back when they do not."""

    def wants_tree(run: Snapshot) -> bool:
        return has_deep_trees(run) and family_of(run).boosts  # in bagging, no one tree matters

    if (
        scene.strip == "sum"
        and wants_tree(snapshot)
        and not (wants_tree(before) or scene.in_lesson)
    ):
        return "tree"
    return "sum" if scene.strip == "tree" and not has_deep_trees(snapshot) else scene.strip

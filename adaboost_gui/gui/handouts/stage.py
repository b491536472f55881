"""Steps a window that nobody sees through a run or a lesson, and takes a frame of each view."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QCoreApplication, QEventLoop, QObject
from PySide6.QtGui import QAction

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.summary import describe_dataset, summarise
from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.files.lessons.lesson import Lesson, Scene, Slide
from adaboost_gui.gui.canvas.panes import panes_for
from adaboost_gui.gui.charts.curves import ErrorChart, VoteChart
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.projection import Range
from adaboost_gui.gui.handouts.parts import (
    Cells,
    Part,
    Words,
    backstage,
    held,
    parts_of,
    rounds_table,
    sum_figure,
    tree_figure,
)
from adaboost_gui.gui.pages import PAGES, page_for
from adaboost_gui.gui.pages.base import Page
from adaboost_gui.gui.pages.this_round.maths import MathsPage
from adaboost_gui.gui.painting.context import MOST_UNCROWDED
from adaboost_gui.gui.painting.markers import MarkerPainter
from adaboost_gui.gui.painting.painter import PicturePainter, ranges_to_fit
from adaboost_gui.gui.painting.table import TableFigure
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.scenes import set_scene
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import breathe, tracked, unwatched

MOST_ROUNDS = 31  # that have a frame
_DEEPEST_DRAWN = 3
_STRIPS = {"sum": sum_figure, "tree": tree_figure}
_IN_SLOW_MOTION = 5  # of those; and one only, if the points are a crowd


@dataclass(frozen=True)
class Run:
    """Some rounds of a run, and how to show them."""

    title: str
    scene: Scene
    first: int
    last: int

    @classmethod
    def of(cls, scene: Scene, first: int, last: int) -> "Run":
        """Show the working beside the scene's canvas, or if it compares runs, their chart."""
        snapshot = Snapshot(scene.document)
        is_comparing = scene.panel == "compare" and bool(scene.document.pinned)
        shown = scene.shown - {"sum", "tree", "table"}
        if has_deep_trees(snapshot) and snapshot.document.settings.depth <= _DEEPEST_DRAWN:
            shown |= {"tree"}
        scene = replace(scene, panel="compare" if is_comparing else "maths", shown=shown)
        name = tr("A comparison") if is_comparing else tr(wording_of(snapshot).title)
        return cls(tr("{} on {}", name, describe_dataset(snapshot.dataset)), scene, first, last)


@dataclass(frozen=True)
class Frame:
    """One view. Its figures can be drawn only until the next frame is asked for."""

    snapshot: Snapshot
    slide: Slide | None  # of a lesson
    pictures: list[Figure]  # the canvases, from the left
    strip: FixedFigure | None  # the sum or the tree
    page: list[Part]
    table: Cells | None


def title_of(source: Run | Lesson) -> str:
    return source.worded(source.title) if isinstance(source, Lesson) else source.title


def spaced_rounds(first: int, last: int, most: int) -> list[int]:
    """Every round, or in a long run mostly early ones, where the picture changes most."""
    if last - first < most:
        return list(range(first, last + 1))
    steps = np.arange(most)
    spare = (last - first - steps[-1]) * (steps / steps[-1]) ** 3
    return [first + int(number) for number in steps + np.rint(spare)]


def frames_of(
    source: Run | Lesson, style: Style, theme: Theme, for_a_hall: bool
) -> Iterator[Frame]:
    """Each frame in turn. Those `for_a_hall` are as the window is while it presents."""
    with staged(style, theme, for_a_hall) as stage:
        if isinstance(source, Lesson):
            stage.lessons.begin(source)
            for place, slide in enumerate(tracked(source.slides, Phrase("Drawing the pages"))):
                stage.lessons.turn(place - stage.lessons.place)
                yield stage.frame(
                    slide, range(max(slide.scene.number - 11, 1), slide.scene.number + 1)
                )
            return
        numbers = stage.begin(source, MOST_ROUNDS)
        document = stage.workspace.document
        slow = 1 if len(document.dataset) > MOST_UNCROWDED else _IN_SLOW_MOTION
        slow_rounds = [] if stage.view.is_comparing else [each for each in numbers if each][:slow]
        for number in tracked(numbers, Phrase("Drawing the rounds")):
            early_phases = document.phases[:-1] if number in slow_rounds else ()
            for phase in (*early_phases, None):
                stage.workspace.go_to(number, phase)
                yield stage.frame(None, numbers)


@contextmanager
def staged(style: Style, theme: Theme, for_a_hall: bool = False) -> Iterator["Stage"]:
    stage = Stage(style, theme, for_a_hall)
    try:
        yield stage
    finally:
        stage.close()


class Stage(QObject):
    """A workspace and its pages, apart from the user's own."""

    def __init__(self, style: Style, theme: Theme, for_a_hall: bool) -> None:
        super().__init__()
        self.workspace = Workspace(self)
        self.view = view = ViewState(self.workspace)
        view.style = style
        view.choose_theme(theme)
        if for_a_hall:
            view.present(1.0)
        self.lessons = LessonPlayer(self.workspace, view, lambda proceed: proceed())
        self._pages: dict[type[Page], Page] = {}
        self._holder = backstage()
        self._for_one_frame = backstage()

    def begin(self, run: Run, most: int) -> list[int]:
        """Set the run up before its first round, and return the rounds to show."""
        self.workspace.start_over("", run.scene.document, number=run.last)
        self._settle()  # to learn whether it stops sooner
        last = self.workspace.position
        set_scene(self.view, run.scene)
        self.workspace.rewind(0)
        return spaced_rounds(min(run.first, last), last, most)

    def pictures(self, zoomed: Mapping[tuple[int, ...], list[Range]] = {}) -> list[Figure]:
        """The canvases, with all the points in view unless their features are `zoomed`."""
        self._settle()
        snapshot = self.workspace.snapshot
        view = self.view
        pictures = [pane.picture(snapshot, view) for pane in panes_for(snapshot, view)]
        if view.viewpoint.is_table:
            return [TableFigure.of(pictures[0], view.style, view.theme)]
        ranges = ranges_to_fit(snapshot.dataset, view.axes(snapshot.dataset), pictures[0].combiner)
        if len(snapshot.dataset) <= MOST_POINTS and len(ranges) > 1:  # their markers are large
            low, high = ranges[1]
            ranges[1] = low - (high - low) / 10, high + (high - low) / 10
        ranges = zoomed.get(view.viewpoint.features, ranges)
        return [PicturePainter(each, view, MarkerPainter()).figure(ranges) for each in pictures]

    def frame(self, slide: Slide | None, numbers: Sequence[int]) -> Frame:
        self._settle()
        workspace = self.workspace
        view = self.view
        snapshot = workspace.snapshot
        self._for_one_frame = backstage()
        page = self._page()  # first, since it may ask the canvas for another picture
        strip = None
        if view.strip in _STRIPS and not view.is_comparing:
            strip = _STRIPS[view.strip](workspace, view, self._for_one_frame)
        pictures = self.pictures()
        # As in the window, these pages give way to a second canvas.
        is_crowded_out = view.presenting and (len(pictures) > 1 or not snapshot.number)
        parts = [] if is_crowded_out and view.page in ("round", "maths") else page
        if snapshot.round is None and view.page == "maths":  # it only says which keys to press
            parts = [Words(summarise(snapshot, view.style).headline, "accent")]
        has_table = (
            snapshot.round and not view.is_comparing and (not slide or view.strip == "table")
        )
        table = rounds_table(snapshot, view.style, numbers) if has_table else None
        return Frame(snapshot, slide, pictures, strip, parts, table)

    def close(self) -> None:
        self.workspace.shut_down()
        for each in (self._holder, self._for_one_frame, self):
            each.deleteLater()

    def _page(self) -> list[Part]:
        view = self.view
        snapshot = self.workspace.snapshot
        kind = page_for(view.page, snapshot, view.presenting) or PAGES["round"]
        for other in self._pages.keys() - {kind}:
            self._pages[other].hide()
        if kind not in self._pages:
            self._pages[kind] = kind(self.workspace, view, defaultdict(partial(QAction, self)))
        page = held(self._pages[kind], self._holder)
        page.refresh()
        while page.is_preparing:
            breathe()
            page.refresh()
        parts = list(parts_of(page.body, view.theme)) if page.has_body else []
        if kind is MathsPage and not view.in_lesson and snapshot.round:
            parts.append(self._chart())
        return parts

    def _chart(self) -> Figure:
        """The α curve, or where every vote is the same, the errors."""
        snapshot = self.workspace.snapshot
        view = self.view
        if snapshot.kind.averages:
            errors = ErrorChart("", self.workspace, view)
            errors.display_errors(snapshot, view.theme, with_bound=False)
            return errors.figure()
        votes = VoteChart("", self.workspace, view)
        votes.display_votes(snapshot, view.style, view.theme)
        return votes.figure()

    def _settle(self) -> None:
        flags = QEventLoop.ProcessEventsFlag
        while self.workspace.busy:
            with unwatched():
                QCoreApplication.processEvents(
                    flags.ExcludeUserInputEvents | flags.WaitForMoreEvents
                )
            breathe()

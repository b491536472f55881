"""Goes through a run or a lesson, and gives a frame for each view of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
    Block,
    Buttons,
    Chart,
    Controls,
    Emphasis,
    Numbers,
    Space,
    Table,
)
from adaboost_gui.explain.charts.curves import error_chart, vote_chart
from adaboost_gui.explain.colours import SOFT_ACCENT
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.pages import content_of
from adaboost_gui.explain.pages.base import Content
from adaboost_gui.explain.scene import Parts, Scene, visible_parts
from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED, Picture
from adaboost_gui.explain.views.summary import describe_dataset
from adaboost_gui.explain.views.table import round_columns, shown_text
from adaboost_gui.explain.views.tree import has_deep_trees
from adaboost_gui.files.lessons.lesson import Lesson, Slide
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.advance import advance
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import breathe, tracked

MOST_ROUNDS = 31  # that have a frame
_IN_SLOW_MOTION = 5  # of those; and one only, if the points are a crowd
_DEEPEST_DRAWN = 3
_ROWS_IN_A_LESSON = 12


@dataclass(frozen=True)
class Run:
    """Some rounds of a run, and how to show them."""

    title: str
    document: Document
    scene: Scene
    first: int
    last: int

    @classmethod
    def of(cls, document: Document, scene: Scene, first: int, last: int) -> "Run":
        """Show the working beside the scene's canvas, or if it compares runs, their chart."""
        snapshot = Snapshot(document)
        is_comparing = scene.is_comparing(document)
        has_tree = has_deep_trees(snapshot) and document.settings.depth <= _DEEPEST_DRAWN
        page = "compare" if is_comparing else "maths"
        scene = replace(scene, page=page, strip="tree" if has_tree else "sum", in_lesson=False)
        name = tr("A comparison") if is_comparing else tr(wording_of(snapshot).title)
        title = tr("{} on {}", name, describe_dataset(document.dataset))
        return cls(title, document, scene, first, last)


@dataclass(frozen=True)
class Frame:
    """One view: what the window would show of a snapshot in a scene."""

    snapshot: Snapshot
    scene: Scene
    rounds: Sequence[int] = ()  # the rounds that its table lists
    slide: Slide | None = None  # of a lesson

    @cached_property
    def parts(self) -> Parts:
        return visible_parts(self.snapshot, self.scene)

    @cached_property
    def _content(self) -> Content:
        return content_of(self.snapshot, self.scene)

    @property
    def pictures(self) -> list[Picture]:
        """The canvases, from the left."""
        highlight = self._content.highlight
        return [
            pane.picture(self.snapshot, self.scene.style, highlight) for pane in self.parts.panes
        ]

    @property
    def blocks(self) -> list[Block]:
        return list(filter(_can_be_exported, self._content.blocks))

    @property
    def numbers(self) -> Numbers:
        """The round's few numbers, such as e and α, as far as it has got."""
        snapshot = self.snapshot
        columns = wording_of(snapshot).columns(snapshot, self.scene.style) if snapshot.round else []
        texts = ((each, shown_text(snapshot, each, snapshot.number)) for each in columns)
        return Numbers([(f"{each.heading}: {each.meaning}", text or "?") for each, text in texts])

    @property
    def chart(self) -> Chart:
        """The chart of α, or where every vote is the same, of the errors."""
        if family_of(self.snapshot).boosts:
            return vote_chart("", self.snapshot, self.scene.style)
        return error_chart("", self.snapshot, with_bound=False)

    @property
    def table(self) -> Table | None:
        """The table of rounds, as far as the round shown has got."""
        snapshot = self.snapshot
        is_wanted = self.parts.strip == "table" or (not self.slide and self.scene.page == "maths")
        if not (is_wanted and snapshot.round):
            return None
        number, rule, *others = round_columns(snapshot, self.scene.style)
        columns = [number, *others, rule]  # so that a long rule pushes no number out of sight
        reached = [m for m in self.rounds if 0 < m <= snapshot.number]
        rows = [[shown_text(snapshot, column, m) for column in columns] for m in reached]
        last = {(len(rows) - 1, j): Emphasis(SOFT_ACCENT) for j in range(len(columns))}
        headings = [column.heading for column in columns]
        return Table(
            headings, rows, "rounds", tr("The rounds as a table"), last, (len(rows) - 1, 0)
        )


def title_of(source: Run | Lesson) -> str:
    return source.worded(source.title) if isinstance(source, Lesson) else source.title


def frames_of(source: Run | Lesson, notation: Notation) -> Iterator[Frame]:
    """Each frame in turn. None is kept, since a long run's would fill the memory."""
    if isinstance(source, Lesson):
        return _pages_of(source, notation)
    scene = replace(source.scene, style=replace(source.scene.style, notation=notation))
    return _phases_of(replace(source, scene=replace(scene, ranges=(), inspected=None)))


def rounds_of(run: Run, most: int) -> Iterator[Frame]:
    """A frame for each whole round, or for `most` of them."""
    document = run.document
    snapshot = _trained(Snapshot(document), document, run.last)  # to learn whether it stops sooner
    numbers = spaced_rounds(min(run.first, snapshot.position), snapshot.position, most)
    snapshot = Snapshot(document)
    for number in tracked(numbers, Phrase("Drawing the rounds")):
        snapshot = _trained(snapshot, document, number)
        yield _frame(snapshot, run.scene, numbers)


def spaced_rounds(first: int, last: int, most: int) -> list[int]:
    """Every round, or in a long run mostly early ones, where the picture changes most."""
    if last - first < most:
        return list(range(first, last + 1))
    steps = np.arange(most)
    spare = (last - first - steps[-1]) * (steps / steps[-1]) ** 3
    return [first + int(number) for number in steps + np.rint(spare)]


def _phases_of(run: Run) -> Iterator[Frame]:
    """The run's rounds, the first few of them in slow motion too."""
    slow = 1 if len(run.document.dataset) > MOST_UNCROWDED else _IN_SLOW_MOTION
    for whole in rounds_of(run, MOST_ROUNDS):
        if slow and whole.snapshot.round and not run.scene.is_comparing(run.document):
            slow -= 1
            for phase in run.document.phases[:-1]:
                yield _frame(replace(whole.snapshot, phase=phase), run.scene, whole.rounds)
        yield whole


def _pages_of(lesson: Lesson, notation: Notation) -> Iterator[Frame]:
    snapshot = None
    for slide in tracked(lesson.slides, Phrase("Drawing the pages")):
        document, scene = slide.bookmark.document, slide.bookmark.scene
        number = min(slide.bookmark.number, document.most_rounds)
        snapshot = _trained(snapshot or Snapshot(document), document, number)
        snapshot = replace(
            snapshot, phase=slide.bookmark.phase if snapshot.number == number else None
        )
        scene = replace(scene, style=replace(scene.style, notation=notation))
        numbers = range(max(snapshot.number + 1 - _ROWS_IN_A_LESSON, 1), snapshot.number + 1)
        yield replace(_frame(snapshot, scene, numbers), slide=slide)


def _can_be_exported(block: Block) -> bool:
    return not isinstance(block, Buttons | Controls | Space)


def _frame(snapshot: Snapshot, scene: Scene, numbers: Sequence[int]) -> Frame:
    """A frame that nobody can click on. It keeps any zoom for as long as its axes stay the same."""
    turned = scene.opened_on(snapshot.dataset).following(snapshot)
    ranges = scene.ranges if turned.features == scene.features else ()
    return Frame(snapshot, replace(turned, ranges=ranges, presenting=False, is_live=False), numbers)


def _trained(known: Snapshot, document: Document, number: int) -> Snapshot:
    """The document at that round, with no later one, which would give answers away."""

    def should_pause() -> bool:
        breathe()
        return False

    if document.obstacle:
        return Snapshot(document)
    return advance(known, document, number, number, should_pause)

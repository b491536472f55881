"""What the pages have in common."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import ClassVar, NamedTuple

from adaboost_gui.explain.blocks import Block, Chart, Formulas, Space, Words
from adaboost_gui.explain.scene import Scene, visible_parts
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.summary import stop_reason, what_to_add
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class PageGroup(Enum):
    ROUND = Phrase("This round")
    RUN = Phrase("Whole run")
    TRY = Phrase("Try it")


class Content(NamedTuple):
    blocks: Sequence[Block]
    highlight: Highlight | None = None  # what the canvas should show to go with them


class Page:
    """One way of looking at the run. It keeps nothing, and only turns a snapshot into blocks."""

    title: ClassVar[str]  # on its tab
    tip: ClassVar[str]
    group: ClassVar[PageGroup] = PageGroup.ROUND
    needs_a_round: ClassVar[bool] = False
    tool: ClassVar[str] = ""  # what the mouse does on the canvas while it is open
    in_slow_motion: ClassVar[bool] = False  # if not, opening it finishes a round that is under way

    def applies(self, snapshot: Snapshot) -> bool:
        """Whether it has anything to say about this kind of run. If not, its tab is hidden."""
        return True

    def title_for(self, snapshot: Snapshot) -> str:
        return tr(self.title)

    def content(self, snapshot: Snapshot, scene: Scene) -> Content:
        """All that the page says, without any block that is empty."""
        if waiting := self.waiting_for(snapshot, scene):
            blocks, highlight = Content([Words(waiting, "muted"), Space()])
        else:
            blocks, highlight = self.body(snapshot, scene)
        if visible_parts(snapshot, scene).controls:
            blocks = [*self.controls(snapshot), *blocks]
        return Content([block for block in blocks if not _is_empty(block)], highlight)

    def controls(self, snapshot: Snapshot) -> Sequence[Block]:
        """What stands at the top, even when the body cannot be shown."""
        return []

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        """Why the body cannot be shown, if it cannot."""
        if snapshot.document.obstacle:
            return what_to_add(snapshot)
        if not isinstance(snapshot, TrainedSnapshot):
            return tr("Training…")
        return first_round_needed(snapshot, scene) if self.needs_a_round else ""

    def prepare(self, snapshot: TrainedSnapshot) -> None:
        """Do any slow work that the run's cache keeps. It may be interrupted and called again."""

    def body(self, snapshot: Snapshot, scene: Scene) -> Content:
        """Write this in place of `of_run`, if the page has something to say before training."""
        assert isinstance(snapshot, TrainedSnapshot)
        return self.of_run(snapshot, scene)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        raise NotImplementedError


def first_round_needed(snapshot: Snapshot, scene: Scene) -> str:
    if snapshot.round:
        return ""
    if not scene.is_live:
        return stop_reason(snapshot) or tr("No round has been run yet.")
    return stop_reason(snapshot) or tr("Press Step to run the first round.")


def note(scene: Scene, words: Words) -> list[Block]:
    """A standing explanation, for when there is no lecturer or lesson to give it."""
    return [] if scene.has_narrator else [words]


def if_room(chart: Chart) -> Chart:
    return replace(chart, gives_way=True)


def _is_empty(block: Block) -> bool:
    if isinstance(block, Formulas):
        return not block.equations
    return isinstance(block, Words) and not block.text

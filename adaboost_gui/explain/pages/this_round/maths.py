"""The round's formulas with their numbers filled in, whole or one phase at a time."""

from dataclasses import replace
from functools import partial

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
    Block,
    Controls,
    Formulas,
    Space,
    Words,
)
from adaboost_gui.explain.charts.curves import error_chart, vote_chart
from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.pages.base import Content, Page, first_round_needed, if_room
from adaboost_gui.explain.pages.shared import advice, round_bar
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.maths import headline_working, phase_title, show_working
from adaboost_gui.explain.views.summary import notice, summarise
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


class MathsPage(Page):
    title = Phrase("Maths")
    tip = Phrase("The round’s formulas with their numbers, and slow motion")
    in_slow_motion = True

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if (waiting := super().waiting_for(snapshot, scene)) or scene.presenting:
            return waiting
        if snapshot.round or snapshot.stop:
            return first_round_needed(snapshot, scene)
        if not scene.is_live:
            return summarise(snapshot, scene.style).headline
        return tr(
            "Step runs a whole round. The names beside it, or the full stop key, take it slowly."
        )

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        if scene.presenting:
            return _for_a_hall(snapshot, scene)
        phase = snapshot.phase
        work = Working(snapshot, scene.style)
        maths = show_working(work)
        title = tr("Round {:,}: {}", snapshot.number, phase_title(snapshot, phase)) if phase else ""
        blocks: list[Block] = [
            Words(title, "heading", "large"),
            Words(maths.rule, "accent", "lead"),
            *_notices(snapshot, scene),
            Formulas(
                maths.equations, "equations", 1.45 if phase else 1.25, partial(_preview, work)
            ),
        ]
        if phase:  # in a whole round, the formulas need the room
            blocks += round_bar("weight_bar", snapshot, scene.style)
        sentence = Words(maths.sentence, size="lead" if phase else "")
        blocks += [sentence, *([] if phase else _bound(snapshot, scene)), Space()]
        has_notation = snapshot.kind.family is not Family.RESIDUAL
        return Content([*blocks, Controls("notation")] if has_notation else blocks)


def _for_a_hall(snapshot: TrainedSnapshot, scene: Scene) -> Content:
    """The rule, the weight bar, one formula and the α curve."""
    style = scene.style
    maths = headline_working(Working(snapshot, style)) if snapshot.round else None
    blocks: list[Block] = [
        Words(maths.rule if maths else summarise(snapshot, style).headline, "accent", "title"),
        *_notices(snapshot, scene),
        *round_bar("slide_bar", snapshot, style),
        Formulas(maths.equations if maths else [], "slide_equations", 1.45),
    ]
    if snapshot.phase is None and not scene.in_lesson:
        blocks.append(if_room(vote_chart("slide_chart", snapshot, style)))
    return Content([*blocks, Space()])


def _bound(snapshot: TrainedSnapshot, scene: Scene) -> list[Block]:
    """The bound on the training error, if the algorithm has one."""
    round_, symbol = snapshot.round, wording_of(snapshot).bound_symbol
    if not (round_ and round_.bound is not None and symbol and snapshot.dataset.outputs <= 2):
        return []
    numbers = decimal(round_.training_error), symbol, decimal(round_.bound)
    words = Words(tr("The training error, {}, is within its bound {} = {}.", *numbers))
    is_charted = scene.is_live and not scene.in_lesson
    return [words, if_room(error_chart("bound_chart", snapshot, True))] if is_charted else [words]


def _notices(snapshot: Snapshot, scene: Scene) -> list[Block]:
    unusual = notice(snapshot) if snapshot.has_done(Phase.ADD) else ""
    return [Words(unusual, "notice"), *advice(snapshot, scene)]


def _preview(work: Working, term: str) -> Highlight:
    """Light the points that a term is about."""
    snapshot = work.snapshot
    highlight = Highlight(snapshot, work.meaning_of(term), work.points_of(term))
    number = work.round_of(term)
    if not (snapshot.has_done(Phase.ADD) and number):
        return highlight
    tree = snapshot.rounds[number - 1].learner  # the formulas hold the weights before a round
    caption = tr("{}, on D{}", highlight.caption, subscript(number))
    return replace(highlight, caption=caption, tree=tree, weights_after=number - 1)

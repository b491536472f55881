"""The student places the next round's stump."""

from collections.abc import Sequence

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import (
    Block,
    Buttons,
    Controls,
    Space,
    Words,
)
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.pages.base import Content, Page, PageGroup, note
from adaboost_gui.explain.pages.shared import weight_bar
from adaboost_gui.explain.rules import short_rule
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.candidates import (
    error_of,
    preview_caption,
    rated,
    verdict,
    why_not_playable,
)
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.summary import notice, stop_reason
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.analysis.candidates import Candidates, beats_chance
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_AFTERWARDS = Phrase(
    "A stump that you play stays at its threshold when the points change, and its "
    "error and α are worked out afresh. While it is no better than chance, the "
    "algorithm chooses in its place."
)


class YourTurnPage(Page):
    title = Phrase("Your turn")
    tip = Phrase("Place a stump of your own, and play it")
    group = PageGroup.TRY
    tool = "stump"

    def applies(self, snapshot: Snapshot) -> bool:
        return "played" in snapshot.document.applicable

    def controls(self, snapshot: Snapshot) -> Sequence[Block]:
        if not snapshot.was_offered_a_stump:
            return []
        return [Words(notice(snapshot), "notice"), Buttons(("take_back",))]

    def waiting_for(self, snapshot: Snapshot, scene: Scene) -> str:
        if snapshot.stop is Stop.PERFECT and snapshot.was_offered_a_stump:
            return tr("There is no next round to play.")
        if snapshot.stop is Stop.PERFECT:
            return stop_reason(snapshot)
        if not scene.is_live:
            return tr("In the program, this page lets you place a stump of your own.")
        return super().waiting_for(snapshot, scene)

    def of_run(self, snapshot: TrainedSnapshot, scene: Scene) -> Content:
        style = scene.style
        number = snapshot.number
        tree = scene.stump.tree(snapshot.dataset) if scene.stump else None
        blocks: list[Block] = [
            Words(tr("Your stump for round {:,}", number + 1), "heading", "large"),
            Words(_how_to_place(snapshot, scene)),
        ]
        if tree:
            blocks += [*_rating(snapshot, style, tree), Controls("stump_sides")]
        blocks.append(Buttons(("flip_stump", "reveal_best", "play_stump")))
        error = float(error_of(snapshot, style, tree, number)) if tree else 0.0
        is_playable = tree is not None and beats_chance(snapshot, scene.stump)
        if tree and not is_playable:
            blocks.append(Words(why_not_playable(snapshot, error), "problem"))
        best = None
        if scene.shows_best:
            candidates = Candidates.on_weights(snapshot.history, snapshot.weights)
            best = candidates.best_by("error")
            text = tr("The best is {}.", rated(snapshot, style, best, number))
            mark = verdict(error, candidates.least) if is_playable else ""
            blocks.append(Words(sentences(text, mark), "heading"))
        afterwards = sentences(tr(_AFTERWARDS), tr(wording_of(snapshot).on_played))
        blocks += [Space(), *note(scene, Words(afterwards, "muted", "small"))]
        if tree is None and best is None:
            return Content(blocks)
        caption = preview_caption(snapshot, style, tree, number) if tree else ""
        return Content(
            blocks, Highlight(snapshot, caption, tree=tree, rival=best, weights_after=number)
        )


def _how_to_place(snapshot: Snapshot, scene: Scene) -> str:
    if scene.is_table(snapshot.document):
        return tr("Click a cell of the table to cut there. Try to get the least weight wrong.")
    if scene.has_scores(snapshot.dataset):
        return tr(
            "Choose a feature under the canvas, and drag up or down to cut it. "
            "Try to get the least weight wrong."
        )
    if snapshot.dataset.dimensions > 1:
        return tr(
            "Drag sideways on the canvas for a vertical cut, or up and down for a "
            "horizontal one. Try to get the least weight wrong."
        )
    return tr(
        "Drag across the canvas, or press [ and ], to place it. Try to get the least weight wrong."
    )


def _rating(snapshot: Snapshot, style: Style, tree: Tree) -> list[Block]:
    wrong = snapshot.mistakes_of(tree)
    error = error_of(snapshot, style, tree, snapshot.number)
    classes = len(snapshot.dataset.trained_classes)
    texts = tr("its mistakes {}", written(error)), tr("the rest {}", written(1 - error))
    mistakes = counted(int(wrong.sum()), "mistake")
    return [
        Words(short_rule(snapshot, tree), "accent", "lead"),
        Words(tr("Error {}, from {}", written(error), mistakes), "heading", "large"),
        weight_bar("turn_bar", snapshot.weights, wrong, classes, texts),
    ]

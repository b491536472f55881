"""The student places the next round's stump."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.rules import class_name, short_rule
from adaboost_gui.explain.style import written
from adaboost_gui.explain.views.candidates import (
    error_of,
    preview_caption,
    rated,
    verdict,
    why_not_playable,
)
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.summary import notice, stop_reason
from adaboost_gui.gui.pages.base import Page, PageGroup
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import button, combo_box, label, show_text
from adaboost_gui.gui.state.view import Tool
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.analysis.candidates import Candidates, beats_chance
from adaboost_gui.model.learners.nodes import MISSING
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_AFTERWARDS = Phrase(
    "A stump that you play stays at its threshold when the points change, and its "
    "error and α are worked out afresh. While it is no better than chance, the "
    "algorithm chooses in its place."
)


_SIDES = Phrase("≤ votes {}"), Phrase("> votes {}")
_SIDES_OF_A_LEVEL = Phrase("“is” votes {}"), Phrase("“is not” votes {}")


class YourTurnPage(Page):
    title = Phrase("Your turn")
    tip = Phrase("Place a stump of your own, and play it")
    group = PageGroup.TRY
    tool = Tool.STUMP

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return "played" in snapshot.document.applicable

    def build(self) -> None:

        self._notice = label(role="notice", wrap=True)
        self._take_back = button(self.commands["take_back"], "link")
        self._take_back.setObjectName("take_back")
        self.top.addWidget(self._notice)
        self.top.addLayout(hbox(self._take_back, None))

        self._title = self.add_text("heading", "large")
        self._how = self.add_text()
        self._rule = self.add_text("accent", "lead")
        self._error = self.add_text("heading", "large")
        self._bar = WeightBar("turn_bar", self.view)
        self.body.addWidget(self._bar)
        self._sides = {side: self._class_box(side) for side in ("left", "right")}
        self.body.addLayout(hbox(*self._sides.values(), None))
        self._gaps = combo_box("gaps_side", 20)
        self._gaps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        describe(self._gaps, "The side that points with a missing value go to")
        self._gaps.activated.connect(self._choose_gaps)
        self.body.addLayout(hbox(self._gaps, None))
        self.body.addLayout(self.buttons("flip_stump", "reveal_best", "play_stump"))
        self._problem = self.add_text("problem")
        self._best = self.add_text("heading")
        self.body.addStretch()
        self._afterwards = self.add_note(role="muted", size="small")
        self.highlights.placed.connect(self.refresh)
        self.view.viewpoint.changed.connect(self.refresh)

    def display_top(self, snapshot: Snapshot) -> None:
        played = snapshot.was_offered_a_stump
        show_text(self._notice, notice(snapshot) if played else "")
        self._take_back.setVisible(played)

    def waiting_for(self, snapshot: Snapshot) -> str:
        if snapshot.stop is Stop.PERFECT and snapshot.was_offered_a_stump:
            return tr("There is no next round to play.")
        if snapshot.stop is Stop.PERFECT:
            return stop_reason(snapshot)
        return super().waiting_for(snapshot)

    def display(self, snapshot: TrainedSnapshot) -> Highlight | None:
        style = self.view.style
        number = snapshot.number
        stump = self.highlights.stump
        tree = stump.tree(snapshot.dataset) if stump else None
        self._title.setText(tr("Your stump for round {:,}", number + 1))
        how = tr(
            "Drag across the canvas, or press [ and ], to place it. Try to get the least weight "
            "wrong."
        )
        if self.view.viewpoint.is_table:
            how = tr("Click a cell of the table to cut there. Try to get the least weight wrong.")
        elif snapshot.dataset.dimensions > 1:
            how = tr(
                "Drag sideways on the canvas for a vertical cut, or up and down for a "
                "horizontal one. Try to get the least weight wrong."
            )
        self._how.setText(how)
        self._afterwards.setText(sentences(tr(_AFTERWARDS), tr(wording_of(snapshot).on_played)))
        self._show_stump(snapshot, tree)
        self._show_sides(snapshot, stump if tree else None)
        best = self._show_best(snapshot, tree)
        if tree is None and best is None:
            return None
        caption = preview_caption(snapshot, style, tree, number) if tree else ""
        return Highlight(snapshot, caption, tree=tree, rival=best, weights_after=number)

    def _show_stump(self, snapshot: Snapshot, tree: Tree | None) -> None:
        for widget in (self._rule, self._error, self._bar, self._problem):
            widget.setVisible(tree is not None)

        if tree is None:
            return

        style = self.view.style
        wrong = snapshot.mistakes_of(tree)
        error = error_of(snapshot, style, tree, snapshot.number)
        self._rule.setText(short_rule(snapshot, tree))
        self._error.setText(
            tr("Error {}, from {}", written(error), counted(int(wrong.sum()), "mistake"))
        )
        classes = len(snapshot.dataset.trained_classes)
        texts = tr("its mistakes {}", written(error)), tr("the rest {}", written(1 - error))
        self._bar.display(snapshot.weights, wrong, classes, texts)
        show_text(self._problem, "" if self._playable else why_not_playable(snapshot, float(error)))

    def _show_sides(self, snapshot: Snapshot, stump: UserStump | None) -> None:
        """Offer a class for each side, if there are more than two, and a side for any gaps."""
        dataset = snapshot.dataset
        phrases = _SIDES_OF_A_LEVEL if stump and dataset.levels[stump.feature] else _SIDES
        for (side, box), words in zip(self._sides.items(), phrases, strict=True):
            box.setVisible(stump is not None and len(dataset.trained_classes) > 2)
            box.clear()
            for each in dataset.trained_classes:
                box.addItem(tr(words, class_name(dataset, each)), each)
            box.setCurrentIndex(box.findData(getattr(stump, side, None)))
        has_choice = stump and dataset.lanes[stump.feature] and stump.threshold != MISSING
        self._gaps.setVisible(bool(has_choice))
        self._gaps.clear()
        self._gaps.addItems([tr("Gaps go with ≤"), tr("Gaps go with >")])
        self._gaps.setCurrentIndex(int(stump is not None and stump.gaps_right))

    def _show_best(self, snapshot: TrainedSnapshot, tree: Tree | None) -> Tree | None:
        if self.highlights.revealed is not snapshot:
            self._best.hide()
            return None
        style = self.view.style
        candidates = Candidates.on_weights(snapshot.history, snapshot.weights)
        best = candidates.best_by("error")
        text = tr("The best is {}.", rated(snapshot, style, best, snapshot.number))
        if tree and self._playable:
            error = float(error_of(snapshot, style, tree, snapshot.number))
            text = sentences(text, verdict(error, candidates.least))
        show_text(self._best, text)
        return best

    @property
    def _playable(self) -> bool:
        return beats_chance(self.workspace.snapshot, self.highlights.stump)

    def _class_box(self, side: str) -> QComboBox:
        box = combo_box(f"{side}_vote", 10)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        describe(box, "The class that this side votes for")
        box.activated.connect(partial(self._choose_vote, side))
        return box

    def _choose_gaps(self, index: int) -> None:
        if stump := self.highlights.stump:
            self.highlights.place_stump(replace(stump, gaps_right=bool(index)))

    def _choose_vote(self, side: str, index: int) -> None:
        if stump := self.highlights.stump:
            self.highlights.place_stump(replace(stump, **{side: self._sides[side].itemData(index)}))

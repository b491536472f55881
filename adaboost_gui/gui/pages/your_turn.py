"""The student places the next round's stump."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.choice import error_of, preview_caption, rated, verdict, why_not_playable
from adaboost_gui.explain.numbers import counted
from adaboost_gui.explain.rules import class_name, short_rule
from adaboost_gui.explain.story import notice, stop_reason
from adaboost_gui.explain.style import written
from adaboost_gui.gui.options import Tool
from adaboost_gui.gui.pages.page import Page, row_of
from adaboost_gui.gui.pages.weight_bar import WeightBar
from adaboost_gui.gui.pointer import Spotlight
from adaboost_gui.gui.widgets import label, push_button, show_text
from adaboost_gui.model.candidates import Candidates
from adaboost_gui.model.played import Stump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.snapshot import Snapshot
from adaboost_gui.model.tree import Tree

_AFTERWARDS = (
    "A stump that you play stays at its threshold when the points change, and its error and α are "
    "worked out afresh. While it is no better than chance, the algorithm chooses in its place."
)


class YourTurnPage(Page):
    tool = Tool.STUMP

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return "played" in snapshot.document.applicable

    def build(self) -> None:
        self._revealed: Snapshot | None = None
        self._notice = label(role="notice", wrap=True)
        self._take_back = push_button("take_back", "Take my stump back", self._withdraw)
        self.top.addWidget(self._notice)
        self.top.addLayout(row_of(self._take_back))

        self._title, self._how = self.add_text("heading", 1.2), self.add_text()
        self._rule, self._error = self.add_text("accent", 1.1), self.add_text("heading", 1.25)
        self._bar = WeightBar("turn_bar", self.options)
        self.body.addWidget(self._bar)
        self._sides = {side: self._class_box(side) for side in ("left", "right")}
        self.body.addLayout(row_of(*self._sides.values()))
        self._flip = push_button("flip_stump", "Flip", self._flip_stump)
        self._play = push_button("play_stump", "Play mine", self._play_stump)
        reveal = push_button("reveal_best", "Reveal the best", self._reveal)
        self.body.addLayout(row_of(self._flip, reveal, self._play))
        self._problem, self._best = self.add_text("problem"), self.add_text("other")
        self.body.addStretch()
        self._afterwards = self.add_text("muted", 0.92)
        self.pointer.placed.connect(self.refresh)

    def waiting_for(self, snapshot: Snapshot) -> str:
        played = snapshot.number in dict(snapshot.document.settings.played)
        show_text(self._notice, notice(snapshot) if played else "")
        self._take_back.setVisible(played)
        if snapshot.stop is Stop.PERFECT:
            return "There is no next round to play." if played else stop_reason(snapshot)
        return super().waiting_for(snapshot)

    def display(self, snapshot: Snapshot) -> Spotlight | None:
        style, number, stump = self.options.style, snapshot.number, self.pointer.stump
        tree = stump.tree(snapshot.dataset) if stump else None
        self._title.setText(f"Your stump for round {number + 1:,}")
        how = "Drag across the canvas to place it. Try to get the least weight wrong."
        if snapshot.dataset.dimensions == 2:
            how = (
                "Drag sideways on the canvas for an upright cut, or up and down for a level one. "
                "Try to get the least weight wrong."
            )
        self._how.setText(how)
        self._afterwards.setText(f"{_AFTERWARDS} {wording_of(snapshot).on_played}")
        self._show_stump(snapshot, tree)
        self._show_sides(snapshot, stump if tree else None)
        best = self._show_best(snapshot, tree)
        if tree is None and best is None:
            return None
        caption = preview_caption(snapshot, style, tree, number) if tree else ""
        return Spotlight(snapshot, caption, tree=tree, rival=best, weights_after=number)

    def _show_stump(self, snapshot: Snapshot, tree: Tree | None) -> None:
        for widget in (self._rule, self._error, self._bar, self._problem):
            widget.setVisible(tree is not None)
        self._flip.setEnabled(tree is not None)
        self._play.setEnabled(False)
        if tree is None:
            return
        assert snapshot.history is not None
        assert snapshot.state is not None
        style, wrong = self.options.style, snapshot.mistakes_of(tree)
        error = error_of(snapshot, style, tree, snapshot.number)
        self._rule.setText(short_rule(snapshot, tree))
        self._error.setText(f"Error {written(error)}, from {counted(int(wrong.sum()), 'mistake')}")
        classes = len(snapshot.dataset.trained_classes)
        texts = f"its mistakes {written(error)}", f"the rest {written(1 - error)}"
        self._bar.display(snapshot.weights, wrong, classes, texts)
        playable = snapshot.history.algorithm.admit(snapshot.state, tree) is not None
        show_text(self._problem, "" if playable else why_not_playable(snapshot, float(error)))
        self._play.setEnabled(playable)

    def _show_sides(self, snapshot: Snapshot, stump: Stump | None) -> None:
        """With two classes, Flip is all the choice there is."""
        dataset = snapshot.dataset
        for (side, box), words in zip(self._sides.items(), ("≤ votes", "> votes"), strict=True):
            box.setVisible(stump is not None and len(dataset.trained_classes) > 2)
            box.clear()
            for each in dataset.trained_classes:
                box.addItem(f"{words} {class_name(dataset, each)}", each)
            box.setCurrentIndex(box.findData(getattr(stump, side, None)))

    def _show_best(self, snapshot: Snapshot, tree: Tree | None) -> Tree | None:
        if self._revealed is not snapshot or snapshot.history is None:
            self._best.hide()
            return None
        style, candidates = self.options.style, Candidates(snapshot.history, snapshot.weights)
        best = candidates.best_by("error")
        text = f"The best is {rated(snapshot, style, best, snapshot.number)}."
        if tree and self._play.isEnabled():
            error = float(error_of(snapshot, style, tree, snapshot.number))
            text += " " + verdict(error, candidates.least_error)
        show_text(self._best, text)
        return best

    def _class_box(self, side: str) -> QComboBox:
        box = QComboBox()
        box.setObjectName(f"{side}_vote")
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setFixedWidth(140)
        box.activated.connect(partial(self._choose_vote, side))
        return box

    def _choose_vote(self, side: str, index: int) -> None:
        if stump := self.pointer.stump:
            self.pointer.place_stump(replace(stump, **{side: self._sides[side].itemData(index)}))

    def _flip_stump(self) -> None:
        if self.pointer.stump:
            self.pointer.place_stump(self.pointer.stump.flipped())

    def _reveal(self) -> None:
        self._revealed = self.workspace.snapshot
        self.refresh()

    def _play_stump(self) -> None:
        if stump := self.pointer.stump:
            self.workspace.play_stump(stump)
            self.pointer.place_stump(None)

    def _withdraw(self) -> None:
        settings = self.workspace.document.settings.with_played(
            self.workspace.snapshot.number, None
        )
        self.workspace.edit_settings("take back stump", settings)

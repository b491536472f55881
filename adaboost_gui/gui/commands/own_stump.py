"""The commands that move, flip and play the student's own stump."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject

from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase
from adaboost_gui.model.learners.user_stump import UserStump, usable_stump
from adaboost_gui.model.rounds import Stop
from adaboost_gui.model.run.snapshot import TrainedSnapshot


class StumpCommands(QObject):
    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__(workspace)
        self._workspace, self._view, self._actions = workspace, view, actions
        self._highlights = highlights = view.highlights
        for name, command in (
            ("lower_stump", partial(self._move, -1)),
            ("raise_stump", partial(self._move, 1)),
            ("turn_stump", self._turn),
            ("flip_stump", self._flip),
            ("reveal_best", lambda: highlights.reveal(workspace.snapshot)),
            ("play_stump", self._play),
            ("take_back", self._take_back),
        ):
            actions[name].triggered.connect(command)
        for signal in (workspace.changed, highlights.placed, view.changed):
            signal.connect(self._enable)
        self._enable()

    def _move(self, steps: int) -> None:
        """The first press puts it in the middle."""
        placed = self._highlights.stump
        stump = usable_stump(self._workspace.dataset, placed)
        self._place(stump, steps if stump is placed else 0)

    def _turn(self) -> None:
        stump = usable_stump(self._workspace.dataset, self._highlights.stump)
        self._place(replace(stump, feature=1 - stump.feature), 0)

    def _place(self, stump: UserStump, steps: int) -> None:
        snapshot = self._workspace.snapshot
        assert isinstance(snapshot, TrainedSnapshot)
        thresholds = snapshot.history.columns[stump.feature].thresholds
        if len(thresholds):
            now = int(np.searchsorted(thresholds, stump.threshold))
            index = min(max(now + steps, 0), len(thresholds) - 1) if steps else len(thresholds) // 2
            self._highlights.place_stump(replace(stump, threshold=float(thresholds[index])))

    def _flip(self) -> None:
        if self._highlights.stump:
            self._highlights.place_stump(self._highlights.stump.flipped())

    def _play(self) -> None:
        if stump := self._highlights.stump:
            self._workspace.play_stump(stump)
            self._highlights.place_stump(None)

    def _take_back(self) -> None:
        workspace = self._workspace
        settings = workspace.document.settings.with_played(workspace.snapshot.number, None)
        workspace.edit_settings(Phrase("take back stump"), settings)

    def _enable(self) -> None:
        snapshot, stump = self._workspace.snapshot, self._highlights.stump
        history, state = getattr(snapshot, "history", None), getattr(snapshot, "state", None)
        applies = "played" in snapshot.document.applicable
        may_place = applies and history is not None and snapshot.stop is not Stop.PERFECT
        in_hand = may_place and self._actions["page_turn"].isChecked()  # and so on the canvas
        tree = stump.tree(snapshot.dataset) if stump and in_hand else None
        for name, enabled in (
            ("lower_stump", may_place),
            ("raise_stump", may_place),
            ("turn_stump", may_place and snapshot.dataset.dimensions == 2),
            ("flip_stump", tree),
            ("reveal_best", may_place),
            ("play_stump", tree and history and state and history.algorithm.admit(state, tree)),
            ("take_back", snapshot.was_offered_a_stump),
        ):
            self._actions[name].setEnabled(bool(enabled))

"""Connects the commands that move between rounds."""

from functools import partial

from PySide6.QtCore import QObject

from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.state.player import SPEEDS, Player
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.rounds import Phase


class RunCommands(QObject):
    def __init__(self, workspace: Workspace, player: Player, actions: Actions) -> None:
        super().__init__(workspace)
        self._workspace, self._actions = workspace, actions
        actions["step"].triggered.connect(workspace.step)
        actions["back"].triggered.connect(workspace.back)
        actions["next_phase"].triggered.connect(workspace.next_phase)
        actions["previous_phase"].triggered.connect(workspace.previous_phase)
        actions["run"].triggered.connect(workspace.run_to_last)
        actions["reset"].triggered.connect(workspace.reset)
        actions["cancel"].triggered.connect(workspace.cancel)
        actions["play"].triggered[bool].connect(player.set_playing)  # type: ignore[index]
        for speed in SPEEDS:
            actions[f"speed_{speed:g}"].triggered.connect(partial(player.set_speed, speed))
        player.playing_changed.connect(actions["play"].setChecked)
        workspace.changed.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        workspace, snapshot = self._workspace, self._workspace.snapshot
        more = workspace.can_train and not (snapshot.stop and snapshot.has_done(Phase.ADD))
        for name, enabled in (
            ("step", more),
            ("next_phase", more),
            ("previous_phase", snapshot.number > 0),
            ("back", snapshot.number > 0),
            ("play", workspace.can_train and snapshot.last_round > 0),
            ("run", workspace.can_train and snapshot.number < snapshot.last_round),
            ("reset", bool(snapshot.rounds or snapshot.stop or workspace.busy)),
            ("cancel", workspace.busy),
        ):
            self._actions[name].setEnabled(enabled)

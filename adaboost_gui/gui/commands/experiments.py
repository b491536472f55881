"""The commands that experiment on the points: test points, label noise, and a pinned run."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject

from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.sampling import flip_labels, hold_out


class ExperimentCommands(QObject):
    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__(workspace)
        self._workspace, self._view, self._actions = workspace, view, actions
        for name, command in (
            ("hold_out", self._hold_out),
            ("train_on_all", self._train_on_all),
            ("mark_test", self._mark_test),
            ("flip_labels", self._flip_labels),
            ("pin", self._pin),
            ("unpin", self._unpin),
        ):
            actions[name].triggered.connect(command)
        workspace.changed.connect(self._enable)
        view.changed.connect(self._enable)
        workspace.selection_changed.connect(self._enable)
        self._enable()

    def _hold_out(self) -> None:
        document = self._workspace.document
        self._workspace.edit_points(
            Phrase("hold out"), hold_out(document.dataset, document.test_draw)
        )

    def _train_on_all(self) -> None:
        dataset = self._workspace.dataset
        everyone = np.arange(len(dataset))
        self._workspace.edit_points(Phrase("train on all"), dataset.with_held_out(everyone, False))

    def _mark_test(self) -> None:
        marked = self._workspace.dataset.with_held_out(
            self._workspace.selection, not self._selection_is_held_out()
        )
        self._workspace.edit_points(Phrase("mark test points"), marked)

    def _flip_labels(self) -> None:
        document = self._workspace.document
        noisy = flip_labels(document.dataset, document.noise_draw)
        self._workspace.edit_points(Phrase("flip labels"), noisy)

    def _pin(self) -> None:
        document = self._workspace.document
        self._workspace.edit(Phrase("pin"), replace(document, pinned=document.settings))

    def _unpin(self) -> None:
        self._workspace.edit(Phrase("unpin"), replace(self._workspace.document, pinned=None))

    def _selection_is_held_out(self) -> bool:
        selection = self._workspace.selection
        return len(selection) > 0 and bool(self._workspace.dataset.held_out[selection].all())

    def _enable(self) -> None:
        workspace, dataset = self._workspace, self._workspace.dataset
        for name, enabled in (
            ("hold_out", workspace.can_train or dataset.held_out.any()),
            ("train_on_all", dataset.held_out.any()),
            ("mark_test", len(workspace.selection) > 0 and not self._view.locked),
            ("flip_labels", dataset.outputs > 1 and (dataset.in_training & ~dataset.flipped).any()),
            ("pin", workspace.can_train),
            ("unpin", workspace.document.pinned is not None),
        ):
            self._actions[name].setEnabled(bool(enabled))
        back = self._selection_is_held_out()
        text = tr("Mar&k as training points") if back else tr("Mar&k as test points")
        self._actions["mark_test"].setText(text)

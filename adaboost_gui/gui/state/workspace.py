"""The one owner of the document, its history of rounds, the round shown and the selection."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.state.origin import Origin
from adaboost_gui.gui.state.worker import Worker
from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import NO_ROWS, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.user_stump import UserStump
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.advance import advance
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.setting_fields import MAX_ROUNDS
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import unwatched


class Workspace(QObject):
    changed = Signal()  # there is a new snapshot
    navigated = Signal()  # another round was asked for
    replaced = Signal()  # by another document, whose points may lie anywhere
    points_typed = Signal()  # perhaps out of view
    edited = Signal()  # what Undo and Redo would do has changed
    selection_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.snapshot = Snapshot(Document(Dataset.empty(2)))
        self.origin = Origin(self.document)
        self.selection = NO_ROWS
        self.busy = False
        # The round to show. It outlasts an edit that stops training early, so that dragging a
        # point through a separable position and out again returns to the same round.
        self.target = 0
        self._phase: Phase | None = None  # of the target round, in slow motion
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(1000)
        self._navigating = False
        self._worker = Worker(self)
        self._worker.finished.connect(self._arrive)
        self._worker.failed.connect(self.cancel)

    @property
    def document(self) -> Document:
        return self.snapshot.document

    @property
    def dataset(self) -> Dataset:
        return self.snapshot.dataset

    @property
    def can_train(self) -> bool:
        return not self.document.obstacle

    @property
    def position(self) -> int:
        return self.snapshot.position

    @property
    def last_round(self) -> int:
        return max(run.last_round for run in self.snapshot.runs)

    @property
    def can_step(self) -> bool:
        return self.can_train and (not self.snapshot.stop or self.position < self.last_round)

    @property
    def has_rounds(self) -> bool:
        """Whether there is at least one round to run."""
        return self.can_train and self.last_round > 0

    @property
    def modified(self) -> bool:
        return self.origin.lacks(self.document)

    # Editing. Edits that share a `gesture`, any object, are undone as one.

    def edit(self, text: str, document: Document, gesture: object = None) -> None:
        if document != self.document:
            self._push(_Swap(self, text, document, gesture))

    def edit_points(self, text: str, dataset: Dataset, gesture: object = None) -> None:
        self.edit(text, replace(self.document, dataset=dataset), gesture)

    def edit_settings(self, text: str, settings: Settings, gesture: object = None) -> None:
        self.edit(text, replace(self.document, settings=settings), gesture)

    def play_stump(self, stump: UserStump) -> None:
        """Make it the next round, and show that. Undo goes back a round too."""
        number = self.snapshot.number + 1
        settings = self.document.settings
        document = replace(self.document, settings=settings.with_played(number, stump))
        document = document.with_rounds(max(number, settings.rounds))
        self._push(_Swap(self, Phrase("play stump"), document, target=number))

    def start_over(
        self,
        text: str,
        document: Document,
        gesture: object = None,
        number: int = 0,
        origin: Origin | None = None,
    ) -> None:
        """Show another document at round `number`. Undo brings back this one, at its round."""
        self._push(_Swap(self, text, document, gesture, number, origin or Origin(document)))

    def clear(self) -> None:
        emptied = self.dataset.without_points(np.arange(len(self.dataset)))
        self._push(_Swap(self, Phrase("clear"), self.document.with_other_points(emptied), target=0))

    def undo(self) -> None:
        self.undo_stack.undo()
        self.edited.emit()

    def redo(self) -> None:
        self.undo_stack.redo()
        self.edited.emit()

    def forget_edits(self) -> None:
        self.undo_stack.clear()
        self.edited.emit()

    def announce(self) -> None:
        """Have every view say again what it shows, as it must when its words change."""
        self.changed.emit()
        self.edited.emit()

    def select(self, rows: Ints) -> None:
        if not np.array_equal(rows, self.selection):
            self.selection = rows
            self.selection_changed.emit()

    # Moving between rounds.

    def step(self) -> None:
        """Run the next round, or in slow motion finish the one that is under way."""
        if not self.snapshot.has_done(Phase.ADD):
            self.go_to(self.snapshot.number)
        elif self.can_step:
            self.go_to(self._heading_for() + 1)

    def back(self) -> None:
        self.go_to(self._heading_for() - 1)

    def next_phase(self) -> None:
        snapshot = self.snapshot
        phases = snapshot.document.phases
        if later := [phase for phase in phases if not snapshot.has_done(phase)]:
            self.go_to(snapshot.number, later[0])
        elif self.can_step:
            self.go_to(self.position + 1, phases[0])

    def previous_phase(self) -> None:
        number = self.snapshot.number
        now = self.snapshot.phase or Phase.ADD
        if earlier := [phase for phase in self.snapshot.document.phases if phase < now]:
            self.go_to(number, earlier[-1])
        else:
            self.go_to(number - 1, Phase.ADD)

    def run_to_last(self) -> None:
        self.go_to(self.last_round)

    def go_to(self, number: int, phase: Phase | None = None) -> None:
        """Show that round. Going past the set number of rounds raises it."""
        self._aim_at(min(max(number, 0), MAX_ROUNDS), phase)
        is_past = self.target > self.document.most_rounds
        self._pursue(self.document.with_rounds(self.target) if is_past else self.document)

    def reset(self) -> None:
        self.rewind(0)

    def rewind(self, number: int, phase: Phase | None = None) -> None:
        """Go to that round, and forget any later ones that were run."""
        self._aim_at(number, phase)
        self._pursue(self.document, keep=number)

    def cancel(self) -> None:
        """Stay at the round that a long run has reached."""
        self._worker.cancel()
        self._aim_at(self.position)
        self._show(self.snapshot, busy=False)

    def hold(self) -> None:
        """Stop Play or a long run, and otherwise leave everything as it is."""
        self.navigated.emit()
        if self.busy:
            self.cancel()

    def shut_down(self) -> None:
        self._worker.shut_down()

    def _push(self, command: QUndoCommand) -> None:
        with unwatched():  # an edit is made whole, even at the end of long work
            self.undo_stack.push(command)
        self.edited.emit()

    def _aim_at(self, number: int, phase: Phase | None = None) -> None:
        self.target = number
        self._phase = phase
        self._navigating = True
        self.navigated.emit()

    def _heading_for(self) -> int:
        return self.target if self.busy else self.position

    def _adopt(self, document: Document, target: int) -> None:
        self.target = min(target, document.most_rounds)
        self._navigating = False
        if len(document.dataset) != len(self.dataset):
            self.select(NO_ROWS)
        self._pursue(document, keep=document.most_rounds)

    def _pursue(self, document: Document, keep: int | None = None) -> None:
        shown = self.snapshot
        if document.obstacle:
            self._worker.cancel()
            self._show(Snapshot(document), busy=False)
        elif snapshot := self._worker.run_now(partial(advance, shown, document, self.target, keep)):
            self._arrive(snapshot)
        elif document.trains_like(shown.document) and (keep is None or keep >= len(shown.rounds)):
            pinned = shown.pinned if document.pinned == shown.document.pinned else ()
            self._show(replace(shown, document=document, pinned=pinned), busy=True)
        else:
            self._show(Snapshot(document), busy=True)  # never a model of other data

    def _arrive(self, snapshot: Snapshot) -> None:
        unfinished = not snapshot.has_reached(self.target)
        if unfinished:
            self._worker.run_soon(partial(advance, snapshot, snapshot.document, self.target, None))
        elif self._navigating and self.target != snapshot.position:
            self.target = snapshot.position
            self._phase = None
        self._show(snapshot, busy=unfinished)

    def _show(self, snapshot: Snapshot, busy: bool) -> None:
        has_phase = snapshot.number == self.target > 0 and self._phase in snapshot.document.phases
        phase = self._phase if has_phase else None
        self.snapshot = replace(snapshot, phase=phase)
        self.busy = busy
        with unwatched():
            self.changed.emit()


class _Swap(QUndoCommand):
    """Holds the document that is not showing. Undo and redo both swap it with the one that is."""

    def __init__(
        self,
        workspace: Workspace,
        text: str,
        document: Document,
        gesture: object = None,
        target: int | None = None,
        origin: Origin | None = None,
    ) -> None:
        super().__init__(text)
        self._workspace = workspace
        self._document = document
        self._target = target
        self._gesture = gesture
        self._origin = origin
        same_rounds = document.settings.rounds == workspace.document.settings.rounds
        # Stepping past the last round is no edit, so undoing some other edit must not revert it.
        self._keeps_rounds = target is None and same_rounds

    @contained
    def redo(self) -> None:
        workspace = self._workspace
        document = self._document
        self._document = workspace.document
        if self._keeps_rounds:
            document = document.with_rounds(workspace.document.settings.rounds)
        target = workspace.target
        if self._target is not None:
            target, self._target = self._target, target
            workspace.select(NO_ROWS)
            workspace._aim_at(target)
        if self._origin is not None:
            workspace.origin, self._origin = self._origin, workspace.origin
        workspace._adopt(document, target)
        if self._origin is not None:
            workspace.replaced.emit()

    def undo(self) -> None:
        self.redo()

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        return isinstance(other, _Swap) and other._gesture is self._gesture

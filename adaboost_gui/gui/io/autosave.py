"""Keeps a copy of unsaved work, and offers back the copies that killed windows left."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame

from adaboost_gui.files.disk import read_bytes, write_atomically, written_at
from adaboost_gui.files.project import SUFFIX, decode_project, encode_project
from adaboost_gui.gui.io.saving import Saver, current_project
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.qt.preferences import own_folder
from adaboost_gui.gui.qt.translation import in_language
from adaboost_gui.gui.qt.widgets import label, push_button
from adaboost_gui.gui.state.origin import Origin
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.errors import InputError

_DELAY = 700  # milliseconds, and one more for every ten points, which take time to write


def claim(copy: Path) -> QLockFile | None:
    """The lock on a copy, unless a running program holds it."""
    lock = QLockFile(f"{copy}.lock")
    lock.setStaleLockTime(0)  # age means nothing; only the death of its process frees it
    return lock if lock.tryLock(0) else None


def abandoned_copies() -> list[Path]:
    """The newest first."""
    found = {}
    for copy in (own_folder() / "autosave").glob(f"*{SUFFIX}"):
        if lock := claim(copy):
            with suppress(OSError):  # its window may have closed just now
                found[copy] = copy.stat().st_mtime
            lock.unlock()
    return sorted(found, key=found.__getitem__, reverse=True)


class Autosave(QObject):
    """Copies unsaved work to a file of the window's own, locked for as long as it lives."""

    failed = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._copy = own_folder() / "autosave" / f"{secrets.token_hex(8)}{SUFFIX}"
        self._lock: QLockFile | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.catch_up)
        workspace.changed.connect(self._schedule)

    def catch_up(self) -> bool:
        """Write the copy now, and return whether the work is safe."""
        self._timer.stop()
        workspace = self._workspace
        if not workspace.modified:
            self.discard()
            return True
        try:
            self._copy.parent.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or claim(self._copy)
            project = current_project(workspace, workspace.origin.path)
            write_atomically(self._copy, encode_project(project))
        except (OSError, InputError) as error:
            self.failed.emit(tr("Autosave is not working, so save your work. {}", error))
            return False
        return True

    def discard(self) -> None:
        self._timer.stop()
        if self._lock is not None:
            with suppress(OSError):  # at worst, it is offered for recovery
                self._copy.unlink()
            self._lock.unlock()
            self._lock = None

    def _schedule(self) -> None:
        if not self._timer.isActive():  # restarting it would put it off for ever during Play
            self._timer.start(_DELAY + len(self._workspace.dataset) // 10)


class RecoveryBar(QFrame):
    """Offers the work back without blocking. What is left in it is offered again next time."""

    def __init__(self, workspace: Workspace, saver: Saver, autosave: Autosave) -> None:
        super().__init__()
        self.setObjectName("recovery")
        self._workspace = workspace
        self._autosave = autosave
        self._copies = abandoned_copies()
        self._text = label(wrap=True)
        hbox(
            (self._text, 1),
            push_button("recover", Phrase("Recover"), lambda: saver.when_safe(self._recover)),
            push_button("recover_later", Phrase("Not now"), self._skip),
            push_button("recover_never", Phrase("Delete it"), self._delete),
            on=self,
            margins=(12, 4, 12, 4),
        )
        in_language(self, self._offer)

    def _offer(self) -> None:
        self._copies = [copy for copy in self._copies if copy.exists()]
        if not self._copies:
            self.hide()
            return
        when = f"{datetime.fromtimestamp(self._copies[0].stat().st_mtime):%Y-%m-%d %H:%M}"
        if len(self._copies) > 1:
            when = tr("{} (one of {})", when, len(self._copies))
        self._text.setText(tr("A window closed with unsaved work from {}.", when))

    def _recover(self) -> None:
        copy = self._copies[0]
        if lock := claim(copy):
            with reporting(self.window(), tr("Recover")):
                project = decode_project(read_bytes(copy), copy)
                origin = Origin(None, Path(project.copy_of) if project.copy_of else None)
                if origin.path and (written_at(origin.path) or 0) <= (written_at(copy) or 0):
                    origin.seen = written_at(origin.path)
                self._workspace.start_over(
                    Phrase("recover"), project.document, None, project.number, origin
                )
                self._workspace.forget_edits()  # or one Undo would throw it away again
                if self._autosave.catch_up():  # the old copy goes only once there is a new one
                    copy.unlink(missing_ok=True)
            lock.unlock()
        self._skip()

    def _delete(self) -> None:
        if lock := claim(self._copies[0]):
            self._copies[0].unlink(missing_ok=True)
            lock.unlock()
        self._skip()

    def _skip(self) -> None:
        del self._copies[0]
        self._offer()

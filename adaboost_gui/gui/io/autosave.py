"""Keeps a copy of unsaved work, and finds the copies that other windows left behind."""

import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from adaboost_gui.files.disk import write_atomically
from adaboost_gui.files.project import SUFFIX, encode_project
from adaboost_gui.gui.io.saving import current_project
from adaboost_gui.gui.qt.preferences import own_folder
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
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
    """Each window has a file of its own, locked for as long as the window lives."""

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
        """Returns whether the work is now safe."""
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

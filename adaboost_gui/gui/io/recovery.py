"""The bar that offers back the work of a window that was killed."""

from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFrame, QHBoxLayout

from adaboost_gui.files.disk import read_bytes, written_at
from adaboost_gui.files.project import decode_project
from adaboost_gui.gui.io.autosave import Autosave, abandoned_copies, claim
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.qt.dialogs import reporting
from adaboost_gui.gui.qt.retranslation import in_language
from adaboost_gui.gui.qt.widgets import label, push_button
from adaboost_gui.gui.state.workspace import Origin, Workspace
from adaboost_gui.language import Phrase, tr


class RecoveryBar(QFrame):
    """It blocks nothing, and work that is left in it is offered again next time."""

    def __init__(self, workspace: Workspace, saver: Saver, autosave: Autosave) -> None:
        super().__init__()
        self.setObjectName("recovery")
        self._workspace, self._autosave = workspace, autosave
        self._copies = abandoned_copies()
        self._text = label(wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 12, 4)
        row.addWidget(self._text, stretch=1)
        row.addWidget(
            push_button("recover", Phrase("Recover"), lambda: saver.when_safe(self._recover))
        )
        row.addWidget(push_button("recover_later", Phrase("Not now"), self._skip))
        row.addWidget(push_button("recover_never", Phrase("Delete it"), self._delete))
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

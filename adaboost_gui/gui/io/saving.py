"""Saves the project, marks it when it is modified, and asks before work is discarded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from adaboost_gui.files.disk import write_atomically, written_at
from adaboost_gui.files.project import SUFFIX, Project, encode_project
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.qt.widgets import message_box
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr

Button = QMessageBox.StandardButton
Answer = tuple[str, Callable[[], None]]


def current_project(workspace: Workspace, copy_of: Path | None = None) -> Project:
    number = workspace.target if workspace.busy else workspace.position
    return Project(workspace.document, number, str(copy_of) if copy_of else None)


class Saver(QObject):
    saved = Signal()

    def __init__(self, pickers: Pickers, workspace: Workspace) -> None:
        super().__init__(pickers.window)
        self._pickers = pickers
        self._window = pickers.window
        self._workspace = workspace
        workspace.changed.connect(self._show_title)
        self._show_title()

    def when_safe(self, proceed: Callable[[], None]) -> None:
        """Go on at once, or after the user has saved the work or given it up."""
        if not self._workspace.modified:
            proceed()
            return
        path = self._workspace.origin.path
        question = (
            tr("Save the changes to {}?", path.name) if path else tr("Save these points first?")
        )
        self._ask(
            question, (tr("&Save"), partial(self.save, proceed)), (tr("&Don’t save"), proceed)
        )

    def _ask(self, question: str, safe: Answer, destructive: Answer) -> None:
        box = message_box(self._window, QMessageBox.Icon.NoIcon, tr("Unsaved work"), question)
        box.setStandardButtons(Button.Save | Button.Discard | Button.Cancel)
        box.setDefaultButton(Button.Save)
        box.button(Button.Save).setText(safe[0])
        box.button(Button.Discard).setText(destructive[0])
        deeds: dict[int, Callable[[], None]] = {
            Button.Save: safe[1],
            Button.Discard: destructive[1],
        }
        box.finished.connect(lambda answer: answer in deeds and deeds[answer]())
        box.open()

    def save(self, then: Callable[[], None] | None = None) -> None:
        origin = self._workspace.origin
        if (path := origin.path) is None:
            self.save_as(then)
            return

        def write() -> None:
            with reporting(self._window, tr("Save project")):
                self._write(then, path)

        if written_at(path) in (None, origin.seen):
            write()
        else:
            question = tr("{} was changed elsewhere, after this copy was made from it.", path.name)
            self._ask(
                question, (tr("Save &as…"), partial(self.save_as, then)), (tr("&Replace it"), write)
            )

    def save_as(self, then: Callable[[], None] | None = None) -> None:
        path = self._workspace.origin.path
        kinds = {SUFFIX: tr("Project"), ".json": tr("Project as JSON")}
        stem = path.stem if path else "lesson"
        self._pickers.ask_to_write(tr("Save project"), stem, kinds, partial(self._write, then))

    def _write(self, then: Callable[[], None] | None, path: Path) -> None:
        workspace = self._workspace
        write_atomically(path, encode_project(current_project(workspace)))
        workspace.origin.path = path.absolute()
        workspace.origin.saved = workspace.document
        workspace.origin.seen = written_at(path)
        self._pickers.preferences.note_file(path)
        self._pickers.announce(tr("Saved {}.", path))
        self._show_title()
        self.saved.emit()
        if then is not None:
            then()

    def _show_title(self) -> None:
        path = self._workspace.origin.path
        name = path.name if path else tr("Untitled")
        self._window.setWindowTitle(f"{name}[*] – {QApplication.applicationName()}")
        self._window.setWindowModified(self._workspace.modified)

"""Brings in a whole document: a project, a table, a lesson or an example."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QMenu

from adaboost_gui.explain.colours import check_classes
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.views.summary import describe_dataset
from adaboost_gui.files.disk import read_bytes, written_at
from adaboost_gui.files.lessons.reading import LESSON_SUFFIX, decode_lesson
from adaboost_gui.files.project import SUFFIX, decode_project, looks_like_project
from adaboost_gui.files.tables.formats.reading import sheets_of, text_sheet
from adaboost_gui.files.tables.points import Imported
from adaboost_gui.files.tables.testing import with_test_file
from adaboost_gui.gui.io.importing import ImportDialog, Reader
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.origin import Origin
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document

_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.arff"


class Opener(QObject):
    """Opens documents. None replaces the open one until it has been read without fault."""

    def __init__(
        self,
        pickers: Pickers,
        saver: Saver,
        lessons: LessonPlayer,
        workspace: Workspace,
        view: ViewState,
    ) -> None:
        super().__init__(pickers.window)
        self._pickers = pickers
        self._window = pickers.window
        self._saver = saver
        self._workspace = workspace
        self._view = view
        self._lessons = lessons
        self.import_again: Callable[[], None] | None = None
        recent = self._window.findChild(QMenu, "recent")
        assert recent is not None
        recent.aboutToShow.connect(partial(self._list_recent, recent))

    def open_file(self, path: Path, preview: bool = True) -> None:
        with reporting(self._window, tr("Open")):
            content = read_bytes(path)
            if path.suffix.lower() == LESSON_SUFFIX:
                self._open_lesson(content, path)
            elif looks_like_project(path, content):
                self._open_project(content, path)
            else:
                self.import_again = partial(self.open_file, path)
                self._import(partial(sheets_of, content, path.name), path, preview)

    def take(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, or cells as text."""
        if data is not None and data.hasUrls() and data.urls()[0].isLocalFile():
            self.open_file(Path(data.urls()[0].toLocalFile()))
        else:
            self._paste(data.text() if data is not None else "")

    def ask_for_file(self) -> None:
        endings = f"*{SUFFIX} *.json {_TABLES} *{LESSON_SUFFIX}"
        ours = f"{tr('Projects, tables and lessons')} ({endings})"
        self._pickers.ask_to_open([ours, f"{tr('All files')} (*)"], self.open_file)

    def ask_for_lesson(self) -> None:
        self._pickers.ask_to_open([f"{tr('Lessons')} (*{LESSON_SUFFIX})"], self.open_file)

    def ask_for_test_file(self) -> None:
        filters = [f"{tr('Tables')} ({_TABLES})", f"{tr('All files')} (*)"]
        self._pickers.ask_to_open(filters, self._add_test_points)

    def start(self, undo_text: str, make: Callable[[], Document]) -> None:
        """Start again from a new document, once the user's work is safe."""
        self._saver.when_safe(lambda: self._workspace.start_over(undo_text, make()))

    def _add_test_points(self, path: Path) -> None:
        workspace = self._workspace
        dataset = workspace.dataset
        with reporting(self._window, tr("Test file")):
            test = with_test_file(dataset, path)
            check_classes(test.dataset, path.name)
            workspace.edit_points(Phrase("add test points"), test.dataset)
            workspace.origin.test_source = path.absolute()
            workspace.points_typed.emit()
            message = tr("Added {}.", counted(len(test.dataset) - len(dataset), "test point"))
            earlier = int(dataset.held_out.sum())
            joined = tr("The test error also counts the {:,} that were there.", earlier)
            self._pickers.announce(sentences(message, joined if earlier else "", *test.notes))

    def _paste(self, text: str) -> None:
        with reporting(self._window, tr("Paste")):
            if not text.strip():
                raise InputError("There is no text to paste. Copy some cells of a table first.")
            self.import_again = partial(self._paste, text)
            name = tr("The pasted text")
            self._import(
                lambda choices: [text_sheet(text, name, choices.separator)], None, preview=True
            )

    def _open_lesson(self, content: bytes, path: Path) -> None:
        lesson = decode_lesson(content, path)
        self._pickers.preferences.note_file(path)
        self._lessons.begin(lesson)

    def _open_project(self, content: bytes, path: Path) -> None:
        project = decode_project(content, path)
        seen = written_at(path)
        check_classes(project.document.dataset, path.name)

        def show() -> None:
            # The question may have been answered by saving to this very file.
            now = self._workspace.origin
            if now.saved is not saved and now.path == path.absolute():
                return
            origin = Origin(project.document, path.absolute(), seen=seen)
            self._workspace.start_over(
                Phrase("open project"), project.document, None, project.number, origin
            )
            self._pickers.preferences.note_file(path)

        saved = self._workspace.origin.saved
        self._saver.when_safe(show)

    def _import(self, read: Reader, path: Path | None, preview: bool) -> None:
        dialog = ImportDialog(self._window, read, self._view)
        dialog.imported.connect(
            lambda found: self._saver.when_safe(partial(self._adopt, found, path))
        )
        if preview or dialog.points is None:
            dialog.open()
        else:
            dialog.accept()
            dialog.deleteLater()

    def _adopt(self, imported: Imported, path: Path | None) -> None:
        dataset = imported.dataset
        document = Document.of(dataset.with_class() if len(dataset.classes) == 1 else dataset)
        self._workspace.start_over(
            Phrase("import table"),
            document,
            origin=Origin(document if path else None, source=path and path.absolute()),
        )
        if path is not None:
            self._pickers.preferences.note_file(path)
        # What may be wrong goes first.
        doubts = [note for note in imported.notes if note.option]
        self._pickers.announce(
            sentences(
                tr("Read {}.", describe_dataset(dataset)),
                *doubts,
                tr("File ▸ Choose columns changes that.") if doubts else "",
                *(note for note in imported.notes if not note.option),
            )
        )

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._pickers.preferences.recent_files():
            action = menu.addAction(path.name.replace("&", "&&"))
            action.setStatusTip(str(path))
            action.triggered.connect(partial(self._reopen, path))
        if menu.isEmpty():
            menu.addAction(tr("No files yet")).setEnabled(False)

    def _reopen(self, path: Path) -> None:
        self.open_file(path)

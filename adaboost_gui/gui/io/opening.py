"""The commands that bring in a whole document."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.files.disk import read_bytes, written_at
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.files.lessons.reading import LESSON_SUFFIX, decode_lesson
from adaboost_gui.files.project import SUFFIX, decode_project, looks_like_project
from adaboost_gui.files.tables.formats.reading import sheets_of, text_sheet
from adaboost_gui.files.tables.points import Imported
from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.commands.file import GENERATED
from adaboost_gui.gui.io.importing import ImportDialog, Reader, check_classes
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.qt.dialogs import GeneratorDialog, reporting
from adaboost_gui.gui.shell.page_tabs import kind_of_page
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Origin, Workspace
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot

_TABLES = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.arff"


class Opener(QObject):
    """Nothing replaces the open document until it has been read without fault."""

    def __init__(
        self,
        pickers: Pickers,
        saver: Saver,
        lessons: LessonPlayer,
        workspace: Workspace,
        view: ViewState,
        actions: Actions,
    ) -> None:
        super().__init__(pickers.window)
        self._pickers, self._window, self._saver = pickers, pickers.window, saver
        self._workspace, self._view, self._lessons = workspace, view, lessons
        self._last_table: Callable[[], None] | None = None
        self._choose_again = actions["choose_columns"]
        self._choose_again.setEnabled(False)
        self._choose_again.triggered.connect(lambda: self._last_table and self._last_table())
        actions["open"].triggered.connect(self._ask_for_file)
        actions["open_lesson"].triggered.connect(
            lambda: pickers.ask_to_open([f"{tr('Lessons')} (*{LESSON_SUFFIX})"], self.open_file)
        )
        actions["paste"].triggered.connect(
            lambda: self.take(QGuiApplication.clipboard().mimeData())
        )

        starts: dict[str, Callable[[], None]] = {
            **{f"new_{n}d": partial(self._new, n) for n in (1, 2)},
            **{f"new_regression_{n}d": partial(self._new, n, regression=True) for n in (1, 2)},
            **{f"example_{each.name}": partial(self._example, each.load) for each in EXAMPLES},
            **{f"generate_{shape}": partial(self._generate, shape) for shape in GENERATED},
        }
        for name, start in starts.items():
            actions[name].triggered.connect(partial(saver.when_safe, start))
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
                self._last_table = partial(self.open_file, path)
                self._import(partial(sheets_of, content, path.name), path, preview)

    def take(self, data: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, or cells as text."""
        if data is not None and data.hasUrls() and data.urls()[0].isLocalFile():
            self.open_file(Path(data.urls()[0].toLocalFile()))
        else:
            self._paste(data.text() if data is not None else "")

    def _ask_for_file(self) -> None:
        endings = f"*{SUFFIX} *.json {_TABLES} *{LESSON_SUFFIX}"
        ours = f"{tr('Projects, tables and lessons')} ({endings})"
        self._pickers.ask_to_open([ours, f"{tr('All files')} (*)"], self.open_file)

    def _paste(self, text: str) -> None:
        with reporting(self._window, tr("Paste")):
            if not text.strip():
                raise InputError(tr("There is no text to paste. Copy some cells of a table first."))
            self._last_table = partial(self._paste, text)
            self._import(lambda _: [text_sheet(text, tr("The pasted text"))], None, preview=True)

    def _open_lesson(self, content: bytes, path: Path) -> None:
        lesson = decode_lesson(content, path)
        for slide in lesson.slides:
            document, panel = slide.scene.document, slide.scene.panel
            check_classes(document.dataset, path.name)
            if kind_of_page(panel, Snapshot(document)) is None:
                message = Phrase(
                    "Cannot open {} as a lesson: on page {}, the panel “{}” does not go with {}."
                )
                raise InputError(tr(message, path, slide.page, panel, document.settings.algorithm))
        self._pickers.preferences.note_file(path)
        self._lessons.begin(lesson)

    def _open_project(self, content: bytes, path: Path) -> None:
        project, seen = decode_project(content, path), written_at(path)
        check_classes(project.document.dataset, path.name)

        def show() -> None:
            # The question may have been answered by saving to this very file.
            if (
                self._workspace.origin.saved is not saved
                and self._workspace.origin.path == path.absolute()
            ):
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
        self._choose_again.setEnabled(True)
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
        # The bar has room for one line, so what may be wrong goes first.
        doubts = [note for note in imported.notes if note.option]
        self._pickers.say(
            sentences(
                tr("Read {}.", counted(len(dataset), "point")),
                *doubts,
                tr("File ▸ Choose columns changes that.") if doubts else "",
                *(note for note in imported.notes if not note.option),
            )
        )

    def _new(self, dimensions: int, regression: bool = False) -> None:
        self._workspace.start_over(
            Phrase("new canvas"), Document.of(Dataset.empty(dimensions, regression))
        )

    def _example(self, load: Callable[[], Document]) -> None:
        self._workspace.start_over(Phrase("open example"), load())

    def _generate(self, shape: str) -> None:
        GeneratorDialog(
            self._window, self._workspace, shape, tr(GENERATED[shape]).rstrip("…")
        ).open()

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

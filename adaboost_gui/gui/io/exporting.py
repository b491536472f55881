"""Writes a model, a table, a picture or worksheets."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSpinBox, QWidget

from adaboost_gui.explain.views.table import all_columns
from adaboost_gui.files.disk import check_target, write_atomically
from adaboost_gui.files.export.latex import rounds_as_latex
from adaboost_gui.files.export.models import encoder_for
from adaboost_gui.files.export.tables import points_as_csv, rounds_as_csv, rounds_as_markdown
from adaboost_gui.files.handouts.sequence import Run
from adaboost_gui.files.lessons.lesson import Lesson
from adaboost_gui.gui.drawing.devices import as_file, as_image
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.handouts.animation import run_as_gif
from adaboost_gui.gui.handouts.figures import canvas_figures, figures_to_export
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.pictures import DEFAULT_SIZE, PictureDialog
from adaboost_gui.gui.qt.dialogs import FormDialog
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.run.snapshot import Snapshot

_ROUND_FORMATS = {".csv": rounds_as_csv, ".tex": rounds_as_latex, ".md": rounds_as_markdown}


class Exporter(QObject):
    def __init__(
        self, pickers: Pickers, workspace: Workspace, view: ViewState, lessons: LessonPlayer
    ) -> None:
        super().__init__(pickers.window)
        self._lessons = lessons
        self._pickers = pickers
        self._window = pickers.window
        self._workspace = workspace
        self._view = view

    def _held_still(self) -> Snapshot:
        """Stop Play or a long run, so that what is exported is what was showing."""
        self._workspace.hold()
        return self._workspace.snapshot

    def _export(
        self, what: str, stem: str, kinds: dict[str, str], encode: Callable[[Path], bytes]
    ) -> None:
        def write(path: Path) -> None:
            origin = self._workspace.origin
            check_target(path, [origin.path, origin.source, origin.test_source])
            write_atomically(path, encode(path))
            self._pickers.announce(tr("Exported {} to {}.", what, path))

        self._pickers.ask_to_write(tr("Export {}", what), stem, kinds, write)

    def model(self) -> None:
        model = self._held_still().ensemble
        # The library is slow to load, so that is done while the user names the file.
        Thread(target=import_module, args=("onnx",)).start()
        kinds = {".json": "JSON", ".py": "Python", ".onnx": "ONNX"}
        what = tr("the model at round {:,}", len(model.rounds))
        self._export(what, "model", kinds, lambda path: encoder_for(path)(model))

    def points(self) -> None:
        snapshot = self._held_still()
        what = tr("the points at round {:,}", snapshot.number)
        self._export(what, "points", {".csv": "CSV"}, lambda _: points_as_csv(snapshot))

    def rounds(self) -> None:
        snapshot = self._held_still()
        columns = all_columns(snapshot, self._view.style)
        numbers = range(1, len(snapshot.rounds) + 1)
        self._export(
            tr("the table of rounds"),
            "rounds",
            {".csv": "CSV", ".tex": "LaTeX", ".md": "Markdown"},
            lambda path: _ROUND_FORMATS[path.suffix.lower()](columns, numbers),
        )

    def picture(self) -> None:
        snapshot, view = self._held_still(), self._view
        figures = figures_to_export(snapshot, view.scene, view.highlight, view.theme)
        dialog = PictureDialog(self._window, figures)
        dialog.chosen.connect(self._save_picture)
        dialog.open()

    def _save_picture(self, figure: Figure, size: QSize) -> None:
        kinds = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
        self._export(
            tr("the picture"), "picture", kinds, lambda p: as_file(figure, size, p.suffix.lower())
        )

    def copy_picture(self) -> None:
        view = self._view
        picture = view.parts.panes[0].picture(self._workspace.snapshot, view.style, view.highlight)
        (figure,) = canvas_figures([picture], view.scene, view.theme)
        QGuiApplication.clipboard().setImage(as_image(figure, DEFAULT_SIZE))
        self._pickers.announce(tr("Copied the canvas."))

    def worksheets(self) -> None:
        from adaboost_gui.gui.io.worksheet_dialog import WorksheetDialog  # to start sooner

        document = self._held_still().document
        notation = self._view.style.notation
        WorksheetDialog(self._pickers, document, notation).open()

    def animation(self) -> None:
        what = tr("the animation")

        def export(run: Run) -> None:
            encode = partial(run_as_gif, run, self._view.theme, self._view.has_films)
            self._export(what, "boosting", {".gif": "GIF"}, lambda _: encode())

        self._ask_for_rounds(what, export)

    def handout(self, what: str, suffix: str) -> None:
        """Export the open lesson, or else the run, as a web page or as slides."""
        from adaboost_gui.gui.handouts.formats import handout_encoder  # to start sooner

        def export(source: Run | Lesson) -> None:
            kinds = {suffix: suffix[1:].upper()}
            notation = self._view.style.notation
            self._export(
                what, "boosting", kinds, lambda path: handout_encoder(path)(source, notation)
            )

        if self._lessons.lesson:
            export(self._lessons.lesson)
        else:
            self._ask_for_rounds(what, export)

    def _ask_for_rounds(self, what: str, then: Callable[[Run], None]) -> None:
        self._held_still()
        document, scene = self._workspace.document, self._view.scene
        most = self._workspace.last_round
        first, last = QSpinBox(maximum=most), QSpinBox(minimum=1, maximum=most, value=most)
        first.setObjectName("first_round")
        last.setObjectName("last_round")
        first.valueChanged.connect(lambda number: last.setMinimum(max(number, 1)))
        fields: dict[str, QWidget] = {tr("&From round"): first, tr("&To round"): last}
        dialog = FormDialog(self._window, tr("Export {}", what), fields)
        dialog.accepted.connect(lambda: then(Run.of(document, scene, first.value(), last.value())))
        dialog.open()

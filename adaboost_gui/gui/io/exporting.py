"""Writes a model, a table, a picture, a handout or worksheets."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QGuiApplication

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
from adaboost_gui.gui.io.export_dialog import Export, ExportDialog, RoundsChoice
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.pictures import DEFAULT_SIZE, PictureChoice
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.ensemble import Ensemble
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

    def offer(self) -> None:
        """Ask what to export, and then export it."""
        snapshot, view, lesson = self._held_still(), self._view, self._lessons.lesson
        scene, has_rounds = view.scene, self._workspace.has_rounds
        picture = PictureChoice(figures_to_export(snapshot, scene, view.highlight, view.theme))
        rounds = RoundsChoice(self._workspace.last_round)

        def run() -> Run:
            return Run.of(snapshot.document, scene, rounds.first.value(), rounds.last.value())

        def handout(title: str, about: str, what: str, suffix: str) -> Export:
            def write() -> None:
                self._handout(what, suffix, lesson or run())

            return Export(title, about, has_rounds or lesson, write, None if lesson else rounds)

        exports = [
            Export(
                tr("Model"),
                tr("The model at the round shown, as JSON, Python or ONNX"),
                snapshot.number,
                lambda: self._model(snapshot.ensemble),
            ),
            Export(
                tr("Points"),
                tr("The points, weights and predictions, as CSV"),
                len(snapshot.dataset),
                partial(self._points, snapshot),
            ),
            Export(
                tr("Table of rounds"),
                tr("The table as CSV, LaTeX or Markdown"),
                snapshot.rounds,
                partial(self._rounds, snapshot),
            ),
            Export(
                tr("Picture"),
                tr("The canvas, a chart, the working, the sum or the tree"),
                True,
                lambda: self._picture(*picture.choice()),
                picture,
            ),
            Export(
                tr("Animation"),
                tr("Some rounds, or all, as an animated GIF"),
                has_rounds,
                lambda: self._animation(run()),
                rounds,
            ),
            handout(
                tr("Web page"),
                tr("The lesson or the run as one page that needs no program"),
                tr("the web page"),
                ".html",
            ),
            handout(
                tr("Slides"),
                tr("The lesson or the run as a PDF of slides"),
                tr("the slides"),
                ".pdf",
            ),
        ]
        ExportDialog(self._window, exports).open()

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

    def _model(self, model: Ensemble) -> None:
        # The library is slow to load, so that is done while the user names the file.
        Thread(target=import_module, args=("onnx",)).start()
        kinds = {".json": "JSON", ".py": "Python", ".onnx": "ONNX"}
        what = tr("the model at round {:,}", len(model.rounds))
        self._export(what, "model", kinds, lambda path: encoder_for(path)(model))

    def _points(self, snapshot: Snapshot) -> None:
        what = tr("the points at round {:,}", snapshot.number)
        self._export(what, "points", {".csv": "CSV"}, lambda _: points_as_csv(snapshot))

    def _rounds(self, snapshot: Snapshot) -> None:
        columns = all_columns(snapshot, self._view.style)
        numbers = range(1, len(snapshot.rounds) + 1)
        self._export(
            tr("the table of rounds"),
            "rounds",
            {".csv": "CSV", ".tex": "LaTeX", ".md": "Markdown"},
            lambda path: _ROUND_FORMATS[path.suffix.lower()](columns, numbers),
        )

    def _picture(self, figure: Figure, size: QSize) -> None:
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

    def _animation(self, run: Run) -> None:
        encode = partial(run_as_gif, run, self._view.theme, self._view.has_films)
        self._export(tr("the animation"), "boosting", {".gif": "GIF"}, lambda _: encode())

    def _handout(self, what: str, suffix: str, source: Run | Lesson) -> None:
        from adaboost_gui.gui.handouts.formats import handout_encoder  # to start sooner

        kinds = {suffix: suffix[1:].upper()}
        notation = self._view.style.notation
        self._export(what, "boosting", kinds, lambda path: handout_encoder(path)(source, notation))

"""Chooses what worksheets to make, beside a preview of the first."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox

from adaboost_gui.explain.blocks import Block
from adaboost_gui.explain.style import Notation
from adaboost_gui.files.class_list import read_class_list
from adaboost_gui.files.tables.formats.encodings import ENCODINGS
from adaboost_gui.files.worksheets import Homework, fresh_seed, write_worksheets
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.io.worksheet_pdf import draw_page, pages_of, worksheet_as_pdf
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.dialogs import Dialog, Standard, button_box
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.qt.translation import plain
from adaboost_gui.gui.qt.widgets import label, push_button, show_text
from adaboost_gui.language import sentences, shortened, tr
from adaboost_gui.model.analysis.exercises import (
    MOST_ROUNDS,
    MOST_VARIANTS,
    VARIANT_POINTS,
    VARIANT_ROUNDS,
    VARIANT_SIZES,
    exercise_of,
    variants,
)
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document

_PAGE = QSize(2100, 2970)  # A4, as draw_page counts it
_PREVIEW = QSize(396, 560)


class WorksheetDialog(Dialog):
    def __init__(self, pickers: Pickers, document: Document, notation: Notation) -> None:
        super().__init__(pickers.window, tr("Worksheets"))
        self._pickers = pickers
        self._document = document
        self._notation = notation
        self._source = QComboBox()
        self._source.addItem(tr("The points on the canvas"), None)
        self._source.addItem(tr("Variants on a line"), 1)  # with that many features
        self._source.addItem(tr("Variants in the plane"), 2)
        self._rounds = QSpinBox(minimum=1, maximum=MOST_ROUNDS, value=VARIANT_ROUNDS)
        self._count = QSpinBox(minimum=1, maximum=MOST_VARIANTS, value=1)
        self._seed = QSpinBox(minimum=0, maximum=MAX_SEED, value=fresh_seed())
        least, most = VARIANT_SIZES[0], VARIANT_SIZES[-1]
        self._points = QSpinBox(minimum=least, maximum=most, value=VARIANT_POINTS)
        self._names: list[str] = []
        self._class = push_button("worksheet_class", "", self._choose_class)
        self._class.setAutoDefault(False)
        self._class_path = Path()
        self._encodings = QComboBox()
        self._encodings.activated.connect(
            lambda: self._read_class(self._class_path, self._encodings.currentData())
        )
        self._notes = label(wrap=True)
        self._notes.setObjectName("worksheet_notes")
        self._working = QCheckBox(tr("Full &working in the key"))
        self._working.setObjectName("worksheet_working")
        self._problem = label(role="problem", wrap=True)
        self._preview = QLabel()
        self._form = QFormLayout()
        self._lay_out()
        if not self._show():
            self._source.setCurrentIndex(1)
            self._show()
        for changed in (
            self._source.currentIndexChanged,
            self._rounds.valueChanged,
            self._points.valueChanged,
            self._seed.valueChanged,
        ):
            changed.connect(self._show)

    @contained
    def accept(self) -> None:
        if not self._save.isEnabled():
            return
        super().accept()
        pickers = self._pickers
        make = self._maker(self._count.value())

        def write(path: Path) -> None:
            pickers.announce(write_worksheets(path, make(), worksheet_as_pdf))

        pickers.ask_to_write(
            tr("Save worksheets"), "worksheet", {".pdf": "PDF", ".tex": "LaTeX"}, write
        )

    def _maker(self, count: int) -> Callable[[], Homework]:
        """What makes the homework. It outlives the dialog's fields."""
        dimensions = self._source.currentData()
        document = self._document
        names = self._names
        seed = self._seed.value()
        rounds = self._rounds.value()
        points = self._points.value()
        notation = self._notation
        working = self._working.isChecked()
        if dimensions is None:
            return lambda: Homework([exercise_of(document, rounds)], notation)
        return lambda: Homework(
            variants(seed, count, dimensions, points), notation, seed, names, working
        )

    def _choose_class(self) -> None:
        if self._names:
            self._names = []
            self._encodings.clear()
            self._show()
        else:
            self._pickers.ask_to_open([f"{tr('All files')} (*)"], self._read_class, self)

    def _read_class(self, path: Path, encoding: str | None = None) -> None:
        with reporting(self, tr("Class list")):
            names, notes, taken = read_class_list(path, encoding)
            if len(names) > MOST_VARIANTS:
                raise InputError(
                    "There can be 1 to {:,} variants, not {:,}.", MOST_VARIANTS, len(names)
                )
            self._names = names
            self._class_path = path
            self._count.setValue(len(names))
            if any(note.option == "--encoding" for note in notes):
                for name in dict.fromkeys([taken, *ENCODINGS]):
                    self._encodings.addItem(name.upper(), name)
            ends = tr("From {} to {}.", shortened(names[0]), shortened(names[-1]))
            show_text(self._notes, sentences(ends, *notes))
            self._show()

    def _lay_out(self) -> None:
        for name, text, field in (
            ("source", tr("&From"), self._source),
            ("rounds", tr("&Rounds"), self._rounds),
            ("points", tr("&Points"), self._points),
            ("class", tr("&Class list"), self._class),
            ("encoding", tr("&Encoding"), self._encodings),
            ("variants", tr("&Variants"), self._count),
            ("seed", tr("&Seed"), self._seed),
        ):
            field.setObjectName(f"worksheet_{name}")
            field.setAccessibleName(plain(text))
            self._form.addRow(text, field)
        self._form.addRow(self._working)
        about = tr(
            "A worksheet is textbook AdaBoost at rate 1, with stumps or your given rules. Its "
            "answers are saved beside it. With a class list, each student gets a file."
        )
        buttons = button_box(self, Standard.Ok | Standard.Cancel, tr("Save…"))
        self._save = buttons.button(Standard.Ok)
        self._preview.setObjectName("card")
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(_PREVIEW + QSize(8, 8))

        column = vbox(
            self._form, self._notes, label(about, "muted", wrap=True), self._problem, None, buttons
        )
        hbox(column, self._preview, on=self)
        self._save.setDefault(True)

    def _show(self) -> bool:
        """Show the preview, and return whether a sheet can be made."""
        made_up = self._source.currentData() is not None
        self._form.setRowVisible(self._rounds, not made_up)
        self._class.setText(
            tr("Forget these {:,}", len(self._names)) if self._names else tr("Choose…")
        )
        self._count.setEnabled(not self._names)
        for field in (self._points, self._class, self._count, self._seed, self._working):
            self._form.setRowVisible(field, made_up)
        self._form.setRowVisible(self._encodings, made_up and self._encodings.count() > 0)
        self._notes.setVisible(made_up and bool(self._names))
        try:
            sheet = self._maker(1)().sheet(0)
        except InputError as error:
            show_text(self._problem, str(error))
            self._preview.clear()
        else:
            self._problem.hide()
            self._preview.setPixmap(self._picture_of(sheet))
        self._save.setEnabled(self._problem.isHidden())
        return self._problem.isHidden()

    def _picture_of(self, sheet: list[Block]) -> QPixmap:
        page = QImage(_PAGE, QImage.Format.Format_RGB32)
        ratio = self.devicePixelRatioF()
        page.fill(Qt.GlobalColor.white)
        with QPainter(page) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_page(painter, next(pages_of(sheet)))
        picture = QPixmap.fromImage(
            page.scaled(_PREVIEW * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        )
        picture.setDevicePixelRatio(ratio)
        return picture

"""The preview of a table, where its features and label are chosen."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from adaboost_gui.explain.colours import check_classes
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.files.tables.columns import Choice, choose_columns
from adaboost_gui.files.tables.formats.encodings import ENCODINGS
from adaboost_gui.files.tables.layout import main_sheet, table_of
from adaboost_gui.files.tables.points import Imported, labelled_points
from adaboost_gui.files.tables.profile import profiles_of
from adaboost_gui.files.tables.sheet import NO_OVERRIDES, SEPARATORS, Overrides, Sheet
from adaboost_gui.files.tables.table import Table
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.io.column_list import ColumnList
from adaboost_gui.gui.io.pictures import FigureView
from adaboost_gui.gui.painting.framing import Framing
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.dialogs import Dialog, Standard, button_box
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.gui.qt.widgets import card, combo_box, label, push_button, show_text
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase, sentences, shortened, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import Cancelled

_ROWS_SHOWN, _COLUMNS_SHOWN, _POINTS_SHOWN = 60, 60, 5000


Reader = Callable[[Overrides], list[Sheet]]


class ImportDialog(Dialog):
    imported = Signal(Imported)

    def __init__(self, parent: QWidget, read: Reader, view: ViewState) -> None:
        sheets = read(NO_OVERRIDES)
        super().__init__(parent, tr("Import: {}", sheets[0].name))
        self.setObjectName("import")
        self._reader = read
        self._sheets = sheets
        self._view = view
        self._table: Table | None = None
        self.points: Imported | None = None

        self._label = combo_box("import_label", 16)
        self._columns = ColumnList()
        self._label.setAccessibleName(tr("Label"))
        self._tabs = combo_box("import_sheet", 16)
        self._sideways = QCheckBox(tr("Sideways"))
        self._tabs.setAccessibleName(tr("Sheet"))
        self._tabs.addItems([sheet.tab for sheet in sheets])
        self._tabs.setCurrentIndex(sheets.index(main_sheet(sheets)))
        self._encodings = combo_box("import_encoding", 12)
        self._encodings.setAccessibleName(tr("Encoding"))
        for name in dict.fromkeys([sheets[0].encoding, *ENCODINGS]):
            self._encodings.addItem(name.upper(), name)
        self._separators = combo_box("import_separator", 10)
        self._separators.setAccessibleName(tr("Separator"))
        for mark, word in SEPARATORS.values():
            self._separators.addItem(tr(word), mark)
        self._overrides = NO_OVERRIDES
        self._sideways.setObjectName("import_sideways")
        self._sideways.setToolTip(tr("The table has a row for each feature, as textbooks print it"))
        self._headed = QCheckBox(tr("Header"))
        self._numbers = QCheckBox(tr("Regression"))
        self._headed.setObjectName("import_header")
        self._headed.setToolTip(tr("The table’s first row names its columns"))
        self._numbers.setObjectName("import_regression")
        self._numbers.setToolTip(tr("The label is a number to predict, not a class"))
        self._grid = Grid("import_table", Phrase("The table’s first rows"))
        self._plot = FigureView()
        self._summary = label(wrap=True)
        self._problem = label(role="problem", wrap=True)
        self._lay_out()

        again = self._again
        self._label.activated.connect(lambda column: again(self._choose_label, column))
        self._numbers.clicked.connect(lambda: again(self._choose, None))
        self._headed.clicked.connect(lambda headed: again(self._read, False, headed))
        self._columns.ticked.connect(lambda: again(self._choose, None))
        self._tabs.activated.connect(lambda: again(self._read, None))
        self._encodings.activated.connect(lambda: again(self._decode, "encoding", self._encodings))
        self._separators.activated.connect(
            lambda: again(self._decode, "separator", self._separators)
        )
        self._sideways.clicked.connect(lambda sideways: again(self._read, sideways))
        try:
            self._read(None)
        except Cancelled:
            self.deleteLater()
            raise

    @contained
    def accept(self) -> None:
        if self.points is not None:
            super().accept()
            self.imported.emit(self.points)

    def _lay_out(self) -> None:
        everything = push_button("import_all", Phrase("All or none"), self._columns.tick_all)
        everything.setAutoDefault(False)
        choices = vbox(
            hbox(label(tr("Label")), (self._label, 1), self._numbers),
            (card(self._columns), 1),
            hbox(everything, None),
        )
        reading = QHBoxLayout()
        has_separator = bool(self._sheets[0].separator) and self._sheets[0].header is None
        for text, combo, applies in (
            (tr("Sheet"), self._tabs, len(self._sheets) > 1),
            (tr("Encoding"), self._encodings, bool(self._sheets[0].encoding)),
            (tr("Separator"), self._separators, has_separator),
        ):
            for part in (label(text), combo):
                reading.addWidget(part)
                if not applies:
                    part.hide()
        reading.addWidget(self._headed)
        reading.addWidget(self._sideways)
        reading.addStretch()
        views = hbox((choices, 2), (vbox((card(self._grid), 2), (card(self._plot), 3)), 3))
        buttons = button_box(self, Standard.Ok | Standard.Cancel, tr("Import"))
        self._import = buttons.button(Standard.Ok)
        vbox((views, 1), reading, self._summary, self._problem, buttons, on=self)
        self.resize(940, 600)

    def _again(self, reread: Callable[..., None], *choices: object) -> None:
        """Follow a new choice. If that is cancelled, the earlier points must not be imported."""
        self.points = None
        self._import.setEnabled(False)
        with reporting(self, self.windowTitle()):
            reread(*choices)

    def _decode(self, what: str, combo: QComboBox) -> None:
        self._overrides = self._overrides._replace(**{what: combo.currentData()})
        try:
            self._sheets = self._reader(self._overrides)
        except InputError as error:
            self._sheets = [Sheet(self._sheets[0].name, [], [], problem=str(error))]
        self._read(None)

    def _read(self, sideways: bool | None, headed: bool | None = None) -> None:
        self._label.clear()
        self._columns.display(None, None)
        sheet = self._sheets[self._tabs.currentIndex()]
        self._separators.setCurrentIndex(self._separators.findData(sheet.separator))
        try:
            self._table = table = table_of(sheet, sideways, headed)
        except InputError as error:
            self._table = None
            rows = [row[:_COLUMNS_SHOWN] for row in sheet.rows[:_ROWS_SHOWN]]
            self._grid.fill([""] * max(map(len, rows), default=0), rows)
            self._show(None, str(error))
            return
        self._sideways.setChecked(table.sideways)
        self._headed.setChecked(table.header is not None)
        self._headed.setEnabled(not table.sideways and sheet.header is None)
        self._label.addItems([table.name_of(column) for column in range(table.width)])
        try:
            guess = choose_columns(table)
        except InputError as error:
            self._label.setCurrentIndex(table.width - 1)
            self._columns.display(table, Choice((), table.width - 1))
            self._show_cells(table, None)
            self._show(None, str(error))
            return
        self._label.setCurrentIndex(guess.label)
        self._columns.display(table, guess)
        self._numbers.setChecked(guess.regression)
        self._choose(guess)

    def _choose_label(self, column: int) -> None:
        """Guess the task afresh, and make a feature of the column that was the label."""
        if (table := self._table) is None:
            return
        profiles = profiles_of(table)
        ticked = self._columns.choice(column, False)
        freed = [
            j for j in range(table.width) if self._columns.isRowHidden(j) and not profiles[j].flaw
        ]
        self._columns.display(table, replace(ticked, features=(*ticked.features, *freed)))
        self._numbers.setChecked(profiles[column].is_target())
        self._choose(None)

    def _choose(self, guess: Choice | None) -> None:
        if (table := self._table) is None:
            return
        choice = guess or self._columns.choice(
            self._label.currentIndex(), self._numbers.isChecked()
        )
        self._show_cells(table, choice)
        try:
            points = labelled_points(table, choice)
            check_classes(points.dataset, tr("Column {}", table.title(choice.label)))
        except InputError as error:
            self._show(None, str(error))
        else:
            self._show(points, "")

    def _show_cells(self, table: Table, choice: Choice | None) -> None:
        shown = table.columns[:_COLUMNS_SHOWN]
        theme = self._view.theme
        rows = [
            [shortened(cells[row]) for cells in shown]
            for row in range(min(len(table), _ROWS_SHOWN))
        ]
        self._grid.fill([table.title(j) for j in range(len(shown))], rows)
        if choice is None:
            return
        colours = dict.fromkeys(choice.features, theme.accent) | {choice.label: theme.ink}
        for column in colours.keys() & range(len(shown)):
            for row in range(len(rows)):
                self._grid.emphasise(row, column, mixed(colours[column], theme.card, 0.14))

    def _show(self, points: Imported | None, problem: str) -> None:
        self.points = points
        show_text(self._problem, problem)
        self._import.setEnabled(points is not None)
        self._import.setDefault(True)
        self._plot.display(self._figure(points.dataset) if points else None)
        summary = ""
        if points is not None:
            dataset = points.dataset
            count = counted(len(dataset), "point")
            if dataset.classes:
                count = tr("{} of {}", count, counted(len(dataset.classes), "class"))
            if not dataset.is_plain:
                count = tr("{} with {}", count, counted(dataset.dimensions, "feature"))
            summary = sentences(tr("{}.", count), *points.notes)
        show_text(self._summary, summary)

    def _figure(self, dataset: Dataset) -> Figure:
        left_out = np.random.default_rng(0).permutation(len(dataset))[_POINTS_SHOWN:]
        picture = whole_round(Snapshot(Document.of(dataset.without_points(left_out))))
        scene = Scene(layers=self._view.scene.layers).opened_on(dataset)
        picture = replace(
            picture, weights=np.full(len(picture.weights), SizeScale.of(picture.snapshot).unit)
        )
        scene = scene.showing("plot")  # there are no scores yet
        framing = Framing.of(dataset, scene.axes_in_view(dataset))
        figure = PicturePainter(picture, scene, self._view.theme).figure(framing)
        title = tr("{:,} of the points", _POINTS_SHOWN) if len(left_out) else ""
        return replace(figure, title=title, key=figure.key[1:])  # the sizes mean nothing yet

"""The points table: exact coordinates, classes and initial weights, typed as in a spreadsheet."""

import numpy as np
from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.gui.panels.points_model import PointsModel
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher, label, make_compact, show_text
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Ints

_Key = Qt.Key
_MOVES = (
    _Key.Key_Left,
    _Key.Key_Right,
    _Key.Key_Home,
    _Key.Key_End,
    _Key.Key_PageUp,
    _Key.Key_PageDown,
    _Key.Key_F2,
)


_MEASURED = 20  # rows, for the width of a column
_MOST_STRETCHED = 6  # columns
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class PointsTable(QTableView):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("points_table")
        self._workspace = workspace
        self._following = False
        self._first_column: int | None = None  # where the entries joined by Tab began
        self.pressed.connect(self._forget_column)
        self.points = PointsModel(self, workspace, view)
        self.setModel(self.points)
        describe(self, "Points")
        make_compact(self)
        self.points.modelReset.connect(self._size_columns)
        self.selectionModel().selectionChanged.connect(self._share_selection)
        Refresher(self, self._refresh, workspace.changed, workspace.selection_changed)

    def start_typing(self) -> None:
        """Put the cursor in the last row, which adds a point."""
        self.setFocus()
        self._forget_column()
        self.setCurrentIndex(self.points.index(self.points.rowCount() - 1, 0))

    @contained
    def event(self, event: QEvent) -> bool:
        # Here digits and letters start an entry and arrows move; they are not the window's keys.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # By the key and not its text, which macOS leaves empty when it asks for a menu.
            is_letter = _Key.Key_Space < event.key() < _Key.Key_Escape
            if event.key() in _MOVES or (is_letter and not event.modifiers() & _COMMANDING):
                event.accept()
                return True
        return super().event(event)

    @contained
    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            # Enter moves down, and as in a spreadsheet, back to where the row was begun.
            current = self.currentIndex()
            first = self._first_column
            row = min(current.row() + 1, self.points.rowCount() - 1)
            self.setCurrentIndex(
                self.points.index(row, current.column() if first is None else first)
            )
            self._forget_column()

    @contained
    def moveCursor(
        self, move: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        current = self.currentIndex()
        index = super().moveCursor(move, modifiers)
        if move != QTableView.CursorAction.MoveNext:
            self._forget_column()
            return index
        if index.row() < current.row():  # Tab must not wrap round and overwrite the first point
            index = current.siblingAtColumn(0)
        first = current.column() if self._first_column is None else self._first_column
        self._first_column = max(min(first, index.column()), 0)
        return index

    def _size_columns(self) -> None:
        """Share the width among a few columns. Many get their own widths, and a scroll bar."""
        header = self.horizontalHeader()
        if len(self.points.headings) <= _MOST_STRETCHED:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            return
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for column, heading in enumerate(self.points.headings):
            texts = (self.points.index(row, column).data() or "" for row in range(_MEASURED))
            widths = map(self.fontMetrics().horizontalAdvance, (heading, "0" * 6, *texts))
            header.resizeSection(column, max(widths) + 16)

    def _forget_column(self) -> None:
        self._first_column = None

    def _selected_rows(self) -> Ints:
        chosen = np.zeros(len(self._workspace.dataset), dtype=np.bool_)
        for span in self.selectionModel().selection().toList():
            chosen[span.top() : span.bottom() + 1] = True
        return np.flatnonzero(chosen)

    def _share_selection(self) -> None:
        if not self._following:
            self._workspace.select(self._selected_rows())

    def _refresh(self) -> None:
        self._following = True
        self.points.refresh()
        rows = self._workspace.selection
        if not np.array_equal(rows, self._selected_rows()):
            selection = QItemSelection()
            index = self.points.index
            if len(rows):
                last = self.points.columnCount() - 1
                for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1):
                    selection.select(index(run[0], 0), index(run[-1], last))
                self.scrollTo(index(rows[0], 0))
            self.selectionModel().select(
                selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
            )
        self._following = False


class PointsPanel(QWidget):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self._workspace = workspace
        self.table = PointsTable(workspace, view)
        problem = label(role="problem", wrap=True)
        problem.setObjectName("points_problem")
        self._count = label(role="heading")
        self._count.setObjectName("point_count")
        hint = label(
            Phrase("Type in the last row to add a point. Weights are relative."), "muted", wrap=True
        )
        self.table.points.problem.connect(lambda text: show_text(problem, text))
        for signal in (workspace.edited, workspace.navigated, self.table.pressed):
            signal.connect(problem.hide)
        words = vbox(self._count, hint, problem, None, margins=(12, 6, 4, 0))
        hbox((self.table, 3), (words, 2), on=self, margins=0)
        problem.hide()
        Refresher(self, self._show_count, workspace.changed, workspace.selection_changed)

    def _show_count(self) -> None:
        count = counted(len(self._workspace.dataset), "point")
        selected = len(self._workspace.selection)
        self._count.setText(tr("{:,} of {} selected", selected, count) if selected else count)

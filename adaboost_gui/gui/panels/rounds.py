"""The table of rounds."""

from PySide6.QtCore import QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from adaboost_gui.explain.rules import capitalised
from adaboost_gui.explain.views.table import all_columns, cell_text, shown_text
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.table_model import LEFT, RIGHT, Index, LiveTableModel, Role
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher, make_compact
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

_RULE = 1


class RoundsModel(LiveTableModel):
    def __init__(self, parent: QObject, workspace: Workspace, view: ViewState) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._view = view
        self._snapshot = workspace.snapshot
        self.columns: list[TableColumn] = []

    def refresh(self) -> None:
        self._snapshot = snapshot = self._workspace.snapshot
        style = self._view.style
        self.columns = all_columns(snapshot, style)
        self.announce([column.heading for column in self.columns], len(snapshot.rounds))

    @contained
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        number = index.row() + 1
        if role == Role.DisplayRole and number <= len(self._snapshot.rounds):
            column = self.columns[index.column()]
            return shown_text(self._snapshot, column, number)
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        if role == Role.ForegroundRole and number > self._snapshot.number:
            return QColor(self._view.theme.faint)
        return None

    @contained
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Vertical or section >= len(self.columns):
            return None
        column = self.columns[section]
        answers: dict[int, object] = {
            Role.DisplayRole: column.heading,
            Role.ToolTipRole: capitalised(column.meaning),
            Role.TextAlignmentRole: _alignment(section),
        }
        return answers.get(role)


def _alignment(column: int) -> Qt.AlignmentFlag:
    return {0: Qt.AlignmentFlag.AlignCenter, _RULE: LEFT}.get(column, RIGHT)


class WholeNumbers(QStyledItemDelegate):
    """Hides a number that the view's edge would cut, so that 1/18 never reads as 1."""

    @contained
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        table = self.parent()
        assert isinstance(table, QTableView)
        right = table.columnViewportPosition(index.column()) + table.columnWidth(index.column())
        if index.column() > _RULE and right > table.viewport().width() + 3:
            option.text = ""


class RoundsTable(QTableView):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("rounds_table")
        self._workspace = workspace
        self.rounds = RoundsModel(self, workspace, view)
        self.setModel(self.rounds)
        self.setItemDelegate(WholeNumbers(self))
        self.horizontalScrollBar().valueChanged.connect(lambda: self.viewport().update())
        describe(self, "The rounds as a table")
        make_compact(self)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.pressed.connect(self._go_to_row)
        signals = workspace.changed, view.changed, view.look_changed
        for signal in signals:  # even while hidden, for scripts that read the table
            signal.connect(self.rounds.refresh)
        self.rounds.refresh()
        Refresher(self, self._follow_round, *signals)

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != row:
            self._go_to_row(self.currentIndex())

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow a drag. Qt's `entered` would also come when rows scroll under a resting mouse."""
        index = self.indexAt(event.position().toPoint())
        if event.buttons() and index.isValid() and index.row() != self.currentIndex().row():
            self._go_to_row(index)

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_round()

    def _go_to_row(self, index: QModelIndex) -> None:
        self._workspace.go_to(index.row() + 1)

    def _follow_round(self) -> None:
        self._size_columns()
        if number := self._workspace.snapshot.number:
            sideways = self.horizontalScrollBar().value()
            self.selectRow(number - 1)
            self.scrollTo(self.rounds.index(number - 1, 0))
            self.horizontalScrollBar().setValue(sideways)
        else:
            self.clearSelection()

    def _size_columns(self) -> None:
        """To fit the rows near the round shown, sharing out any spare width."""
        columns = self.rounds.columns
        measure = self.fontMetrics().horizontalAdvance
        number = self._workspace.snapshot.number
        near = range(max(1, number - 3), min(self.rounds.rowCount(), number + 3) + 1)
        widths = [
            max(
                map(measure, ["0.0000", column.heading, *(cell_text(column.cell(m)) for m in near)])
            )
            + 11
            for column in columns
        ]
        spare = max(-4, (self.viewport().width() - sum(widths)) // max(1, len(widths)))
        for index, width in enumerate(widths):
            self.setColumnWidth(index, width + spare)

"""The list of a table's columns in its preview, where the features are ticked."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from adaboost_gui.files.tables.columns import Choice
from adaboost_gui.files.tables.profile import profiles_of
from adaboost_gui.files.tables.table import Table
from adaboost_gui.gui.qt.table_model import LEFT
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import make_compact
from adaboost_gui.language import tr

_FEATURE, _CATEGORY, _REMARK = range(3)


class ColumnList(QTableWidget):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setObjectName("import_columns")
        describe(self, "The table’s columns", "Tick the features. Space ticks from the keyboard.")
        self.setHorizontalHeaderLabels([tr("Feature"), tr("Category"), ""])
        make_compact(self)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_FEATURE, QHeaderView.ResizeMode.Stretch)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.itemChanged.connect(lambda: self.ticked.emit())

    def display(self, table: Table | None, choice: Choice | None) -> None:
        """List the table's columns, with the features of `choice` ticked, and each other's flaw."""
        with QSignalBlocker(self):
            self.setRowCount(0)
            if table is None:
                return
            self.setRowCount(table.width)
            for row, profile in enumerate(profiles_of(table)):
                is_feature = row in choice.features if choice else False
                self._put(row, _FEATURE, table.name_of(row), is_feature)
                is_category = choice is not None and row in choice.categories
                self._put(row, _CATEGORY, "", profile.is_category or is_category)
                self._put(row, _REMARK, profile.flaw, None)
                self.setRowHidden(row, choice is not None and row == choice.label)

    def choice(self, label: int, regression: bool) -> Choice:
        features = tuple(row for row in self._ticked(_FEATURE) if row != label)
        return Choice(
            features,
            label,
            regression,
            categories=frozenset(self._ticked(_CATEGORY)) & set(features),
        )

    def tick_all(self) -> None:
        """Tick every feature, or if all are ticked, none."""
        shown = [row for row in range(self.rowCount()) if not self.isRowHidden(row)]
        is_wanted = not set(shown) <= set(self._ticked(_FEATURE))
        with QSignalBlocker(self):
            for row in shown:
                if item := self.item(row, _FEATURE):
                    item.setCheckState(_state(is_wanted))
        self.ticked.emit()

    def _ticked(self, column: int) -> list[int]:
        items = (self.item(row, column) for row in range(self.rowCount()))
        return [row for row, item in enumerate(items) if item and item.checkState() == _state(True)]

    def _put(self, row: int, column: int, text: str, is_ticked: bool | None) -> None:
        item = QTableWidgetItem(text)
        flags = Qt.ItemFlag
        item.setFlags(flags.NoItemFlags)
        if is_ticked is not None:
            item.setFlags(flags.ItemIsEnabled | flags.ItemIsSelectable | flags.ItemIsUserCheckable)
            item.setCheckState(_state(is_ticked))
        self.setItem(row, column, item)


def _state(is_ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked

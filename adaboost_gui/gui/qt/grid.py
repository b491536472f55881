"""A small read-only table of text."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import make_compact


class Grid(QTableWidget):
    abandoned = Signal()

    def __init__(self, name: str, title: str, centred: bool = False) -> None:
        super().__init__()
        flags = Qt.AlignmentFlag
        self._alignment = flags.AlignCenter if centred else flags.AlignLeft | flags.AlignVCenter
        fit = QHeaderView.ResizeMode.Stretch if centred else QHeaderView.ResizeMode.ResizeToContents
        self._kept = 0, 0
        self.setObjectName(name)
        describe(self, title)
        make_compact(self)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(fit)
        self.horizontalHeader().setStretchLastSection(True)
        # Stretched columns follow the view a moment late, and a bar that came and went with them
        # could keep the two scroll bars chasing each other for ever.
        bars = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if centred else bars.ScrollBarAlwaysOn
        )
        self.horizontalHeader().setDefaultAlignment(self._alignment)
        self.horizontalScrollBar().rangeChanged.connect(self._dim_idle_bar)
        self._dim_idle_bar(0, 0)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setShowGrid(False)
        self.setMouseTracking(True)

    def fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self.setRowCount(0)
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(list(headings))
        self.setRowCount(len(rows))
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                item.setTextAlignment(self._alignment)
                self.setItem(row, column, item)

    def emphasise(self, row: int, column: int, ground: str, ink: str | None = None) -> None:
        item = self.item(row, column)
        assert item is not None
        item.setBackground(QColor(ground))
        if ink:
            item.setForeground(QColor(ink))

    def keep_in_view(self, row: int, column: int = 0) -> None:
        self._kept = row, column
        self.scrollTo(self.model().index(row, column), QTableWidget.ScrollHint.PositionAtCenter)

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.keep_in_view(*self._kept)

    def fit_height(self) -> None:
        header = self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(header + self.verticalHeader().length() + 2)

    def _dim_idle_bar(self, least: int, most: int) -> None:
        self.horizontalScrollBar().setEnabled(most > least)

    def sizeHint(self) -> QSize:
        return QSize(200, 110)

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self.abandoned.emit()

"""A list of features, each with a bar and a number. A click opens one."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from adaboost_gui.gui.drawing.strokes import (
    draw_text_from,
    draw_text_to,
    elided,
    text_width,
)
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.table_model import Index, LiveTableModel, Role
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.gui.qt.widgets import make_compact
from adaboost_gui.gui.state.view import ViewState


class RankedRow(NamedTuple):
    words: str
    number: str
    bar: float  # its length, from 0 to 1


class _Model(LiveTableModel):
    """Asks for only the rows that are in sight, since there can be thousands."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.features: Sequence[int] = ()
        self.row_of: Callable[[int], RankedRow]

    @contained
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole or index.row() >= len(self.features):
            return None
        row = self.row_of(self.features[index.row()])
        return f"{row.words}: {row.number}"


class Ranking(QTableView):
    opened = Signal(int)  # with the feature
    pointed = Signal(int)
    abandoned = Signal()

    def __init__(self, name: str, view: ViewState) -> None:
        super().__init__()
        self.setObjectName(name)
        self.view = view
        self.rows = _Model(self)
        self.open_feature = -1
        self.setModel(self.rows)
        self.setItemDelegate(_Painter(self))
        make_compact(self)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.entered.connect(lambda index: self.pointed.emit(self.rows.features[index.row()]))
        self.pressed.connect(self._open)

    def display(
        self,
        features: Sequence[int],
        row_of: Callable[[int], RankedRow],
        opened: int,
        most_rows: int,
    ) -> None:
        """List `features` in that order, with room for `most_rows` of them."""
        if features != self.rows.features:
            self.scrollToTop()
        self.rows.features = features
        self.rows.row_of = cache(row_of)
        self.open_feature = opened
        self.rows.announce([""], len(features))
        self.setFixedHeight(
            min(len(features), most_rows) * self.verticalHeader().defaultSectionSize() + 1
        )

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != row:
            self._open(self.currentIndex())

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self.abandoned.emit()

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows.features[index.row()])


class _Painter(QStyledItemDelegate):
    @contained
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self.parent()
        assert isinstance(table, Ranking)
        theme = table.view.theme
        feature = table.rows.features[index.row()]
        row = table.rows.row_of(feature)
        is_open = feature == table.open_feature
        area = QRectF(option.rect).adjusted(0, 1, -2, -1)
        scale = 0.92 * table.view.zoom
        bar = QRectF(area.topLeft(), QSizeF(row.bar * area.width(), area.height()))
        painter.fillRect(bar, faded(theme.accent, 0.26) if is_open else faded(theme.muted, 0.15))
        colour = theme.accent_text if is_open else theme.ink
        y = area.center().y()
        draw_text_to(painter, QPointF(area.right() - 4, y), row.number, colour, scale, is_open)
        room = area.width() - text_width(row.number, scale, is_open) - 18
        words = elided(row.words, room, scale, is_open)
        draw_text_from(painter, QPointF(area.left() + 5, y), words, colour, scale, is_open)

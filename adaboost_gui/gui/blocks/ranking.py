"""A list of features, each with a bar and a number. A click opens one."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from adaboost_gui.explain.blocks import RankedRow, Ranking
from adaboost_gui.gui.blocks.host import Host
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


class RankingView(QTableView):
    def __init__(self, host: Host, block: Ranking) -> None:
        super().__init__()
        self.setObjectName(block.name)
        self._host = host
        self.view = host.view
        self.block = block
        self.rows = _Model(self)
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
        self.entered.connect(self._preview)
        self.pressed.connect(self._open)

    def display(self, block: Ranking) -> None:
        if block.features != self.rows.features:
            self.scrollToTop()
        self.block = block
        self.setAccessibleName(block.title)
        self.rows.features = block.features
        self.rows.row_of = cache(block.row_of)
        self.rows.announce([""], len(block.features))
        in_sight = min(len(block.features), block.most_rows)
        self.setFixedHeight(in_sight * self.verticalHeader().defaultSectionSize() + 1)

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        super().keyPressEvent(event)
        if self.currentIndex().row() != row:
            self._open(self.currentIndex())

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._host.end_preview()

    def _open(self, index: QModelIndex) -> None:
        if self._host.is_current:
            self.view.show(self.block.opening(self.rows.features[index.row()]))
            self._preview(index)

    def _preview(self, index: QModelIndex) -> None:
        self._host.preview(self.block.preview, self.rows.features[index.row()])


class _Painter(QStyledItemDelegate):
    @contained
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self.parent()
        assert isinstance(table, RankingView)
        theme = table.view.theme
        feature = table.rows.features[index.row()]
        row = table.rows.row_of(feature)
        is_open = feature == table.block.opened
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

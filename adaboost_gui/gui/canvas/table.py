"""The table that a canvas can show in place of its plot."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsObject

from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.gui.painting.table import TablePainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import NO_ROWS
from adaboost_gui.model.learners.user_stump import usable_stump
from adaboost_gui.model.run.snapshot import TrainedSnapshot


class TableItem(QGraphicsObject):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self._workspace = workspace
        self._view = view
        self._area = QRectF()
        self._picture = whole_round(workspace.snapshot)
        self.hide()

    @property
    def painting(self) -> TablePainter:
        return TablePainter(self._picture, self._view.style, self._view.theme, self._area)

    def fit(self, area: QRectF) -> None:
        self.prepareGeometryChange()
        self._area = area

    def display(self, picture: Picture) -> None:
        self._picture = picture
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area.adjusted(-2, -2, 2, 2)

    @contained
    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painting.draw(painter, self._workspace.selection)

    def press(self, pixel: QPointF, button: Qt.MouseButton, is_extending: bool) -> None:
        """Select the row that is there, or with the stump tool, cut at the cell."""
        workspace = self._workspace
        placed = self._view.scene.stump
        row, column = self.painting.cell_at(pixel) or (None, None)
        snapshot = workspace.snapshot
        if self._view.tool is not Tool.STUMP:
            rows = NO_ROWS if row is None else np.array([row])
            workspace.select(np.setxor1d(workspace.selection, rows) if is_extending else rows)
        elif button == Qt.MouseButton.RightButton and placed:
            self._view.change(stump=placed.flipped())
        elif column and column.feature is not None and isinstance(snapshot, TrainedSnapshot):
            value = float(snapshot.dataset.x[row, column.feature])
            threshold = snapshot.history.columns[column.feature].nearest_threshold(value)
            stump = usable_stump(snapshot.dataset, placed)
            self._view.change(stump=replace(stump, feature=column.feature, threshold=threshold))

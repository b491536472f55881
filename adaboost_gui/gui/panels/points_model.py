"""The points as an editable table, with a blank last row for typing a new one."""

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor

from adaboost_gui.explain.colours import MOST_CLASSES
from adaboost_gui.explain.formatting.numbers import decimal, shortest
from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.explain.rules import class_name, one_line
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.table_model import RIGHT, Index, LiveTableModel, Role
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.labels import find_class
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import is_missing


class PointsModel(LiveTableModel):
    problem = Signal(str)  # empty once an entry succeeds

    def __init__(self, parent: QObject, workspace: Workspace, view: ViewState) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._view = view
        self._dataset = workspace.dataset
        self._draft: dict[int, str] = {}  # the last row's cells, until it has every coordinate

    def refresh(self) -> None:
        dataset = self._workspace.dataset
        headings = [
            *map(one_line, (*dataset.features, dataset.target or tr("Class"))),
            tr("Initial weight"),
        ]
        if dataset is self._dataset and headings == self.headings:
            return
        if dataset.names != self._dataset.names:
            self._draft = {}
        self._dataset = dataset
        self.announce(headings, len(dataset) + 1)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    @contained
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if role == Role.TextAlignmentRole:
            return RIGHT
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.headings[section]
        return str(section + 1) if section < len(self._dataset) else "+"

    @contained
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = index.row(), index.column()
        if role == Role.TextAlignmentRole:
            return RIGHT
        if role == Role.ForegroundRole and row >= len(self._dataset):
            return QColor(self._view.theme.muted)
        if role in (Role.DisplayRole, Role.EditRole):
            return self._text(row, column, is_brief=role == Role.DisplayRole)
        return None

    @contained
    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        row = index.row()
        column = index.column()
        text = str(value).strip()
        if text == self._text(row, column):
            return True
        try:
            if row < len(self._dataset):
                self._commit(
                    Phrase("edit point"), _entered(self._dataset, row, column, text), column
                )
            else:
                self._enter_in_draft(column, text)
        except InputError as error:
            self.problem.emit(str(error))
            return False
        self.problem.emit("")
        return True

    def _text(self, row: int, column: int, is_brief: bool = False) -> str:
        """A cell's text. A brief one rounds a number that would not fit."""
        dataset = self._dataset
        if row >= len(dataset):
            return self._draft.get(column, "")
        if column == dataset.dimensions and dataset.regression:
            return _written(dataset.targets[row], is_brief)
        if column == dataset.dimensions:
            return class_name(dataset, int(dataset.y[row]))
        if column < dataset.dimensions and (levels := dataset.levels[column]):
            return levels[int(dataset.x[row, column])]
        number = dataset.x[row, column] if column < dataset.dimensions else dataset.weights[row]
        return "" if np.isnan(number) else _written(number, is_brief)

    def _enter_in_draft(self, column: int, text: str) -> None:
        draft = {key: entry for key, entry in {**self._draft, column: text}.items() if entry}
        row = len(self._dataset)
        dimensions = self._dataset.dimensions
        dataset = self._dataset.with_points(np.zeros((1, dimensions)), self._view.scene.label)
        for key, entry in draft.items():
            dataset = _entered(dataset, row, key, entry)
        if all(axis in draft for axis in range(len(dataset.names))):
            self._draft = {}
            self._commit(Phrase("add point"), dataset, column)
        else:
            self._draft = draft

    def _commit(self, text: str, dataset: Dataset, column: int) -> None:
        self._workspace.edit_points(text, dataset)
        if column < len(dataset.names):
            self._workspace.points_typed.emit()


def _written(number: float, is_brief: bool) -> str:
    text = shortest(number)
    return decimal(number) if is_brief and len(text) > 12 else text


def _entered(dataset: Dataset, row: int, column: int, text: str) -> Dataset:
    rows = np.array([row])
    if column < dataset.dimensions:
        position = dataset.x[rows]
        if levels := dataset.levels[column]:
            level = find_class(text, levels)
            position[0, column] = len(levels) if level is None else level
            dataset = dataset.with_levels(column, [text] if level is None else [])
        else:
            position[0, column] = np.nan if is_missing(text) else parse_number(text)
        return dataset.moved(rows, position)
    if column > dataset.dimensions:
        return dataset.reweighted(rows, parse_number(text))
    if dataset.regression:
        return dataset.retargeted(rows, parse_number(text))
    label = find_class(text, dataset.classes)
    if label is not None:
        return dataset.relabelled(rows, label)
    if len(dataset.classes) == MOST_CLASSES:
        raise InputError("“{}” is not a class, and there can be only {}.", text, MOST_CLASSES)
    return dataset.with_class(text).relabelled(rows, len(dataset.classes))

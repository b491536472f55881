"""The commands that edit points and classes."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.rules import class_name
from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.commands.edit import CLASS_NUMBERS
from adaboost_gui.gui.qt.dialogs import RenameDialog
from adaboost_gui.gui.qt.theme import MOST_CLASSES
from adaboost_gui.gui.state.view import EDITING_TOOLS, Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr


class EditCommands(QObject):
    def __init__(
        self, window: QWidget, workspace: Workspace, view: ViewState, actions: Actions
    ) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._view, self._actions = view, actions
        for name, command in (
            ("undo", workspace.undo),
            ("redo", workspace.redo),
            ("select_all", self._select_all),
            ("delete", self._delete),
            ("clear", workspace.clear),
            ("rename_axes", self._rename_axes),
            ("add_class", self._add_class),
            ("rename_class", self._rename_class),
            ("remove_class", self._remove_class),
        ):
            actions[name].triggered.connect(command)
        for n in CLASS_NUMBERS:
            actions[f"class_{n}"].triggered.connect(partial(self._choose_class, n - 1))
            actions[f"relabel_{n}"].triggered.connect(partial(self._relabel, n - 1))
        workspace.replaced.connect(partial(view.choose_label, 0))
        for signal in (
            workspace.selection_changed,
            workspace.edited,
            view.changed,
        ):
            signal.connect(self._update_actions)
        self._update_actions()

    def _select_all(self) -> None:
        self._workspace.select(np.arange(len(self._workspace.dataset)))

    def _delete(self) -> None:
        workspace = self._workspace
        workspace.edit_points(
            Phrase("delete"), workspace.dataset.without_points(workspace.selection)
        )

    def _relabel(self, label: int) -> None:
        dataset, rows = self._workspace.dataset, self._workspace.selection
        if (dataset.y[rows] != label).any():
            self._workspace.edit_points(Phrase("relabel"), dataset.relabelled(rows, label))

    def _choose_class(self, label: int) -> None:
        dataset = self._workspace.dataset
        while len(dataset.classes) <= label:
            dataset = dataset.with_class()
        if dataset is not self._workspace.dataset:
            self._workspace.edit_points(Phrase("add class"), dataset)
        self._view.choose_label(label)
        # With the other tools a class is chosen for the next click, not for the last point touched.
        if self._view.tool is Tool.SELECT and not self._view.locked:
            self._relabel(label)

    def _add_class(self) -> None:
        self._choose_class(len(self._workspace.dataset.classes))

    def _rename_class(self) -> None:
        workspace, label = self._workspace, self._view.label

        def rename(names: list[str]) -> None:
            renamed = workspace.dataset.with_class_renamed(label, names[0])
            workspace.edit_points(Phrase("rename class"), renamed)

        name = workspace.dataset.classes[label]
        RenameDialog(self._window, tr("Rename class"), {tr("&Name"): name}, rename).open()

    def _rename_axes(self) -> None:
        workspace = self._workspace

        def rename(names: list[str]) -> None:
            workspace.edit_points(Phrase("rename axes"), workspace.dataset.with_names(names))

        names = dict(
            zip((tr("&Across"), tr("&Up"), tr("&Colour")), workspace.dataset.names, strict=False)
        )
        RenameDialog(self._window, tr("Rename axes"), names, rename).open()

    def _remove_class(self) -> None:
        workspace = self._workspace
        workspace.edit(Phrase("remove class"), workspace.document.without_class(self._view.label))

    def _update_actions(self) -> None:
        workspace, actions = self._workspace, self._actions
        dataset, stack = workspace.dataset, workspace.undo_stack
        classes, selected = len(dataset.classes), len(workspace.selection) > 0
        if self._view.label >= classes > 0:
            self._view.choose_label(classes - 1)
        actions[f"class_{self._view.label + 1}"].setChecked(True)
        actions["undo"].setText(tr("&Undo {}", tr(stack.undoText())).strip())
        actions["redo"].setText(tr("&Redo {}", tr(stack.redoText())).strip())
        may_edit = not self._view.locked
        selected = selected and may_edit
        for name in (*(f"tool_{tool}" for tool in EDITING_TOOLS), "paste"):
            actions[name].setEnabled(may_edit)
        for name, enabled in (
            ("undo", stack.canUndo()),
            ("redo", stack.canRedo()),
            ("select_all", len(dataset) > 0),
            ("delete", selected),
            ("clear", len(dataset) > 0),
            ("add_class", 0 < classes < MOST_CLASSES),
            ("rename_class", classes > 0),
            ("remove_class", classes > 2),
        ):
            actions[name].setEnabled(enabled)
        for n in CLASS_NUMBERS:
            text = (
                class_name(dataset, n - 1).replace("&", "&&") if n <= classes else tr("New class")
            )
            actions[f"class_{n}"].setText(text)
            actions[f"class_{n}"].setEnabled(may_edit or n <= classes)
            actions[f"class_{n}"].setVisible(classes > 0)
            actions[f"relabel_{n}"].setText(text)
            actions[f"relabel_{n}"].setVisible(n <= classes)
            actions[f"relabel_{n}"].setEnabled(selected)

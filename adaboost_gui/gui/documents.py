"""The commands that bring in a whole document, or write a model out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMainWindow

from adaboost_gui.explain.numbers import counted
from adaboost_gui.files.examples import EXAMPLES, Example
from adaboost_gui.files.model_json import save_model
from adaboost_gui.files.points import labelled_points
from adaboost_gui.files.table import read_table
from adaboost_gui.gui.actions import Actions
from adaboost_gui.gui.dialogs import GeneratorDialog, show_problem
from adaboost_gui.gui.menus import GENERATED
from adaboost_gui.gui.theme import MOST_CLASSES
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.document import Document
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.errors import InputError


class DocumentCommands(QObject):
    def __init__(self, window: QMainWindow, workspace: Workspace, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._workspace, self._export_action = window, workspace, actions["export"]
        actions["new_1d"].triggered.connect(partial(self._new, 1))
        actions["new_2d"].triggered.connect(partial(self._new, 2))
        actions["open"].triggered.connect(self._ask_to_open)
        actions["export"].triggered.connect(self._ask_to_export)
        for example in EXAMPLES:
            actions[f"example_{example.name}"].triggered.connect(partial(self._example, example))
        for shape in GENERATED:
            actions[f"generate_{shape}"].triggered.connect(partial(self._generate, shape))
        workspace.changed.connect(self._enable)
        self._enable()

    def open_table(self, path: Path) -> None:
        try:
            imported = labelled_points(read_table(path))
            dataset = imported.dataset
            if len(dataset.classes) > MOST_CLASSES:
                raise InputError(
                    f"{path.name} has {len(dataset.classes)} classes, and the window shows at most "
                    f"{MOST_CLASSES}. “adaboost-gui fit” can train on more."
                )
        except InputError as error:
            show_problem(self._window, "Cannot open the table", error)
            return
        if len(dataset.classes) < 2:
            dataset = dataset.with_class()
        self._workspace.start_over("open table", Document(dataset))
        skipped = f" Skipped {counted(imported.skipped, 'row')} with a missing value."
        self._say(
            f"Read {counted(len(dataset), 'point')} from {path.name}."
            + (skipped if imported.skipped else "")
        )

    def _new(self, dimensions: int) -> None:
        self._workspace.start_over("new canvas", Document(Dataset.empty(dimensions)))

    def _example(self, example: Example) -> None:
        self._workspace.start_over("open example", example.load())

    def _generate(self, shape: str) -> None:
        GeneratorDialog(self._window, self._workspace, shape, GENERATED[shape]).open()

    def _ask_to_open(self) -> None:
        dialog = self._file_dialog("Open table", "CSV tables (*.csv);;All files (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open_table(Path(name)))
        dialog.open()

    def _ask_to_export(self) -> None:
        self._workspace.cancel()  # hold the round still while the user names the file
        model = self._workspace.snapshot.ensemble
        dialog = self._file_dialog(
            f"Export the model at round {len(model.rounds)}", "JSON (*.json)"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile("model.json")
        dialog.fileSelected.connect(lambda name: self._export(model, Path(name)))
        dialog.open()

    def _export(self, model: Ensemble, path: Path) -> None:
        try:
            save_model(model, path)
        except InputError as error:
            show_problem(self._window, "Cannot export the model", error)
        else:
            self._say(f"Exported the model at round {len(model.rounds):,} to {path}.")

    def _file_dialog(self, title: str, filters: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title, filter=filters)
        dialog.finished.connect(dialog.deleteLater)
        return dialog

    def _say(self, message: str) -> None:
        self._window.statusBar().showMessage(message, 10_000)

    def _enable(self) -> None:
        self._export_action.setEnabled(self._workspace.snapshot.number > 0)

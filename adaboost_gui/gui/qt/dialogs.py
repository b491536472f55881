"""The window's few dialogs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QWidget,
)

from adaboost_gui.gui.qt.containment import contained
from adaboost_gui.gui.qt.retranslation import plain
from adaboost_gui.gui.qt.widgets import NumberBox, label, show_text
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document

Standard = QDialogButtonBox.StandardButton


def button_box(dialog: QDialog, standard: Standard, accepting: str = "") -> QDialogButtonBox:
    """`accepting` is the text of a button to stand in for OK."""
    box = QDialogButtonBox(standard)
    if accepting:
        box.button(Standard.Ok).setText(accepting)
    for each in box.buttons():
        each.setIcon(QIcon())
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def show_problem(parent: QWidget, title: str, error: InputError) -> None:
    icon, ok = QMessageBox.Icon.Warning, QMessageBox.StandardButton.Ok
    box = QMessageBox(icon, title, str(error), ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


@contextmanager
def reporting(parent: QWidget, title: str) -> Iterator[None]:
    """For work that takes a moment, and whose bad input deserves a message."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    except InputError as error:
        show_problem(parent, title, error)
    finally:
        QGuiApplication.restoreOverrideCursor()


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, fields: dict[str, QWidget]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(280)
        self.problem = label(role="problem", wrap=True)
        buttons = button_box(self, Standard.Ok | Standard.Cancel)
        form = QFormLayout(self)
        for text, field in fields.items():
            form.addRow(text, field)
            field.setAccessibleName(plain(text))
        form.addRow(self.problem)
        form.addRow(buttons)
        self.problem.hide()


class RenameDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        names: dict[str, str],
        rename: Callable[[list[str]], None],
    ) -> None:
        fields = [QLineEdit(name) for name in names.values()]
        super().__init__(parent, title, dict(zip(names, fields, strict=True)))
        self._fields, self._rename, self._before = fields, rename, list(names.values())
        fields[0].selectAll()

    @contained
    def accept(self) -> None:
        names = [field.text() for field in self._fields]
        try:
            if names != self._before:
                self._rename(names)
        except InputError as error:
            show_text(self.problem, str(error))
        else:
            super().accept()


class GeneratorDialog(FormDialog):
    """The canvas shows the points as they are chosen; Cancel brings back the earlier ones."""

    def __init__(self, parent: QWidget, workspace: Workspace, shape: str, title: str) -> None:
        size = QSpinBox(minimum=4, maximum=100_000, singleStep=50, value=200)
        noise = NumberBox(step=0.02)
        noise.setRange(0, 1)
        noise.setValue(0.1)
        seed = QSpinBox(minimum=0, maximum=999_999, value=1)
        super().__init__(
            parent, title, {tr("&Points"): size, tr("&Noise"): noise, tr("&Seed"): seed}
        )
        gesture, settings = object(), replace(workspace.document.settings, thresholds=(), played=())

        was_regression = workspace.dataset.regression

        def show_points() -> None:
            dataset = generate(shape, size.value(), noise.value(), seed.value())
            fits = dataset.regression == was_regression
            document = Document(dataset, settings) if fits else Document.of(dataset)
            workspace.start_over(Phrase("generate points"), document, gesture)

        for name, field in (("size", size), ("noise", noise), ("seed", seed)):
            field.setObjectName(name)
            field.valueChanged.connect(show_points)
        self.rejected.connect(workspace.undo)
        show_points()
        self.move(parent.mapToGlobal(parent.rect().topLeft()) + QPoint(16, 140))  # off the canvas

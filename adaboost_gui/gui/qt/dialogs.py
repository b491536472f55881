"""The window's few dialogs."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import plain
from adaboost_gui.gui.qt.widgets import label, show_text
from adaboost_gui.model.errors import InputError

Standard = QDialogButtonBox.StandardButton


def button_box(dialog: QDialog, standard: Standard, accepting: str = "") -> QDialogButtonBox:
    """Make a dialog's buttons. `accepting` is the text of one to stand in for OK."""
    box = QDialogButtonBox(standard)
    if accepting:
        box.button(Standard.Ok).setText(accepting)
    for each in box.buttons():
        each.setIcon(QIcon())
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


class Dialog(QDialog):
    """A dialog that goes once it is closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


class FormDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, fields: dict[str, QWidget]) -> None:
        super().__init__(parent, title)
        self.setMinimumWidth(280)
        self.problem = label(role="problem", wrap=True)
        buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.form = form = QFormLayout(self)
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
        self._fields = fields
        self._rename = rename
        self._before = list(names.values())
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

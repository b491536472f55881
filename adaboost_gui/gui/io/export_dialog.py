"""The one dialog for every export: a list of what can be exported, and the choices that it has."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QListWidget, QSpinBox, QWidget

from adaboost_gui.gui.drawing.devices import as_image
from adaboost_gui.gui.io.pictures import PictureChoice
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.dialogs import Dialog, Standard, button_box
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import label
from adaboost_gui.language import tr


class Export(NamedTuple):
    title: str
    about: str
    is_possible: object
    write: Callable[[], None]  # it asks for the file
    choices: QWidget | None = None


class RoundsChoice(QWidget):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.first = QSpinBox(maximum=most)
        self.last = QSpinBox(minimum=1, maximum=most, value=most)
        self.first.setObjectName("first_round")
        self.last.setObjectName("last_round")
        self.first.valueChanged.connect(lambda number: self.last.setMinimum(max(number, 1)))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow(tr("&From round"), self.first)
        form.addRow(tr("&To round"), self.last)


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, exports: Sequence[Export]) -> None:
        super().__init__(parent, tr("Export"))
        self._exports = exports
        self._list = QListWidget()
        self._list.setObjectName("exports")
        self._list.setAccessibleName(tr("What to export"))
        self._list.setSpacing(3)
        self._list.addItems([each.title for each in exports])
        self._list.setFixedWidth(self._list.sizeHintForColumn(0) + 40)
        for row, each in enumerate(exports):
            if not each.is_possible:
                self._list.item(row).setFlags(Qt.ItemFlag.NoItemFlags)
        self._about = label(wrap=True)
        self._choices = list(dict.fromkeys(each.choices for each in exports if each.choices))
        buttons = button_box(self, Standard.Ok | Standard.Cancel, tr("Save…"))
        self._copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self._copy.setObjectName("picture_copy")
        self._copy.clicked.connect(self._copy_picture)
        self._copy.setAutoDefault(False)
        side = vbox(self._about, *self._choices, None, spacing=10)
        vbox((hbox(self._list, (side, 1), spacing=14), 1), buttons, on=self)
        buttons.button(Standard.Ok).setDefault(True)
        # As large as the largest choice needs, so that the list keeps still under the mouse.
        largest = max((each.sizeHint() for each in self._choices), key=lambda size: size.height())
        self.resize(self._list.width() + largest.width() + 50, largest.height() + 110)
        self._list.currentRowChanged.connect(self._show)
        self._list.itemDoubleClicked.connect(self.accept)
        self._list.setFocus()
        self._list.setCurrentRow(next(row for row, each in enumerate(exports) if each.is_possible))

    @contained
    def accept(self) -> None:
        super().accept()
        self._exports[self._list.currentRow()].write()

    def _show(self, row: int) -> None:
        export = self._exports[row]
        self._about.setText(export.about)
        for each in sorted(self._choices, key=lambda each: each is export.choices):
            each.setVisible(each is export.choices)
        self._copy.setVisible(isinstance(export.choices, PictureChoice))

    def _copy_picture(self) -> None:
        choices = self._exports[self._list.currentRow()].choices
        assert isinstance(choices, PictureChoice)
        QGuiApplication.clipboard().setImage(as_image(*choices.choice()))
        self.reject()

"""A figure in a widget, and the fields that choose one to export."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import (
    QPaintEvent,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QComboBox, QLabel, QSpinBox, QWidget

from adaboost_gui.gui.drawing.devices import as_image, draw_on
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import label
from adaboost_gui.language import tr

_PREVIEW = QSize(520, 325)


DEFAULT_SIZE = QSize(1920, 1200)


class FigureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figure: Figure | None = None
        self.setMinimumSize(280, 200)

    def display(self, figure: Figure | None) -> None:
        self.figure = figure
        self.update()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.figure is not None:
            draw_on(self.figure, self, QSizeF(self.size()))


class PictureChoice(QWidget):
    def __init__(self, figures: Sequence[Figure]) -> None:
        """The first figure is the canvas."""
        super().__init__()
        self._figures = figures
        self._which = QComboBox()
        self._preview = QLabel()
        self._which.setObjectName("picture_of")
        self._which.addItems([tr("Canvas"), *(figure.title for figure in figures[1:])])
        self._which.setAccessibleName(tr("The picture"))
        self._which.setMinimumWidth(200)
        self._which.currentIndexChanged.connect(self._fit_shape)
        self._sides = [QSpinBox(minimum=200, maximum=8000, singleStep=100) for _ in range(2)]
        names = {"width": tr("Width"), "height": tr("Height")}
        for field, name, value in zip(self._sides, names, DEFAULT_SIZE.toTuple(), strict=True):
            field.setAccessibleName(names[name])
            field.setObjectName(f"picture_{name}")
            field.setValue(value)
            field.setKeyboardTracking(False)
            field.valueChanged.connect(self._show)
        self._preview.setObjectName("card")
        self._preview.setFixedSize(_PREVIEW + QSize(10, 10))
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)

        row = hbox(
            (self._which, 1), self._sides[0], label("×"), self._sides[1], label(tr("pixels"))
        )
        vbox(row, self._preview, on=self, margins=0)

    @contained
    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def choice(self) -> tuple[Figure, QSize]:
        return self._figures[self._which.currentIndex()], QSize(*(f.value() for f in self._sides))

    def _fit_shape(self) -> None:
        """Give the picture the figure's own shape, if it has one."""
        figure = self.choice()[0]
        size = DEFAULT_SIZE
        if isinstance(figure, FixedFigure):
            size = figure.size.toSize().scaled(1920, 1920, Qt.AspectRatioMode.KeepAspectRatio)
        for field, value in zip(self._sides, size.toTuple(), strict=True):
            field.setValue(value)
        self._show()

    def _show(self) -> None:
        figure, size = self.choice()
        ratio = self.devicePixelRatioF()
        small = size.scaled(_PREVIEW * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        pixmap = QPixmap.fromImage(as_image(figure, small))
        pixmap.setDevicePixelRatio(ratio)
        self._preview.setPixmap(pixmap)

"""A figure as an image, as the bytes of a PNG, SVG or PDF file, or in a widget."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPaintEvent,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.qt.containment import contained

DEFAULT_SIZE = QSize(1920, 1200)
_LAYOUT = QSizeF(720, 450)  # the least room that a figure is laid out in, before it is scaled


def _scale(size: QSize) -> float:
    """More pixels make a picture finer, not its text smaller."""
    return min(size.width() / _LAYOUT.width(), size.height() / _LAYOUT.height())


def _resolution() -> int:
    """Fonts are sized in points, so every device must have the screen's dots to the inch."""
    return round(QGuiApplication.primaryScreen().logicalDotsPerInch())


def _draw(figure: Figure, device: QPaintDevice, size: QSizeF) -> None:
    with QPainter(device) as painter:
        figure.draw(painter, size)


def as_image(figure: Figure, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(figure.theme.card))
    image.setDevicePixelRatio(_scale(size))
    _draw(figure, image, QSizeF(size) / _scale(size))
    image.setDevicePixelRatio(1)
    return image


def as_file(figure: Figure, size: QSize, suffix: str) -> bytes:
    buffer, page = QBuffer(), QSizeF(size) / _scale(size)
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if suffix == ".svg":
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the first that can clip
        svg.setOutputDevice(buffer)
        svg.setResolution(_resolution())
        svg.setSize(page.toSize())
        svg.setViewBox(QRectF(0, 0, page.width(), page.height()))
        svg.setTitle(figure.title)
        svg.setDescription("Made with AdaBoost GUI")
        _draw(figure, svg, page)
    elif suffix == ".pdf":
        pdf = QPdfWriter(buffer)
        pdf.setResolution(_resolution())
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        pdf.setPageSize(QPageSize(page * 72 / _resolution(), QPageSize.Unit.Point, "", exactly))
        pdf.setPageMargins(QMarginsF())
        _draw(figure, pdf, page)
    else:
        QImageWriter(buffer, b"png").write(as_image(figure, size))
    return bytes(buffer.data().data())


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
            _draw(self.figure, self, QSizeF(self.size()))

"""Draws a figure as an image, or as a PNG, SVG or PDF file."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from adaboost_gui.gui.drawing.figure import Figure

_LAYOUT = QSizeF(720, 450)  # the least room that a plot is laid out in, before it is scaled


def _scale(size: QSize) -> float:
    """Device pixels to a pixel of the layout. More make a picture finer, not its text smaller."""
    return min(size.width() / _LAYOUT.width(), size.height() / _LAYOUT.height())


def resolution() -> int:
    """The screen's dots to the inch, which every device needs as fonts are sized in points."""
    return round(QGuiApplication.primaryScreen().logicalDotsPerInch())


def draw_on(figure: Figure, device: QPaintDevice, size: QSizeF) -> None:
    with QPainter(device) as painter:
        figure.draw(painter, size)


def as_image(figure: Figure, size: QSize, scale: float | None = None) -> QImage:
    scale = scale or _scale(size)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(figure.theme.card))
    image.setDevicePixelRatio(scale)
    draw_on(figure, image, QSizeF(size) / scale)
    image.setDevicePixelRatio(1)
    return image


def as_svg(figure: Figure, page: QSizeF) -> bytes:
    buffer = open_buffer()
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # 1.1 can clip
    svg.setOutputDevice(buffer)
    svg.setResolution(resolution())
    svg.setSize(page.toSize())
    svg.setViewBox(QRectF(0, 0, page.width(), page.height()))
    svg.setTitle(figure.title)
    svg.setDescription("Made with AdaBoost GUI")
    draw_on(figure, svg, page)
    return bytes(buffer.data().data())


def pdf_writer(buffer: QBuffer, page: QSizeF) -> QPdfWriter:
    """A PDF whose pages are that many of the screen's pixels, with no margin."""
    pdf = QPdfWriter(buffer)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    pdf.setResolution(resolution())
    pdf.setPageSize(QPageSize(page * 72 / resolution(), QPageSize.Unit.Point, "", exactly))
    pdf.setPageMargins(QMarginsF())
    return pdf


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def as_file(figure: Figure, size: QSize, suffix: str) -> bytes:
    buffer = open_buffer()
    page = QSizeF(size) / _scale(size)
    if suffix == ".svg":
        return as_svg(figure, page)
    if suffix == ".pdf":
        draw_on(figure, pdf_writer(buffer, page), page)
    else:
        QImageWriter(buffer, b"png").write(as_image(figure, size))
    return bytes(buffer.data().data())

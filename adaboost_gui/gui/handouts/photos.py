"""A figure's pixels, for Pillow to encode."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from adaboost_gui.gui.drawing.devices import as_image
from adaboost_gui.gui.drawing.figure import Figure

if TYPE_CHECKING:
    from PIL.Image import Image


def as_photo(figure: Figure, size: QSize, scale: float | None = None) -> "Image":
    from PIL.Image import frombytes  # slow to load, and seldom needed

    image = as_image(figure, size, scale).convertToFormat(QImage.Format.Format_RGBX8888)
    return frombytes("RGBX", size.toTuple(), bytes(image.constBits())).convert("RGB")

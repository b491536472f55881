"""Icons in the theme's colours, rendered for each common scale factor."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from adaboost_gui.files.disk import RESOURCES

SCALES = (1, 1.25, 1.5, 2, 3)


def drawn_pixmap(size: float, scale: float, draw: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap(round(size * scale), round(size * scale))
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    return pixmap


@cache
def svg_icon(name: str, colour: str, disabled: str, size: int) -> QIcon:
    """A file of resources/icons, in one colour for each state."""
    icon = QIcon()
    bounds = QRectF(0, 0, size, size)
    source = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    for ink, mode in ((colour, QIcon.Mode.Normal), (disabled, QIcon.Mode.Disabled)):
        renderer = QSvgRenderer(source.replace("currentColor", ink).encode())
        for scale in SCALES:
            icon.addPixmap(drawn_pixmap(size, scale, partial(_render, renderer, bounds)), mode)
    return icon


def _render(renderer: QSvgRenderer, bounds: QRectF, painter: QPainter) -> None:
    renderer.render(painter, bounds)

"""Icons in the theme's colours, rendered for each common scale factor."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from adaboost_gui.files.disk import RESOURCES

SCALES = (1, 1.25, 1.5, 2, 3)

Drawing = tuple[str, str]  # a file in resources/icons, and its colour


def drawn_pixmap(size: float, scale: float, draw: Callable[[QPainter], None]) -> QPixmap:
    pixmap = QPixmap(round(size * scale), round(size * scale))
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    return pixmap


def svg_icon(off: Drawing, on: Drawing, disabled: Drawing, size: int) -> QIcon:
    icon = QIcon()

    def add(drawing: Drawing, mode: QIcon.Mode, state: QIcon.State) -> None:
        name, colour = drawing
        source = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
        renderer = QSvgRenderer(source.replace("currentColor", colour).encode())
        bounds = QRectF(0, 0, size, size)
        for scale in SCALES:
            pixmap = drawn_pixmap(size, scale, lambda p: renderer.render(p, bounds))
            icon.addPixmap(pixmap, mode, state)

    add(off, QIcon.Mode.Normal, QIcon.State.Off)
    add(disabled, QIcon.Mode.Disabled, QIcon.State.Off)
    if on != off:
        add(on, QIcon.Mode.Normal, QIcon.State.On)
    return icon

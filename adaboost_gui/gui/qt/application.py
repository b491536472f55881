"""The application: its look, and the files that macOS asks it to open."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QFontInfo, QIcon
from PySide6.QtWidgets import QApplication

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.gui.qt.faults import contained

# Left to itself, Qt may fall back on a brush script, or on Japanese forms of the letters.
_CHINESE_FONTS = ("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC")


class Application(QApplication):
    file_opened = Signal(Path)  # from the Finder, which passes no argument

    @contained
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def configure(application: QApplication) -> None:
    application.setApplicationName("AdaBoost GUI")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.svg")))
    application.setStyle("Fusion")
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    # An SVG file cannot use an alias like Sans Serif.
    font.setFamilies([QFontInfo(font).family(), *_CHINESE_FONTS])
    application.setFont(font)

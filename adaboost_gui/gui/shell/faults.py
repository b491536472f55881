"""An exception that nobody expected is written to a log and shown, and the window carries on."""

import sys
import traceback
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from adaboost_gui.gui.qt.preferences import own_folder
from adaboost_gui.language import tr

_LARGEST_LOG = 1_000_000  # bytes


class FaultReporter(QObject):
    _caught = Signal(str, str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[str] = set()
        # Queued, because a dialog must not open in the middle of a painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        place = "".join(traceback.format_tb(trace)[-1:]) + kind.__name__
        if place in self._seen:  # a fault in painting comes again with every frame
            return
        self._seen.add(place)
        report = "".join(traceback.format_exception(kind, error, trace))
        self._caught.emit(f"{kind.__name__}: {error}"[:300], report)

    def _show(self, name: str, report: str) -> None:
        log = own_folder() / "errors.log"
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            full = log.exists() and log.stat().st_size > _LARGEST_LOG
            with log.open("w" if full else "a", encoding="utf-8") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{report}\n")
            kept = tr("The details are in {}.", log)
        except OSError as error:
            kept = tr("The details could not be written to {}: {}.", log, error.strerror)
        text = tr(
            "Something went wrong in the program:\n\n{}\n\nYour work is still here. {}", name, kept
        )
        box = QMessageBox(
            QMessageBox.Icon.Critical, tr("Unexpected error"), text, parent=self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDetailedText(report)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

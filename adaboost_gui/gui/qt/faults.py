"""An exception that nobody expected is logged and shown, and the window carries on."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from functools import wraps
from types import TracebackType
from typing import ParamSpec, TypeVar, cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from adaboost_gui.gui.qt.preferences import own_folder
from adaboost_gui.gui.qt.widgets import message_box
from adaboost_gui.language import tr

_LARGEST_LOG = 1_000_000  # bytes


_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def contained(handler: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Report a method's exceptions, which in one that Qt calls can crash PySide 6.12."""
    on_failure = False if handler.__annotations__["return"] is bool else None

    @wraps(handler)
    def guarded(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        try:
            return handler(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return cast(_Result, on_failure)

    return guarded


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
        origin = "".join(traceback.format_tb(trace)[-1:]) + kind.__name__
        if origin in self._seen:  # a fault in painting comes again with every frame
            return
        self._seen.add(origin)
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
        box = message_box(self._window, QMessageBox.Icon.Critical, tr("Unexpected error"), text)
        box.setDetailedText(report)
        box.open()

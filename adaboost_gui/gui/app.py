"""Starts Qt and opens the window."""

import gc
import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from adaboost_gui.explain.colours import check_classes
from adaboost_gui.files.project import decode_project
from adaboost_gui.gui.qt.application import Application, configure
from adaboost_gui.gui.qt.faults import FaultReporter
from adaboost_gui.gui.state.compiling import prepare_loops
from adaboost_gui.gui.window import MainWindow

STANDARD_INPUT = Path("-")  # in place of a project's file


def run(file: Path | None) -> int:
    application = start_qt()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl+C would wait for the next event
    window = MainWindow()
    FaultReporter(window).install()
    application.file_opened.connect(partial(window.opener.open_file, preview=False))
    window.show()
    prepare_loops()
    if file == STANDARD_INPUT:
        project = decode_project(sys.stdin.buffer.read(), file)
        check_classes(project.document.dataset, file.name)
        window.workspace.start_over("", project.document, number=project.number)
        window.workspace.forget_edits()
        print("The window is open.", flush=True)  # `adaboost_gui.show` waits for this
    elif file is not None:
        window.opener.open_file(file, preview=False)
    return application.exec()


def named_display() -> bool:
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def start_qt() -> Application:
    """Start Qt. Where no window can open it would abort, so explain and leave first."""
    remarks: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            remarks.append(message)
            return
        cause = f" (Qt says: {remarks[0].strip()})" if remarks and named_display() else ""
        print(
            f"adaboost-gui: there is no display that a window can open on{cause}. "
            "To train without one, use “adaboost-gui fit TABLE”.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)

    qInstallMessageHandler(listen)
    sys.setswitchinterval(0.0005)  # the window must get Python's lock back promptly from training
    # macOS sends each of the process's arguments as a file to open, unless Qt was given it too.
    application = Application(["adaboost-gui", *sys.orig_argv[1:]])
    qInstallMessageHandler(None)
    configure(application)
    gc.freeze()  # the libraries' objects are here to stay, and sweeping them makes the window pause
    return application

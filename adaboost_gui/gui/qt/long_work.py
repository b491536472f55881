"""Runs work that may be long or may meet bad input, and keeps the window answering meanwhile."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox, QProgressBar, QProgressDialog, QWidget

from adaboost_gui.gui.qt.widgets import message_box
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import Cancelled, watched

_PATIENCE = 0.1  # seconds before the progress shows
_STEPS = 1000


@contextmanager
def reporting(parent: QWidget, title: str) -> Iterator[None]:
    """Show the progress of the work, with a way to cancel it, and a message if its input is bad."""
    dialog: QProgressDialog | None = None

    def report(what: str, share: float) -> None:
        nonlocal dialog
        if dialog is None:
            dialog = QProgressDialog("", tr("Cancel"), 0, _STEPS, parent, autoReset=False)
            dialog.setBar(QProgressBar(maximum=_STEPS, textVisible=False))
            dialog.setWindowTitle(title)
            dialog.setMinimumWidth(360)
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.show()
        if what:
            dialog.setLabelText(f"{tr(what)}…")
        dialog.setValue(round(share * _STEPS))
        QCoreApplication.processEvents()
        if dialog.wasCanceled():
            raise Cancelled

    try:
        with watched(report, _PATIENCE):
            yield
    except InputError as error:
        message_box(parent, QMessageBox.Icon.Warning, title, str(error)).open()
    except Cancelled:
        pass
    finally:
        if dialog is not None:
            dialog.reset()  # or its own timer would show it again
            dialog.hide()
            dialog.deleteLater()

"""Asks for the name of a file, and reports how writing it went."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from adaboost_gui.gui.qt.long_work import reporting
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

# Its dialog adds the chosen kind's ending to one that it does not know: model.onnx.json.
_ADDS_ENDINGS = sys.platform == "win32"


class Pickers:
    def __init__(
        self, window: QMainWindow, preferences: Preferences, announce: Callable[[str], None]
    ) -> None:
        self.window = window
        self.preferences = preferences
        self.announce = announce

    def ask_to_open(
        self, filters: list[str], then: Callable[[Path], None], parent: QWidget | None = None
    ) -> None:
        dialog = self._dialog(tr("Open"), filters, then, parent)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_to_write(
        self, title: str, stem: str, kinds: dict[str, str], write: Callable[[Path], None]
    ) -> None:
        """Ask for a file's name. `kinds` names each ending, and one that is typed wins."""
        filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}

        def chosen(path: Path) -> None:
            with reporting(self.window, title):
                meant = path
                if path.suffix.lower() not in kinds:  # as in "rate 0.5"
                    meant = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
                elif _ADDS_ENDINGS and path.with_suffix("").suffix.lower() in kinds:
                    meant = path.with_suffix("")
                if meant != path and meant.exists():  # the dialog has not asked about this one
                    raise InputError("{} exists. To replace it, type its full name.", meant)
                write(meant)

        dialog = self._dialog(title, list(filters), chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds)))
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters.get(name, "")))
        dialog.selectFile(stem + next(iter(kinds)))
        dialog.open()

    def ask_to_extend(
        self, title: str, name: str, then: Callable[[Path], None], parent: QWidget
    ) -> None:
        """Ask for a file that is new, or that will be added to and not replaced."""
        suffix = Path(name).suffix

        def chosen(path: Path) -> None:
            then(path if path.suffix.lower() == suffix else path.with_name(path.name + suffix))

        dialog = self._dialog(title, [f"{title} (*{suffix})"], chosen, parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.selectFile(name)
        dialog.open()

    def _dialog(
        self,
        title: str,
        filters: list[str],
        then: Callable[[Path], None],
        parent: QWidget | None = None,
    ) -> QFileDialog:
        dialog = QFileDialog(parent or self.window, title, self.preferences.text("folder"))
        dialog.setNameFilters(filters)

        def finish(accepted: int) -> None:
            if accepted:
                path = Path(dialog.selectedFiles()[0])
                self.preferences.keep("folder", str(path.parent))
                then(path)
            dialog.deleteLater()

        dialog.finished.connect(finish)
        return dialog

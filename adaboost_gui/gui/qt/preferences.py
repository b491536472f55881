"""What the program remembers between runs."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_MOST_RECENT = 8


def own_folder() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("ADABOOST_GUI_HOME") or Path(usual) / "adaboost-gui")


class Preferences:
    def __init__(self) -> None:
        self._settings = QSettings(
            str(own_folder() / "preferences.ini"), QSettings.Format.IniFormat
        )

    def text(self, key: str) -> str:
        return str(self._settings.value(key, ""))

    def state(self, key: str) -> QByteArray:
        value = self._settings.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, key: str, value: str | QByteArray | list[str]) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    def recent_files(self) -> list[Path]:
        self._settings.sync()  # another window may have added some
        names = self._settings.value("recent", [], list)
        return [Path(str(name)) for name in names] if isinstance(names, list) else []

    def note_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_files()])
        self.keep("recent", list(map(str, paths))[:_MOST_RECENT])

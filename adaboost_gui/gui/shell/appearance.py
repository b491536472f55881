"""The remembered choices of theme, notation, language, films and size of text."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.theme import DARK, LIGHT, apply_theme
from adaboost_gui.gui.qt.translation import reword, use_language
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import LANGUAGES

_THEMES = {"system": None, "light": LIGHT, "dark": DARK}
_CHOICES = {
    "theme": [*_THEMES],
    "notation": [*NOTATIONS],
    "language": ["system", *LANGUAGES],
    "films": ["on", "off"],
}
_TEXT_SIZES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
_WIDTH_AT_DESK, _WIDTH_ON_STAGE = 960, 780  # that the panels need, at the usual size of text


class Appearance(QObject):
    def __init__(self, window: QWidget, view: ViewState, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._view = view
        self._preferences = preferences
        self.choices = {kind: names[0] for kind, names in _CHOICES.items()}
        for kind, names in _CHOICES.items():
            if (name := preferences.text(kind)) in names[1:]:
                self._apply(kind, name)
        if size := {str(size): size for size in _TEXT_SIZES}.get(preferences.text("text_size")):
            view.set_text_size(size)
        view.look_changed.connect(self._restyle)
        self._restyle()

    def choose(self, kind: str, name: str) -> None:
        """Apply a choice, and keep it now, so that another window cannot undo it by closing."""
        self._preferences.keep(kind, name)
        self._apply(kind, name)

    def resize_text(self, steps: int) -> None:
        """Go up or down the sizes, as far as the panels fit the screen. 0 is the usual size."""
        view = self._view
        window = self._window
        index = _TEXT_SIZES.index(view.text_size) + steps
        size = _TEXT_SIZES[min(max(index, 0), len(_TEXT_SIZES) - 1)] if steps else 1.0
        zoom = view.zoom * size / view.text_size
        needed = zoom * (_WIDTH_ON_STAGE if view.scene.presenting else _WIDTH_AT_DESK)
        if steps > 0 and needed > max(window.width(), window.screen().availableSize().width()):
            return
        view.set_text_size(size)
        if not view.scene.presenting:
            self._preferences.keep("text_size", str(size))

    def _apply(self, kind: str, name: str) -> None:
        self.choices[kind] = name
        if kind == "theme":
            self._view.choose_theme(_THEMES[name])
        elif kind == "films":
            self._view.has_films = name == "on"
        elif kind == "notation":
            self._view.change(style=replace(self._view.style, notation=NOTATIONS[name]))
        else:
            use_language(None if name == "system" else name)
            reword(self._window)
            self._view.language_changed.emit()

    def _restyle(self) -> None:
        apply_theme(self._window, self._view.theme, self._view.zoom)

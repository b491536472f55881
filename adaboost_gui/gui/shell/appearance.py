"""Connects the commands that change how the window looks and what language it speaks."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.gui.commands.actions import Actions, paint_icons
from adaboost_gui.gui.qt.preferences import Preferences
from adaboost_gui.gui.qt.retranslation import reword
from adaboost_gui.gui.qt.theme import DARK, LIGHT, apply_theme
from adaboost_gui.gui.qt.translation import use_language
from adaboost_gui.gui.state.view import Layer, ViewState
from adaboost_gui.language import LANGUAGES

_REMEMBERED = ("theme", "notation", "language")  # groups of commands, by how their names begin
_TEXT_SIZES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
_WIDTH_AT_DESK, _WIDTH_ON_STAGE = 900, 780  # that the panels need, at the usual size of text


class Appearance(QObject):
    def __init__(
        self, window: QWidget, view: ViewState, actions: Actions, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._view, self._actions = window, view, actions
        self._preferences = preferences
        for layer in Layer:
            actions[f"show_{layer}"].toggled.connect(partial(view.show_layer, layer))
        for name, theme in (("system", None), ("light", LIGHT), ("dark", DARK)):
            actions[f"theme_{name}"].triggered.connect(partial(view.choose_theme, theme))
        for name, notation in NOTATIONS.items():
            actions[f"notation_{name}"].triggered.connect(partial(view.choose_notation, notation))
        for code in (None, *LANGUAGES):
            actions[f"language_{code or 'system'}"].triggered.connect(partial(self._speak, code))
        for name, steps in (("larger", 1), ("smaller", -1), ("usual", 0)):
            actions[f"{name}_text"].triggered.connect(partial(self._resize_text, steps))
        actions["fractions"].toggled.connect(view.use_fractions)
        actions["fractions"].toggled.connect(actions["show_weights"].setChecked)
        self._restore()
        view.look_changed.connect(self._restyle)
        self._restyle()

    def _restore(self) -> None:
        """Each choice is kept as it is made, so that another window cannot undo it by closing."""
        preferences = self._preferences
        for name, action in self._actions.items():
            group, _, choice = name.partition("_")
            if group in _REMEMBERED:
                if preferences.text(group) == choice and not action.isChecked():
                    action.trigger()
                action.triggered.connect(partial(preferences.keep, group, choice))
        if size := {str(size): size for size in _TEXT_SIZES}.get(preferences.text("text_size")):
            self._view.set_text_size(size)

    def _resize_text(self, steps: int) -> None:
        """It stops where the panels would no longer fit the screen."""
        view, window = self._view, self._window
        index = _TEXT_SIZES.index(view.text_size) + steps
        size = _TEXT_SIZES[min(max(index, 0), len(_TEXT_SIZES) - 1)] if steps else 1.0
        zoom = view.zoom * size / view.text_size
        needed = zoom * (_WIDTH_ON_STAGE if view.presenting else _WIDTH_AT_DESK)
        if steps > 0 and needed > max(window.width(), window.screen().availableSize().width()):
            return
        view.set_text_size(size)
        if not view.presenting:
            self._preferences.keep("text_size", str(size))

    def _speak(self, code: str | None) -> None:
        use_language(code)
        reword(self._window)
        self._view.language_changed.emit()

    def _restyle(self) -> None:
        apply_theme(self._window, self._view.theme, self._view.zoom)
        paint_icons(self._actions, self._view.theme, self._view.zoom)

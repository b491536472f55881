"""Plays a canvas's film. The run has already moved on, so a key or a click can end it at once."""

import math
import time

from PySide6.QtCore import QEvent, QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.views.canvas.film import Shot
from adaboost_gui.gui.painting.film import FilmPainter

_ENDING = QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel
_QUICK = 1.3  # seconds between Steps
_OF_THE_INTERVAL = 0.8  # that the film of a quick Step takes, so that its end is seen too


class Projector(QObject):
    moved = Signal()  # to another frame, or to the end

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.reel: FilmPainter | None = None
        self.share = 0.0  # of the film that has been played
        self._last_step = -math.inf  # by the clock
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._show)
        self.clock.finished.connect(self.finish)

    @property
    def shot(self) -> tuple[Shot, float] | None:
        """The shot that is playing, and how far it has got."""
        if self.reel is None:
            return None
        index, share = self.reel.film.at(self.share)
        return self.reel.film.shots[index], share

    @property
    def patience(self) -> float:
        """The seconds that the next film may take. One who steps quickly gets quick films."""
        interval = time.monotonic() - self._last_step
        return _OF_THE_INTERVAL * interval if interval < _QUICK else math.inf

    def note_step(self) -> None:
        self._last_step = time.monotonic()

    def play(self, reel: FilmPainter) -> None:
        self.clock.stop()
        self.reel = reel
        for each in self._listened_to():
            each.installEventFilter(self)
        self.clock.setDuration(round(1000 * reel.film.seconds))
        self.clock.start()
        self._show(0.0)

    def finish(self) -> None:
        if self.reel is None:
            return
        self.clock.stop()
        self.reel = None
        for each in self._listened_to():
            each.removeEventFilter(self)
        self.moved.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDING:
            self.finish()
        return False

    def _listened_to(self) -> list[QObject]:
        """The window, which hears of every key, and its surface, which hears of every click."""
        window = self._canvas.window()
        return [each for each in (window, window.windowHandle()) if each]

    def _show(self, share: float) -> None:
        self.share = share
        self.moved.emit()

"""A command is one record: its words, its keys, what it does, and when it can be used."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.io.exporting import Exporter
from adaboost_gui.gui.io.opening import Opener
from adaboost_gui.gui.io.recording import Recorder
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.qt.widgets import Actions
from adaboost_gui.gui.shell.appearance import Appearance
from adaboost_gui.gui.shell.layout import Layout
from adaboost_gui.gui.shell.presenting import Presenter
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.player import Player
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace

Key = QKeySequence.StandardKey  # the platform's own, which some platforms lack


class App(Protocol):
    """What commands work on. The main window is one."""

    commands: Actions
    workspace: Workspace
    view: ViewState
    player: Player
    lessons: LessonPlayer
    canvas: Canvas
    panels: Layout
    appearance: Appearance
    presenter: Presenter
    recorder: Recorder
    saver: Saver
    opener: Opener
    exporter: Exporter

    def window(self) -> QWidget: ...
    def menuBar(self) -> QMenuBar: ...


Handler = Callable[[App], None]
_KeyedHandler = Callable[[App, Any], None]
Test = Callable[[App], object]
Words = str | Callable[[App], str]  # English, or a function for words that follow the state


@dataclass(frozen=True)
class Command:
    name: str  # the QAction's object name
    text: Words
    tip: str
    keys: tuple[str | Key, ...]
    run: Handler
    icon: Words = ""
    short: str = ""  # the text on a button, if not `text`
    enabled: Test | None = None
    visible: Test | None = None
    checked: Test | None = None  # given only if it is a switch
    group: str = ""  # of switches that exclude each other
    page: str = ""  # that it opens


@dataclass
class Menu:
    title: str
    name: str = ""  # its object name, if it is filled or opened from elsewhere
    entries: "list[Command | Menu | None]" = field(default_factory=list)  # None is a separator

    def command(
        self, text: Words, tip: str, *keys: str | Key, name: str = "", **more: Any
    ) -> Callable[[Handler], Handler]:
        """Add the decorated function as a command, under its own name unless `name` is given."""

        def add(run: Handler) -> Handler:
            self.entries.append(Command(name or run.__name__, text, tip, keys, run, **more))
            return run

        return add

    def family(
        self, prefix: str, words: Mapping[Any, tuple[Any, ...]], **more: Any
    ) -> Callable[[_KeyedHandler], _KeyedHandler]:
        """Add a command `prefix`_key for each key of `words`, which hold a text, a tip and keys.

        The decorated function takes the key too, as does any function in `words` or `more`.
        """

        def bound(function: Any, key: Any) -> Any:
            return (lambda app: function(app, key)) if callable(function) else function

        def add(run: _KeyedHandler) -> _KeyedHandler:
            for key, (text, tip, *keys) in words.items():
                own = {field: bound(function, key) for field, function in more.items()}
                self.command(bound(text, key), tip, *keys, name=f"{prefix}_{key}", **own)(
                    bound(run, key)
                )
            return run

        return add

    def submenu(self, title: str, name: str = "") -> "Menu":
        self.entries.append(menu := Menu(title, name))
        return menu

    def separator(self) -> None:
        self.entries.append(None)

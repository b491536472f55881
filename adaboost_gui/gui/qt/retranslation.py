"""Text that is set once, and set again whenever the language changes."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QWidget

from adaboost_gui.language import tr

_ORDER = count()


class _Writer(QObject):
    """As a child of what it writes on, it goes when that goes."""

    def __init__(self, owner: QObject, write: Callable[[], None]) -> None:
        super().__init__(owner)
        self.write, self.order = write, next(_ORDER)


def in_language(owner: QObject, write: Callable[[], None]) -> None:
    _Writer(owner, write).write()


def reword(window: QWidget) -> None:
    """In the order that they were made, since a button's words come from its action's."""
    for writer in sorted(window.findChildren(_Writer), key=lambda each: each.order):
        writer.write()


def worded(owner: QObject, set_text: Callable[[str], None], phrase: str) -> None:
    in_language(owner, lambda: set_text(tr(phrase)))


def describe(widget: QWidget, name: str, tip: str = "") -> None:
    """Its name for screen readers, and its tooltip."""
    worded(widget, widget.setAccessibleName, name)
    if tip:
        worded(widget, widget.setToolTip, tip)


def offer(combo: QComboBox, choices: Mapping[str, str]) -> None:
    """Add an item for each key, which shows its phrase."""
    for key, phrase in choices.items():
        combo.addItem("", key)
        worded(combo, partial(combo.setItemText, combo.count() - 1), phrase)


def plain(text: str) -> str:
    """A menu's text without its mnemonic, which Chinese writes as (&F), or its dots."""
    return re.sub(r"\(&.\)|&|…", "", text)

"""What a menu is made of."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

Key = QKeySequence.StandardKey  # the platform's own, which some platforms lack


@dataclass(frozen=True)
class Command:
    name: str  # the QAction's object name
    text: str
    tip: str
    keys: tuple[str | Key, ...] = ()
    icon: str = ""
    short: str = ""  # the text on a button, if not `text`
    checked: bool | None = None  # None: not checkable
    group: str = ""  # of commands that exclude each other


@dataclass(frozen=True)
class Menu:
    title: str
    entries: "tuple[Command | Menu | None, ...]"  # None is a separator
    name: str = ""  # its object name, if it is filled later


def choice(
    group: str, name: str, text: str, tip: str, chosen: bool, *keys: str, icon: str = ""
) -> Command:
    """One of several commands that exclude each other."""
    return Command(f"{group}_{name}", text, tip, keys, icon, checked=chosen, group=group)

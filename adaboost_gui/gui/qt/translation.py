"""Loads a language's catalogues, and sets fixed words again whenever the language changes."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator
from PySide6.QtWidgets import QComboBox, QWidget

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.language import LANGUAGES, tr, translate_with

_ORDER = count()


CONTEXT = "AdaBoostGui"
_TRANSLATIONS = RESOURCES / "translations"


def system_language() -> str:
    """The first of the user's languages that the program speaks, or else English."""
    spoken = {QLocale(code).language(): code for code in LANGUAGES}
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    return next((spoken[language] for language in wanted if language in spoken), "en")


def use_language(code: str | None) -> None:
    """Switch to that language, or with None the system's."""
    code = code or system_language()
    application = QCoreApplication.instance()
    assert application is not None
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    locales = code, QLocale.system().name()
    translate_with(str, locales)
    if code != "en":
        ours, qts = QTranslator(application), QTranslator(application)
        ours.load(code, str(_TRANSLATIONS))
        qts.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        application.installTranslator(qts)
        translate_with(lambda text: ours.translate(CONTEXT, text) or text, locales)


class _Writer(QObject):
    """Holds a function that writes on its parent, and goes when that goes."""

    def __init__(self, owner: QObject, write: Callable[[], None]) -> None:
        super().__init__(owner)
        self.write = write
        self.order = next(_ORDER)


def in_language(owner: QObject, write: Callable[[], None]) -> None:
    _Writer(owner, write).write()


def reword(window: QWidget) -> None:
    """Write all the words again, in order, since a button's come from its action's."""
    for writer in sorted(window.findChildren(_Writer), key=lambda each: each.order):
        writer.write()


def worded(owner: QObject, set_text: Callable[[str], None], phrase: str) -> None:
    in_language(owner, lambda: set_text(tr(phrase)))


def describe(widget: QWidget, name: str, tip: str = "") -> None:
    """Give a widget its name for screen readers, and its tooltip."""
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

"""Loads a language's catalogues: ours, and Qt's own for its dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.language import LANGUAGES, translate_with

CONTEXT = "AdaBoostGui"
_TRANSLATIONS = RESOURCES / "translations"


def system_language() -> str:
    """The first of the user's languages that the program speaks, or else English."""
    spoken = {QLocale(code).language(): code for code in LANGUAGES}
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    return next((spoken[language] for language in wanted if language in spoken), "en")


def use_language(code: str | None) -> None:
    """None follows the system."""
    code, application = code or system_language(), QCoreApplication.instance()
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

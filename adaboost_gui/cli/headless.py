"""Starts Qt for a command that draws or translates, and needs no display."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

from adaboost_gui.cli.shared import PROGRAM, needing_qt
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.language import LANGUAGES


def add_wording_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--notation", choices=NOTATIONS, default="li_hang", help="default: %(default)s"
    )
    parser.add_argument("--language", choices=LANGUAGES, help="default: the system’s")


@contextmanager
def headless_qt(language: str | None) -> Iterator[None]:
    with needing_qt():
        from PySide6.QtWidgets import QApplication

        from adaboost_gui.gui.qt.application import configure
        from adaboost_gui.gui.qt.translation import use_language

    if QApplication.instance() is None:
        # On Windows the offscreen platform sees no fonts, and the usual one needs no display.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        configure(QApplication([PROGRAM, "-platform", platform]))
    use_language(language)
    try:
        yield
    finally:
        use_language("en")

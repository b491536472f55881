"""A progress bar on standard error, for a terminal only."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from adaboost_gui.language import tr
from adaboost_gui.progress import watched

_PATIENCE = 0.5  # seconds before it shows
_WIDTH = 30


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show the progress of the work inside, and then rub it out."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    room = min(shutil.get_terminal_size().columns, 80) - 10
    is_shown = False

    def write(line: str) -> None:
        print(f"\r{line[:room]:{room}}\r", end="", file=sys.stderr, flush=True)

    def report(what: str, share: float) -> None:
        nonlocal is_shown
        if what:
            is_shown = True
            write(f"{share:4.0%} [{'#' * round(share * _WIDTH):.<{_WIDTH}}] {tr(what)}")

    try:
        with watched(report, _PATIENCE):
            yield
    finally:
        if is_shown:
            write("")

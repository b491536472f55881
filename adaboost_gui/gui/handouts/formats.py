"""Chooses between a web page and slides by a file's ending."""

from collections.abc import Callable
from pathlib import Path

from adaboost_gui.explain.style import Notation
from adaboost_gui.files.handouts.sequence import Run
from adaboost_gui.files.lessons.lesson import Lesson
from adaboost_gui.gui.handouts.slides import as_slides
from adaboost_gui.gui.handouts.web_page import as_web_page
from adaboost_gui.model.errors import InputError

_FORMATS = {".html": as_web_page, ".pdf": as_slides}


def handout_encoder(path: Path) -> Callable[[Run | Lesson, Notation], bytes]:
    if path.suffix.lower() not in _FORMATS:
        raise InputError("Cannot write {}: its name must end in .html or .pdf.", path)
    return _FORMATS[path.suffix.lower()]

"""The lessons that come with the program."""

import tomllib
from dataclasses import replace
from pathlib import Path

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.files.lessons.lesson import Lesson
from adaboost_gui.files.lessons.reading import LESSON_SUFFIX, decode_lesson

SHIPPED_LESSONS = (
    "by_hand",
    "weak_to_strong",
    "bound",
    "margins",
    "noise",
    "xor",
    "rate",
    "samme",
    "gradient",
    "table",
    "bagging",
    "xgboost",
)


def shipped_path(name: str) -> Path:
    return RESOURCES / "lessons" / f"{name}{LESSON_SUFFIX}"


def shipped_heading(name: str) -> tuple[str, str]:
    """Its title and summary, for a menu, without the work of reading its pages."""
    text = shipped_path(name).read_text(encoding="utf-8")
    heading = tomllib.loads(text.partition("[[page]]")[0])
    return heading["title"], heading["summary"]


def shipped_lesson(name: str) -> Lesson:
    path = shipped_path(name)
    return replace(decode_lesson(path.read_bytes(), path), shipped=True)

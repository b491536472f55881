"""Adds a page to a lesson's file, and leaves what the file holds as it is."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from adaboost_gui.explain.scene import Bookmark
from adaboost_gui.files.disk import read_bytes, write_atomically
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.files.lessons.lesson import Question, Slide
from adaboost_gui.files.lessons.reading import VERSION, decode_lesson
from adaboost_gui.files.lessons.switches import USUAL_SWITCHES, switches_of
from adaboost_gui.files.project import Project, encode_project
from adaboost_gui.files.versioned import format_name
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.settings import Settings

_Keys = dict[str, Any]


class Reveal(NamedTuple):
    question: Question
    text: str
    number: int  # the round that is shown with the answer


def add_page(path: Path, bookmark: Bookmark, title: str, text: str, reveal: Reveal | None) -> int:
    """Add the page, to a new lesson if there is no such file, and return its number."""
    content, before = _so_far(path)
    page = ({"title": title} if title else {}) | _view(bookmark, before) | {"text": text}
    if reveal is not None:
        question = reveal.question
        page["question"] = {
            "ask": question.prompt,
            "choices": question.choices,
            "answer": question.choices[question.answer],
            "round": reveal.number,
            "text": reveal.text,
        }
    for keys in _ways_to_set(bookmark.document, before):
        added = tomli_w.dumps({"page": page | keys}, multiline_strings=True)
        whole = content.rstrip() + b"\n\n" + added.replace("[page]", "[[page]]", 1).encode()
        try:
            slide = decode_lesson(whole, path).slides[-2 if reveal else -1]
        except InputError:
            if "project" in keys.get("points", ()):
                raise
            continue
        if "project" in keys.get("points", ()) or _saved(slide.bookmark.document) == _saved(
            bookmark.document
        ):
            break
    write_atomically(path, whole)
    return slide.page


def _so_far(path: Path) -> tuple[bytes, Slide | None]:
    """The file's content, and its last slide."""
    if not path.exists():
        head = {"format": format_name("lesson"), "version": VERSION, "title": path.stem}
        return tomli_w.dumps(head).encode(), None
    content = read_bytes(path)
    last = decode_lesson(content, path).slides[-1]
    if tomllib.loads(content.decode("utf-8-sig"))["version"] == 1:  # its defaults differ
        raise InputError("{} is in an older format. Add the page to another file.", path.name)
    return content, last


def _view(bookmark: Bookmark, before: Slide | None) -> _Keys:
    scene = bookmark.scene
    were_on, are_on = before.switches if before else USUAL_SWITCHES, switches_of(scene)
    features = bookmark.document.dataset.features
    keys = {
        "phase": bookmark.phase and bookmark.phase.name.lower(),
        "panel": scene.topic or scene.page,
        "show": sorted(are_on - were_on),
        "hide": sorted(were_on - are_on),
        "picture": scene.picture_name(bookmark.document),
    }
    chosen = [] if scene.follows_split else scene.features
    axes = {"axes": [features[j] for j in chosen]} if len(features) > 1 else {}
    return {"round": bookmark.number} | {key: value for key, value in keys.items() if value} | axes


def _ways_to_set(document: Document, before: Slide | None) -> Iterator[_Keys]:
    """Keys that may give the document, the easiest to read first. The last always does."""
    starts: list[tuple[_Keys, Settings]] = (
        [({}, before.bookmark.document.settings)] if before else []
    )
    starts += [
        ({"points": {"example": each.name}}, each.settings)
        for each in EXAMPLES
        if each.load().dataset.features == document.dataset.features
    ]
    for keys, settings in starts:
        changes = {
            name: document.settings.value(name)
            for name in SETTINGS
            if getattr(document.settings, name) != getattr(settings, name)
        }
        if None not in changes.values():
            yield keys | ({"settings": changes} if changes else {})
    yield {"points": {"project": _saved(document).decode().strip()}}


def _saved(document: Document) -> bytes:
    return encode_project(Project(document, 0))

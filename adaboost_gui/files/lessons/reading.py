"""A lesson as versioned TOML. docs/formats.md describes the file."""

import re
import tomllib
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec

from adaboost_gui.explain.colours import check_classes
from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.explain.pages import PAGES, TOPICS, page_for
from adaboost_gui.explain.scene import Bookmark, Scene
from adaboost_gui.files.lessons.lesson import (
    CHOICE_LETTERS,
    Lesson,
    Question,
    Slide,
)
from adaboost_gui.files.lessons.points import Points, document_of
from adaboost_gui.files.lessons.switches import SWITCHES, USUAL_SWITCHES, switched
from adaboost_gui.files.versioned import FileHeader, check_among, check_header, opening, settings_in
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.requests import requested_task
from adaboost_gui.model.run.setting_fields import MAX_ROUNDS
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot

VERSION = 3
LESSON_SUFFIX = ".toml"
_SHOWN_IN_VERSION_1 = USUAL_SWITCHES | {"table", "errors"}  # its words may be about either

_Text = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=1000)]
_Choice = str | int | float


_Settings = dict[str, Any]  # changes to them


class _Reached(NamedTuple):
    """How things stand after a page, which the next one starts from."""

    bookmark: Bookmark
    switches: frozenset[str]
    notes: tuple[str, ...] = ()
    pinned_follows: tuple[bool, ...] = ()  # which pinned runs have as many rounds as the page's own


class _Words(msgspec.Struct, forbid_unknown_fields=True):
    """What is said, and how the scene differs from the one before."""

    text: _Text
    points: Points | None = None
    settings: _Settings | None = None
    pinned: _Settings | list[_Settings] | bool | None = None
    round: Annotated[int, msgspec.Meta(ge=0, le=MAX_ROUNDS)] | None = None
    phase: str | None = None
    panel: str | None = None
    axes: Annotated[tuple[str, ...], msgspec.Meta(max_length=2)] | None = None
    picture: Literal["scores", "plot", "table"] | None = None
    show: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()


class _Question(_Words, kw_only=True):
    ask: _Text
    choices: Annotated[
        tuple[_Choice, ...], msgspec.Meta(min_length=2, max_length=len(CHOICE_LETTERS))
    ]
    answer: _Choice


class _Page(_Words):
    title: str = ""
    question: _Question | None = None


class _Lesson(FileHeader, forbid_unknown_fields=True):
    title: _Text
    page: Annotated[list[dict[str, Any]], msgspec.Meta(min_length=1, max_length=100)]
    summary: str = ""


def decode_lesson(content: bytes, path: Path) -> Lesson:
    slides: list[Slide] = []
    with opening(path, "lesson"):
        table = tomllib.loads(content.decode("utf-8-sig"))
        check_header(msgspec.convert(table, FileHeader), "lesson", VERSION)
        stored = _converted(table, _Lesson)
        reached = None
        for number, keys in enumerate(stored.page, 1):
            try:
                page = _converted(keys, _Page)
                for words in filter(None, (page, page.question)):
                    reached = _reach(words, reached, path.parent, stored.version)
                    check_classes(reached.bookmark.document.dataset, path.name)
                    slides.append(_slide(number, page, words, reached))
            except ValueError as error:
                raise InputError("on page {}, {}", number, error) from error
    return Lesson(stored.title, tuple(slides))


_Stored = TypeVar("_Stored")


def _converted(table: dict[str, Any], layout: type[_Stored]) -> _Stored:
    """Convert a table, and name any wrong key: people type these files, so it is only a slip."""
    try:
        return msgspec.convert(table, layout)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("`$.", "`")) from error


def _slide(number: int, page: _Page, words: _Words, reached: _Reached) -> Slide:
    """The slide for the page's own `words`, or for those of its question's answer."""
    bookmark, switches, notes, _ = reached
    slide = Slide(number, page.title, _flowed(words.text), bookmark, switches, notes)
    if (asked := page.question) is None:
        return slide
    choices = tuple(map(str, asked.choices))
    check_among([str(asked.answer)], choices)
    question = Question(_flowed(asked.ask), choices, choices.index(str(asked.answer)))
    return replace(slide, question=question, is_asking=words is page)


def _flowed(text: str) -> str:
    """Wrap afresh. A blank line starts a new line; a line break is a space, except in Chinese."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    joined = (re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef])\s*\n\s*", "", p) for p in paragraphs)
    return "\n".join(re.sub(r"\s*\n\s*", " ", each) for each in joined)


def _reach(words: _Words, reached: _Reached | None, folder: Path, version: int) -> _Reached:
    notes: tuple[str, ...] = ()
    if words.points is not None:
        asked = settings_in({k: v for k, v in (words.settings or {}).items() if k != "rules"})
        task = requested_task(asked.get("algorithm"), asked.get("loss"))._replace(
            must_be_clear=False
        )
        document, notes = document_of(words.points, folder, version, task)
        usual = _SHOWN_IN_VERSION_1 if version == 1 else USUAL_SWITCHES
        last = reached.bookmark.scene if reached else Scene()
        # The words of an older lesson were written about the slice.
        scene = Scene(last.page, last.topic, as_slice=version <= 2)
        reached = _Reached(Bookmark(document, scene=scene), reached.switches if reached else usual)
    if reached is None:
        raise InputError("there are no points yet")
    before = reached.bookmark
    number = before.number if words.round is None else words.round
    dataset = before.document.dataset
    settings = _changed(before.document.settings, words.settings, dataset, version)
    pinned = before.document.pinned
    follows = reached.pinned_follows
    if isinstance(words.pinned, dict | list):
        changes = [words.pinned] if isinstance(words.pinned, dict) else words.pinned
        pinned = tuple(_changed(settings, each, dataset, version) for each in changes)
        follows = tuple("rounds" not in each for each in changes)
    elif words.pinned:
        pinned = (before.document.settings,)
        follows = (before.document.settings.rounds == settings.rounds,)
    elif words.pinned is not None:
        pinned = ()
        follows = ()
    # The runs of a saved project each keep their rounds, if any of them gets that far.
    if follows or all(each.rounds < number for each in pinned):
        settings = replace(settings, rounds=max(settings.rounds, number))
    pinned = tuple(
        replace(each, rounds=settings.rounds) if does_follow else each
        for each, does_follow in zip_longest(pinned, follows)
    )
    own_index = before.document.own_index if words.pinned is None else len(pinned)
    document = replace(before.document, settings=settings, pinned=pinned, own_index=own_index)

    phases = {phase.name.lower(): phase for phase in document.phases}
    check_among([words.phase], phases)
    check_among(words.show + words.hide, SWITCHES)
    if document.obstacle and number > 0:
        raise ValueError(document.obstacle)
    if words.phase and number == 0:
        raise InputError("round 0 has no phases")
    if words.picture == "table" and len(document.dataset) > MOST_POINTS:
        raise InputError("a table is the picture for up to {} points", MOST_POINTS)
    page = words.panel or ("maths" if words.phase else before.scene.topic or before.scene.page)
    check_among([page], [*PAGES, *TOPICS])
    if not page_for(page, Snapshot(document)):
        raise InputError("the panel “{}” does not go with {}", page, settings.algorithm)
    axes = before.scene.axes if words.axes is None else _axes(words.axes, dataset)
    page, topic = (TOPICS[page][0], page) if page in TOPICS else (page, "")
    scene = replace(before.scene, page=page, topic=topic)
    scene = replace(scene, axes=axes, follows_split=not axes, in_lesson=True)
    scene = scene.showing(words.picture) if words.picture else scene
    switches = reached.switches.union(words.show).difference(words.hide)
    bookmark = Bookmark(document, number, phases.get(words.phase or ""), switched(scene, switches))
    return _Reached(bookmark, switches, notes, follows)


def _axes(names: tuple[str, ...], dataset: Dataset) -> tuple[int, ...]:
    check_among(names, dataset.features)
    if len(set(names)) != len(names) or len(names) == 1:
        raise InputError("its axes must be two different features, or none")
    return tuple(map(dataset.features.index, names))


def _changed(
    settings: Settings, changes: _Settings | None, dataset: Dataset, version: int
) -> Settings:
    changes = dict(changes or {})
    rules = changes.pop("rules", None)
    given = settings_in(changes)
    if rules is not None:
        given = {"learner": "rules", "rules": parse_rules(str(rules), dataset)} | given
    if "algorithm" in given:
        rate = settings.rate
        settings = settings.with_algorithm(Settings(given["algorithm"]).algorithm)
        if version == 1 and settings.rate != rate:  # there, no algorithm has a rate of its own
            given.setdefault("learning_rate", rate)
    return replace(settings, **given)

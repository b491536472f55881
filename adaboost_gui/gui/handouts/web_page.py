"""A run or a lesson as one HTML file. Every frame is written here, and a script only swaps them."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from html import escape
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QSizeF

from adaboost_gui.explain.blocks import Table, Words
from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED
from adaboost_gui.explain.views.maths import phase_name
from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.files.handouts.frames import Frame, Run, frames_of, title_of
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson, Question
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.handouts.parts import WIDTH, parts_of, strip_of
from adaboost_gui.gui.handouts.web_images import image_address
from adaboost_gui.gui.painting.table import TableFigure
from adaboost_gui.gui.qt.theme import DARK, LIGHT, Theme
from adaboost_gui.language import tr, user_locales
from adaboost_gui.model.rounds import Phase

_DIM_AND_NARROW = "(prefers-color-scheme: dark) and (max-width: 600px)"
_BACK_KEYS, _STEP_KEYS = "ArrowLeft|PageUp", "ArrowRight|PageDown|Space"
_CHART = QSizeF(WIDTH, 200)
_WIDE_CHART = QSizeF(1000, 240)
_ON_A_PHONE = QSizeF(450, 430)
_ON_A_LAPTOP = {1: QSizeF(720, 400), 2: QSizeF(400, 400)}  # by how many stand side by side
_ONE_OF_MANY = QSizeF(310, 330)


class _Image(NamedTuple):
    words: str
    size: QSizeF
    addresses: tuple[str, ...]  # for a laptop, and perhaps another for a phone


def as_web_page(source: Run | Lesson, notation: Notation) -> bytes:
    # The same frames are drawn in each theme, and the browser chooses between them.
    dark = [_images(each, DARK) for each in frames_of(source, notation)]
    light = [(each, _images(each, LIGHT)) for each in frames_of(source, notation)]
    frames = [frame for frame, _ in light]
    kinds = dict[tuple[int, int], list[str]]()
    bodies = []
    for index, (_, images) in enumerate(light):
        pictures = [
            _picture(*pair, place, kinds)
            for place, pair in enumerate(zip(images, dark[index], strict=True))
        ]
        bodies.append(_body(source, frames, index, pictures))

    # Images of one kind lie together, where the compression can see how alike they are.
    addresses = {f"{place}.{variant}": each for (place, variant), each in kinds.items()}
    data = json.dumps({"frames": bodies, "images": addresses}, ensure_ascii=False).encode()
    template = Template((RESOURCES / "web_page.html").read_text(encoding="utf-8"))
    return template.substitute(
        language=user_locales()[0].replace("_", "-"),
        title=escape(title_of(source)),
        light=_colours(LIGHT),
        dark=_colours(DARK),
        needs=escape(tr("This page needs JavaScript, and a browser from 2023 or later.")),
        data=b64encode(gzip.compress(data, mtime=0)).decode(),
    ).encode()


def _colours(theme: Theme) -> str:
    named = (
        f"--{name}: {value};" for name, value in asdict(theme).items() if isinstance(value, str)
    )
    return " ".join(named)


def _images(frame: Frame, theme: Theme) -> list[_Image]:
    """Draw the frame's figures: the canvases, then any strip, then the page's."""
    is_intricate = len(frame.snapshot.dataset) > MOST_UNCROWDED
    images = []
    for figure in canvas_figures(frame.pictures, frame.scene, theme):
        laptop = _ON_A_LAPTOP.get(len(frame.pictures), _ONE_OF_MANY)
        sizes = [laptop - QSizeF(0, 110 if strip_of(frame, LIGHT) else 0)]
        if len(frame.pictures) == 1:
            sizes.append(_ON_A_PHONE)
        if isinstance(figure, TableFigure):
            sizes = [QSizeF(width, 110 + 22 * len(frame.snapshot.dataset)) for width in (720, 560)]
        untitled = replace(figure, title="")  # a title in HTML can wrap
        addresses = tuple(image_address(untitled, size, is_intricate) for size in sizes)
        images.append(_Image(figure.title, sizes[0], addresses))
    for part in (strip_of(frame, theme), *parts_of(frame, theme)):
        if isinstance(part, Figure):
            sizes = [part.size] if isinstance(part, FixedFigure) else [_CHART]
            if len(frame.pictures) > 2 and not isinstance(part, FixedFigure):
                sizes.insert(0, _WIDE_CHART)
            is_dense = is_intricate and not isinstance(part, FixedFigure)
            addresses = tuple(image_address(part, size, is_dense) for size in sizes)
            images.append(_Image(part.title, sizes[0], addresses))
    return images


def _picture(
    light: _Image, dark: _Image, place: int, kinds: dict[tuple[int, int], list[str]]
) -> str:
    """An element that offers the variants. Their addresses are filed in `kinds`."""
    dim, narrow = "(prefers-color-scheme: dark)", "(max-width: 600px)"
    variants = [(dark.addresses[0], dim), (light.addresses[0], "all")]
    if len(light.addresses) > 1:
        variants[:0] = (dark.addresses[1], _DIM_AND_NARROW), (light.addresses[1], narrow)
    sources = ""
    for variant, (address, media) in enumerate(variants):
        kind = kinds.setdefault((place, variant), [])
        if address not in kind:
            kind.append(address)
        filed = f'data-kind="{place}.{variant}" data-index="{kind.index(address)}"'
        sources += f'<source media="{media}" {filed}>'
    width = f"--width: {light.size.width():.0f}px"
    return f'<picture style="{width}">{sources}<img alt="{escape(light.words)}"></picture>'


def _body(source: Run | Lesson, frames: Sequence[Frame], index: int, pictures: list[str]) -> str:
    frame = frames[index]
    images = iter(pictures)
    canvases = "".join(
        f"<figure><figcaption>{escape(each.title)}</figcaption>{next(images)}</figure>"
        for each in frame.pictures
    )
    strip = f'<div class="strip">{next(images)}</div>' if strip_of(frame, LIGHT) else ""
    page = "".join(
        next(images) if isinstance(each, Figure) else _text(each) for each in parts_of(frame, LIGHT)
    )
    table = _text(frame.table) if frame.table else ""
    kind = "" if frame.slide else "run"
    head = f"<h1>{escape(title_of(source))}</h1>"
    controls = _run_controls(frames, index)
    if isinstance(source, Lesson):
        head = _lesson_head(source, index)
        controls = _lesson_controls(source, index)
    return (
        f'<header>{head}</header><main class="{kind} canvases{len(frame.pictures)}">'
        f'<section><div class="canvases">{canvases}</div>{strip}</section>'
        f'<aside>{page}</aside><section class="rounds">{table}</section></main>'
        f"<nav>{controls}</nav>"
    )


def _text(part: Words | Table) -> str:
    if isinstance(part, Words):
        return f'<p class="{part.role}">{escape(part.text)}</p>'

    def row(index: int, tag: str, cells: Iterable[str]) -> str:
        markup = "<tr>"
        for column, text in enumerate(cells):
            mark = ' class="marked"' if (index, column) in part.emphasis else ""
            markup += f"<{tag}{mark}>{escape(text)}</{tag}>"
        return markup

    rows = (row(index, "td", cells) for index, cells in enumerate(part.rows))
    return f'<div class="table"><table>{row(-1, "th", part.headings)}{"".join(rows)}</table></div>'


def _button(name: str, text: str, target: int | None, keys: str = "", more: str = "") -> str:
    """A button that goes to the frame `target`. `keys` are as a browser names them."""
    goes = "disabled" if target is None else f'data-frame="{target}" data-keys="{keys}"'
    return f'<button id="{name}" {goes} {more}>{escape(text)}</button>'


def _run_controls(frames: Sequence[Frame], index: int) -> str:
    now = frames[index].snapshot
    wholes = [k for k, each in enumerate(frames) if each.snapshot.phase is None]
    earlier = max((k for k in wholes if k < index), default=None)
    later = min((k for k in wholes if k > index), default=None)
    own = [
        (k, each.snapshot)
        for k, each in enumerate(frames)
        if each.snapshot.position == now.position
    ]
    phases = ""
    if len(own) > 1:  # the round is in slow motion
        for k, snapshot in own:
            name = phase_name(snapshot, snapshot.phase or Phase.ADD)
            more = 'aria-current="step"' if k == index else ""
            phases += _button(f"phase{snapshot.phase or 0}", name, k, more=more)
    before, after = index - 1 if index else None, index + 1 if index + 1 < len(frames) else None
    last = frames[-1].snapshot.position
    place = tr("Round {:,} of {:,}", now.position, last)
    slowly = any(each.snapshot.phase for each in frames)
    return (
        _button("back", tr("Back"), earlier, _BACK_KEYS)
        + _button("step", tr("Step"), later, _STEP_KEYS, 'class="primary"')
        + _button("previous_phase", "", before, ",", "hidden")
        + _button("next_phase", tr("Next phase"), after, ".", "" if slowly else "hidden")
        + f'<span class="phases">{phases}</span><span class="place">{escape(place)}</span>'
    )


def _lesson_head(lesson: Lesson, index: int) -> str:
    slide = lesson.slides[index]
    title = escape(lesson.worded(slide.title or lesson.title))
    text = escape(lesson.worded(slide.text))
    asking = _question(lesson, index, slide.question) if slide.question else ""
    return f'<h1>{title}</h1><div class="lesson"><p>{text}</p><div>{asking}</div></div>'


def _question(lesson: Lesson, index: int, question: Question) -> str:
    """The prompt and its choices. Once it is answered, there is a hidden verdict on each."""
    is_asking = lesson.slides[index].is_asking
    markup = f'<p class="accent">{escape(lesson.worded(question.prompt))}</p>'
    for given, choice in enumerate(question.choices):
        letter = CHOICE_LETTERS[given]
        text = f"{letter}\u2003{lesson.worded(choice)}"
        if is_asking:
            markup += _button(f"answer_{letter}", text, index + 1, f"{letter}|{letter.lower()}")
        elif given == question.answer:
            markup += _button(f"answer_{letter}", f"✓ {text}", None, more='class="right"')
        else:
            markup += _button(f"answer_{letter}", text, None)
    if not is_asking:
        for given, letter in enumerate(CHOICE_LETTERS):
            role = "right" if given == question.answer else "problem"
            verdict = escape(question.verdict(given))
            markup += f'<p class="{role}" data-after="answer_{letter}" hidden>{verdict}</p>'
    return markup


def _lesson_controls(lesson: Lesson, index: int) -> str:
    slide = lesson.slides[index]
    before, after = index - 1 if index else None, index + 1 if lesson.slides[index + 1 :] else None
    onward = tr("Reveal") if slide.is_asking else tr("Next")
    place = tr("page {} of {}", slide.page, lesson.slides[-1].page)
    return (
        _button("back", tr("Previous"), before, _BACK_KEYS)
        + _button("step", onward, after, _STEP_KEYS, 'class="primary"')
        + f'<span class="place">{escape(place)}</span>'
    )

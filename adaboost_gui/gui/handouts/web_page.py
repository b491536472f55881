"""A run or a lesson as one HTML file.

Every frame is in it, in order, so with no script it reads as a document. The script shows one
frame at a time, and needs only the `data-` attributes that are written here.
"""

from dataclasses import asdict
from html import escape
from string import Template

from adaboost_gui.explain.rules import unbroken
from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.views.maths import phase_name
from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.files.handouts.html import as_html
from adaboost_gui.files.handouts.sequence import Frame, Run, frames_of, title_of
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson, Question, Slide
from adaboost_gui.gui.handouts.web_frame import FrameWriter
from adaboost_gui.gui.qt.theme import DARK, LIGHT, Theme
from adaboost_gui.language import tr, user_locales
from adaboost_gui.model.rounds import Phase


def as_web_page(source: Run | Lesson, notation: Notation) -> bytes:
    writer = FrameWriter()
    sections = []
    for frame in frames_of(source, notation):
        if isinstance(source, Lesson) and frame.slide:
            opening = _page_opening(source, frame.slide)
        else:
            opening = _round_opening(frame)
        sections.append(f"{opening}{writer.write(frame)}</section>")
    is_lesson = isinstance(source, Lesson)

    def resource(suffix: str) -> str:
        return (RESOURCES / f"web_page.{suffix}").read_text(encoding="utf-8")

    page = Template(resource("html")).substitute(
        language=user_locales()[0].replace("_", "-"),
        title=escape(title_of(source)),
        kind="lesson" if is_lesson else "run",
        light=_colours(LIGHT),
        dark=_colours(DARK),
        style=resource("css") + writer.gallery.style_sheet(),
        frames="\n".join(sections),
        back=tr("Previous") if is_lesson else tr("Back"),
        step=tr("Next") if is_lesson else tr("Step"),
        next_phase=tr("Next phase"),
        gallery=writer.gallery.definitions(),
        script=resource("js"),
    )
    return page.encode()


def _colours(theme: Theme) -> str:
    named = {name: value for name, value in asdict(theme).items() if isinstance(value, str)}
    for name in ("classes", "runs"):
        named |= {f"{name}{k}": value for k, value in enumerate(getattr(theme, name))}
    return " ".join(f"--{name}: {value};" for name, value in named.items())


def _round_opening(frame: Frame) -> str:
    """Begin a round's section. A phase's is left out of the document, which has the whole round."""
    snapshot = frame.snapshot
    number, phase = snapshot.position, snapshot.phase
    name = f"round-{number}" + (f"-{phase.name.lower()}" if phase else "")
    where = tr("Round {:,} of {:,}", number, frame.rounds[-1])
    label = escape(phase_name(snapshot, phase or Phase.ADD))
    about = f'data-round="{number}" data-label="{label}" data-where="{where}"'
    heading = tr("Round {:,}", number) if number else tr("Before the first round")
    numbers = as_html([frame.numbers]) if frame.scene.page == "maths" else ""
    return (
        f'<section id="{name}" {about}{" data-phase hidden" if phase else ""}>'
        f"<header><h2>{heading}</h2>{numbers}</header>"
    )


def _page_opening(lesson: Lesson, slide: Slide) -> str:
    is_answer = slide.question is not None and not slide.is_asking
    name = f"page-{slide.page}" + ("-answer" if is_answer else "")
    where = tr("page {} of {}", slide.page, lesson.slides[-1].page)
    title = lesson.worded(slide.title or lesson.title)
    heading = escape(tr("{}: the answer", title) if is_answer else title)
    question = _question(lesson, slide, slide.question) if slide.question else ""
    return (
        f'<section id="{name}" data-page="{slide.page}" data-where="{where}"'
        f"{' data-asks' if slide.is_asking else ''}><header><h2>{heading}</h2>"
        f"<p>{escape(unbroken(lesson.worded(slide.text)))}</p>{question}</header>"
    )


def _question(lesson: Lesson, slide: Slide, question: Question) -> str:
    """The prompt and its choices. With the answer, each choice has its verdict ready."""
    choices = ""
    for index, (letter, choice) in enumerate(zip(CHOICE_LETTERS, question.choices, strict=False)):
        text = f"{letter}\u2003{escape(lesson.worded(choice))}"
        if slide.is_asking:
            choices += f'<button data-choice="{letter}">{text}</button> '
            continue
        is_right = index == question.answer
        about = f'data-choice="{letter}" data-verdict="{escape(question.verdict(index))}"'
        choices += (
            f'<span class="right" {about}>✓ {text}</span> '
            if is_right
            else f"<span {about}>{text}</span> "
        )
    last = (
        f'<button data-choice="">{tr("Reveal")}</button>'
        if slide.is_asking
        else '<p class="verdict"></p>'
    )
    prompt = f'<p class="accent">{escape(unbroken(lesson.worded(question.prompt)))}</p>'
    return f'<div class="question">{prompt}{choices}{last}</div>'

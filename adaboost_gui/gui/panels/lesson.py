"""The lesson's words and its question, in a bar over the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QPushButton,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from adaboost_gui.explain.rules import unbroken
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson, Question, Slide
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.translation import in_language
from adaboost_gui.gui.qt.widgets import Actions, button, label, push_button, restyle, show_text
from adaboost_gui.gui.state.lesson import LessonPlayer
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase, sentences, tr


class LessonBar(QFrame):
    """Shows the slide. All are in one stack, so that the canvas keeps its size between them."""

    def __init__(self, lessons: LessonPlayer, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self._view = view
        self._lessons = lessons
        self._actions = actions
        self._lesson: Lesson | None = None
        self._title = label(role="heading", size="lead")
        self._counter = label(role="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._verdict = label()
        self._notes = label(role="muted", wrap=True, size="small")
        for each in (self._verdict, self._counter):
            each.setContentsMargins(0, 0, 10, 0)
        self._back = push_button("lesson_back", Phrase("Previous"), actions["backward"].trigger)
        self._next = push_button(
            "lesson_next", Phrase("Next"), actions["forward"].trigger, "primary"
        )
        self._stack = QStackedLayout()

        head = hbox(
            (self._title, 1),
            self._verdict,
            16,
            self._counter,
            self._back,
            self._next,
            button(actions["close_lesson"], "small", False),
        )
        vbox(head, self._stack, self._notes, on=self, margins=(14, 5, 10, 7), spacing=3)
        lessons.changed.connect(self._refresh)
        view.look_changed.connect(self._refresh)
        in_language(self, self._reword)

    def _reword(self) -> None:
        self._lesson = None
        self._refresh()

    def _refresh(self) -> None:
        lesson = self._lessons.lesson
        slide = self._lessons.slide
        if lesson is not self._lesson:
            self._lesson = lesson
            while old := self._stack.currentWidget():
                self._stack.removeWidget(old)
                old.hide()
                old.deleteLater()
            if lesson is not None:
                for each in lesson.slides:
                    self._stack.addWidget(_SlideView(lesson, each, self._actions))
        if lesson is None or slide is None:
            self.hide()
            return
        self._stack.setCurrentIndex(self._lessons.index)
        slide_view = self._stack.currentWidget()
        assert isinstance(slide_view, _SlideView)
        slide_view.mark(self._lessons.given)
        self._show_verdict(slide.question, self._lessons.given)
        notes = slide.notes if self._view.parts.controls else ()
        show_text(
            self._notes, sentences(tr("How this page’s table was read:"), *notes) if notes else ""
        )
        self._title.setText(lesson.worded(slide.title or lesson.title))
        self._counter.setText(tr("page {} of {}", slide.page, lesson.slides[-1].page))
        self._next.setText(tr("Reveal") if slide.is_asking else tr("Next"))
        self._back.setEnabled(self._lessons.can_turn(-1))
        self._next.setEnabled(self._lessons.can_turn(1))
        self.show()

    def _show_verdict(self, question: Question | None, given: int | None) -> None:
        if question is None or given is None:
            self._verdict.clear()
            return
        self._verdict.setText(question.verdict(given))
        restyle(self._verdict, "role", "right" if given == question.answer else "problem")


class _SlideView(QWidget):
    def __init__(self, lesson: Lesson, slide: Slide, actions: Actions) -> None:
        super().__init__()
        self._lesson = lesson
        self._slide = slide
        self._choices = list[QPushButton]()

        text = label(unbroken(lesson.worded(slide.text)), wrap=True, size="lead")
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        row = hbox((text, 4), on=self, margins=0, spacing=20)
        if slide.question:
            row.addLayout(self._lay_out(slide.question, actions), stretch=3)
        else:
            row.addStretch(1)

    def mark(self, given: int | None) -> None:
        if (question := self._slide.question) is None or self._slide.is_asking:
            return
        for index, each in enumerate(self._choices):
            role = "right" if index == question.answer else "wrong" if index == given else ""
            restyle(each, "role", role)
            sign = {"right": "✓ ", "wrong": "✗ "}.get(role, "")
            each.setText(sign + each.text().lstrip("✓✗ "))

    def _lay_out(self, question: Question, actions: Actions) -> QVBoxLayout:
        column = QVBoxLayout()
        grid = QGridLayout()
        texts = [self._lesson.worded(choice) for choice in question.choices]
        across = len(texts) if sum(map(text_width, texts)) < 230 else 2
        for index, (letter, text) in enumerate(zip(CHOICE_LETTERS, texts, strict=False)):
            choice = push_button("", "", actions[f"answer_{letter.lower()}"].trigger)
            choice.setText(f"{letter}   {text}".replace("&", "&&"))
            choice.setToolTip(actions[f"answer_{letter.lower()}"].toolTip())
            choice.setEnabled(self._slide.is_asking)
            grid.addWidget(choice, *divmod(index, across))
            self._choices.append(choice)
        column.setSpacing(4)
        column.addWidget(
            label(unbroken(self._lesson.worded(question.prompt)), "accent", wrap=True, size="lead")
        )
        column.addLayout(grid)
        column.addStretch()
        return column

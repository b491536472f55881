"""Leads through a lesson, and takes the clicker's two keys."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, USUALLY_SHOWN, Lesson, Scene, Slide
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_lesson
from adaboost_gui.gui.actions import Actions
from adaboost_gui.gui.filing.saving import Saver
from adaboost_gui.gui.options import Layer
from adaboost_gui.gui.workspace import Home, Workspace
from adaboost_gui.language import Phrase


class Tutor(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, saver: Saver, actions: Actions) -> None:
        super().__init__(workspace)
        self._workspace, self._saver, self._actions = workspace, saver, actions
        self.lesson: Lesson | None = None
        self.place = 0  # among its slides
        self.given: int | None = None  # the student's answer to the question just revealed
        # Each slide opens a document, so Undo turns the pages back, and another document ends it.
        self._places: WeakKeyDictionary[Home, tuple[Lesson, int, int | None]] = WeakKeyDictionary()

        for name in SHIPPED_LESSONS:
            actions[f"lesson_{name}"].triggered.connect(partial(self._begin_shipped, name))
        for index, letter in enumerate(CHOICE_LETTERS.lower()):
            actions[f"answer_{letter}"].triggered.connect(partial(self._turn, 1, index))
        actions["forward"].triggered.connect(self._forward)
        actions["backward"].triggered.connect(self._backward)
        actions["close_lesson"].triggered.connect(self._close)
        workspace.replaced.connect(self._follow_document)
        self._follow_document()

    @property
    def slide(self) -> Slide | None:
        return self.lesson.slides[self.place] if self.lesson else None

    def begin(self, lesson: Lesson) -> None:
        self._saver.when_safe(partial(self._show, lesson, 0, None))

    def _begin_shipped(self, name: str) -> None:
        self.begin(shipped_lesson(name))

    def _forward(self) -> None:
        if self.lesson:
            self._turn(1, None)
        else:
            self._actions["next_phase" if self._workspace.snapshot.phase else "step"].trigger()

    def _backward(self) -> None:
        if self.lesson:
            self._turn(-1, None)
        else:
            self._actions["previous_phase" if self._workspace.snapshot.phase else "back"].trigger()

    def _turn(self, slides: int, given: int | None) -> None:
        if self.lesson:
            self._saver.when_safe(partial(self._show, self.lesson, self.place + slides, given))

    def _show(self, lesson: Lesson, place: int, given: int | None) -> None:
        scene = lesson.slides[place].scene
        home = Home(scene.document)
        self._places[home] = lesson, place, given
        self._workspace.start_over(Phrase("turn page"), scene.document, None, scene.number, home)
        self._set_views(scene)
        if scene.phase:
            self._workspace.go_to(scene.number, scene.phase)

    def _set_views(self, scene: Scene) -> None:
        actions = self._actions
        actions["fractions"].setChecked("fractions" in scene.shown)
        for layer in Layer:
            actions[f"show_{layer}"].setChecked(layer in scene.shown)
        actions["view_sum" if "sum" in scene.shown else "view_table"].trigger()
        actions[f"page_{scene.panel}"].trigger()

    def _close(self) -> None:
        self._places.clear()
        self._follow_document()

    def _follow_document(self) -> None:
        was_open, actions = self.lesson is not None, self._actions
        self.lesson, self.place, self.given = self._places.get(
            self._workspace.home, (None, 0, None)
        )
        lesson, slide = self.lesson, self.slide
        if was_open and lesson is None:  # a layer that the lesson hid must not stay hidden
            for layer in Layer:
                if layer in USUALLY_SHOWN:
                    actions[f"show_{layer}"].setChecked(True)
        choices = slide.question.choices if slide and slide.question and slide.is_asking else ()
        for index, letter in enumerate(CHOICE_LETTERS.lower()):
            actions[f"answer_{letter}"].setEnabled(index < len(choices))
        actions["close_lesson"].setEnabled(lesson is not None)
        actions["forward"].setEnabled(lesson is None or self.place + 1 < len(lesson.slides))
        actions["backward"].setEnabled(lesson is None or self.place > 0)
        self.changed.emit()

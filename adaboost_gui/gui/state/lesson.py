"""Leads through a lesson, and takes the clicker's two keys."""

from collections.abc import Collection
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson, Scene, Slide
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_lesson
from adaboost_gui.gui.commands.actions import Actions
from adaboost_gui.gui.io.saving import Saver
from adaboost_gui.gui.state.view import Layer, ViewState
from adaboost_gui.gui.state.workspace import Origin, Workspace
from adaboost_gui.language import Phrase

# In this order, because turning fractions on or off does the same to the weights.
_SWITCHES = {
    "fractions": "fractions",
    **{str(layer): f"show_{layer}" for layer in Layer},
    "sum": "view_sum",
}


class LessonPlayer(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, view: ViewState, saver: Saver, actions: Actions
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._saver, self._actions = workspace, saver, actions
        self._view = view
        self._own_views: list[str] = []  # what the user had switched on before the lesson
        self.lesson: Lesson | None = None
        self.place = 0  # among its slides
        self.given: int | None = None  # the student's answer to the question just revealed
        # Each slide opens a document, so Undo turns the pages back, and another document ends it.
        self._places: WeakKeyDictionary[Origin, tuple[Lesson, int, int | None]] = (
            WeakKeyDictionary()
        )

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
        origin = Origin(scene.document)
        self._places[origin] = lesson, place, given
        self._workspace.start_over(Phrase("turn page"), scene.document, None, scene.number, origin)

    def _close(self) -> None:
        self._places.clear()
        self._follow_document()

    def _set_scene(self, scene: Scene) -> None:
        self._switch_on(scene.shown)
        self._actions[f"page_{scene.panel}"].trigger()
        number = min(scene.number, self._workspace.document.settings.rounds)
        self._workspace.rewind(number, scene.phase)  # later rounds would give answers away

    def _switch_on(self, shown: Collection[str]) -> None:
        self._actions["view_table"].setChecked(True)
        for switch, name in _SWITCHES.items():
            self._actions[name].setChecked(switch in shown)

    def _follow_document(self) -> None:
        was_open, actions = self.lesson is not None, self._actions
        self.lesson, self.place, self.given = self._places.get(
            self._workspace.origin, (None, 0, None)
        )
        lesson, slide = self.lesson, self.slide
        self._view.in_lesson = lesson is not None
        if not was_open:
            self._own_views = [
                switch for switch, name in _SWITCHES.items() if actions[name].isChecked()
            ]
        if slide:
            self._set_scene(slide.scene)
        elif was_open:
            self._switch_on(self._own_views)
            self._workspace.announce()  # the pages' own explanations come back
        choices = slide.question.choices if slide and slide.question and slide.is_asking else ()
        for index, letter in enumerate(CHOICE_LETTERS.lower()):
            actions[f"answer_{letter}"].setEnabled(index < len(choices))
        actions["close_lesson"].setEnabled(lesson is not None)
        actions["forward"].setEnabled(lesson is None or self.place + 1 < len(lesson.slides))
        actions["backward"].setEnabled(lesson is None or self.place > 0)
        self.changed.emit()

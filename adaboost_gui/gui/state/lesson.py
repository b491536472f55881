"""Leads through a lesson."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from adaboost_gui.files.lessons.lesson import Lesson, Slide
from adaboost_gui.gui.state.origin import Origin
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase


class LessonPlayer(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, view: ViewState, when_safe: Callable[[Callable[[], None]], None]
    ) -> None:
        """Play lessons, each opened through `when_safe` once the user's own work is safe."""
        super().__init__(workspace)
        self._workspace = workspace
        self._view = view
        self._when_safe = when_safe
        self._own_scene = view.scene  # as the user had it before the lesson
        self.lesson: Lesson | None = None
        self.index = 0  # among its slides
        self.given: int | None = None  # the student's answer to the question just revealed
        # Each slide opens a document, so Undo turns the pages back, and another document ends it.
        self._opened: WeakKeyDictionary[Origin, tuple[Lesson, int, int | None]] = (
            WeakKeyDictionary()
        )
        workspace.replaced.connect(self._follow_document)

    @property
    def slide(self) -> Slide | None:
        return self.lesson.slides[self.index] if self.lesson else None

    @property
    def choices(self) -> tuple[str, ...]:
        """The answers that can be given now."""
        slide = self.slide
        return slide.question.choices if slide and slide.question and slide.is_asking else ()

    def begin(self, lesson: Lesson) -> None:
        self._when_safe(partial(self._show, lesson, 0, None))

    def can_turn(self, slides: int) -> bool:
        return self.lesson is not None and 0 <= self.index + slides < len(self.lesson.slides)

    def turn(self, slides: int, given: int | None = None) -> None:
        if self.lesson:
            self._when_safe(partial(self._show, self.lesson, self.index + slides, given))

    def close(self) -> None:
        self._opened.clear()
        self._follow_document()

    def _show(self, lesson: Lesson, index: int, given: int | None) -> None:
        bookmark = lesson.slides[index].bookmark
        origin = Origin(bookmark.document)
        self._opened[origin] = lesson, index, given
        self._workspace.start_over(
            Phrase("turn page"), bookmark.document, None, bookmark.number, origin
        )

    def _follow_document(self) -> None:
        was_open = self.lesson is not None
        workspace = self._workspace
        self.lesson, self.index, self.given = self._opened.get(workspace.origin, (None, 0, None))
        view = self._view
        if not was_open:
            self._own_scene = view.scene
        if self.slide:
            bookmark = self.slide.bookmark
            own = bookmark.scene.opened_on(workspace.dataset)
            scene = view.scene.switched_like(own).turned_to(own.axes)
            scene = replace(scene, axes=own.axes, follows_split=own.follows_split)
            view.show(replace(scene, as_table=own.as_table, as_slice=own.as_slice, in_lesson=True))
            view.open_page(own.page, own.topic)
            number = min(bookmark.number, workspace.document.most_rounds)
            workspace.rewind(number, bookmark.phase)  # later rounds would give answers away
        elif was_open:
            view.show(replace(view.scene.switched_like(self._own_scene), in_lesson=False, topic=""))
        self.changed.emit()

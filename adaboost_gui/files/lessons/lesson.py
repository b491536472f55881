"""A lesson, as the slides that Next goes through."""

from dataclasses import dataclass

from adaboost_gui.language import tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.document import Document

CHOICE_LETTERS = "ABCD"
USUALLY_SHOWN = frozenset(
    {"regions", "boundary", "learner", "earlier", "mistakes", "numbers", "votes"}
)


@dataclass(frozen=True)
class Scene:
    document: Document
    number: int = 0  # the round
    phase: Phase | None = None
    panel: str = "round"
    shown: frozenset[str] = USUALLY_SHOWN
    notes: tuple[str, ...] = ()  # on how its table was read, for the author
    axes: tuple[int, ...] = ()  # the features in view; if none, it follows the round's split
    as_table: bool | None = None  # None leaves it to the points
    pinned_follows: tuple[bool, ...] = ()  # which pinned runs have as many rounds as the page's own


@dataclass(frozen=True)
class Question:
    prompt: str
    choices: tuple[str, ...]
    answer: int  # its index

    def verdict(self, given: int) -> str:
        if given == self.answer:
            return tr("You predicted right.")
        return tr(
            "You predicted {}, and it is {}.", CHOICE_LETTERS[given], CHOICE_LETTERS[self.answer]
        )


@dataclass(frozen=True)
class Slide:
    """A page. One with a question is two slides: the first asks, and the second reveals."""

    page: int
    title: str
    text: str
    scene: Scene
    question: Question | None = None
    is_asking: bool = False


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str
    slides: tuple[Slide, ...]
    shipped: bool = False

    def worded(self, text: str) -> str:
        """Translate a text, unless it is a teacher's own."""
        return tr(text) if self.shipped else text

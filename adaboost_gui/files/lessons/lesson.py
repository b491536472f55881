"""A lesson, as the slides that Next goes through."""

from dataclasses import dataclass

from adaboost_gui.explain.scene import Bookmark
from adaboost_gui.language import tr

CHOICE_LETTERS = "ABCD"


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
    bookmark: Bookmark
    switches: frozenset[str]  # what the file has switched on so far, which the next page keeps
    notes: tuple[str, ...] = ()  # on how its table was read, for the author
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

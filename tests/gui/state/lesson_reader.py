"""Goes through a lesson in the window, and lets no slide by whose numbers were not checked."""

import re
from fractions import Fraction

import numpy as np
from PySide6.QtWidgets import QPushButton

NUMBER = re.compile(r"(?<![\w.])\d+(?:[./]\d+)?%?", re.ASCII)


def stands_for(written, value):
    """A decimal or a percentage may be rounded. Anything else must be exact."""
    if written.endswith("%"):
        return round(100 * value) == int(written[:-1])
    if "." in written:
        return f"{value:.{len(written.partition('.')[2])}f}" == written
    return abs(Fraction(written) - value) < 1e-9


class Reader:
    def __init__(self, app, name):
        self.app, self.lessons = app, app.window.lessons
        app.choose(f"lesson_{name}")
        self._checked = -1

    @property
    def now(self):
        return self.app.workspace.snapshot

    @property
    def mistakes(self):
        """The ensemble's, after rounds 1, 2, …"""
        return [each.training_mistakes for each in self.now.ensemble.rounds]

    @property
    def wrong_at(self):
        return self.now.dataset.x[self.now.mistakes, 0].tolist()

    def missed_by_each(self):
        return np.array([self.now.mistakes_of(each.learner) for each in self.now.ensemble.rounds])

    def says(self, *values):
        """Every number on the slide, in order: in its text and, if it asks, in its question."""
        slide, shown = self.lessons.slide, self.app.words("lesson")
        text = f"{slide.text} {slide.question.prompt if slide.is_asking else ''}"
        written = NUMBER.findall(text)
        assert slide.text in shown
        assert len(written) == len(values), text
        assert all(map(stands_for, written, values)), (text, values)
        assert self.app.find(f"{slide.bookmark.scene.page}_page").isVisible()
        assert self.now.phase is slide.bookmark.phase
        assert len(self.now.rounds) == self.now.number  # no chart gives a later round away
        self._checked = self.lessons.index

    def next(self):
        assert self._checked == self.lessons.index
        self.app.keys("PgDown")
        assert self.lessons.index == self._checked + 1
        return self.now

    def answer_is(self, value):
        buttons = self.app.find("lesson").findChildren(QPushButton)
        (right,) = (
            b.text().split(maxsplit=2)[2]
            for b in buttons
            if b.isVisible() and b.property("role") == "right"
        )
        if isinstance(value, bool):
            value = "Yes" if value else "No"
        assert right == value if isinstance(value, str) else stands_for(right, value)

    def is_finished(self):
        return self._checked == len(self.lessons.lesson.slides) - 1

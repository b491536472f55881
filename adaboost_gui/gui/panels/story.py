"""The round shown, in words and numbers."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QVBoxLayout

from adaboost_gui.explain.story import tell
from adaboost_gui.explain.style import Style
from adaboost_gui.gui.theme import font
from adaboost_gui.gui.widgets import Refresher, label, scrolling_page, show_text
from adaboost_gui.gui.workspace import Workspace


class StoryPanel(QScrollArea):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("story")
        self._workspace = workspace
        self._title, self._headline = label(role="heading"), label(role="accent", wrap=True)
        self._title.setFont(font(1.35))
        self._headline.setFont(font(1.1))
        self._detail, self._stop = label(wrap=True), label(role="notice", wrap=True)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(1, 1)
        self._figures: list[tuple[QLabel, QLabel, QLabel]] = []

        column = QVBoxLayout(scrolling_page(self))
        column.setContentsMargins(8, 4, 8, 4)
        column.setSpacing(6)
        column.addWidget(self._title)
        column.addWidget(self._headline)
        column.addLayout(self._grid)
        column.addWidget(self._stop)
        column.addWidget(self._detail)
        column.addStretch()
        self.setMinimumWidth(260)
        Refresher(self, self._refresh, workspace.changed)

    def _refresh(self) -> None:
        story = tell(self._workspace.snapshot, Style())
        self._title.setText(story.title)
        self._headline.setText(story.headline)
        show_text(self._detail, story.detail)
        show_text(self._stop, story.notice)
        while len(self._figures) < len(story.figures):
            self._add_figure()
        for row, labels in enumerate(self._figures):
            texts = story.figures[row] if row < len(story.figures) else ("", "", "")
            for each, text in zip(labels, texts, strict=True):
                show_text(each, text)

    def _add_figure(self) -> None:
        symbol, meaning, value = label(), label(role="muted", wrap=True), label(role="heading")
        symbol.setFont(font(1.25))
        value.setFont(font(1.25))
        value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column, each in enumerate((symbol, meaning, value)):
            self._grid.addWidget(each, len(self._figures), column)
        self._figures.append((symbol, meaning, value))

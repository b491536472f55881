"""The widgets for words, advice, large numbers and buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from adaboost_gui.explain.blocks import Advice, Buttons, Numbers, Words
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.widgets import button, label, push_button, set_size, show_text
from adaboost_gui.language import Phrase


class WordsView(QLabel):
    def __init__(self, host: Host, block: Words) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", block.role)
        self.setProperty("type", block.size)

    def display(self, block: Words) -> None:
        self.setText(block.text)


class AdviceView(QFrame):
    def __init__(self, host: Host, block: Advice) -> None:
        super().__init__()
        self.setObjectName("setback")
        self._workspace = host.workspace
        self._block = block
        self._text = label(wrap=True)
        self._button = push_button("cure", "", self._cure)
        column = vbox(self._text, on=self, margins=(8, 6, 8, 6))
        column.addWidget(self._button, alignment=Qt.AlignmentFlag.AlignLeft)

    def display(self, block: Advice) -> None:
        self._block = block
        self._text.setText(block.text)
        self._button.setText(block.cure_words)
        self._button.setVisible(block.cure is not None)

    def _cure(self) -> None:
        if self._block.cure is not None:
            self._workspace.edit_settings(Phrase("change of settings"), self._block.cure)


class NumbersView(QWidget):
    def __init__(self, host: Host, block: Numbers) -> None:
        super().__init__()
        self._row = hbox(on=self, margins=0, spacing=10)
        self._labels: list[tuple[QLabel, QLabel]] = []

    def display(self, block: Numbers) -> None:
        while len(self._labels) < len(block.named):
            name = label(role="muted", wrap=True, size="small")
            value = label(role="heading", size="large")
            self._row.addLayout(vbox(value, name, None, spacing=0))
            self._labels.append((name, value))
        for index, labels in enumerate(self._labels):
            texts = block.named[index] if index < len(block.named) else ("", "")
            for each, text in zip(labels, texts, strict=True):
                show_text(each, text)


class ButtonsView(QWidget):
    def __init__(self, host: Host, block: Buttons) -> None:
        super().__init__()
        buttons = [button(host.commands[name], "link") for name in block.commands]
        for name, each in zip(block.commands, buttons, strict=True):
            each.setObjectName(block.name + name)
            set_size(each, "small")
        hbox(*buttons, None, on=self, margins=0)

    def display(self, block: Buttons) -> None:
        """The commands keep their own buttons up to date."""

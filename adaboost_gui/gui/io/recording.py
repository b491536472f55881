"""Makes a lesson without TOML: each view that the teacher adds becomes a page of its file."""

from itertools import chain, pairwise
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from adaboost_gui.explain.scene import Bookmark
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Question
from adaboost_gui.files.lessons.reading import LESSON_SUFFIX
from adaboost_gui.files.lessons.writing import Reveal, add_page
from adaboost_gui.gui.io.pickers import Pickers
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.dialogs import FormDialog
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import label, show_text
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.setting_fields import MAX_ROUNDS

_LONGEST = 1000  # letters of a text, as the format has it


class Recorder(QObject):
    def __init__(self, pickers: Pickers, workspace: Workspace, view: ViewState) -> None:
        super().__init__(pickers.window)
        self.pickers = pickers
        self._workspace = workspace
        self._view = view
        self.path: Path | None = None  # of the lesson that the last page went to

    def add_view(self) -> None:
        self._workspace.hold()
        PageDialog(self, self._view.bookmark).open()


class PageDialog(FormDialog):
    """Takes a page's words and its question. It stays open until they are saved."""

    def __init__(self, recorder: Recorder, bookmark: Bookmark) -> None:
        self._title = QLineEdit(maxLength=200)
        self._text = _text_box()
        self._asks = QCheckBox(tr("Ask for a &prediction first"))
        self._question = QWidget()
        self._elsewhere = QCheckBox(tr("Add it to &another lesson"))
        fields = {tr("&Title"): self._title, tr("&Words"): self._text}
        super().__init__(recorder.pickers.window, tr("Add this view as a page"), fields)
        self._recorder = recorder
        self._bookmark = bookmark

        self._prompt = QLineEdit()
        self._answer = _text_box()
        self._choices = [QLineEdit() for _ in CHOICE_LETTERS]
        self._right = QButtonGroup(self)
        is_under_way = bookmark.phase is not None or bool(bookmark.document.obstacle)
        most = 0 if bookmark.document.obstacle else MAX_ROUNDS
        self._round = QSpinBox(maximum=most, value=bookmark.number + (not is_under_way))
        self._lay_out()
        self._asks.toggled.connect(self._show_question)
        self._right.idClicked.connect(self.problem.hide)
        self._question.hide()

    @contained
    def accept(self) -> None:
        recorder = self._recorder
        if problem := self._problem():
            show_text(self.problem, problem)
        elif recorder.path is None or self._elsewhere.isChecked():
            recorder.pickers.ask_to_extend(tr("Lesson"), f"lesson{LESSON_SUFFIX}", self._save, self)
        else:
            self._save(recorder.path)

    def _show_question(self, is_asked: bool) -> None:
        """Grow both upwards and downwards, so that the buttons stay on the screen."""
        self._question.setVisible(is_asked)
        self.adjustSize()
        self.move(
            self.x(), self.screen().availableGeometry().center().y() - self.height() // 2 - 40
        )

    def _lay_out(self) -> None:
        question = QFormLayout(self._question)
        question.setContentsMargins(0, 0, 0, 0)
        question.addRow(tr("&Question"), self._prompt)
        for index, (letter, field) in enumerate(zip(CHOICE_LETTERS, self._choices, strict=True)):
            self._right.addButton(mark := QRadioButton(tr("{} is right", letter)), index)
            mark.setObjectName(f"page_right_{letter.lower()}")
            field.setObjectName(f"page_choice_{letter.lower()}")
            field.setAccessibleName(letter)
            question.addRow(letter, hbox((field, 1), mark))
        question.addRow(tr("Then &show round"), self._round)
        question.addRow(tr("And sa&y"), self._answer)
        for name in ("title", "text", "asks", "prompt", "round", "answer", "elsewhere"):
            getattr(self, f"_{name}").setObjectName(f"page_{name}")

        rows: list[QWidget] = [self._asks, self._question]
        if (path := self._recorder.path) is not None:
            rows += [label(tr("It goes at the end of {}.", path.name), "muted"), self._elsewhere]
        for index, each in enumerate(rows, 2):
            self.form.insertRow(index, each)
        marks = self._right.buttons()
        choices = chain.from_iterable(zip(self._choices, marks, strict=True))
        order = [self._text, self._asks, self._prompt, *choices, self._round, self._answer]
        for pair in pairwise([*order, *rows[3:]]):
            self.setTabOrder(*pair)
        self.setMinimumWidth(520)

    def _given(self) -> list[str]:
        return [each.text().strip() for each in self._choices]

    def _problem(self) -> str:
        texts = [self._text.toPlainText()]
        given = self._given()
        if self._asks.isChecked():
            texts += self._prompt.text(), self._answer.toPlainText()
            choices = list(filter(None, given))
            if len(set(choices)) < max(len(choices), 2):
                return tr("A question needs two to four different choices.")
            if self._right.checkedId() < 0 or not given[self._right.checkedId()]:
                return tr("Mark the choice that is right.")
        if not all(map(str.strip, texts)):
            return tr("A page needs words. So do its question and its answer, if it has them.")
        if (longest := max(map(len, texts))) > _LONGEST:
            return tr("A text can have {:,} letters, and one has {:,}.", _LONGEST, longest)
        return ""

    def _save(self, path: Path) -> None:
        def typed(box: QPlainTextEdit) -> str:
            return "\n\n".join(box.toPlainText().split("\n"))  # in the file, a blank line breaks

        reveal = None
        given = self._given()
        if self._asks.isChecked():
            choices = tuple(filter(None, given))
            question = Question(
                self._prompt.text(), choices, choices.index(given[self._right.checkedId()])
            )
            reveal = Reveal(question, typed(self._answer), self._round.value())
        try:
            number = add_page(
                path, self._bookmark, self._title.text().strip(), typed(self._text), reveal
            )
        except InputError as error:
            show_text(self.problem, str(error))
            return
        self._recorder.path = path
        pickers = self._recorder.pickers
        pickers.preferences.note_file(path)
        pickers.announce(tr("Saved page {} of {}. Teach ▸ Open a lesson plays it.", number, path))
        super().accept()


def _text_box() -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True)
    box.setFixedHeight(3 * box.fontMetrics().lineSpacing() + 12)
    return box

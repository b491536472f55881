"""The fields for the user's own candidate thresholds."""

from itertools import chain

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.explain.formatting.numerals import parse_numbers
from adaboost_gui.explain.rules import one_line
from adaboost_gui.gui.drawing.strokes import elided
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.translation import describe, worded
from adaboost_gui.gui.qt.widgets import combo_box, label
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.errors import InputError


class ThresholdFields(QWidget):
    """A field for each of one or two number features. For more, one field and a list of them."""

    entered = Signal(object)  # an entry for each feature, or none at all
    refused = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._features: list[int] = []  # that the fields are for
        self._names = [label(), label()]
        self._fields = [self._field(1), self._field(2)]
        self._list = combo_box("thresholds_feature", 12)
        describe(self._list, "The feature that these thresholds are for")
        self._list.activated.connect(self.display)
        pairs = chain.from_iterable(zip(self._names, self._fields, strict=True))
        hbox(label(Phrase("Candidate thresholds"), "muted"), self._list, *pairs, on=self, margins=0)

    def display(self) -> None:
        dataset = self._workspace.dataset
        given = self._workspace.document.settings.thresholds
        numbers = [j for j, levels in enumerate(dataset.levels) if levels is None]
        names = [one_line(dataset.features[j]) for j in numbers]
        has_list = len(numbers) > 2
        if names != [self._list.itemText(index) for index in range(self._list.count())]:
            self._list.clear()
            self._list.addItems(names)
        self._list.setVisible(has_list)
        self._features = [numbers[self._list.currentIndex()]] if has_list else numbers
        for index, (name, field) in enumerate(zip(self._names, self._fields, strict=True)):
            name.setVisible(index < len(self._features) and not has_list)
            field.setVisible(index < len(self._features))
            if index < len(self._features):
                name.setText(elided(names[index], 90))
                own = given[self._features[index]] if given else None
                field.setText(", ".join(map(exact, own or ())))

    def _field(self, number: int) -> QLineEdit:
        field = QLineEdit()
        field.setObjectName(f"thresholds_{number}")
        describe(
            field,
            "Candidate thresholds",
            "Your own list, such as 1.5, 2.5, 4. Leave it empty for all midpoints.",
        )
        worded(field, field.setPlaceholderText, Phrase("midpoints"))
        field.editingFinished.connect(self._take)
        return field

    def _take(self) -> None:
        document = self._workspace.document
        given = list(document.settings.thresholds or [None] * document.dataset.dimensions)
        try:
            for feature, field in zip(self._features, self._fields, strict=False):
                given[feature] = parse_numbers(field.text())
        except InputError as error:
            self.refused.emit(sentences(str(error), tr("The thresholds have not changed.")))
        else:
            self.entered.emit(tuple(given) if any(given) else ())

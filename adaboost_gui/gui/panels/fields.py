"""The widget for one setting: how it is made, and how it shows a value."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QStandardItemModel, QValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSizePolicy, QSpinBox

from adaboost_gui.explain.algorithms import wording_for
from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.gui.qt.translation import describe, worded
from adaboost_gui.gui.qt.widgets import NumberBox
from adaboost_gui.language import tr
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.setting_fields import SETTINGS, learners_of
from adaboost_gui.model.run.settings import suits

Field = QComboBox | QCheckBox | QLineEdit | QSpinBox | NumberBox
# Five of these suit any points: the first is for classes, and the second for numbers.
_MAIN = "adaboost", "adaboost.r2", "gbdt", "xgboost", "bagging", "random-forest"


class _EndlessBox(QSpinBox):
    """A whole number, whose last step is ∞."""

    def textFromValue(self, value: int) -> str:
        return "∞" if value == self.maximum() else str(value)

    def valueFromText(self, text: str) -> int:
        return int(text) if text.isdecimal() else self.maximum()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        is_known = text == "∞" or (
            text.isdecimal() and self.minimum() <= int(text) <= self.maximum()
        )
        return (
            QValidator.State.Acceptable if is_known else QValidator.State.Intermediate,
            text,
            position,
        )


def field_for(name: str, take: Callable[[Any], None]) -> Field:
    """Make a setting's widget, which calls `take` with each value that the user gives it."""
    setting = SETTINGS[name]
    field: Field
    if setting.type is str:
        field = combo = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=20
        )
        combo.currentIndexChanged.connect(lambda: take(combo.currentData()))
    elif setting.type is bool:
        field = QCheckBox()
        field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        worded(field, field.setText, setting.label)
        field.clicked.connect(lambda checked: take(checked))
    elif setting.blank:
        field = entry = QLineEdit()
        entry.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        worded(entry, entry.setPlaceholderText, setting.blank)
        entry.editingFinished.connect(lambda: take(entry.text()))
    elif setting.type is int:
        least, most = map(int, setting.limits)
        endless = setting.endless[1] if setting.endless else None
        field = (
            _EndlessBox(minimum=least, maximum=most + 1)
            if endless
            else QSpinBox(minimum=least, maximum=most)
        )
        field.setKeyboardTracking(False)
        field.valueChanged.connect(lambda value: take(endless if value > most else value))
    else:
        field = NumberBox(step=0.1)
        field.entered.connect(take)
    field.setObjectName(name)
    if setting.stops:
        field.setProperty("buttonSymbols", QSpinBox.ButtonSymbols.NoButtons)
        field.setProperty("role", "value")
    elif setting.type is float:
        field.setProperty("role", "number")
    describe(field, setting.label, setting.tip)
    return field


def show_setting(field: Field, name: str, document: Document) -> None:
    value = document.settings.value(name)
    with QSignalBlocker(field):
        if isinstance(field, QComboBox):
            _choose(field, getattr(document.settings, name), _choices(name, document))
        elif isinstance(field, QCheckBox):
            field.setChecked(value)
        elif isinstance(field, QLineEdit):
            field.setText("" if value is None else exact(value))
        else:
            field.setProperty("value", value)


def _choices(name: str, document: Document) -> list[tuple[str | None, str]]:
    """What a setting's list offers, in words. A heading has the empty key."""
    settings = document.settings
    words = SETTINGS[name].choices
    if name == "algorithm":
        titles = {key: tr(wording_for(kind).title) for key, kind in ALGORITHMS.items()}
        suitable = [key for key in ALGORITHMS if suits(key, document.dataset)]
        main = [(key, titles[key]) for key in _MAIN if key in suitable]
        return [*main, ("", tr("Variants")), *((k, titles[k]) for k in suitable if k not in _MAIN)]
    offered = {"loss": settings.kind.losses, "learner": learners_of(document.kind)}.get(name, words)
    choices: list[tuple[str | None, str]] = [(key, tr(words[key])) for key in offered]
    if name == "criterion":
        by_gini = settings.kind.default_criterion(settings.depth) == "gini"
        return [(None, tr("Auto (Gini)") if by_gini else tr("Auto (error)")), *choices]
    return choices


def _choose(combo: QComboBox, name: str | None, choices: list[tuple[str | None, str]]) -> None:
    """Offer `choices` and show `name`. None is the first, which is the default."""
    if choices != [(combo.itemData(i), combo.itemText(i)) for i in range(combo.count())]:
        combo.clear()
        items = combo.model()
        assert isinstance(items, QStandardItemModel)
        for row, (key, text) in enumerate(choices):
            combo.addItem(text, key)
            if key == "":
                items.item(row).setFlags(Qt.ItemFlag.NoItemFlags)
                items.item(row).setFont(font(0.85, bold=True))
    combo.setCurrentIndex(combo.findData(name) if name else 0)

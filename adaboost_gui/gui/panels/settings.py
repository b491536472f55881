"""The settings of the run."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QScrollArea, QSpinBox

from adaboost_gui.explain.algorithms import WORDINGS
from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.explain.formatting.numerals import parse_numbers
from adaboost_gui.explain.rules import one_line
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe, in_language, worded
from adaboost_gui.gui.qt.widgets import (
    NumberBox,
    Refresher,
    check_box,
    ignore_stray_wheel,
    label,
    scrolling_page,
    show_text,
)
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.settings import SETTINGS, Setting, Settings, suits

Field = QComboBox | QSpinBox | NumberBox


class SettingsPanel(QScrollArea):
    done = Signal()  # the keyboard can go back to the canvas, where Space steps

    def __init__(self, workspace: Workspace, snap: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self._fields = {name: self._field(name, setting) for name, setting in SETTINGS.items()}
        self._form = form = QFormLayout(scrolling_page(self))
        form.setContentsMargins(8, 10, 8, 4)
        form.setVerticalSpacing(7)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        self._summary = label(role="muted", wrap=True, size="small")
        for name, field in self._fields.items():
            if name == "algorithm":  # its names need the whole width
                form.addRow(field)
                form.addRow(self._summary)
            else:
                form.addRow(label(Phrase(SETTINGS[name].label)), field)

        self._thresholds_title = label(Phrase("Candidate thresholds"), "muted")
        form.addRow(self._thresholds_title)
        self._thresholds = [QLineEdit() for _ in range(2)]
        self._feature_names = [label(), label()]
        for j, entry in enumerate(self._thresholds):
            entry.setObjectName(f"thresholds_{j + 1}")
            tip = Phrase("Your own list, such as 1.5, 2.5, 4. Leave it empty for all midpoints.")
            describe(entry, "Candidate thresholds", tip)
            worded(entry, entry.setPlaceholderText, Phrase("midpoints"))
            entry.editingFinished.connect(self._take_thresholds)
            form.addRow(self._feature_names[j], entry)
        self._problem = label(role="problem", wrap=True)
        self._problem.setObjectName("settings_problem")
        form.addRow(self._problem)

        form.addRow(check_box(snap))
        ignore_stray_wheel(self)
        Refresher(self, self._refresh, workspace.changed)
        in_language(self, self._show_settings)

    def start_typing(self) -> None:
        self._fields["algorithm"].setFocus()

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._problem.isHidden():
            self.done.emit()

    def _field(self, name: str, setting: Setting) -> Field:
        field: Field
        if setting.type is str:
            field = combo = QComboBox()
            combo.currentIndexChanged.connect(lambda: self._take(name, combo.currentData()))
        elif setting.type is int:
            field = QSpinBox(minimum=int(setting.limits[0]), maximum=int(setting.limits[1]))
            field.setKeyboardTracking(False)
            field.valueChanged.connect(partial(self._take, name))
        else:
            field = NumberBox(step=0.1)
            field.entered.connect(partial(self._take, name))
        field.setObjectName(name)
        field.setMinimumWidth(90)
        describe(field, setting.label, setting.tip)
        return field

    def _take(self, setting: str, value: Any) -> None:
        try:
            settings = self._workspace.document.settings
            settings = (
                settings.with_algorithm(value)
                if setting == "algorithm"
                else replace(settings, **{setting: value})
            )
        except InputError as error:
            self._show_settings()
            show_text(self._problem, str(error))
        else:
            self._problem.hide()
            self._workspace.edit_settings(Phrase("change of settings"), settings)

    def _take_thresholds(self) -> None:
        fields = self._thresholds[: self._workspace.dataset.dimensions]
        try:
            given = tuple(parse_numbers(field.text()) for field in fields)
        except InputError as error:
            show_text(self._problem, sentences(str(error), tr("The thresholds have not changed.")))
        else:
            self._take("thresholds", given if any(given) else ())

    def _refresh(self) -> None:
        document = self._workspace.document
        if self._shown != (document.settings, document.dataset.names):
            self._shown = document.settings, document.dataset.names
            self._problem.hide()
            self._show_settings()

    def _show_settings(self) -> None:
        settings, features = self._workspace.document.settings, self._workspace.dataset.features
        dataset, applicable = self._workspace.dataset, self._workspace.document.applicable
        for name, field in self._fields.items():
            self._form.setRowVisible(field, name in applicable)
            with QSignalBlocker(field):
                if isinstance(field, QComboBox):
                    _choose(field, getattr(settings, name), _choices(name, settings, dataset))
                else:
                    field.setProperty("value", settings.value(name))
        self._fields["depth"].setProperty("specialValueText", tr("1 (stump)"))
        self._summary.setText(tr(WORDINGS[settings.algorithm].summary))

        for count, row in enumerate((self._thresholds_title, *self._thresholds)):
            self._form.setRowVisible(row, "thresholds" in applicable and count <= len(features))
        for j, feature in enumerate(features):
            name = self.fontMetrics().elidedText(one_line(feature), Qt.TextElideMode.ElideRight, 70)
            self._feature_names[j].setText(name)
            given = settings.thresholds[j] if settings.thresholds else None
            self._thresholds[j].setText(", ".join(map(exact, given or ())))


def _choices(name: str, settings: Settings, dataset: Dataset) -> dict[str | None, str]:
    """What a setting's list offers, in words."""
    if name == "algorithm":
        return {key: tr(each.title) for key, each in WORDINGS.items() if suits(key, dataset)}
    words = SETTINGS[name].choices
    offered = settings.kind.losses if name == "loss" else words
    choices: dict[str | None, str] = {key: tr(words[key]) for key in offered}
    if name == "criterion":
        by_gini = settings.kind.default_criterion(settings.depth) == "gini"
        return {None: tr("Auto (Gini)") if by_gini else tr("Auto (error)"), **choices}
    return choices


def _choose(combo: QComboBox, name: str | None, choices: dict[str | None, str]) -> None:
    """Offer `choices` and show `name`. None is the first, which is the default."""
    if choices != {combo.itemData(i): combo.itemText(i) for i in range(combo.count())}:
        combo.clear()
        for key, text in choices.items():
            combo.addItem(text, key)
    combo.setCurrentIndex(combo.findData(name) if name else 0)

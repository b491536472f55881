"""The settings of the run: the main ones on one line, and the rest behind More."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from adaboost_gui.explain.algorithms import WORDINGS
from adaboost_gui.gui.panels.thresholds import ThresholdFields
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.sliders import Slider
from adaboost_gui.gui.qt.translation import describe, in_language
from adaboost_gui.gui.qt.widgets import (
    NumberBox,
    check_box,
    ignore_stray_wheel,
    label,
    push_button,
    show_text,
)
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.settings import SETTINGS, Setting, Settings, suits

Field = QComboBox | QSpinBox | NumberBox


class _Part(QWidget):
    """Some of the settings. Enter gives the keyboard back to the canvas, where Space steps."""

    entered = Signal()

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            event.ignore()


class SettingsPanel(QObject):
    """Its `line` goes in the toolbar, and `more` under that."""

    done = Signal()
    reshaped = Signal()  # the line has other fields

    def __init__(self, workspace: Workspace, snap: QAction) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._shown: object = None
        self._drag: object = None  # the changes of one drag are undone as one
        self._fields = {name: self._field(name, setting) for name, setting in SETTINGS.items()}
        self._sliders = {name: self._slider(name) for name in SETTINGS if SETTINGS[name].stops}
        self._groups = {name: self._group(name) for name in SETTINGS}

        self._more = push_button("more", Phrase("More"), self._show_more)
        self._more.setCheckable(True)
        self.line, self.more = _Part(), _Part()
        main = ["algorithm", *reversed(self._sliders)]
        hbox(*map(self._groups.get, main), self._more, on=self.line, margins=0, spacing=8)

        self._given = ThresholdFields(workspace)
        self._given.entered.connect(partial(self._take, "thresholds"))
        self._given.refused.connect(self._say)
        self._summary = label(role="muted", wrap=True)
        self._problem = label(role="problem", wrap=True)
        self._problem.setObjectName("settings_problem")
        self._rest = QWidget()
        others = (group for name, group in self._groups.items() if name not in main)
        vbox(
            hbox((self._summary, 1), check_box(snap)),
            hbox(*others, (self._given, 1), None, spacing=14),
            on=self._rest,
            margins=0,
        )
        vbox(self._rest, self._problem, on=self.more, margins=(12, 2, 12, 6))
        self._problem.hide()
        self._show_more()
        for part in (self.line, self.more):
            part.entered.connect(self._finish)
            ignore_stray_wheel(part)
        workspace.changed.connect(self._refresh)
        in_language(self.line, self._show_settings)

    def start_typing(self) -> None:
        self.line.show()
        self._fields["algorithm"].setFocus()

    def show_sliders(self, shown: bool) -> None:
        for slider in self._sliders.values():
            slider.setVisible(shown)
        for part in (*self._groups.values(), self.line):
            part.updateGeometry()

    def _field(self, name: str, setting: Setting) -> Field:
        field: Field
        if setting.type is str:
            field = combo = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
            combo.currentIndexChanged.connect(lambda: self._take(name, combo.currentData()))
        elif setting.type is int:
            field = QSpinBox(minimum=int(setting.limits[0]), maximum=int(setting.limits[1]))
            field.setKeyboardTracking(False)
            field.valueChanged.connect(partial(self._take, name))
        else:
            field = NumberBox(step=0.1)
            field.entered.connect(partial(self._take, name))
        field.setObjectName(name)
        if setting.stops:
            field.setProperty("buttonSymbols", QSpinBox.ButtonSymbols.NoButtons)
            field.setProperty("role", "value")
        describe(field, setting.label, setting.tip)
        return field

    def _slider(self, name: str) -> Slider:
        slider, setting = Slider(f"{name}_slider"), SETTINGS[name]
        slider.setRange(0, len(setting.stops) - 1)
        slider.setFixedWidth(66)
        describe(slider, setting.label, setting.tip)
        slider.sliderPressed.connect(lambda: setattr(self, "_drag", object()))
        slider.sliderReleased.connect(lambda: setattr(self, "_drag", None))
        slider.valueChanged.connect(
            lambda stop: self._take(name, setting.type(setting.stops[stop]))
        )
        return slider

    def _group(self, name: str) -> QWidget:
        group = QWidget()
        words = [] if name == "algorithm" else [label(Phrase(SETTINGS[name].label), "muted")]
        slider = [self._sliders[name]] if name in self._sliders else []
        hbox(*words, *slider, self._fields[name], on=group, margins=0, spacing=4)
        return group

    def _finish(self) -> None:
        if self._problem.isHidden():
            self.done.emit()

    def _show_more(self) -> None:
        self._rest.setVisible(self._more.isChecked())
        self.more.setVisible(self._more.isChecked() or not self._problem.isHidden())

    def _say(self, problem: str) -> None:
        show_text(self._problem, problem)
        self._show_more()

    def _take(self, name: str, value: Any) -> None:
        settings = self._workspace.document.settings
        try:
            settings = (
                settings.with_algorithm(value)
                if name == "algorithm"
                else replace(settings, **{name: value})
            )
        except InputError as error:
            self._show_settings()
            self._say(str(error))
        else:
            self._say("")
            self._workspace.edit_settings(Phrase("change of settings"), settings, self._drag)

    def _refresh(self) -> None:
        document = self._workspace.document
        if self._shown != (
            shown := (document.settings, document.dataset.names, document.dataset.levels)
        ):
            self._shown = shown
            self._say("")
            self._show_settings()

    def _show_settings(self) -> None:
        document = self._workspace.document
        settings, dataset, applicable = document.settings, document.dataset, document.applicable
        for name, field in self._fields.items():
            self._groups[name].setVisible(name in applicable)
            with QSignalBlocker(field):
                if isinstance(field, QComboBox):
                    _choose(field, getattr(settings, name), _choices(name, settings, dataset))
                else:
                    field.setProperty("value", settings.value(name))
        for name, slider in self._sliders.items():
            with QSignalBlocker(slider):
                slider.setValue(
                    int(np.abs(np.subtract(SETTINGS[name].stops, settings.value(name))).argmin())
                )
        self._summary.setText(tr(WORDINGS[settings.algorithm].summary))

        self._given.setVisible("thresholds" in applicable and not all(dataset.levels))
        self._given.display()
        self.reshaped.emit()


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

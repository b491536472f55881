"""The settings of the run: the main ones on one line, and the rest behind More."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from adaboost_gui.explain.algorithms import wording_for
from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.explain.rules import given_condition
from adaboost_gui.gui.panels.fields import field_for, show_setting
from adaboost_gui.gui.panels.thresholds import ThresholdFields
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.sliders import Slider
from adaboost_gui.gui.qt.translation import describe, in_language, worded
from adaboost_gui.gui.qt.widgets import (
    check_box,
    ignore_stray_wheel,
    label,
    push_button,
    show_text,
)
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.setting_fields import SETTINGS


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
        self._fields = {name: field_for(name, partial(self._take, name)) for name in SETTINGS}
        self._sliders = {name: self._slider(name) for name in SETTINGS if SETTINGS[name].stops}
        self._groups = {name: self._group(name) for name in SETTINGS}

        self._more = push_button("more", Phrase("More"), self._show_more)
        self._more.setCheckable(True)
        self.line = _Part()
        self.more = _Part()
        main = ["algorithm", *reversed(self._sliders)]
        hbox(*map(self._groups.get, main), self._more, on=self.line, margins=0, spacing=8)

        self._given = ThresholdFields(workspace)
        self._given.entered.connect(partial(self._take, "thresholds"))
        self._given.refused.connect(self._say)
        self._rules = self._rules_field()
        self._summary = label(role="muted", wrap=True)
        self._problem = label(role="problem", wrap=True)
        self._problem.setObjectName("settings_problem")
        self._rest = QWidget()
        others = (group for name, group in self._groups.items() if name not in main)
        vbox(
            hbox((self._summary, 1), check_box(snap)),
            hbox(*others, None, spacing=14),
            hbox((self._given, 1), (self._rules, 1)),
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

    def _slider(self, name: str) -> Slider:
        slider = Slider(f"{name}_slider")
        setting = SETTINGS[name]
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
        row = hbox(on=group, margins=0, spacing=4)
        if name != "algorithm" and SETTINGS[name].type is not bool:
            row.addWidget(label(Phrase(SETTINGS[name].label), "muted"))
        if name in self._sliders:
            row.addWidget(self._sliders[name])
        row.addWidget(self._fields[name])
        return group

    def _rules_field(self) -> QLineEdit:
        field = QLineEdit()
        field.setObjectName("rules")
        describe(
            field,
            "Given rules",
            "The only weak classifiers, in order. Each predicts the second class, +1, if it holds.",
        )
        worded(
            field, field.setPlaceholderText, Phrase("The rules, such as x < 2; x > 4; sky = sunny")
        )
        field.editingFinished.connect(lambda: self._take("rules", field.text()))
        return field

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
            if name == "rules":
                value = parse_rules(value, self._workspace.dataset)
            elif name in SETTINGS and SETTINGS[name].blank:
                value = parse_number(value) if value.strip() else None
                if SETTINGS[name].type is int and value is not None and value.is_integer():
                    value = int(value)
            settings = (
                settings.with_algorithm(value)
                if name == "algorithm"
                else replace(settings, **{name: value})
            )
        except InputError as error:
            if name != "rules":  # a long list is not thrown away for one slip
                self._show_settings()
            self._say(str(error))
        else:
            self._say("")
            self._workspace.edit_settings(Phrase("change of settings"), settings, self._drag)

    def _refresh(self) -> None:
        document = self._workspace.document
        shown = document.settings, document.dataset.names, document.dataset.levels
        if shown != self._shown:
            self._shown = shown
            self._say("")
            self._show_settings()

    def _show_settings(self) -> None:
        document = self._workspace.document
        settings = document.settings
        dataset = document.dataset
        applicable = document.applicable
        for name, field in self._fields.items():
            self._groups[name].setVisible(name in applicable)
            show_setting(field, name, document)
        for name, slider in self._sliders.items():
            with QSignalBlocker(slider):
                slider.setValue(
                    int(np.abs(np.subtract(SETTINGS[name].stops, settings.value(name))).argmin())
                )
        self._summary.setText(tr(wording_for(settings.kind).summary))

        self._given.setVisible("thresholds" in applicable and not all(dataset.levels))
        self._given.display()
        self._rules.setVisible("rules" in applicable)
        self._rules.setText("; ".join(given_condition(dataset, rule) for rule in settings.rules))
        self.reshaped.emit()

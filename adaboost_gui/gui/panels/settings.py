"""The settings of the run."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from adaboost_gui.explain.algorithms import WORDINGS
from adaboost_gui.explain.numbers import exact, parse_number, parse_numbers
from adaboost_gui.explain.rules import one_line
from adaboost_gui.gui.theme import font
from adaboost_gui.gui.widgets import Refresher, check_box, label, scrolling_page, show_text
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.settings import MAX_DEPTH, MAX_ROUNDS

_CRITERIA = {"error": "Least error", "gini": "Gini"}


class RateBox(QDoubleSpinBox):
    """Takes any typed number, so that a rate out of range is refused with its reason."""

    def __init__(self) -> None:
        super().__init__(decimals=15, minimum=-1e9, maximum=1e9, singleStep=0.1)

    def textFromValue(self, value: float) -> str:
        return f"{value:.12g}"

    def valueFromText(self, text: str) -> float:
        return parse_number(text)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        try:
            self.valueFromText(text)
        except InputError:
            return QValidator.State.Intermediate, text, position
        return QValidator.State.Acceptable, text, position


class SettingsPanel(QScrollArea):
    done = Signal()  # the keyboard can go back to the canvas, where Space steps

    def __init__(self, workspace: Workspace, snap: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self._form = form = QFormLayout(scrolling_page(self))
        form.setContentsMargins(8, 10, 8, 4)
        form.setVerticalSpacing(7)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.setMinimumWidth(220)

        self._algorithm = QComboBox()
        for name, wording in WORDINGS.items():
            self._algorithm.addItem(wording.title, name)
        self._add("algorithm", "Algorithm", self._algorithm, "Which kind of boosting to run")
        self._summary = label(role="muted", wrap=True)
        self._summary.setFont(font(0.9))
        form.addRow(self._summary)

        self._rounds = QSpinBox(minimum=1, maximum=MAX_ROUNDS)
        self._add("rounds", "Rounds", self._rounds, "Where Play stops. Step can go further.")
        self._rate = RateBox()
        self._add("learning_rate", "Rate ν", self._rate, "The learning rate scales every vote")
        self._depth = QSpinBox(minimum=1, maximum=MAX_DEPTH)
        self._depth.setSpecialValueText("1 (stump)")
        self._add("depth", "Depth", self._depth, "The most questions that a tree asks of a point")
        self._criterion = QComboBox()
        self._criterion.addItem("Auto", None)
        for name, text in _CRITERIA.items():
            self._criterion.addItem(text, name)
        self._add("criterion", "Split by", self._criterion, "How the best split is chosen")

        form.addRow(label("Candidate thresholds", "muted"))
        self._thresholds = [QLineEdit(placeholderText="midpoints") for _ in range(2)]
        self._feature_names = [label(), label()]
        for j, field in enumerate(self._thresholds):
            field.setObjectName(f"thresholds_{j + 1}")
            field.setToolTip(
                "Your own list, such as 1.5, 2.5, 4. Leave it empty for all midpoints."
            )
            field.editingFinished.connect(self._take_thresholds)
            form.addRow(self._feature_names[j], field)
        self._problem = label(role="problem", wrap=True)
        self._problem.setObjectName("settings_problem")
        form.addRow(self._problem)

        form.addRow(check_box(snap))
        Refresher(self, self._refresh, workspace.changed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._problem.isHidden():
            self.done.emit()

    def _add(
        self, setting: str, text: str, field: QComboBox | QSpinBox | QDoubleSpinBox, tip: str
    ) -> None:
        field.setObjectName(setting)
        field.setToolTip(tip)
        field.setMinimumWidth(90)
        self._form.addRow(text, field)
        if isinstance(field, QComboBox):
            field.currentIndexChanged.connect(lambda: self._take(setting, field.currentData()))
        else:
            field.setKeyboardTracking(False)
            field.valueChanged.connect(lambda value: self._take(setting, value))

    def _take(self, setting: str, value: Any) -> None:
        if setting == "learning_rate":
            value = float(self._rate.textFromValue(value))  # the rate is the number shown
        try:
            settings = replace(self._workspace.document.settings, **{setting: value})
        except InputError as error:
            self._show_settings()
            show_text(self._problem, str(error))
        else:
            self._problem.hide()
            self._workspace.edit_settings(f"change {setting.replace('_', ' ')}", settings)

    def _take_thresholds(self) -> None:
        fields = self._thresholds[: self._workspace.dataset.dimensions]
        try:
            given = tuple(parse_numbers(field.text()) for field in fields)
        except InputError as error:
            show_text(self._problem, f"{error} The thresholds have not changed.")
        else:
            self._take("thresholds", given if any(given) else ())

    def _refresh(self) -> None:
        document = self._workspace.document
        if self._shown != (document.settings, document.dataset.features):
            self._shown = document.settings, document.dataset.features
            self._problem.hide()
            self._show_settings()

    def _show_settings(self) -> None:
        settings, features = self._workspace.document.settings, self._workspace.dataset.features
        for combo, name in (
            (self._algorithm, settings.algorithm),
            (self._criterion, settings.criterion),
        ):
            with QSignalBlocker(combo):
                combo.setCurrentIndex(combo.findData(name) if name else 0)
        numbers: list[tuple[QWidget, float]] = [
            (self._rounds, settings.rounds),
            (self._rate, settings.learning_rate),
            (self._depth, settings.depth),
        ]
        for box, value in numbers:
            with QSignalBlocker(box):
                box.setProperty("value", value)
        self._summary.setText(WORDINGS[settings.algorithm].summary)
        self._criterion.setItemText(
            0, f"Auto ({replace(settings, criterion=None).chosen_criterion})"
        )

        self._form.setRowVisible(self._thresholds[1], len(features) == 2)
        for j, feature in enumerate(features):
            name = self.fontMetrics().elidedText(one_line(feature), Qt.TextElideMode.ElideRight, 70)
            self._feature_names[j].setText(name)
            given = settings.thresholds[j] if settings.thresholds else None
            self._thresholds[j].setText(", ".join(map(exact, given or ())))

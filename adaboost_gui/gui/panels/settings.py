"""The settings of the run."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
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
from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.explain.formatting.numerals import parse_numbers
from adaboost_gui.explain.rules import capitalised, loss_name, one_line
from adaboost_gui.gui.qt.containment import contained
from adaboost_gui.gui.qt.retranslation import describe, in_language, offer, worded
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
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.settings import MAX_DEPTH, MAX_ROUNDS, suits

_LEARNERS = {"tree": Phrase("Tree"), "line": Phrase("Oblique line"), "mlp": Phrase("Small network")}
_CRITERIA = {"error": Phrase("Least error"), "gini": Phrase("Gini")}


class SettingsPanel(QScrollArea):
    done = Signal()  # the keyboard can go back to the canvas, where Space steps

    def __init__(self, workspace: Workspace, snap: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self._fields: dict[str, QWidget] = {}
        self._form = form = QFormLayout(scrolling_page(self))
        form.setContentsMargins(8, 10, 8, 4)
        form.setVerticalSpacing(7)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        self._algorithm = QComboBox()
        self._add(
            "algorithm",
            Phrase("Algorithm"),
            self._algorithm,
            Phrase("Which kind of boosting to run"),
        )
        self._summary = label(role="muted", wrap=True, size="small")
        form.addRow(self._summary)

        self._rounds = QSpinBox(minimum=1, maximum=MAX_ROUNDS)
        self._add(
            "rounds",
            Phrase("Rounds"),
            self._rounds,
            Phrase("Where Play stops. Step can go further."),
        )
        self._rate = NumberBox(step=0.1)
        self._add(
            "learning_rate",
            Phrase("Rate ν"),
            self._rate,
            Phrase("The learning rate scales every vote"),
        )
        self._rate.editingFinished.connect(self._keep_typed_rate)
        self._loss, self._learner = QComboBox(), QComboBox()
        self._add("loss", Phrase("Loss"), self._loss, Phrase("How a miss is counted"))
        offer(self._learner, _LEARNERS)
        self._add("learner", Phrase("Learner"), self._learner, Phrase("The kind of weak learner"))
        self._seed = QSpinBox(minimum=0, maximum=MAX_SEED)
        self._add(
            "seed", Phrase("Seed"), self._seed, Phrase("Where each network’s training starts")
        )
        self._depth = QSpinBox(minimum=1, maximum=MAX_DEPTH)
        worded(self._depth, self._depth.setSpecialValueText, Phrase("1 (stump)"))
        self._add(
            "depth",
            Phrase("Depth"),
            self._depth,
            Phrase("The most questions that a tree asks of a point"),
        )
        self._criterion = QComboBox()
        self._criterion.addItem("", None)
        offer(self._criterion, _CRITERIA)
        self._add(
            "criterion", Phrase("Split by"), self._criterion, Phrase("How the best split is chosen")
        )

        self._thresholds_title = label(Phrase("Candidate thresholds"), "muted")
        form.addRow(self._thresholds_title)
        self._thresholds = [QLineEdit() for _ in range(2)]
        self._feature_names = [label(), label()]
        for j, field in enumerate(self._thresholds):
            field.setObjectName(f"thresholds_{j + 1}")
            tip = Phrase("Your own list, such as 1.5, 2.5, 4. Leave it empty for all midpoints.")
            describe(field, Phrase("Candidate thresholds"), tip)
            worded(field, field.setPlaceholderText, Phrase("midpoints"))
            field.editingFinished.connect(self._take_thresholds)
            form.addRow(self._feature_names[j], field)
        self._problem = label(role="problem", wrap=True)
        self._problem.setObjectName("settings_problem")
        form.addRow(self._problem)

        form.addRow(check_box(snap))
        ignore_stray_wheel(self)
        Refresher(self, self._refresh, workspace.changed)
        in_language(self, self._show_settings)

    def start_typing(self) -> None:
        self._algorithm.setFocus()

    @contained
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._problem.isHidden():
            self.done.emit()

    def _add(
        self, setting: str, text: str, field: QComboBox | QSpinBox | QDoubleSpinBox, tip: str
    ) -> None:
        self._fields[setting] = field
        field.setObjectName(setting)
        describe(field, text, tip)
        field.setMinimumWidth(90)

        if field is self._algorithm:  # its names need the whole width
            self._form.addRow(field)
        else:
            self._form.addRow(label(text), field)
        if isinstance(field, QComboBox):
            field.currentIndexChanged.connect(lambda: self._take(setting, field.currentData()))
        else:
            field.setKeyboardTracking(False)
            field.valueChanged.connect(lambda value: self._take(setting, value))

    def _take(self, setting: str, value: Any) -> None:
        if setting == "learning_rate":
            value = float(self._rate.textFromValue(value))  # the rate is the number shown
        try:
            settings = self._workspace.document.settings
            settings = (
                settings.with_algorithm(value)
                if setting == "algorithm"
                else replace(settings, **{setting: value})
            )
        except InputError as error:
            self._rate.was_typed = False
            self._show_settings()
            show_text(self._problem, str(error))
        else:
            self._problem.hide()
            self._workspace.edit_settings(Phrase("change of settings"), settings)

    def _keep_typed_rate(self) -> None:
        """Typing the rate that is shown changes no value, yet makes it the user's own."""
        if self._rate.was_typed and self._workspace.document.settings.learning_rate is None:
            self._take("learning_rate", self._rate.value())
        self._rate.was_typed = False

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
        titles = {name: tr(each.title) for name, each in WORDINGS.items() if suits(name, dataset)}
        _choose(self._algorithm, settings.algorithm, titles)
        losses = {name: capitalised(loss_name(name)) for name in settings.kind.losses}
        _choose(self._loss, settings.loss, losses)
        _choose(self._learner, settings.learner)
        _choose(self._criterion, settings.criterion)
        for name, field in self._fields.items():
            self._form.setRowVisible(field, name in applicable)
        numbers: list[tuple[QWidget, float]] = [
            (self._rounds, settings.rounds),
            (self._rate, settings.rate),
            (self._depth, settings.depth),
            (self._seed, settings.seed),
        ]
        for box, value in numbers:
            with QSignalBlocker(box):
                box.setProperty("value", value)
        self._summary.setText(tr(WORDINGS[settings.algorithm].summary))
        by_gini = replace(settings, criterion=None).chosen_criterion == "gini"
        self._criterion.setItemText(0, tr("Auto (Gini)") if by_gini else tr("Auto (error)"))

        for count, row in enumerate((self._thresholds_title, *self._thresholds)):
            self._form.setRowVisible(row, "thresholds" in applicable and count <= len(features))
        for j, feature in enumerate(features):
            name = self.fontMetrics().elidedText(one_line(feature), Qt.TextElideMode.ElideRight, 70)
            self._feature_names[j].setText(name)
            given = settings.thresholds[j] if settings.thresholds else None
            self._thresholds[j].setText(", ".join(map(exact, given or ())))


def _choose(combo: QComboBox, name: str | None, choices: dict[str, str] | None = None) -> None:
    """None is the first, which is the default."""
    with QSignalBlocker(combo):
        offered = {combo.itemData(i): combo.itemText(i) for i in range(combo.count())}
        if choices is not None and choices != offered:
            combo.clear()
            for key, text in choices.items():
                combo.addItem(text, key)
        combo.setCurrentIndex(combo.findData(name) if name else 0)

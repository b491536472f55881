"""Small pieces that the views share."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QTableView,
    QToolButton,
    QWidget,
)

from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.gui.qt.boxes import vbox
from adaboost_gui.gui.qt.translation import in_language, worded
from adaboost_gui.language import Phrase
from adaboost_gui.model.errors import InputError

Actions = dict[str, QAction]  # by their commands' names


class Refresher(QObject):
    """Calls `refresh` on each signal, or if the widget is hidden, once when it reappears."""

    def __init__(
        self, widget: QWidget, refresh: Callable[[], None], *signals: SignalInstance
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._refresh = refresh
        self._stale = False
        widget.installEventFilter(self)
        for signal in signals:
            signal.connect(self._notice)
        refresh()

    def _notice(self) -> None:
        self._stale = not self._widget.isVisibleTo(self._widget.window())
        if not self._stale:
            self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._stale:
            self._notice()
        return False


class SpaceForButtons(QObject):
    """Lets Space press a button that Tab has led to, where it would otherwise step."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Space and isinstance(
            QApplication.focusWidget(), QAbstractButton
        ):
            event.accept()
            return True
        return False


class _WheelNeedsFocus(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_stray = event.type() == QEvent.Type.Wheel and watched is not QApplication.focusWidget()
        if is_stray:
            event.ignore()  # so that it goes on to whatever scrolls
        return is_stray


def ignore_stray_wheel(parent: QWidget) -> None:
    """Let the wheel change the fields in `parent` only once they have the focus."""
    guard = _WheelNeedsFocus(parent)
    fields: list[QWidget] = [
        *parent.findChildren(QComboBox),
        *parent.findChildren(QAbstractSpinBox),
    ]
    for field in fields:
        field.installEventFilter(guard)
        if field.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class NumberBox(QDoubleSpinBox):
    """Takes any typed number, so that one out of range is refused with its reason."""

    entered = Signal(float)  # the number shown, whenever it is stepped to or typed

    def __init__(self, step: float) -> None:
        super().__init__(decimals=15, minimum=-1e9, maximum=1e9, singleStep=step)
        self.setKeyboardTracking(False)
        self._is_typed = False
        self.lineEdit().textEdited.connect(lambda: setattr(self, "_is_typed", True))
        self.valueChanged.connect(self._announce)
        self.editingFinished.connect(self._finish)

    def _finish(self) -> None:
        if self._is_typed:  # typing the number that is shown changes no value, yet is a choice
            self._announce()

    def _announce(self) -> None:
        self._is_typed = False
        self.entered.emit(float(self.textFromValue(self.value())))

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


def label(text: str = "", role: str = "", wrap: bool = False, size: str = "") -> QLabel:
    """A label that never takes the user's text for markup. Roles and sizes are in style.qss."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    result.setProperty("type", size)
    if isinstance(text, Phrase):
        worded(result, result.setText, text)
    return result


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that style.qss goes by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def set_size(widget: QWidget, size: str) -> None:
    restyle(widget, "type", size)


def show_text(target: QLabel, text: str) -> None:
    target.setText(text)
    target.setVisible(bool(text))


def button(action: QAction, role: str = "", text: bool = True) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # so that Space always steps
    if text:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return result


def card(*contents: QWidget) -> QFrame:
    """Frame a column of widgets. The first takes any spare height."""
    frame = QFrame()
    frame.setObjectName("card")
    layout = vbox(on=frame, margins=4, spacing=0)
    for content in contents:
        layout.addWidget(content, stretch=int(content is contents[0]))
    return frame


def scrolling_page(area: QScrollArea) -> QWidget:
    page = QWidget()
    page.setObjectName("page")
    area.setWidget(page)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return page


class _RowHeight(QObject):
    """Keeps a table's rows as high as its text."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        table.verticalHeader().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        restyled = event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange)
        if restyled and isinstance(watched, QHeaderView):
            watched.setDefaultSectionSize(round(1.45 * watched.fontMetrics().height()))
        return False


def make_compact(table: QTableView) -> None:
    # Fixed heights also spare Qt from measuring a hundred thousand rows.
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setMinimumSectionSize(0)
    _RowHeight(table)
    table.verticalHeader().setHighlightSections(False)
    table.horizontalHeader().setHighlightSections(False)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.setWordWrap(False)


def combo_box(name: str, letters: int) -> QComboBox:
    """A list that is so many letters wide, however long the user's names in it are."""
    box = QComboBox(minimumContentsLength=letters)
    box.setObjectName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def check_box(action: QAction) -> QCheckBox:
    box = QCheckBox()
    box.setObjectName(f"{action.objectName()}_box")
    in_language(box, lambda: box.setText(action.iconText()))
    in_language(box, lambda: box.setToolTip(action.toolTip()))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setChecked(action.isChecked())
    box.clicked.connect(action.trigger)
    action.toggled.connect(box.setChecked)
    return box


def push_button(name: str, text: str, pressed: Callable[[], None], role: str = "") -> QPushButton:
    result = QPushButton()
    result.setProperty("role", role)
    worded(result, result.setText, text)
    result.setObjectName(name)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.clicked.connect(pressed)
    return result


def finish_typing(next_focus: QWidget) -> None:
    """End any entry that is under way, so that it counts whether or not Enter was pressed."""
    if isinstance(next_focus.window().focusWidget(), QLineEdit | QAbstractSpinBox):
        next_focus.setFocus()


def plain_button(name: str, role: str, pressed: Callable[[], None]) -> QToolButton:
    """A switch that belongs to no command. Its owner checks it."""
    result = QToolButton()
    result.setObjectName(name)
    result.setCheckable(True)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    result.clicked.connect(pressed)
    return result


def message_box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    """A message that never takes the user's text for markup, and goes once it is closed."""
    box = QMessageBox(icon, title, text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box

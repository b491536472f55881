"""The row of classes, tools and stepping controls, with the timeline."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QLayout, QSlider, QToolButton, QWidget

from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import MOST_CLASSES
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import (
    Actions,
    NumberBox,
    button,
    divider,
    ignore_stray_wheel,
    label,
    set_size,
)
from adaboost_gui.gui.state.player import DEFAULT_SPEED, SPEEDS
from adaboost_gui.gui.state.view import EDITING_TOOLS, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr

_HANDLE = 16  # its width in style.qss


class ClassButton(QToolButton):
    """Shows a class action with its name cut to fit."""

    double_clicked = Signal()

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.action = action
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCheckable(True)
        self.setProperty("role", "class")
        self.clicked.connect(action.trigger)
        action.changed.connect(self._mirror)
        self._mirror()

    def fit_text(self, width: int) -> None:
        elide, flags = Qt.TextElideMode.ElideRight, Qt.TextFlag.TextShowMnemonic
        self.setText(self.fontMetrics().elidedText(self.action.text(), elide, width, flags))
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if width else style.ToolButtonIconOnly
        )

    def nextCheckState(self) -> None:
        """Leave the check to the action."""

    @contained
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def _mirror(self) -> None:
        self.setIcon(self.action.icon())
        self.setChecked(self.action.isChecked())
        self.setAccessibleName(self.action.text())
        self.setToolTip(tr("{}. Double-click to rename it.", self.action.toolTip()))


class Timeline(QSlider):
    """A slider on which a click goes straight to that round, and not a page towards it."""

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _HANDLE / 2) / (self.width() - _HANDLE)
            self.setValue(round(share * self.maximum()))

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class ToolBar(QFrame):
    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self._workspace, self._view = workspace, view
        self._fitted_to: object = None
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(8, 3, 12, 6)
        row.setSpacing(2)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # _fit_labels makes room

        self._classes = [ClassButton(actions[f"class_{n}"]) for n in range(1, MOST_CLASSES + 1)]
        for chip in self._classes:
            chip.double_clicked.connect(actions["rename_class"].trigger)
        self._add_class = button(actions["add_class"], text=False)
        self._target = NumberBox(step=0.5)
        self._target.setObjectName("target")
        describe(self._target, "Target ", "The target that a new point gets")
        self._target.setValue(view.target)
        self._target.setFixedWidth(90)
        self._target.valueChanged.connect(lambda value: setattr(view, "target", value))
        self._target_name = label(Phrase("Target "), "heading")
        self._add(*self._classes, self._add_class, self._target_name, self._target)

        self._tools = [button(actions[f"tool_{tool}"]) for tool in EDITING_TOOLS]
        extras = [button(actions[name], text=False) for name in ("tool_pan", "fit_view")]
        self._add(*self._tools, *extras)

        step = button(actions["step"], role="primary")
        set_size(step, "lead")
        self._moves = [button(actions[name]) for name in ("reset", "back", "play")]
        reset, back, play = self._moves
        run = button(actions["run"], text=False)
        self._add(reset, back, step, play, _speed_box(actions), run, divided=False)
        self._dispensable = [*extras, run]  # they are in the menus too

        self._timeline = Timeline(Qt.Orientation.Horizontal)
        self._timeline.setObjectName("timeline")
        describe(self._timeline, "Timeline", "Click or drag to go to a round")
        self._timeline.setMinimumWidth(90)
        self._timeline.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._timeline.valueChanged.connect(workspace.go_to)
        self._position = label(role="heading")
        self._position.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row.addSpacing(8)
        row.addWidget(self._timeline, stretch=1)
        row.addWidget(self._position)
        ignore_stray_wheel(self)
        self._timeline.sliderReleased.connect(self._refresh)
        workspace.changed.connect(self._refresh)
        view.look_changed.connect(self._refresh)
        for chip in self._classes:
            chip.action.changed.connect(self._refresh)
        self._refresh()

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_labels()

    def _add(self, *widgets: QWidget, divided: bool = True) -> None:
        for widget in widgets:
            self._row.addWidget(widget)
        if divided:
            self._row.addSpacing(5)
            self._row.addWidget(divider(Qt.Orientation.Vertical))
            self._row.addSpacing(5)

    def _refresh(self) -> None:
        snapshot = self._workspace.snapshot
        last = snapshot.last_round
        with QSignalBlocker(self._timeline):
            self._timeline.setEnabled(self._workspace.can_train)
            self._timeline.setMaximum(last)
            if not self._timeline.isSliderDown():
                self._timeline.setValue(snapshot.number)
        self._position.setText(tr("round {} of {}", snapshot.number, last))
        # Wide enough for the last round, so that the timeline keeps still under the cursor.
        widest = tr("round {} of {}", f"{last:02}", f"{last:02}")
        self._position.setFixedWidth(round(text_width(widest, self._view.zoom, bold=True)) + 12)
        names = [chip.action.text() for chip in self._classes[: len(snapshot.dataset.classes)]]
        contents = names, self._position.width(), snapshot.dataset.dimensions
        if self._fitted_to != contents:
            self._fitted_to = contents
            self._fit_labels()

    def _fit_labels(self) -> None:
        """Give up words, the least needed first, until the row fits."""
        classes = len(self._workspace.dataset.classes)
        for k, chip in enumerate(self._classes):
            chip.setVisible(k < classes)
        self._add_class.setVisible(0 < classes < len(self._classes))
        for part in (self._target_name, self._target):
            part.setVisible(classes == 0 and self._workspace.dataset.dimensions == 2)
        style = Qt.ToolButtonStyle
        for name_width, bare in (
            (110, []),
            (110, self._moves),
            (110, self._moves + self._tools),
            *((width, self._moves + self._tools) for width in (70, 45, 24, 0)),
        ):
            for chip in self._classes:
                chip.fit_text(name_width)
            for each in self._dispensable:
                each.setVisible(name_width > 70)
            for each in self._moves + self._tools:
                each.setToolButtonStyle(
                    style.ToolButtonIconOnly if each in bare else style.ToolButtonTextBesideIcon
                )
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break


def _speed_box(actions: Actions) -> QComboBox:
    box, speeds = QComboBox(), [actions[f"speed_{speed:g}"] for speed in SPEEDS]
    box.setObjectName("speed")
    describe(box, "Speed", "How many rounds Play runs in a second")
    box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for index, action in enumerate(speeds):
        box.addItem(action.text())
        action.triggered.connect(partial(box.setCurrentIndex, index))
    box.setCurrentIndex(SPEEDS.index(DEFAULT_SPEED))
    box.currentIndexChanged.connect(lambda index: speeds[index].trigger())
    return box

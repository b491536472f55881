"""The top row: the kind of canvas, the classes, the tools and the main settings."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QLayout, QToolButton

from adaboost_gui.explain.colours import MOST_CLASSES
from adaboost_gui.gui.panels.settings import SettingsPanel
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe, in_language
from adaboost_gui.gui.qt.widgets import (
    Actions,
    NumberBox,
    button,
    ignore_stray_wheel,
    label,
    plain_button,
)
from adaboost_gui.gui.shell.bar import FittedBar
from adaboost_gui.gui.state.view import EDITING_TOOLS, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr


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
        elide = Qt.TextElideMode.ElideRight
        flags = Qt.TextFlag.TextShowMnemonic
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


class ToolBar(FittedBar):
    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self._workspace = workspace
        self._view = view
        self._actions = actions
        self.settings = SettingsPanel(workspace, actions["snap"])
        self._kinds = [self._kind_button(dimensions) for dimensions in (1, 2)]
        self._classes = [ClassButton(actions[f"class_{n}"]) for n in range(1, MOST_CLASSES + 1)]
        for chip in self._classes:
            chip.double_clicked.connect(actions["rename_class"].trigger)
            chip.action.changed.connect(self._refresh)
        self._add_class = button(actions["add_class"], text=False)
        self._target = NumberBox(step=0.5)
        self._target.setObjectName("target")
        describe(self._target, "Target ", "The target that a new point gets")
        self._target.setValue(view.target)
        self._target.setFixedWidth(80)
        self._target.valueChanged.connect(lambda value: setattr(view, "target", value))
        self._target_name = label(Phrase("Target "), "heading")
        self._tools = [button(actions[f"tool_{tool}"]) for tool in EDITING_TOOLS]

        self._row = hbox(
            hbox(*self._kinds, spacing=0),
            10,
            *self._classes,
            *(self._add_class, self._target_name, self._target),
            10,
            *self._tools,
            None,
            10,
            self.settings.line,
            margins=(8, 1, 8, 5),
            spacing=2,
        )
        column = vbox(self._row, self.settings.more, on=self, margins=0, spacing=0)
        column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # fit makes room
        ignore_stray_wheel(self._target)
        workspace.changed.connect(self._refresh)
        view.look_changed.connect(self._refresh)
        self.settings.reshaped.connect(self._refresh)
        self._refresh()

    def _kind_button(self, dimensions: int) -> QToolButton:
        result = plain_button(
            f"kind_{dimensions}d", "segment", partial(self._choose_kind, dimensions)
        )
        action = self._actions[f"new_{dimensions}d"]
        result.setText(f"{dimensions}D")
        in_language(result, lambda: result.setToolTip(action.toolTip()))
        return result

    def _choose_kind(self, dimensions: int) -> None:
        dataset = self._workspace.dataset
        if dimensions != dataset.dimensions or not dataset.is_plain:
            self._actions[
                f"new_regression_{dimensions}d" if dataset.regression else f"new_{dimensions}d"
            ].trigger()
        self._refresh()

    def _refresh(self) -> None:
        document = self._workspace.document
        dataset = document.dataset
        for dimensions, each in enumerate(self._kinds, 1):
            each.setChecked(dimensions == dataset.dimensions and dataset.is_plain)
        names = [chip.action.text() for chip in self._classes[: len(dataset.classes)]]
        contents = names, dataset.dimensions, len(dataset) > 0, self._view.zoom, document.applicable
        self.refit(contents)

    def fit(self) -> None:
        """Give up words and sliders, the least needed first, until the row fits."""
        dataset = self._workspace.dataset
        style = Qt.ToolButtonStyle
        classes = len(dataset.classes)
        self.settings.line.setVisible(len(dataset) > 0)
        has_tools = not self._view.scene.presenting  # a hall sees only the settings
        for each in self._kinds:
            each.setVisible(has_tools)
        for k, chip in enumerate(self._classes):
            chip.setVisible(has_tools and k < classes)
        self._add_class.setVisible(
            has_tools and 0 < classes < len(self._classes) and len(dataset) > 0
        )
        for part in (self._target_name, self._target):
            part.setVisible(has_tools and classes == 0 and dataset.dimensions > 1)
        for name_width, tool_style, has_sliders in (
            (110, style.ToolButtonTextBesideIcon, True),
            (110, style.ToolButtonIconOnly, True),
            (45, style.ToolButtonIconOnly, True),
            *((width, style.ToolButtonIconOnly, False) for width in (70, 24, 0)),
        ):
            for chip in self._classes:
                chip.fit_text(name_width)
            for each in self._tools:
                each.setToolButtonStyle(tool_style)
                is_needed = name_width > 0 or each.isChecked()
                each.setVisible(has_tools and len(dataset) > 0 and is_needed)
            self.settings.show_sliders(has_sliders)
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break

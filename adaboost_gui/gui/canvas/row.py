"""Any number of canvases side by side, which zoom and pan together."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from adaboost_gui.explain.views.canvas.picture import Layer
from adaboost_gui.gui.canvas.feature_bar import FeatureBar
from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.painting.framing import Framing
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe, worded
from adaboost_gui.gui.qt.widgets import Actions, button
from adaboost_gui.language import Phrase


class CanvasRow(QWidget):
    def __init__(self, first: Canvas, actions: Actions) -> None:
        super().__init__()
        self._canvases = [first]
        self._actions = actions
        self._workspace = first.workspace
        self._view = first.view
        self._row = hbox((first, 1), spacing=6)
        bar = FeatureBar(self._workspace, self._view, actions)
        vbox((self._row, 1), bar, on=self, margins=0, spacing=2)
        first.framed.connect(self._link)

        self._tools = QWidget(self)
        self._extras = tools = [
            button(actions[name], "small", text=False) for name in ("tool_pan", "fit_view")
        ]
        self._split = button(actions["split"], "small")
        hbox(*tools, self._layers_button(), self._split, on=self._tools, margins=0, spacing=2)
        self._workspace.changed.connect(self._refresh)
        self._view.changed.connect(self._refresh)
        self._view.look_changed.connect(self._place_tools)

    @property
    def canvases(self) -> list[Canvas]:
        return [each for each in self._canvases if not each.isHidden()]

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tools()

    def _refresh(self) -> None:
        panes = self._view.parts.panes
        while len(self._canvases) < len(panes):
            canvas = Canvas(
                self._workspace, self._view, self._actions, f"canvas_{len(self._canvases) + 1}"
            )
            canvas.framed.connect(self._link)
            self._canvases.append(canvas)
            self._row.addWidget(canvas, 1)
            self._tools.raise_()
        for index, canvas in enumerate(self._canvases):
            if index < len(panes) and (canvas.isHidden() or canvas.pane != panes[index]):
                canvas.show()
                canvas.show_pane(panes[index])
                canvas.frame(self._canvases[0].framing)
            elif index >= len(panes):
                canvas.hide()
        self._place_tools()

    def _link(self, framing: Framing) -> None:
        for canvas in self._canvases:
            with QSignalBlocker(canvas):
                canvas.frame(framing)

    def _place_tools(self) -> None:
        """Put the buttons over the last canvas's corner, and keep its title clear of them."""
        view = self._view
        is_shown = view.parts.controls and len(self._workspace.dataset) > 0
        is_shown = is_shown and not (view.is_table or view.is_comparing)
        self._tools.setVisible(is_shown)
        is_wide = len(self.canvases) == 1
        style = Qt.ToolButtonStyle
        for each in self._extras:  # a narrow canvas needs the room for its title
            each.setVisible(is_wide)
        self._split.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if is_wide else style.ToolButtonIconOnly
        )
        self._tools.resize(self._tools.sizeHint())
        self._tools.move(self.width() - self._tools.width() - 4, 1)
        for canvas in self.canvases:
            canvas.header.keep_clear(
                self._tools.width() if is_shown and canvas is self.canvases[-1] else 0
            )

    def _layers_button(self) -> QToolButton:
        result = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        result.setObjectName("layers")
        result.setProperty("role", "small")
        result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        worded(result, result.setText, Phrase("Show"))
        describe(result, "Show", "Choose what the canvas shows")
        result.setMenu(menu := QMenu(result))
        menu.addActions([self._actions[f"show_{layer}"] for layer in Layer])
        return result

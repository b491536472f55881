"""The strip under the canvas: a key that switches layers, and the scale of marker sizes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from adaboost_gui.explain.views.marker_sizes import SizeScale
from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.canvas.keys import HEIGHT, ColourKey, SizeKey
from adaboost_gui.gui.drawing.strokes import text_width
from adaboost_gui.gui.painting.marker_styles import coloured_by_target, target_range
from adaboost_gui.gui.qt.boxes import hbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import in_language
from adaboost_gui.gui.qt.widgets import Actions, button, label, set_size
from adaboost_gui.gui.state.view import Layer, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot


class Legend(QStackedWidget):
    """A caption takes its place when there is one, and the examples while there are no points."""

    def __init__(self, workspace: Workspace, view: ViewState, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._view = workspace, view
        self._keyed: object = None

        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        self._offer = self._add_page(spacing=6)
        self._examples = [button(actions[f"example_{each.name}"], "link") for each in EXAMPLES]
        self._offer.addStretch()
        for widget in (label(Phrase("Or open an example:"), "muted"), *self._examples):
            self._offer.addWidget(widget)
        self._offer.addStretch()

        self._key = self._add_page(spacing=0)
        self._switches = [button(actions[f"show_{layer}"], "layer") for layer in Layer]
        for switch in self._switches:
            set_size(switch, "small")
            self._key.addWidget(switch)
        self._sizes, self._colours = SizeKey(view), ColourKey(view)
        self._key.addStretch()
        self._key.addWidget(self._colours)
        self._key.addWidget(self._sizes)
        self._pin_key = label(Phrase("▬ Pinned"), "other", size="small")
        self._key.insertWidget(len(self._switches), self._pin_key)

        self._caption = label(role="accent", wrap=True)
        self._caption.setObjectName("caption")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._caption)
        self._hint = label(role="muted", size="small")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._hint)
        self._nothing = QWidget()
        self.addWidget(self._nothing)
        view.look_changed.connect(self._rebuild)
        view.changed.connect(self._refresh)
        in_language(self, self._rebuild)

    def show_caption(self, caption: str) -> None:
        if caption != self._caption.text():
            self._caption.setText(caption)
            self._fit_caption()
        self._refresh()

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        self._fit_caption()

    def _rebuild(self) -> None:
        self._keyed = None
        self.setFixedHeight(round(HEIGHT * self._view.zoom))
        self._refresh()
        self._fit_caption()

    def _fit_caption(self) -> None:
        fits = text_width(self._caption.text(), 1.1 * self._view.zoom, bold=True) < self.width() - 8
        set_size(self._caption, "lead" if fits else "small")  # small enough for two lines

    def _add_page(self, spacing: int) -> QHBoxLayout:
        page = QWidget()
        self.addWidget(page)
        row = hbox(on=page, margins=(4, 0, 6, 0), spacing=spacing)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        return row

    def _refresh(self) -> None:
        dataset = self._workspace.dataset
        if self._caption.text():
            self.setCurrentWidget(self._caption)
        elif self._view.presenting:
            hint = tr("Page Down steps, F6 lets you edit, and Esc leaves.")
            if not self._view.locked:
                hint = tr("Editing is on. F6 switches it off.")
            self._hint.setText(hint)
            is_under_way = self._workspace.snapshot.number > 0 and self._view.locked
            self.setCurrentWidget(self._nothing if is_under_way else self._hint)
        else:
            self.setCurrentIndex(int(len(dataset) > 0))
        scale, pinned = SizeScale.of(self._workspace.snapshot), self._workspace.document.pinned
        names = layer_names(self._workspace.snapshot)
        colours = target_range(dataset) if coloured_by_target(dataset) else None
        if (scale, pinned, names, colours) != self._keyed:
            self._keyed = scale, pinned, names, colours
            self._sizes.show_scale(scale)
            self._pin_key.setVisible(pinned is not None and not colours)
            self._colours.setVisible(colours is not None)
            self._colours.show_range(*colours or (0, 1))
            for layer, switch in zip(Layer, self._switches, strict=True):
                switch.setVisible(bool(names[layer]))
            self._fit()

    def _fit(self) -> None:
        """Hide the last examples, and the switches' words, until the strip fits."""
        for example in self._examples:
            example.show()
        for example in reversed(self._examples):
            if not self._fits(self._offer):
                example.hide()
        for switch in self._switches:
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for switch in (self._switches[-1], *self._switches[:-1]):
            if not self._fits(self._key):
                switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _fits(self, row: QHBoxLayout) -> bool:
        row.invalidate()
        return row.sizeHint().width() <= self.width()


def layer_names(snapshot: Snapshot) -> dict[Layer, str]:
    """Each layer's name in the key; empty for one that this kind of picture lacks."""
    dataset = snapshot.dataset
    names = [tr("Regions"), tr("Boundary"), tr("This round"), tr("Earlier"), tr("Mistakes")]
    if coloured_by_target(dataset):
        names = [tr("Prediction"), "", tr("This round"), tr("Earlier"), ""]
    elif dataset.regression:
        adds = snapshot.kind.combiner.adds
        names = [
            tr("Added") if adds else "",
            tr("Curve"),
            tr("This round"),
            tr("Earlier"),
            tr("Residuals"),
        ]
    return dict(
        zip(Layer, [*names, tr("Numbers") if len(dataset) <= MOST_POINTS else ""], strict=True)
    )

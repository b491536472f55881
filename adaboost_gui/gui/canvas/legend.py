"""The strip under the canvas: a key that switches layers, and the scale of marker sizes."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.gui.actions import Actions
from adaboost_gui.gui.canvas.sizes import SizeScale
from adaboost_gui.gui.drawing.strokes import draw_text, pen, text_width
from adaboost_gui.gui.drawing.ticks import nice_above
from adaboost_gui.gui.options import Layer, Options
from adaboost_gui.gui.theme import faded, font
from adaboost_gui.gui.widgets import button, label
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.exact import MOST_POINTS

_HEIGHT = 38
_TEXT_SCALE = 0.9


class SizeKey(QWidget):
    """Circles of the very sizes that the canvas uses."""

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        self.samples: list[tuple[str, float]] = []  # a weight, and its diameter
        self.setToolTip("A marker’s area is its point’s weight, between a floor and a cap")
        options.theme_changed.connect(self.update)

    def show_scale(self, scale: SizeScale) -> None:
        ladder = [nice_above(0.45 / scale.points)]
        while ladder[-1] < 1:
            ladder.append(nice_above(1.5 * ladder[-1]))
        largest = min(scale.cap, _HEIGHT - 4)
        sized = zip(ladder, scale.diameters(np.array(ladder)).tolist(), strict=True)
        fitting = [(f"{weight:g}", size) for weight, size in sized if scale.floor < size < largest]
        chosen = sorted({0, len(fitting) // 2, len(fitting) - 1})
        self.samples = [fitting[index] for index in chosen]
        widths = (size + text_width(text, _TEXT_SCALE) + 11 for text, size in self.samples)
        self.setFixedSize(round(text_width("weight", _TEXT_SCALE) + sum(widths)) + 2, _HEIGHT)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, x, middle = self._options.theme, 0.0, _HEIGHT / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, size in [("weight", 0.0), *self.samples]:
                if size:
                    painter.setPen(pen(theme.muted, 1))
                    painter.setBrush(faded(theme.muted, 0.2))
                    painter.drawEllipse(QPointF(x + 8 + size / 2, middle), size / 2, size / 2)
                    x += size + 11
                width = text_width(text, _TEXT_SCALE)
                draw_text(painter, QPointF(x + width / 2, middle), text, theme.muted, _TEXT_SCALE)
                x += width


class Legend(QStackedWidget):
    """A caption takes its place when there is one, and the examples while there are no points."""

    def __init__(self, workspace: Workspace, options: Options, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._keyed: object = None
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        self._offer = self._add_page(spacing=6)
        self._examples = [button(actions[f"example_{each.name}"], "link") for each in EXAMPLES]
        self._offer.addStretch()
        for widget in (label("Or open an example:", "muted"), *self._examples):
            self._offer.addWidget(widget)
        self._offer.addStretch()

        self._key = self._add_page(spacing=0)
        self._switches = [button(actions[f"show_{layer}"], "layer") for layer in Layer]
        for switch in self._switches:
            switch.setFont(font(_TEXT_SCALE))
            self._key.addWidget(switch)
        self._sizes = SizeKey(options)
        self._key.addStretch()
        self._key.addWidget(self._sizes)
        self._pin_key = label("▬ Pinned", "other")
        self._pin_key.setFont(font(_TEXT_SCALE))
        self._key.insertWidget(len(self._switches), self._pin_key)

        self._caption = label(role="accent", wrap=True)
        self._caption.setObjectName("caption")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._caption)
        self._refresh()

    def show_caption(self, caption: str) -> None:
        if caption != self._caption.text():
            self._caption.setText(caption)
            self._fit_caption()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        self._fit_caption()

    def _fit_caption(self) -> None:
        fits = text_width(self._caption.text(), 1.15, bold=True) < self.width() - 8
        self._caption.setFont(font(1.15 if fits else 0.95))  # small enough for two lines

    def _add_page(self, spacing: int) -> QHBoxLayout:
        page = QWidget()
        self.addWidget(page)
        row = QHBoxLayout(page)
        row.setContentsMargins(4, 0, 6, 0)
        row.setSpacing(spacing)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        return row

    def _refresh(self) -> None:
        dataset = self._workspace.dataset
        self.setCurrentIndex(2 if self._caption.text() else int(len(dataset) > 0))
        scale, pinned = SizeScale.of(dataset), self._workspace.document.pinned is not None
        if (scale, pinned, len(dataset) <= MOST_POINTS) != self._keyed:
            self._keyed = scale, pinned, len(dataset) <= MOST_POINTS
            self._sizes.show_scale(scale)
            self._pin_key.setVisible(pinned)
            self._switches[-1].setVisible(len(dataset) <= MOST_POINTS)  # the weights as numbers
            self._fit()

    def _fit(self) -> None:
        """Where the strip is narrow, the last examples and the switches' words give way."""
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

"""A small chart of numbers by round. A click or a drag on it goes to that round."""

import html
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from adaboost_gui.explain.numbers import decimal
from adaboost_gui.gui.options import Options
from adaboost_gui.gui.plot import Plot
from adaboost_gui.gui.theme import Theme, faded, font
from adaboost_gui.gui.widgets import Refresher, label
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.snapshot import Snapshot

_MOST_DOTS = 20
# Long lines are slow to draw smoothed, and longer ones slow to draw thick.
_MOST_SMOOTH, _MOST_THICK = 100, 1000


@dataclass(frozen=True)
class Series:
    name: str
    values: Floats  # for rounds 1, 2, …
    colour: str
    symbol: str  # pyqtgraph's letter for it


_GLYPHS = {"o": "●", "s": "■", "d": "◆"}


class Trace:
    """One series: solid up to the round shown, and faint beyond it."""

    def __init__(self, plot: Plot) -> None:
        self.ahead, self.curve = pg.PlotCurveItem(), pg.PlotCurveItem()
        self.dots = pg.ScatterPlotItem(pen=None)
        for item in (self.ahead, self.curve, self.dots):
            plot.addItem(item)

    def show(self, series: Series, number: int, ceiling: float) -> None:
        y = np.minimum(series.values, ceiling)
        x, smooth = np.arange(1.0, len(y) + 1), len(y) <= _MOST_SMOOTH
        for curve, part, opacity in (
            (self.curve, slice(number), 1.0),
            (self.ahead, slice(max(number - 1, 0), None), 0.3),
        ):
            stroke = pg.mkPen(
                faded(series.colour, opacity), width=2 if len(y) <= _MOST_THICK else 1
            )
            curve.setData(x[part], y[part], pen=stroke, antialias=smooth)
        dotted = slice(0 if len(y) <= _MOST_DOTS else max(number - 1, 0), number)
        self.dots.setData(x[dotted], y[dotted], symbol=series.symbol, size=7, brush=series.colour)

    def clear(self) -> None:
        for item in (self.ahead, self.curve, self.dots):
            item.setData([], [])


class RoundPlot(Plot):
    def __init__(self, name: str, workspace: Workspace) -> None:
        super().__init__(name)
        self._workspace = workspace
        self.bottom.least_step = 1
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(70)
        self.plotItem.layout.setContentsMargins(0, 6, 14, 0)
        self._marker = pg.InfiniteLine(angle=90)
        self._infinity = pg.TextItem("∞", anchor=(-0.1, 0.6))
        self._infinity.setFont(font(1.4, bold=True))
        self.addItem(self._marker)
        self.addItem(self._infinity)
        self.traces: list[Trace] = []

    def show_series(self, series: Sequence[Series], snapshot: Snapshot, theme: Theme) -> None:
        values = np.concatenate([each.values for each in series])
        highest = float(values[np.isfinite(values)].max(initial=0)) or 1.0
        infinite = bool(np.isinf(values).any())
        ceiling = highest * (1.3 if infinite else 1)
        while len(self.traces) < len(series):
            self.traces.append(Trace(self))
        for trace, each in zip(self.traces, series, strict=False):
            trace.show(each, snapshot.number, ceiling)
        for trace in self.traces[len(series) :]:
            trace.clear()

        last = max(min(snapshot.last_round, max(10, len(snapshot.rounds))), 2)
        margin = max(0.3, last / 30)
        y_range = -0.05 * ceiling, 1.1 * ceiling
        self.box.setRange(xRange=(1 - margin, last + margin), yRange=y_range, padding=0)
        self._marker.setPen(faded(theme.accent, 0.25), width=5)
        self._marker.setPos(snapshot.number)
        self._marker.setVisible(snapshot.number > 0)
        self._infinity.setColor(series[0].colour)
        self._infinity.setPos(len(snapshot.rounds), ceiling)
        self._infinity.setVisible(infinite)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        workspace = self._workspace
        if event.buttons() == Qt.MouseButton.LeftButton and workspace.can_train:
            x = self.box.mapSceneToView(self.mapToScene(event.position().toPoint())).x()
            last = min(math.floor(self.box.viewRange()[0][1]), workspace.snapshot.last_round)
            number = min(max(round(x), 1), last, max(len(workspace.snapshot.rounds), 10))
            if number != workspace.snapshot.number:
                workspace.go_to(number)

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """pyqtgraph never saw the press."""


class Chart(QWidget):
    """A title, a key that gives each series' value at the round shown, and the plot."""

    def __init__(self, name: str, workspace: Workspace, options: Options) -> None:
        super().__init__()
        self._workspace, self._options = workspace, options
        self._title = label(role="heading")
        self.key = QLabel(textFormat=Qt.TextFormat.RichText)
        self.key.setFont(font(0.92))
        self.plot = RoundPlot(name, workspace)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(1)
        for text in (self._title, self.key):
            text.setContentsMargins(8, 0, 0, 0)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            column.addWidget(text)
        column.addWidget(self.plot, stretch=1)
        options.theme_changed.connect(self._restyle)
        self._restyle()
        Refresher(self, self._refresh, workspace.changed, options.theme_changed)

    def describe(self, snapshot: Snapshot, theme: Theme) -> tuple[str, list[Series]]:
        """The title and the series."""
        raise NotImplementedError

    def _restyle(self) -> None:
        self.plot.apply_theme(self._options.theme)

    def _refresh(self) -> None:
        snapshot, theme = self._workspace.snapshot, self._options.theme
        title, series = self.describe(snapshot, theme)
        self._title.setText(title)
        self.key.setText("&nbsp;&nbsp; ".join(_key_entry(each, snapshot.number) for each in series))
        self.plot.show_series(series, snapshot, theme)


def _key_entry(series: Series, number: int) -> str:
    value = f" {decimal(series.values[number - 1])}" if number else ""
    glyph = f'<span style="color: {series.colour}">{_GLYPHS[series.symbol]}</span>'
    return f"{glyph} {html.escape(series.name)}{value}"

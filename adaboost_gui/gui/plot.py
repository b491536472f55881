"""A pyqtgraph plot with quiet, themed axes and none of the library's own interaction."""

import math
from decimal import Decimal
from typing import Any

import pyqtgraph as pg
import PySide6  # noqa: F401 (before pyqtgraph, which binds to the Qt that is already loaded)
from PySide6.QtCore import Qt

from adaboost_gui.explain.numbers import with_minus_sign
from adaboost_gui.gui.theme import Theme, font


def nice_above(value: float) -> float:
    """The least of 1, 2, 5, 10, 20, … or of their tenths that is not below `value`."""
    exponent = math.floor(math.log10(value))
    return next(step for m in (1, 2, 5, 10) if (step := float(f"{m}e{exponent}")) >= value)


def nearest_multiple(value: float, step: float) -> float:
    """Without float dust: three tenths is 0.3."""
    return float(round(value / step) * Decimal(repr(step)))


def multiples(step: float, low: float, high: float) -> list[float]:
    first, last = math.ceil(low / step), math.floor(high / step)
    return [float(k * Decimal(repr(step))) for k in range(first, last + 1)]


def grid_step(low: float, high: float) -> float:
    """The spacing of the grid, which is also what points snap to."""
    return nice_above(high / 16 - low / 16)


def tick_text(value: float) -> str:
    return with_minus_sign(f"{value:.15g}")


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, orientation: str) -> None:
        super().__init__(orientation)
        self.least_step = 0.0
        self.enableAutoSIPrefix(False)
        self.setStyle(
            tickFont=font(0.95), tickLength=4, tickTextOffset=4, hideOverlappingLabels=False
        )

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        step = max(grid_step(low, high), self.least_step)
        while True:
            ticks = multiples(step, low, high)
            longest = max((len(tick_text(tick)) for tick in ticks), default=1)
            needed = 26 if self.orientation == "left" else 9 * longest + 16
            if len(ticks) <= 2 or step / 2 / (high / 2 - low / 2) * pixels >= needed:
                return [(step, ticks)]
            step = nice_above(step * 1.5)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [tick_text(value) for value in values]


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        self.left, self.bottom = Axis("left"), Axis("bottom")
        super().__init__(axisItems={"left": self.left, "bottom": self.bottom}, enableMenu=False)
        self.setObjectName(name)
        self.box: Any = self.plotItem.vb
        self.box.setMouseEnabled(False, False)
        self.box.disableAutoRange()
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(2, 8, 10, 2)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.left.setWidth(40)  # fixed, or the plot would shift whenever a label grew

    def apply_theme(self, theme: Theme) -> None:
        self.setBackground(theme.card)
        for axis in (self.left, self.bottom):
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)

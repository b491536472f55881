"""Charts of numbers by round. A click or a drag on one goes to that round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt

from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.gui.charts.chart import Chart, ChartSpec
from adaboost_gui.gui.charts.marks import CIRCLE, Annotation, Cursor, Dots, Line, Mark
from adaboost_gui.gui.drawing.key import KeyEntry
from adaboost_gui.gui.drawing.projection import Range
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_DOTS = 20


class Series(NamedTuple):
    name: str
    values: Floats | Sequence[float]  # for rounds `first`, `first` + 1, …
    colour: str
    shape: int = CIRCLE
    first: int = 1
    shown: int | None = None  # the round that it is at, if not the window's
    width: float = 2


def by_round(name: str, run: Snapshot, value: Callable[[Round], float | None]) -> Floats:
    """One number from each round that has been run, or NaN. `name` is its key in the cache."""
    return run.cache.rows(name, len(run.rounds), lambda i: np.array([value(run.rounds[i])], float))


def training_errors(run: Snapshot) -> Floats:
    return by_round("training error", run, lambda round_: round_.training_error)


def testing_errors(run: Snapshot) -> Floats:
    return by_round("test error", run, lambda round_: round_.test_error)


class RoundChart(Chart):
    def __init__(self, name: str, workspace: Workspace, view: ViewState) -> None:
        super().__init__(name, view)
        self._workspace = workspace
        self._first = self._last = 1
        self.plot.bottom.least_step = 1
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.plot.picked.connect(self._go_to)

    def display_series(
        self,
        title: str,
        series: list[Series],
        extra: Sequence[Mark] = (),
        behind: Sequence[Floats] = (),
    ) -> None:
        """Draw each series, solid up to the round shown and faint beyond, and key its value.

        Any values `behind` them are thin grey lines, with no key.
        """
        number = self.shown_round
        values = np.concatenate([*(each.values for each in series), *behind])
        floor = float(np.nanmin(values, initial=0))
        ceiling = float(values[np.isfinite(values)].max(initial=0)) or -floor / 10 or 1.0
        ceiling *= 1.3 if np.isinf(values).any() else 1
        marks: list[Mark] = [Cursor(number)] if number else []
        marks += [
            Line(np.arange(1.0, len(y) + 1), y, self._view.theme.faint, width=1) for y in behind
        ]
        key = []
        for name, numbers, colour, shape, first, shown, width in series:
            missing = int(np.isnan(numbers).sum())  # only the first rounds can lack a value
            numbers = numbers[missing:]
            first = first + missing
            x, y = np.arange(float(len(numbers))) + first, np.minimum(numbers, ceiling)
            wanted = (number if shown is None else shown) + 1 - first
            solid = min(wanted, len(y))
            current = max(solid - 1, 0)
            dotted = slice(0 if len(y) <= _MOST_DOTS else current, solid)
            marks += [
                Line(x[current:], y[current:], colour, True, width),
                Line(x[:solid], y[:solid], colour, False, width),
                Dots(x[dotted], y[dotted], colour, shape),
                *(Annotation(at, ceiling, "∞", colour, 1.4) for at in x[np.isinf(numbers)]),
            ]
            text = f"{name} {decimal(numbers[current])}" if 0 < wanted == solid else name
            key.append(KeyEntry(text, colour, shape))
        rounds = self.frame_rounds(
            min(s.first for s in series), max(len(s.values) + s.first - 1 for s in series)
        )
        heights = floor - 0.07 * (ceiling - floor), ceiling + 0.1 * (ceiling - floor)
        self.display(ChartSpec(title, key, rounds, heights, [*marks, *extra]))

    @property
    def shown_round(self) -> int:
        return (
            self._workspace.position if self._view.is_comparing else self._workspace.snapshot.number
        )

    def frame_rounds(self, first: int, last: int) -> Range:
        """The range to show for values from `first` to `last`, with room for a few more rounds."""
        self._first, self._last = first, max(last, min(self._workspace.snapshot.last_round, 10))
        end = max(self._last, 2)
        margin = max(0.4, end / 30)
        return first - margin, end + margin

    def _go_to(self, x: float, y: float) -> None:
        number = min(max(round(x), self._first), self._last)
        if self._workspace.can_train and number != self.shown_round:
            self._workspace.go_to(number)

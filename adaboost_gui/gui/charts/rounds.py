"""Charts of numbers by round. A click or a drag on one goes to that round."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import decimal
from adaboost_gui.gui.charts.chart import Chart, Description, KeyEntry
from adaboost_gui.gui.charts.marks import CIRCLE, SQUARE, Cursor, Dots, Line, Mark, Note
from adaboost_gui.gui.options import Options
from adaboost_gui.gui.theme import Theme
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.snapshot import Snapshot

_MOST_DOTS = 20


class Series(NamedTuple):
    name: str
    values: list[float]  # for rounds 1, 2, …
    colour: str
    shape: int


class RoundChart(Chart):
    def __init__(self, name: str, workspace: Workspace, options: Options) -> None:
        super().__init__(name, workspace, options)
        self.plot.bottom.least_step = 1
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)

    def pick(self, x: float, y: float) -> None:
        snapshot = self.workspace.snapshot
        number = min(max(round(x), 1), _last_in_view(snapshot))
        if self.workspace.can_train and number != snapshot.number:
            self.workspace.go_to(number)


def _last_in_view(snapshot: Snapshot) -> int:
    return min(snapshot.last_round, max(10, len(snapshot.rounds)))


def by_round(title: str, series: list[Series], snapshot: Snapshot) -> Description:
    """Each series solid up to the round shown and faint beyond it, with its value in the key."""
    number, values = snapshot.number, np.concatenate([each.values for each in series])
    ceiling = float(values[np.isfinite(values)].max(initial=0)) or 1.0
    ceiling *= 1.3 if np.isinf(values).any() else 1
    marks: list[Mark] = [Cursor(number)] if number else []
    key = []
    for name, numbers, colour, shape in series:
        x, y = np.arange(1.0, len(numbers) + 1), np.minimum(numbers, ceiling)
        shown = max(number - 1, 0)
        dotted = slice(0 if len(y) <= _MOST_DOTS else shown, number)
        marks += [
            Line(x[shown:], y[shown:], colour, faint=True),
            Line(x[:number], y[:number], colour),
            Dots(x[dotted], y[dotted], colour, shape),
            *(Note(at, ceiling, "∞", colour, (16, 0), 1.4) for at in x[np.isinf(numbers)]),
        ]
        key.append(KeyEntry(f"{name} {decimal(numbers[shown])}" if number else name, colour, shape))
    last = max(_last_in_view(snapshot), 2)
    margin = max(0.3, last / 30)
    x_range, y_range = (1 - margin, last + margin), (-0.05 * ceiling, 1.1 * ceiling)
    return Description(title, key, x_range, y_range, marks)


class VoteChart(RoundChart):
    def __init__(self, workspace: Workspace, options: Options) -> None:
        super().__init__("alpha_chart", workspace, options)

    def describe(self, snapshot: Snapshot, theme: Theme) -> Description:
        wording, rounds = wording_of(snapshot), snapshot.rounds
        series = [
            Series(wording.vote_symbol, list(map(shown_vote, rounds)), theme.accent_text, CIRCLE),
            Series("e", [r.error for r in rounds], theme.mistake, SQUARE),
        ]
        return by_round(wording.vote_chart, series, snapshot)


class ErrorChart(RoundChart):
    def __init__(self, workspace: Workspace, options: Options) -> None:
        super().__init__("error_chart", workspace, options)

    def describe(self, snapshot: Snapshot, theme: Theme) -> Description:
        errors = Series("error", [r.training_error for r in snapshot.rounds], theme.ink, CIRCLE)
        if len(snapshot.dataset.trained_classes) > 2:
            return by_round("Training error", [errors], snapshot)
        bounds = [r.bound for r in snapshot.rounds if r.bound is not None]
        bound = Series(wording_of(snapshot).bound_symbol, bounds, theme.faint, SQUARE)
        return by_round("Training error and its bound", [errors, bound], snapshot)

"""Charts of numbers by round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.charts.key import KeyEntry
from adaboost_gui.explain.charts.marks import CIRCLE, Annotation, Cursor, Dots, Line, Mark
from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.colours import FAINT, Colour
from adaboost_gui.explain.formatting.numbers import decimal
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Round
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_DOTS = 20


class Series(NamedTuple):
    name: str
    values: Floats | Sequence[float]  # for rounds `first`, `first` + 1, …
    colour: Colour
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


def series_chart(
    name: str,
    title: str,
    snapshot: Snapshot,
    series: Sequence[Series],
    extra: Sequence[Mark] = (),
    behind: Sequence[Floats] = (),
    number: int | None = None,
) -> Chart:
    """Chart each series, solid up to the round shown and faint beyond, and key its value.

    Any values `behind` them are thin grey lines, with no key. The round shown is the snapshot's,
    unless a `number` is given.
    """
    number = snapshot.number if number is None else number
    values = np.concatenate([*(each.values for each in series), *behind])
    floor = float(np.nanmin(values, initial=0))
    ceiling = float(values[np.isfinite(values)].max(initial=0)) or -floor / 10 or 1.0
    ceiling *= 1.3 if np.isinf(values).any() else 1
    marks: list[Mark] = [Cursor(number)] if number else []
    marks += [Line(np.arange(1.0, len(y) + 1), y, FAINT, width=1) for y in behind]
    key = []
    for label, numbers, colour, shape, first, shown, width in series:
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
        text = f"{label} {decimal(numbers[current])}" if 0 < wanted == solid else label
        key.append(KeyEntry(text, colour, shape))
    first = min(each.first for each in series)
    last = max(len(each.values) + each.first - 1 for each in series)
    heights = floor - 0.07 * (ceiling - floor), ceiling + 0.1 * (ceiling - floor)
    return round_chart(
        name, title, snapshot, key, range(first, last + 1), heights, [*marks, *extra]
    )


def round_chart(
    name: str,
    title: str,
    snapshot: Snapshot,
    key: Sequence[KeyEntry],
    rounds: range,
    heights: Range,
    marks: Sequence[Mark],
) -> Chart:
    """Chart marks against those rounds, with room for a few more."""
    last = max(rounds.stop - 1, min(snapshot.last_round, 10))
    end = max(last, 2)
    margin = max(0.4, end / 30)
    across = rounds.start - margin, end + margin
    return Chart(name, title, key, across, heights, marks, rounds=range(rounds.start, last + 1))

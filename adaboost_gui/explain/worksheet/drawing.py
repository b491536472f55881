"""An exercise's points, in black and white, and for the key its stumps."""

import numpy as np

from adaboost_gui.explain.blocks import Drawing, Stroke
from adaboost_gui.explain.formatting.markup import indexed
from adaboost_gui.explain.formatting.ticks import spaced_ticks, tick_text
from adaboost_gui.explain.worksheet.exercise import Exercise, printed
from adaboost_gui.explain.worksheet.paper import WIDTH
from adaboost_gui.model.arrays import Floats

_BOTTOM = 7.0
_BESIDE = 2.0
_STACK = 5.5  # between points with the same x


class _Axis:
    def __init__(self, values: Floats, start: float, length: float) -> None:
        low, high = float(values.min()), float(values.max())
        margin = max((high - low) / 16, 1e-9 * abs(low)) if low < high else max(1, abs(low) / 2)
        least_step = 1.0 if (values % 1 == 0).all() else 0.0
        self._low = low - margin
        self._high = high + margin
        self.start, self.end = start, start + length
        # A printed digit is about 1.65 mm wide, and `spaced_ticks` takes one for 9 pixels.
        self.ticks = spaced_ticks(self._low, self._high, 5.5 * length, False, least_step)[1]

    def at(self, value: float) -> float:
        share = (value - self._low) / (self._high - self._low)
        return self.start + (self.end - self.start) * min(max(share, 0), 1)


def drawing_of(exercise: Exercise, with_stumps: bool) -> Drawing:
    x = exercise.dataset.x
    if exercise.dataset.dimensions == 1:
        stacked = np.tril(x == x.T, -1).sum(axis=1)
        across, up = _Axis(x[:, 0], 10, WIDTH - 20), None
        heights = (_BOTTOM + 4 + _STACK * stacked).tolist()
        top = _BOTTOM + 12 + _STACK * stacked.max()
    else:
        across, up = _Axis(x[:, 0], 42, 90), _Axis(x[:, 1], _BOTTOM, 42)
        heights = list(map(up.at, x[:, 1].tolist()))
        top = up.end
    drawing = Drawing(top + 6, [], [], [])
    _add_axes(drawing, exercise.axes, across, up)
    places: dict[tuple[float, float], list[int]] = {}  # points that coincide stand side by side
    for row, (value, height) in enumerate(zip(x[:, 0].tolist(), heights, strict=True)):
        places.setdefault((across.at(value), height), []).append(row)
    for (middle, height), rows in places.items():
        for k, row in enumerate(rows):
            shift = _BESIDE * (k - (len(rows) - 1) / 2)
            drawing.markers.append((middle + shift, height, bool(exercise.dataset.ranks[row])))
        numbers = ",".join(str(row + 1) for row in rows)
        drawing.labels.append((middle + 2.2, height + 2.8, indexed("", numbers)))

    if not with_stumps:
        return drawing
    cuts: dict[tuple[int, float], list[str]] = {}  # a later round may make the same cut again
    for m in exercise.numbers:
        if split := exercise.run.rounds[m - 1].split:
            cuts.setdefault((split.feature, split.threshold), []).append(exercise.learner(m))
    for (feature, threshold), names in cuts.items():
        if up and feature:
            height = up.at(threshold)
            drawing.strokes.append(Stroke((across.start, height), (across.end, height), "stump"))
            drawing.labels.append((across.end + 1 + 3 * len(names), height, ", ".join(names)))
        else:
            place = across.at(threshold)
            drawing.strokes.append(Stroke((place, _BOTTOM), (place, top), "stump"))
            drawing.labels.append((place, top + 2.5, ", ".join(names)))
    return drawing


def _add_axes(drawing: Drawing, names: list[str], across: _Axis, up: _Axis | None) -> None:
    for tick in across.ticks:
        place = across.at(tick)
        drawing.strokes.append(
            Stroke((place, _BOTTOM), (place, up.end if up else _BOTTOM + 4), "grid")
        )
        drawing.labels.append((place, _BOTTOM - 3, printed(tick_text(tick))))
    drawing.strokes.append(Stroke((across.start, _BOTTOM), (across.end, _BOTTOM), "axis"))
    drawing.labels.append((across.end + 5, _BOTTOM - 3, names[0]))
    if up is None:
        return
    for tick in up.ticks:
        height = up.at(tick)
        text = tick_text(tick)
        drawing.strokes.append(Stroke((across.start, height), (across.end, height), "grid"))
        drawing.labels.append((across.start - 2 - 0.8 * len(text), height, printed(text)))
    drawing.strokes.append(Stroke((across.start, _BOTTOM), (across.start, up.end), "axis"))
    drawing.labels.append((across.start - 4, up.end + 3, names[1]))

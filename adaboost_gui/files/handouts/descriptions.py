"""The data of a plot in words, for a reader who cannot see it."""

from collections import defaultdict

import numpy as np

from adaboost_gui.explain.blocks import Chart, Emphasis, Table, Words
from adaboost_gui.explain.charts.marks import Annotation, Bars, Dots, Line
from adaboost_gui.explain.colours import ACCENT, MISTAKE, SOFT_ACCENT, Colour
from adaboost_gui.explain.formatting.numbers import counted, short
from adaboost_gui.explain.rules import class_name, one_line, rule_sentence, value_text
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.explain.views.canvas.point_table import point_table
from adaboost_gui.language import listed, sentences, tr
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.lanes import Lane

_MOST_VALUES = 12  # of one line of a chart


def chart_in_words(chart: Chart) -> list[Words]:
    """A paragraph for each colour: its entry in the key, and its values from left to right."""
    notes = [mark for mark in chart.marks if isinstance(mark, Annotation)]
    # An infinite value is drawn at the edge, with its sign written beside it.
    infinite = {(note.x, note.y): note.text for note in notes if "∞" in note.text}
    values = defaultdict[Colour, dict[tuple[float, float], None]](dict)
    for mark in chart.marks:
        if isinstance(mark, Dots | Bars) or (isinstance(mark, Line) and not mark.faint):
            values[mark.colour] |= dict.fromkeys(zip(mark.x.tolist(), mark.y.tolist(), strict=True))
    names = {each.colour: each.text for each in reversed(chart.key)}
    levels = (
        chart.levels
        if isinstance(chart.levels, tuple) and not isinstance(chart.levels, Lane)
        else ()
    )

    def written(x: float, y: float) -> str:
        across = levels[min(max(round(x), 0), len(levels) - 1)] if levels else short(x)
        return f"({across}, {infinite.get((x, y)) or short(y)})"

    lines = [tr("Each pair is ({}, value).", chart.x_name or tr("round"))]
    for colour, pairs in values.items():
        ordered = sorted(pairs, key=lambda pair: pair[0])
        kept = np.unique(np.linspace(0, len(ordered) - 1, _MOST_VALUES).round().astype(int))
        if ordered:
            name = names.get(colour) or names.get(colour.paled(1)) or tr("other values")
            text = tr("{}: {}", name, " ".join(written(*ordered[k]) for k in kept))
            some = tr("These are {:,} of {:,}.", len(kept), len(ordered))
            lines.append(sentences(text, some if len(kept) < len(ordered) else ""))
    lines += [tr("{}: {}", n.text, written(n.x, n.y)) for n in notes if "∞" not in n.text]
    return [Words(line) for line in lines]


def points_as_table(picture: Picture, style: Style) -> Table:
    """The few points of a picture, each with its weight and what is predicted for it."""
    columns = [column for column in point_table(picture, style) if column.cells]
    if picture.run is not None:  # only its ensemble is shown
        columns = [each for each in columns if not each.has_bars]
    marks = {None: "", True: " ✓", False: " ✗"}
    cells = [[cell.text + marks[cell.is_right] for cell in each.cells] for each in columns]
    emphasis = {}
    for j, column in enumerate(columns):
        for row, cell in enumerate(column.cells):
            if picture.mistakes is not None and picture.mistakes[row]:
                emphasis[row, j] = Emphasis(MISTAKE.paled(0.11))
            if cell.is_lit:
                emphasis[row, j] = Emphasis(SOFT_ACCENT, ACCENT)
    headings = [" ".join(column.heading.split()) for column in columns]
    return Table(headings, list(zip(*cells, strict=True)), "points", picture.title, emphasis)


def crowd_in_words(picture: Picture, axes: Axes) -> list[Words]:
    """Where the points of each class lie along the axes, and the rule that is drawn over them."""
    snapshot = picture.snapshot
    dataset = snapshot.dataset
    groups = [("", np.ones(len(dataset), np.bool_))]
    if not dataset.regression:
        groups = [(class_name(dataset, k), dataset.y == k) for k in np.unique(dataset.y).tolist()]
    lines = []
    for name, rows in groups:
        spans = [counted(int(rows.sum()), "point")]
        for j in axes.named:
            values = np.unique(dataset.x[rows, j])
            values = values[~np.isnan(values)]
            if dataset.levels[j]:
                named = listed([value_text(dataset, j, value) for value in values.tolist()])
                spans.append(tr("{}: {}", one_line(dataset.features[j]), named))
            elif len(values):
                ends = short(values[0]), short(values[-1])
                spans.append(tr("{} from {} to {}", one_line(dataset.features[j]), *ends))
        if dataset.regression:
            ends = short(dataset.targets.min()), short(dataset.targets.max())
            spans.append(tr("{} from {} to {}", one_line(dataset.names[-1]), *ends))
        text = tr(", ").join(spans)
        lines.append(tr("Class {}: {}.", name, text) if name else tr("{}.", text))
    if snapshot.round and picture.learners and picture.named and not picture.is_preview:
        lines.append(rule_sentence(snapshot, snapshot.round))
    return [Words(line) for line in lines]

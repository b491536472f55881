"""The points as CSV, and the table of rounds as CSV or Markdown."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from adaboost_gui.explain.formatting.numbers import exact
from adaboost_gui.explain.views.table import cell_text, full_precision
from adaboost_gui.explain.working import TableColumn
from adaboost_gui.files.tables.columns import OWN_COLUMNS, OWN_LABEL
from adaboost_gui.language import Phrase
from adaboost_gui.model.reading.cells import guarded
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import batches, tracked

_ROWS_AT_ONCE = 200


def points_as_csv(snapshot: Snapshot) -> bytes:
    """Write the points, with their weights and predictions at the round shown."""
    dataset = snapshot.dataset
    model = snapshot.ensemble
    predictions: Iterable[str] = [""] * len(dataset)
    if dataset.regression:
        answers: Iterable[str] = map(exact, dataset.targets.tolist())
        if snapshot.round:
            predictions = map(exact, model.combiner.scores(dataset.x)[0].tolist())
    else:
        names = np.array(list(map(guarded, dataset.classes)), dtype=object)
        answers = names[dataset.y]
        if snapshot.round:
            predictions = names[
                np.take(dataset.trained_classes, model.winners(model.combiner.scores(dataset.x)))
            ]
    columns = (
        *map(_cells, dataset.x.T.tolist(), dataset.levels),
        answers,
        map(exact, dataset.weights.tolist()),
        map(str, dataset.held_out.astype(int).tolist()),
        predictions,
        map(exact, snapshot.weights.tolist()),
    )
    own = map(guarded, (*dataset.features, dataset.target or OWN_LABEL))
    header = [*own, *OWN_COLUMNS, "weight" if snapshot.kind.has_weights else "residual"]
    return as_csv(header, zip(*columns, strict=True), len(dataset))


def _cells(values: list[float], levels: Sequence[str] | None) -> Iterable[str]:
    if levels is None:
        return ("" if math.isnan(value) else exact(value) for value in values)
    names = list(map(guarded, levels))
    return (names[int(value)] for value in values)


def rounds_as_csv(columns: Sequence[TableColumn], numbers: range) -> bytes:
    rows = ([full_precision(column.cell(m)) for column in columns] for m in numbers)
    return as_csv([column.heading for column in columns], rows, len(numbers))


def as_csv(header: Sequence[str], rows: Iterable[Sequence[str]], count: int) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    rows = iter(rows)
    for batch in batches(range(count), Phrase("Writing"), _ROWS_AT_ONCE):
        writer.writerows(islice(rows, len(batch)))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles α and 是


def rounds_as_markdown(columns: Sequence[TableColumn], numbers: range) -> bytes:
    rows = [[column.cell(m) for column in columns] for m in tracked(numbers, Phrase("Writing"))]
    lines = [
        _line(_escaped(column.heading) for column in columns),
        _line(":--" if isinstance(cell, str) else "--:" for cell in rows[0]),
        *(_line(_escaped(cell_text(cell)) for cell in row) for row in rows),
    ]
    return "".join(lines).encode()


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&$~]", r"\\\g<0>", text)

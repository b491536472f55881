"""The table of rounds, for the window, the clipboard and the command line."""

import math
from collections.abc import Iterable

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import decimal, exact, fixed
from adaboost_gui.explain.rules import error_name, round_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import Cell, TableColumn
from adaboost_gui.language import tr
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot


def round_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    rounds = snapshot.rounds
    dataset = snapshot.dataset

    def rule(m: int) -> str:
        text = round_rule(snapshot, rounds[m - 1])
        return tr("yours: {}", text) if rounds[m - 1].played else text

    def about(points: str) -> str:
        if dataset.regression:
            return tr("the ensemble’s mean squared error on the {} points", points)
        return tr("the share of the {} points that the ensemble gets wrong", points)

    training = tr("{}, by their initial weights", about(tr("training")))
    columns = [
        TableColumn(
            tr("Round"),
            tr("the round’s number, {}", style.notation.round),
            lambda m: m,
            Phase.RESIDUALS,
        ),
        TableColumn(tr("Rule"), tr("the weak learner"), rule, snapshot.kind.phase_of_rule()),
        *wording_of(snapshot).columns(snapshot, style),
        TableColumn(error_name(dataset), training, lambda m: rounds[m - 1].training_error),
    ]
    if dataset.held_out.any():
        columns.append(
            TableColumn(
                tr("Test error"), about(tr("test")), lambda m: rounds[m - 1].test_error or 0.0
            )
        )
    return columns


def weight_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    """Each training point's weight or residual, if there are few enough to read."""
    dataset = snapshot.dataset
    rows = np.flatnonzero(~dataset.held_out).tolist() if len(dataset) <= MOST_POINTS else []
    return [family_of(snapshot).point_column(snapshot, style, row) for row in rows]


def all_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    return round_columns(snapshot, style) + weight_columns(snapshot, style)


def cell_text(cell: Cell) -> str:
    return decimal(cell) if isinstance(cell, float) else str(cell)


def shown_text(snapshot: Snapshot, column: TableColumn, number: int) -> str:
    """A round's cell, which is blank until slow motion has got that far."""
    return cell_text(column.cell(number)) if snapshot.reveals(number, column.phase) else ""


def full_precision(cell: Cell) -> str:
    if isinstance(cell, str) or not math.isfinite(cell):
        return cell_text(cell)
    return exact(float(cell))  # a spreadsheet would take the fraction 3/10 for a date


def for_spreadsheet(columns: list[TableColumn], numbers: Iterable[int]) -> str:
    """Write the table with tabs and headings."""
    lines = [[column.heading for column in columns]]
    lines += [[full_precision(column.cell(m)) for column in columns] for m in numbers]
    return "".join("\t".join(line) + "\n" for line in lines)


def for_terminal(columns: list[TableColumn], numbers: range) -> str:
    padded = []
    for column in columns:
        cells = [column.cell(m) for m in numbers]
        texts = [
            column.heading,
            *(fixed(cell, 6) if isinstance(cell, float) else str(cell) for cell in cells),
        ]
        pad = str.ljust if cells and isinstance(cells[0], str) else str.rjust
        width = max(map(len, texts))
        padded.append([pad(text, width) for text in texts])
    return "\n".join("  ".join(line) for line in zip(*padded, strict=True))

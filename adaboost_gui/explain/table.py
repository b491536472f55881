"""The table of rounds, for the window, the clipboard and the command line."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import decimal, exact
from adaboost_gui.explain.rules import short_rule
from adaboost_gui.explain.style import Style
from adaboost_gui.model.exact import MOST_POINTS
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.snapshot import Snapshot

Cell = str | int | float | Fraction


@dataclass(frozen=True)
class TableColumn:
    heading: str
    meaning: str
    cell: Callable[[int], Cell]  # from a round's number
    phase: Phase = Phase.ADD  # in slow motion, when its number becomes known


def round_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    rounds, wording = snapshot.rounds, wording_of(snapshot)

    def rule(m: int) -> str:
        round_ = rounds[m - 1]
        return ("yours: " if round_.played else "") + short_rule(snapshot, round_.tree)

    def vote(m: int) -> float:
        return shown_vote(rounds[m - 1])

    notation, error = style.notation, partial(style.error, snapshot)
    columns = [
        TableColumn("Round", f"The round’s number, {notation.round}", lambda m: m, Phase.CHOOSE),
        TableColumn("Rule", "The weak learner", rule, Phase.CHOOSE),
        TableColumn(notation.error, "Its weighted error", error, Phase.MISTAKES),
        TableColumn(wording.vote_symbol, wording.vote_meaning.capitalize(), vote, Phase.VOTE),
        TableColumn(
            "Z",
            "The sum of the weights before normalising",
            lambda m: rounds[m - 1].z,
            Phase.REWEIGHT,
        ),
        TableColumn(
            "Training error",
            "The share of the initial weight that the ensemble gets wrong",
            lambda m: rounds[m - 1].training_error,
        ),
    ]
    if snapshot.dataset.held_out.any():
        meaning = "The share of the test points that the ensemble gets wrong"
        columns.append(
            TableColumn("Test error", meaning, lambda m: rounds[m - 1].test_error or 0.0)
        )
    return columns


def weight_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    """A column for each training point, if there are few enough to read."""
    dataset = snapshot.dataset
    rows = np.flatnonzero(~dataset.held_out).tolist() if len(dataset) <= MOST_POINTS else []
    return [
        TableColumn(
            style.notation.heading(row + 1),
            f"The weight of point {row + 1} after the round",
            partial(style.weight, snapshot, rows=[row]),
            Phase.NORMALISE,
        )
        for row in rows
    ]


def all_columns(snapshot: Snapshot, style: Style) -> list[TableColumn]:
    return round_columns(snapshot, style) + weight_columns(snapshot, style)


def cell_text(cell: Cell, places: int = 4) -> str:
    return decimal(cell, places) if isinstance(cell, float) else str(cell)


def full_precision(cell: Cell) -> str:
    if isinstance(cell, str) or math.isinf(cell):
        return cell_text(cell)
    return exact(float(cell))  # a spreadsheet would take the fraction 3/10 for a date


def for_spreadsheet(columns: list[TableColumn], numbers: Iterable[int]) -> str:
    """Tab-separated, with headings."""
    lines = [[column.heading for column in columns]]
    lines += [[full_precision(column.cell(m)) for column in columns] for m in numbers]
    return "".join("\t".join(line) + "\n" for line in lines)


def for_terminal(columns: list[TableColumn], numbers: range) -> str:
    padded = []
    for column in columns:
        cells = [column.cell(m) for m in numbers]
        texts = [column.heading, *(cell_text(cell, 6) for cell in cells)]
        pad = str.ljust if cells and isinstance(cells[0], str) else str.rjust
        width = max(map(len, texts))
        padded.append([pad(text, width) for text in texts])
    return "\n".join("  ".join(line) for line in zip(*padded, strict=True))

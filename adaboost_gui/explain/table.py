"""The table of rounds, for the window, the clipboard and the command line."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.numbers import decimal, exact, subscript
from adaboost_gui.explain.rules import short_rule
from adaboost_gui.model.snapshot import Snapshot

MOST_WEIGHT_COLUMNS = 30

Cell = str | int | float


@dataclass(frozen=True)
class TableColumn:
    heading: str
    meaning: str
    cell: Callable[[int], Cell]  # from a round's number


def round_columns(snapshot: Snapshot) -> list[TableColumn]:
    rounds, wording = snapshot.rounds, wording_of(snapshot)
    return [
        TableColumn("Round", "The round’s number, m", lambda m: m),
        TableColumn("Rule", "The weak learner", lambda m: short_rule(snapshot, rounds[m - 1].tree)),
        TableColumn("e", "Its weighted error", lambda m: rounds[m - 1].error),
        TableColumn(
            wording.vote_symbol,
            wording.vote_meaning.capitalize(),
            lambda m: shown_vote(rounds[m - 1]),
        ),
        TableColumn("Z", "The sum of the weights before normalising", lambda m: rounds[m - 1].z),
        TableColumn(
            "Training error",
            "The share of the initial weight that the ensemble gets wrong",
            lambda m: rounds[m - 1].training_error,
        ),
    ]


def weight_columns(snapshot: Snapshot) -> list[TableColumn]:
    """A column for each point, if there are few enough to read."""

    def weight(row: int, number: int) -> float:
        return float(snapshot.weights_after(number)[row])

    points = len(snapshot.dataset)
    return [
        TableColumn(
            f"w{subscript(row + 1)}",
            f"The weight of point {row + 1} after the round",
            partial(weight, row),
        )
        for row in range(points if points <= MOST_WEIGHT_COLUMNS else 0)
    ]


def cell_text(cell: Cell, places: int = 4) -> str:
    return decimal(cell, places) if isinstance(cell, float) else str(cell)


def for_spreadsheet(columns: list[TableColumn], numbers: Iterable[int]) -> str:
    """Tab-separated, with headings, at full precision."""

    def text(cell: Cell) -> str:
        return exact(cell) if isinstance(cell, float) and math.isfinite(cell) else cell_text(cell)

    lines = [[column.heading for column in columns]]
    lines += [[text(column.cell(m)) for column in columns] for m in numbers]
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

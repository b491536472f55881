"""The table of rounds as a Markdown table."""

import re
from collections.abc import Iterable, Sequence

from adaboost_gui.explain.columns import TableColumn
from adaboost_gui.explain.views.table import cell_text


def rounds_as_markdown(columns: Sequence[TableColumn], numbers: range) -> bytes:
    rows = [[column.cell(m) for column in columns] for m in numbers]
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

"""Which points to draw, when more are in view than an eye could tell apart."""

import numpy as np

from adaboost_gui.explain.rules import size_name
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.run.snapshot import Snapshot

MOST_DRAWN = 20_000
HEAVIEST = 2_000
_MARGIN = 40  # pixels; a marker just outside the view reaches into it
_GOLDEN = (5**0.5 - 1) / 2


def drawn_rows(projection: Projection, centres: Floats, weights: Floats) -> tuple[Ints, int]:
    """The heaviest in view and an even spread of the others, and how many are in view."""
    if len(centres) <= MOST_DRAWN:
        return np.arange(len(centres)), len(centres)
    (x, y), width, height = centres.T, projection.width, projection.height
    rows = np.flatnonzero(
        (x > -_MARGIN) & (x < width + _MARGIN) & (y > -_MARGIN) & (y < height + _MARGIN)
    )
    if len(rows) <= MOST_DRAWN:
        return rows, len(rows)
    kept = np.zeros(len(rows), dtype=np.bool_)
    # Not every k-th row, which in a file of alternating classes would be one class.
    kept[(np.arange(MOST_DRAWN - HEAVIEST) * _GOLDEN % 1 * len(rows)).astype(np.intp)] = True
    kept[np.argpartition(-np.abs(weights[rows]), HEAVIEST)[:HEAVIEST]] = True
    return rows[kept], len(rows)


def sample_remark(snapshot: Snapshot, drawn: int, in_view: int) -> str:
    return tr(
        "Drawing {:,} of {:,} points, including the {:,} of greatest {}",
        drawn,
        in_view,
        HEAVIEST,
        size_name(snapshot),
    )

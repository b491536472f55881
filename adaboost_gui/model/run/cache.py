"""Arrays with rows for every round, kept between Steps so that each Step adds only its own."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.model.arrays import Floats, read_only

_WORTH_KEEPING = 8  # items; fewer may be one round's, which must not oust a run's


class _Entry(NamedTuple):
    items: Sequence[object]
    rows: Floats
    ends: list[int]  # how many rows there are after each item


# Two for each name: a run and its pinned run.
_entries: defaultdict[Hashable, deque[_Entry]] = defaultdict(lambda: deque(maxlen=2))


def ledger(name: Hashable, items: Sequence[object], rows_of: Callable[[int], ArrayLike]) -> Floats:
    """The rows of item 0, then of item 1, and so on.

    The items are a run's rounds or members, so two sequences that share one share all before it.
    """
    entries, count = _entries[name], len(items)
    if count == 0:
        return np.empty(0)
    known = next((each for each in entries if _same_run(each.items, items)), None)
    if known and len(known.items) >= count:
        return known.rows[: known.ends[count - 1]]
    ends = list(known.ends) if known else []
    parts = [known.rows] if known else []
    for index in range(len(ends), count):
        parts.append(np.asarray(rows_of(index), dtype=np.float64))
        ends.append((ends[-1] if ends else 0) + len(parts[-1]))
    rows = read_only(np.concatenate(parts))
    if count >= _WORTH_KEEPING:
        others = [each for each in entries if each is not known]
        entries.clear()
        entries.extend([*others, _Entry(items, rows, ends)])
    return rows


def _same_run(a: Sequence[object], b: Sequence[object]) -> bool:
    last = min(len(a), len(b)) - 1
    return a[last] is b[last]

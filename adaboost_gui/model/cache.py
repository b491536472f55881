"""What views work out from a run's rounds, kept so that each Step adds only its own."""

from collections.abc import Callable, Hashable
from itertools import accumulate
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import Floats, read_only
from adaboost_gui.progress import tracked

_Value = TypeVar("_Value")


class RunCache:
    """The cache of one run. Its rounds are always the same, so a round's index is its key."""

    def __init__(self) -> None:
        self._tables: dict[str, tuple[Floats, list[int]]] = {}  # with its length after each item
        self._latest: dict[Hashable, tuple[object, Any]] = {}

    def rows(self, name: str, count: int, rows_of: Callable[[int], ArrayLike]) -> Floats:
        """The rows of item 0, then of item 1, and so on for `count` rounds or members."""
        table, ends = self._tables.get(name, (np.empty(0), [0]))
        if count >= len(ends):
            parts = list[Floats]()
            try:
                for index in tracked(range(len(ends) - 1, count), Phrase("Replaying the rounds")):
                    parts.append(np.asarray(rows_of(index), np.float64))
            finally:  # so that work which is interrupted goes on from here
                if parts:
                    ends = [*ends[:-1], *accumulate(map(len, parts), initial=ends[-1])]
                    table = read_only(np.concatenate([table, *parts] if len(table) else parts))
                    self._tables[name] = table, ends
        return table[: ends[count]]

    def latest(self, name: Hashable, key: object, compute: Callable[[], _Value]) -> _Value:
        """The value of `compute`, which is called again only when `key` has changed."""
        if name not in self._latest or self._latest[name][0] != key:
            self._latest[name] = key, compute()
        return cast(_Value, self._latest[name][1])

    def part(self, name: str, key: object) -> "RunCache":
        """A cache within this one, which is emptied when `key` changes."""
        return self.latest(name, key, RunCache)

"""Lets long work say how far it has got, to the window or to a terminal, which may cancel it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar

_Item = TypeVar("_Item")
_INTERVAL = 0.03  # seconds between reports


class Cancelled(Exception):
    """What a report raises to stop the work."""


@dataclass
class _Watch:
    report: Callable[[str, float], None]
    due: float
    what: str = ""  # the outermost work under way
    share: float = 0.0  # of it that is done


_WATCH: ContextVar[_Watch | None] = ContextVar("watch", default=None)


def watched(report: Callable[[str, float], None], after: float) -> AbstractContextManager[None]:
    """Once the work inside has taken `after` seconds, often `report` what it is, and its share."""
    return _watching(_Watch(report, monotonic() + after))


def unwatched() -> AbstractContextManager[None]:
    """Keep the work inside from being interrupted or cancelled."""
    return _watching(None)


@contextmanager
def _watching(watch: _Watch | None) -> Iterator[None]:
    token = _WATCH.set(watch)
    try:
        yield
    finally:
        _WATCH.reset(token)


def breathe() -> None:
    """Report, if anyone is watching and a report is due."""
    if (watch := _WATCH.get()) and monotonic() > watch.due:
        with unwatched():  # the window's events are no part of this work
            watch.report(watch.what, watch.share)
        watch.due = monotonic() + _INTERVAL


def tracked(items: Iterable[_Item], what: str, count: int | None = None) -> Iterator[_Item]:
    """Go through the items as the work `what`. Give their `count` if they have no length."""
    if (watch := _WATCH.get()) is None:
        yield from items
        return
    if count is None:
        count = len(items := list(items))
    is_outermost = not watch.what
    try:
        for done, item in enumerate(items):
            if is_outermost:
                watch.what = what
                watch.share = min(done / max(count, 1), 1.0)
            yield item
            breathe()  # only now, so that work which is cancelled and resumed always gets on
    finally:
        if is_outermost:
            watch.what = ""


def batches(items: Sequence[_Item], what: str, size: int = 20_000) -> Iterator[Sequence[_Item]]:
    """Track very many quick items, a slice of them at a time."""
    for first in tracked(range(0, len(items), size), what):
        yield items[first : first + size]

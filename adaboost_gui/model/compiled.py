"""Runs plain Python loops as machine code, compiled by Numba.

Loading Numba takes half a second, and compiling for the first time takes several. So small work is
done by the same loops uncompiled, as all work is where Numba is not installed.
"""

import sys
import zlib
from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from threading import Event, Lock, Thread, current_thread
from time import perf_counter
from typing import Any, ClassVar, TypeVar, cast

import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import read_only
from adaboost_gui.progress import tracked

_Function = TypeVar("_Function", bound=Callable[..., Any])

_SMALL = 1_000  # numbers in a loop's largest array
_BEARABLE = 10_000  # the same, while the machine code is on its way
_NOTICED = 0.03  # seconds of uncompiled work, after which a window wants the machine code
_PATIENCE = 0.3  # the same for a program that has to stop and load it
_FUNCTIONS = list[Callable[..., Any]]()
_LOCK = Lock()


def inner(function: _Function) -> _Function:
    """Mark a function that compiled loops call. It makes no arrays, and stays plain Python."""
    # In the built app the path is relative, and Numba would keep a cache for each working folder.
    function.__code__ = function.__code__.replace(co_filename=function.__globals__["__file__"])
    _FUNCTIONS.append(function)
    return function


def compiled(changes: tuple[str, ...] = ()) -> Callable[[_Function], _Function]:
    """Mark a loop that ordinary code calls, with arrays of the same types and order every time.

    `changes` names the arguments that it writes to.
    """

    def mark(function: _Function) -> _Function:
        return cast(_Function, Loop(inner(function), changes))

    return mark


class Loop:
    """A function, and its machine code once that is worth having."""

    spent: ClassVar[float] = 0.0  # seconds, by all the loops together, uncompiled
    loader: ClassVar[Thread | None] = None
    is_wanted: ClassVar[Event] = Event()

    def __init__(self, function: Callable[..., Any], changes: tuple[str, ...]) -> None:
        self.function = function
        self.changes = changes
        self.machine_code: Any = None

    def __call__(self, *arguments: Any) -> Any:
        if self.machine_code is not None:
            return self.machine_code(*arguments)
        if has_numba() and _should_compile(arguments):
            compile_from_now_on()  # the wait for Numba is over after this
            with _LOCK:
                self.machine_code = self.machine_code or self._compiled_for(arguments)
            return self.machine_code(*arguments)
        began = perf_counter()
        with np.errstate(all="ignore"):  # machine code gives no warnings either
            result = self.function(*arguments)
        Loop.spent += perf_counter() - began
        return result

    def _compiled_for(self, arguments: tuple[Any, ...]) -> Any:
        import numba

        for each in _FUNCTIONS:
            _register(each)
        function = self.function
        # Code for arrays that are read-only serves the others too, so one version is enough.
        signature = tuple(
            numba.typeof(
                read_only(value.view())
                if isinstance(value, np.ndarray) and name not in self.changes
                else value
            )
            for name, value in zip(function.__code__.co_varnames, arguments, strict=False)
        )
        # Numba's cache would miss a change to an inner function in another file.
        function.__qualname__ = (
            f"{function.__name__}_{_checksum(function.__code__.co_filename):08x}"
        )
        njit = partial(numba.njit, [signature], nogil=True, error_model="numpy")
        try:
            return njit(cache=True)(function)
        except (RuntimeError, OSError):  # it has nowhere to write its cache
            return njit()(function)


def load_in_background(fill_cache: Callable[[], object], use_loops: Callable[[], object]) -> None:
    """Fill Numba's cache now, and load it when the loops are first in demand, on another thread."""

    def load() -> None:
        fill_cache()
        Loop.is_wanted.wait()
        use_loops()

    if has_numba():
        Loop.loader = Thread(target=load, daemon=True)
        Loop.loader.start()


def compile_from_now_on() -> None:
    """Run even the smallest work as machine code."""
    Loop.spent = _PATIENCE


def edition() -> str:
    """Text that changes whenever the cache would be out of date."""
    numba = find_spec("numba")
    files = [sys.executable, numba and numba.origin, *(f.__code__.co_filename for f in _FUNCTIONS)]
    paths = sorted({Path(each) for each in files if each})
    return ascii([(str(path), path.stat().st_mtime) for path in paths if path.exists()])


@cache
def has_numba() -> bool:
    return find_spec("numba") is not None


def _should_compile(arguments: tuple[Any, ...]) -> bool:
    """Whether to use machine code. Large work waits here for a loader that is under way."""
    size = _largest(arguments)
    loader = Loop.loader
    if loader is None or not loader.is_alive():
        return size > _SMALL or Loop.spent >= _PATIENCE
    if loader is current_thread():
        return True
    if size > _SMALL or Loop.spent > _NOTICED:
        Loop.is_wanted.set()
    if size > _BEARABLE:
        for _ in tracked(iter(loader.is_alive, False), Phrase("Preparing to grow trees"), 1000):
            loader.join(0.02)
    return size > _BEARABLE


def _largest(value: Any) -> int:
    return max(map(_largest, value)) if isinstance(value, tuple) else int(np.size(value))


@cache
def _register(function: Callable[..., Any]) -> None:
    from numba.extending import register_jitable

    register_jitable(_nrt=False, forceinline=True, error_model="numpy")(
        function
    )  # _nrt: count no references


def _checksum(source: str) -> int:
    """Of the code in the same folder as `source`. The built app has none, and cannot change."""
    return zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(source).parent.glob("*.py")))))

"""Reads that fail with a clear message, and writes that never leave half a file."""

import os
import secrets
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path

from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

RESOURCES = Path(str(files("adaboost_gui.resources")))
MAX_BYTES = 250_000_000
_PAUSES = (0.02, 0.05, 0.1, 0.25)  # seconds


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_BYTES
            content = b"" if too_large else file.read(MAX_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError("Cannot read {}: {}.", path, _cause(error)) from error
    if too_large or len(content) > MAX_BYTES:
        raise InputError("{} is larger than the limit of {} MB.", path.name, MAX_BYTES // 10**6)
    return content


def check_target(path: Path, sources: Iterable[Path | None] = ()) -> None:
    """Refuse a path that cannot be written, or that is one of the files the work came from."""
    try:
        target = path.resolve()  # through a link, not over it
        if not target.parent.is_dir():
            raise InputError("Cannot write {}: there is no folder {}.", path, path.parent)
        if not os.access(target.parent, os.W_OK):
            raise InputError("Cannot write {}: its folder is read-only.", path)
        if not target.exists():
            return
        # Swapping would get round both of these.
        if not target.is_file():
            raise InputError("Cannot write {}: it is not an ordinary file.", path)
        if not target.stat().st_mode & 0o222:
            raise InputError("Cannot write {}: it is read-only.", path)
        if any(source and source.exists() and source.samefile(target) for source in sources):
            raise InputError(
                "Cannot write {}: the points came from that file. Choose another name.", path
            )
    except OSError as error:
        raise InputError("Cannot write {}: {}.", path, _cause(error)) from error


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old file whole."""
    write_together({path: content})


def write_together(contents: Mapping[Path, bytes], last: Callable[[], None] | None = None) -> None:
    """Replace all of these files, or none. If the `last` step fails, the old ones come back."""
    for path in contents:
        check_target(path)
    try:
        with _uninterrupted(), ExitStack() as tidy, ExitStack() as undo:
            drafts = {}
            for path, content in contents.items():
                drafts[path] = _draft(path, content, tidy)
            for path, draft in drafts.items():
                target = path.resolve()
                restore: Callable[[], None] = target.unlink
                if (len(drafts) > 1 or last) and target.exists():
                    restore = partial(_swap, _draft(path, target.read_bytes(), tidy), target)
                _swap(draft, target)
                undo.callback(restore)
            if last:
                last()
            undo.pop_all()
    except OSError as error:
        raise InputError("Cannot write {}: {}.", path, _cause(error)) from error


def write_with_folder(
    folder: Path, inside: Mapping[str, bytes], beside: Mapping[Path, bytes]
) -> None:
    """Make a folder of files, which appears whole and only after the files `beside` it."""
    draft = _draft_name(folder)

    def reveal() -> None:
        if folder.exists():
            folder.rmdir()  # which fails unless it is empty
        _swap(draft, folder)

    with _uninterrupted():
        try:
            draft.mkdir()
            for name, content in inside.items():
                _write_new(draft / name, content)
            write_together(beside, reveal)
        except OSError as error:
            raise InputError("Cannot write {}: {}.", folder, _cause(error)) from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C and any other request to stop until the work inside is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught = []
    stops = (
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    )
    handlers = {
        stop: signal.signal(stop, lambda number, _: caught.append(number)) for stop in stops
    }
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, signal.SIG_DFL if handler is None else handler)
        for number in caught:
            signal.raise_signal(number)


def _draft_name(path: Path) -> Path:
    return path.parent / f".{secrets.token_hex(8)}.tmp"


def _write_new(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _draft(path: Path, content: bytes, tidy: ExitStack) -> Path:
    """A new file beside `path`, which `tidy` removes unless it has been swapped in."""
    target = path.resolve()
    draft = _draft_name(target)
    tidy.callback(draft.unlink, missing_ok=True)
    _write_new(draft, content)
    if target.exists():
        shutil.copymode(target, draft)
    return draft


def _swap(draft: Path, target: Path) -> None:
    """Move a file into place, trying again while something like a virus scanner holds it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return tr("{}. It may be open in another program, such as Excel", error.strerror)
    return str(error.strerror)


def written_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None

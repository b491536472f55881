"""Reads that fail with a clear message, and writes that never leave half a file."""

import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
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


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Replace all of these files, or none."""
    for path in contents:
        check_target(path)
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            drafts = {}
            for path, content in contents.items():
                drafts[path] = _draft(path, content, tidy)
            for path, draft in drafts.items():
                target = path.resolve()
                restore: Callable[[], None] = target.unlink
                if len(drafts) > 1 and target.exists():
                    restore = partial(_swap, _draft(path, target.read_bytes(), tidy), target)
                _swap(draft, target)
                undo.callback(restore)
            undo.pop_all()
    except OSError as error:
        raise InputError("Cannot write {}: {}.", path, _cause(error)) from error


def write_with_folder(folder: Path, contents: Mapping[Path, bytes]) -> None:
    """Write them together, and make `folder` for those that lie in it."""
    try:
        folder.mkdir(exist_ok=True)
        write_together(contents)
    except OSError as error:
        raise InputError("Cannot write {}: {}.", folder, _cause(error)) from error
    finally:
        with suppress(OSError):  # it goes only if it is still empty
            folder.rmdir()


def _draft(path: Path, content: bytes, tidy: ExitStack) -> Path:
    """A new file beside `path`, which `tidy` removes unless it has been swapped in."""
    target = path.resolve()
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    with draft.open("xb") as file:
        tidy.callback(draft.unlink, missing_ok=True)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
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

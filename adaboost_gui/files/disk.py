"""Reads that fail with a clear message, and writes that never leave half a file."""

import os
import secrets
import shutil
from importlib.resources import files
from pathlib import Path

from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError

RESOURCES = Path(str(files("adaboost_gui.resources")))
MAX_BYTES = 250_000_000


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_BYTES
            content = b"" if too_large else file.read(MAX_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(tr("Cannot read {}: {}.", path, error.strerror)) from error
    if too_large or len(content) > MAX_BYTES:
        raise InputError(tr("{} is larger than the limit of {} MB.", path.name, MAX_BYTES // 10**6))
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old file whole."""
    target = path.resolve()  # through a link, not over it
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        # Swapping would get round both of these.
        if target.exists() and not target.is_file():
            raise InputError(tr("Cannot write {}: it is not an ordinary file.", path))
        if target.exists() and not target.stat().st_mode & 0o222:
            raise InputError(tr("Cannot write {}: it is read-only.", path))
        file = draft.open("xb")
        try:
            with file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(tr("Cannot write {}: {}.", path, error.strerror)) from error


def written_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None

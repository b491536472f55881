"""Reads that fail with a clear message, and writes that never leave half a file."""

import os
import secrets
import shutil
from pathlib import Path

from adaboost_gui.model.errors import InputError


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old file whole."""
    target = path.resolve()  # through a link, not over it
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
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
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error

"""What our two JSON formats share: a name, a version, and clear messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from adaboost_gui.model.errors import InputError

Index = Annotated[int, msgspec.Meta(ge=0, le=2**31)]


class Heading(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


_Stored = TypeVar("_Stored", bound=Heading)


def format_name(kind: str) -> str:
    return f"adaboost-gui-{kind}"


def decode(content: bytes, kind: str, newest: int, layout: type[_Stored]) -> _Stored:
    content = content.removeprefix(b"\xef\xbb\xbf")
    heading = msgspec.json.decode(content, type=Heading)
    if heading.format != format_name(kind):
        other = heading.format.removeprefix(format_name(""))
        raise ValueError(
            f"it is a {other}" if other in ("model", "project") else f"its format is “{other}”"
        )
    if heading.version > newest:
        raise ValueError(
            f"it has format version {heading.version}, and this program reads up to {newest}, so "
            "it needs a newer AdaBoost GUI"
        )
    return msgspec.json.decode(content, type=layout)


@contextmanager
def opening(path: Path, kind: str) -> Iterator[None]:
    """Turns whatever is wrong with the file into one message."""
    try:
        yield
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        cause = str(error).rstrip(".")
        if isinstance(error, msgspec.DecodeError | RecursionError):
            cause = f"it is damaged, or is something else ({cause})"
        raise InputError(f"Cannot open {path} as a {kind}: {cause}.") from error

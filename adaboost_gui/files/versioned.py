"""What our own formats share: a name, a version, and clear messages."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.data.table_layout import TableLayout
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.setting_fields import SETTINGS

Index = Annotated[int, msgspec.Meta(ge=0, le=2**31)]


_KINDS = {"model": Phrase("model"), "project": Phrase("project"), "lesson": Phrase("lesson")}


class FileHeader(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


_Stored = TypeVar("_Stored", bound=FileHeader)


def format_name(kind: str) -> str:
    return f"adaboost-gui-{kind}"


def decode(content: bytes, kind: str, newest: int, layout: type[_Stored]) -> _Stored:
    content = content.removeprefix(b"\xef\xbb\xbf")
    check_header(msgspec.json.decode(content, type=FileHeader), kind, newest)
    return msgspec.json.decode(content, type=layout)


def check_header(heading: FileHeader, kind: str, newest: int) -> None:
    if heading.format != format_name(kind):
        other = heading.format.removeprefix(format_name(""))
        if other in _KINDS:
            raise InputError("it is a {}", tr(_KINDS[other]))
        raise InputError("its format is “{}”", other)
    if heading.version > newest:
        raise InputError(
            "it has format version {}, and this program reads up to {}, so it needs a newer "
            "AdaBoost GUI",
            heading.version,
            newest,
        )


def check_among(names: Iterable[str | None], known: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise InputError("“{}” is not one of {}", name, ", ".join(known))


@contextmanager
def opening(path: Path, kind: str) -> Iterator[None]:
    """Turns whatever is wrong with the file into one message."""
    try:
        yield
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        cause = str(error).rstrip(".。")
        if isinstance(error, msgspec.DecodeError | RecursionError):
            cause = tr("it is damaged, or is something else ({})", cause)
        raise InputError("Cannot open {} as a {}: {}.", path, tr(_KINDS[kind]), cause) from error


def settings_in(table: dict[str, Any]) -> dict[str, Any]:
    """Check the names and types of a file's settings. Their ranges are for `Settings` to check."""
    check_among(table, SETTINGS)
    try:
        return {
            name: msgspec.convert(SETTINGS[name].named(value), SETTINGS[name].type | None)
            for name, value in table.items()
        }
    except msgspec.ValidationError as error:
        raise InputError("a setting has the wrong type: {}", error) from error


def levels_in(stored: Levels, features: Sequence[str]) -> Levels:
    """Check a file's levels. One with none has only number features."""
    if len(stored) not in (0, len(features)):
        raise InputError("its levels do not fit its features")
    if any(own is not None and not 0 < len(own) == len(set(own)) for own in stored):
        raise InputError("a category needs levels, each with a name of its own")
    return stored or (None,) * len(features)


class StoredLayout(msgspec.Struct, omit_defaults=True):
    """How a table was read. It spells the format out, so that a renamed field cannot change it."""

    width: Index
    features: tuple[Index, ...]
    label: Index
    header: tuple[str, ...] | None
    unit_rows: Index = 0
    sideways: bool = False
    sheet: str = ""
    encoding: str = ""
    separator: Annotated[str, msgspec.Meta(pattern="^[,;|，\t ]?$")] = ""  # noqa: RUF001
    decimal: Literal["", ".", ","] = ""


def stored_layout(layout: TableLayout | None) -> StoredLayout | None:
    return msgspec.convert(layout, StoredLayout, from_attributes=True) if layout else None


def layout_in(stored: StoredLayout | None, features: Sequence[str]) -> TableLayout | None:
    if stored is None:
        return None
    columns = {*stored.features, stored.label}
    fits = len(columns) - 1 == len(stored.features) == len(features) and max(columns) < stored.width
    if not fits or (stored.header is not None and len(stored.header) != stored.width):
        raise InputError("its table does not fit its features")
    return TableLayout(**msgspec.structs.asdict(stored))

"""Text in the reader's language. It is English until the window installs a translation."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each under its own name

_OWN_SPACE = "。！？；：，"  # noqa: RUF001 (Chinese stops are as wide as a letter and a space)


class Phrase(str):
    """English that is stored now, and goes through `tr` each time that it is shown."""


_look_up: Callable[[str], str] = str


def translate_with(look_up: Callable[[str], str]) -> None:
    global _look_up
    _look_up = look_up


def tr(text: str, *values: object) -> str:
    """The translation of `text`, with `values` in place of its braces."""
    translated = _look_up(text)
    return translated.format(*values) if values else translated


def sentences(*parts: str) -> str:
    """Joined into a paragraph, leaving out the empty ones."""
    spaced = (part if part[-1] in _OWN_SPACE else f"{part} " for part in parts if part)
    return "".join(spaced).removesuffix(" ")

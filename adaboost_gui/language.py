"""Text in the reader's language. It is English until the window installs a translation."""

import ctypes.util
import locale
import os
import re
import sys
from collections.abc import Callable, Sequence

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}  # each under its own name

_OWN_SPACE = "。！？；：，"  # noqa: RUF001 (Chinese stops are as wide as a letter and a space)


class Phrase(str):
    """English that is stored now, and goes through `tr` each time that it is shown."""


_look_up: Callable[[str], str] = str
_locales: list[str] = []


def translate_with(look_up: Callable[[str], str], locales: Sequence[str] = ()) -> None:
    """Install a translation. `locales` are the user's, such as zh_CN, as the window knows them."""
    global _look_up
    _look_up = look_up
    _locales[:] = locales


def user_locales() -> list[str]:
    """The user's languages, the preferred one first."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_CTYPE", "LANG")]
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetSystemDefaultLCID(), ""))
    return [*_locales, *re.findall(r"(?<![\w.@-])[a-z]{2}(?:_[A-Z]{2})?\b", ":".join(names))]


def tr(text: str, *values: object) -> str:
    """The translation of `text`, with `values` in place of its braces."""
    translated = _look_up(text)
    return translated.format(*values) if values else translated


def sentences(*parts: str) -> str:
    """Joined into a paragraph, leaving out the empty ones."""
    spaced = (part if part[-1] in _OWN_SPACE else f"{part} " for part in parts if part)
    return "".join(spaced).removesuffix(" ")


def shortened(text: str, letters: int = 40) -> str:
    """Cut text down to fit a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= letters else text[: letters - 1] + "…"


def listed(names: Sequence[str], most: int = 12) -> str:
    """Join names for a message, cutting a long list short."""
    return ", ".join(names if len(names) <= most else [*names[:most], "…"])

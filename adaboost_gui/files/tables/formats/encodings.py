"""Turns a file's bytes into text."""

from adaboost_gui.language import user_locales
from adaboost_gui.model.errors import InputError

# What Excel saves in on Windows, by the user's language.
_USUAL = {
    "cp950": "zh_TW zh_HK zh_MO",
    "gb18030": "zh",
    "cp932": "ja",
    "cp949": "ko",
    "cp874": "th",
    "windows-1250": "bs cs hr hu pl ro sk sl sq",
    "windows-1251": "be bg kk mk ru sr uk",
    "windows-1252": "ca da de es eu fi fr gl is it nb nl nn no pt sv",
    "windows-1253": "el",
    "windows-1254": "az tr",
    "windows-1255": "he",
    "windows-1256": "ar fa ur",
    "windows-1257": "et lt lv",
    "windows-1258": "vi",
}
ENCODINGS = ("utf-8", "utf-16", *_USUAL)
# English tells nothing. GB2312 can go first because a lone accented letter is never valid in it.
_OTHERWISE = ("gb2312", "windows-1252", "gb18030")


def decoded(
    content: bytes, name: str, encoding: str | None = None, likely: str = ""
) -> tuple[str, str]:
    """The text and its encoding: the one given, or else the likeliest for this user that fits.

    After UTF-8, the first to be tried is `likely`.
    """
    if encoding is not None:
        try:
            return content.decode(encoding), encoding
        except LookupError as error:
            known = ", ".join(ENCODINGS)
            raise InputError("There is no encoding “{}”. Try {}.", encoding, known) from error
        except UnicodeError as error:
            raise InputError("{} is not {} text: {}.", name, encoding, error) from error
    from bs4 import UnicodeDammit  # slow to load

    usual = [
        encoding
        for locale in user_locales()
        for encoding, languages in _USUAL.items()
        if {locale, locale.partition("_")[0]} & set(languages.split())
    ]
    first = [likely] if likely and not likely.startswith("utf") else []
    # Latin-1 fits any bytes, so the library never has to drop a letter.
    found = UnicodeDammit(content, user_encodings=["utf-8", *first, *usual, *_OTHERWISE, "latin-1"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"

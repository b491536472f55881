"""Given rules, as they are typed and as they are read."""

import re
from collections.abc import Sequence

from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.explain.rules import PRINTED_SIGNS, level_names, one_line
from adaboost_gui.language import Phrase, listed, shortened
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.labels import find_class
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.given import MOST_RULES, SIGNS, Rule

_SPELLINGS = {"==": "=", "<>": "!=", "=<": "<=", "=>": ">="} | {
    v: k for k, v in PRINTED_SIGNS.items()
}
_SIGN = re.compile(r"<=|>=|!=|==|<>|=<|=>|[<>=≤≥≠]")


def parse_rules(text: str, dataset: Dataset) -> tuple[Rule, ...]:
    """Read rules such as "x < 2; evil = Y". Semicolons or line breaks come between them."""
    text = text.translate(str.maketrans("；＜＞＝！\n", ";<>=!;"))  # noqa: RUF001
    rules = tuple(_rule(part.strip(), dataset) for part in text.split(";") if part.strip())
    if len(rules) > MOST_RULES:
        raise InputError("There can be {} rules, not {:,}.", MOST_RULES, len(rules))
    return rules


def _rule(text: str, dataset: Dataset) -> Rule:
    signs = list(_SIGN.finditer(text))
    if re.search(r"(?i)(\bis|[=≠])\s*missing$", text) and not any(dataset.levels):
        raise InputError(
            "A given rule never holds at a gap, so “{}” cannot be one.", shortened(text)
        )
    if not signs:
        raise InputError(
            "The rule “{}” needs one of the signs {}.", shortened(text), " ".join(SIGNS)
        )
    # A name may hold a sign too, so take the first that follows a feature's name.
    found = ((sign, _find(text[: sign.start()], dataset.features)) for sign in signs)
    sign, feature = next(((s, j) for s, j in found if j is not None), (signs[0], None))
    if feature is None:
        raise InputError(
            "The rule “{}” must begin with a feature: {}.",
            shortened(text),
            listed(dataset.features),
        )
    spelt = _SPELLINGS.get(sign[0], sign[0])
    value = text[sign.end() :].strip()
    if not dataset.levels[feature]:
        if _SIGN.search(value):
            raise InputError(
                "“{}” has two conditions. Put a semicolon between rules.", shortened(text)
            )
        return Rule(feature, spelt, parse_number(value))
    names = level_names(dataset, feature)
    if spelt not in ("=", "!=") or (level := _find(value, names)) is None:
        message = Phrase("The rule “{}” is on a category, so it needs = or != and one of {}.")
        raise InputError(message, shortened(text), listed(names))
    return Rule(feature, spelt, float(level))


def _find(typed: str, names: Sequence[str]) -> int | None:
    """The name that was typed: as it is, or else the only one that differs just in its capitals."""
    typed = one_line(typed)
    names = list(map(one_line, names))
    for spelling in (typed, typed.strip("\"'“”")):
        if (index := find_class(spelling, names)) is not None:
            return index
    alike = [index for index, name in enumerate(names) if name.lower() == typed.lower()]
    return alike[0] if len(alike) == 1 else None

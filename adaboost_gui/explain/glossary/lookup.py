"""Finds the glossary's words and symbols in a text."""

import re

from adaboost_gui.explain.glossary.terms import TERMS, Term
from adaboost_gui.language import Phrase, tr

# A Latin letter is a symbol only if it stands alone.
_SYMBOL = re.compile(r"OOB|(?<![A-Za-z’'])[A-Za-z](?![A-Za-z\d])|[α-ωΠΣ|]")
_OTHER_NAMES = {
    "leaf": Phrase("leaves"),
    "cut": Phrase("split"),
    "sample": Phrase("drawn"),
    Phrase("Gini"): Phrase("entropy"),
}


def terms_in(text: str, algorithm: str) -> list[Term]:
    """The terms that a text uses, in its order."""
    found = {match.start(): _of_symbol(match[0], algorithm) for match in _SYMBOL.finditer(text)}
    names = [(tr(term.name), term) for term in TERMS]
    names += [(tr(_OTHER_NAMES[term.name]), term) for term in TERMS if term.name in _OTHER_NAMES]
    for name, term in sorted(names, key=lambda each: -len(each[0])):
        # Each is blanked out, so that "weighted error" is not also read as "weight".
        pattern = re.compile(rf"(?<![a-z]){re.escape(name)}(e?s)?(?![a-z])", re.IGNORECASE)
        if match := pattern.search(text):
            found[match.start()] = term
            text = pattern.sub(lambda each: " " * len(each[0]), text)
    return list(dict.fromkeys(term for _, term in sorted(found.items()) if term))


def heading_of(term: Term) -> str:
    """Its name, with any symbols after it."""
    symbols = ", ".join(term.symbols.replace("|", "|νh|").split())
    return tr("{} ({})", tr(term.name), symbols) if symbols else tr(term.name)


def _of_symbol(symbol: str, algorithm: str) -> Term | None:
    own = [t for t in TERMS if symbol in t.symbols.split() and t.algorithm in ("", algorithm)]
    return max(own, key=lambda term: bool(term.algorithm), default=None)

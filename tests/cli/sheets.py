"""Reads a worksheet back, and works it afresh."""

import math
import re
import unicodedata
from fractions import Fraction


def worked(x, y, rounds=3):
    """Textbook AdaBoost by brute force. For each round: every rule's error, e, α, D and f."""
    weights, f = [Fraction(1, len(y))] * len(y), [0.0] * len(y)
    rules = [[vote] * len(y) for vote in (1, -1)]
    for column in zip(*x, strict=True):
        for cut in sorted(set(column))[:-1]:
            rules += [[vote if value <= cut else -vote for value in column] for vote in (1, -1)]
    for _ in range(rounds):
        errors = [
            sum(w for w, g, t in zip(weights, rule, y, strict=True) if g != t) for rule in rules
        ]
        e, votes = min(errors), rules[errors.index(min(errors))]
        alpha = math.log((1 - e) / e) / 2
        weights = [
            w / (2 * (e if g != t else 1 - e)) for w, g, t in zip(weights, votes, y, strict=True)
        ]
        f = [before + alpha * g for before, g in zip(f, votes, strict=True)]
        yield errors, e, alpha, weights, f


def letters(page):
    """Qt files 手 under the radical that shares its glyph."""
    return "".join(unicodedata.normalize("NFKC", page.extract_text()).split())


def rows(latex, name):
    """The numbers in each table row of that name."""

    def value(cell):
        return Fraction(
            re.sub(r"[${}]", "", re.sub(r"\\boxed|\\dfrac", "", cell).replace("}{", "/"))
        )

    found = re.findall(rf"mm\}}\${re.escape(name)}\$ & (.*) \\\\", latex)
    return [[value(cell) if cell else None for cell in row.split(" & ")] for row in found]

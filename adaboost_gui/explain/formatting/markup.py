r"""Formulas as text in a small part of LaTeX, and the tree that it parses to.

`x_{i}`, `x^{2}`, `\frac{a}{b}`, `\sqrt{a}`, `\sum{below}`, and `\term{name}{…}` for a part that
is singled out. The user's own text goes in only through `word`, which spells it in hexadecimal.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from adaboost_gui.explain.formatting.numbers import signed


@dataclass(frozen=True)
class Group:
    command: str  # _, ^, frac, sqrt, sum, term or word
    arguments: "tuple[Formula, ...]"


Formula = tuple[str | Group, ...]

BOXED = "boxed"  # the name of a term that is printed in a box

_ARGUMENTS = {"_": 1, "^": 1, "sqrt": 1, "sum": 1, "word": 1, "frac": 2, "term": 2}
_TOKEN = re.compile(r"\\[a-z]+|[_^{}]|[^\\_^{}]+")
_SPOKEN = {"_": "_{0}", "^": "^{0}", "sqrt": "√({0})", "sum": "Σ[{0}]", "term": "{1}"}
_BEGINS_A_FACTOR = re.compile(r" ($|[^=+−×<≥≤])")
# A letter on its own is a symbol, and is set in italics.
VARIABLE = re.compile(r"(?<![A-Za-z’])(?!A [a-z]{2})([A-Za-zαβνε])(?![A-Za-z])")


def parse(markup: str) -> Formula:
    return _parse_until_brace(iter(_TOKEN.findall(markup)))


def _parse_until_brace(tokens: Iterator[str]) -> Formula:
    parts: list[str | Group] = []
    for token in tokens:
        if token == "}":
            break
        if token[0] not in "\\_^":
            parts.append(token)
            continue
        command = token.removeprefix("\\")
        arguments = []
        for _ in range(_ARGUMENTS[command]):
            next(tokens)  # the opening brace
            arguments.append(_parse_until_brace(tokens))
        if command == "word":
            arguments = [tuple(bytes.fromhex(str(each)).decode() for each in arguments[0])]
        parts.append(Group(command, tuple(arguments)))
    return tuple(parts)


def spoken(formula: Formula) -> str:
    """Write a formula as one line of plain text, for screen readers."""
    text = ""
    for part, following in zip(formula, (*formula[1:], ""), strict=False):
        if isinstance(part, str):
            text += part
            continue
        arguments = [spoken(argument) for argument in part.arguments]
        own = _SPOKEN.get(part.command, "{0}").format(*arguments)
        if part.command == "frac":
            own = "/".join(f"({each})" if " " in each else each for each in arguments)
        # Without brackets, "1/2 ln 7/3" could be read in four ways.
        is_factor = text.endswith("ln ") or (
            isinstance(following, str) and _BEGINS_A_FACTOR.match(following)
        )
        text += f"({own})" if part.command == "frac" and is_factor else own
    return text


def frac(above: object, below: object) -> str:
    return rf"\frac{{{above}}}{{{below}}}"


def root(inside: object) -> str:
    return rf"\sqrt{{{inside}}}"


def total(below: str) -> str:
    return rf"\sum{{{below}}}"


def term(name: str, markup: str) -> str:
    return rf"\term{{{name}}}{{{markup}}}"


def word(text: str) -> str:
    """Any text, to be set upright and as it is."""
    return rf"\word{{{text.encode().hex()}}}"


def words_in(markup: str) -> list[str]:
    return [bytes.fromhex(digits).decode() for digits in re.findall(r"\\word\{(\w*)", markup)]


def summed(terms: Sequence[str]) -> list[str]:
    """The chunks of "= a + b + c"."""
    return [f"= {terms[0]}", *(_added(each) for each in terms[1:])]


def _added(markup: str) -> str:
    """Write "+ a", or for a term that begins with a minus, "− a"."""
    found = re.match(r"(\\term\{[^}]*\}\{)?−", markup)
    return f"− {found[1] or ''}{markup[found.end() :]}" if found else f"+ {markup}"


def indexed(symbol: str, index: object) -> str:
    return f"{symbol}_{{{index}}}"


def number(value: float | Fraction) -> str:
    if isinstance(value, Fraction):
        return str(value) if value.denominator == 1 else frac(value.numerator, value.denominator)
    size = abs(value)
    if size == 0 or math.isinf(size) or 1e-4 <= size < 1e6:
        return signed(value)
    digits, _, power = f"{value:.3e}".replace("-", "−").partition("e")
    return f"{digits} × 10^{{{power.replace('+', '').replace('−0', '−').lstrip('0')}}}"


def listed_values(
    symbol: str, values: Sequence[float], write: Callable[[float], str] = number
) -> list[str]:
    """The chunks of "p = (a, b, c)"."""
    chunks = [f"{write(value)}," for value in values]
    chunks[0] = f"{symbol} = ({chunks[0]}"
    chunks[-1] = chunks[-1].removesuffix(",") + ")"
    return chunks

"""A formula as LaTeX, which needs the package amsmath."""

import re
from collections.abc import Sequence

from adaboost_gui.explain.formatting import markup
from adaboost_gui.files.export.latex import GREEK, as_latex

_SIGNS = str.maketrans(
    {
        "−": "-",
        "×": r"\times{}",
        "≤": r"\le{}",
        "≥": r"\ge{}",
        "≠": r"\ne{}",
        "≈": r"\approx{}",
        "∞": r"\infty{}",
        "·": r"\cdot{}",
        "∈": r"\in{}",
        "±": r"\pm{}",
        "→": r"\to{}",
        "½": r"\tfrac{1}{2}",
        "%": r"\%",
        "ē": r"\bar{e}",
        "ŷ": r"\hat{y}",
        **{letter: rf"\{name}{{}}" for letter, name in GREEK.items()},
        "…": r"\ldots{}",
    }
)
# Words, with the spaces and stops round them. A letter on its own is a symbol.
_WORDS = re.compile(r"((?:[ ,:]*(?:[A-Za-z’]{2,}|A(?= )|[^\x00-\u2fff]+)[ ,:]*)+|:\s+| {2,})")
_FORMS = {
    "_": "{{}}_{{{0}}}",
    "^": "^{{{0}}}",
    "frac": r"\frac{{{0}}}{{{1}}}",
    "sqrt": r"\sqrt{{{0}}}",
    "sum": r"\sum_{{{0}}}",
    "term": "{1}",
}


def formulas_as_latex(formulas: Sequence[Sequence[str]]) -> str:
    """A display for each formula, which is given as its chunks."""
    lines = (as_maths(markup.parse(" ".join(chunks))) for chunks in formulas)
    return "\n".join(rf"\[ {_tidied(line)} \]" for line in lines)


def _tidied(latex: str) -> str:
    """Write it as a person would, since it will be edited."""
    latex = re.sub(r"\\text\{ ?(ln|exp|log|max|min) ?\}", r" \\\1 ", latex)
    latex = re.sub(r"(?<=[A-Za-z)])(\{\})+(?![A-Za-z{}])", "", latex)
    return " ".join(latex.split())


def as_maths(formula: markup.Formula) -> str:
    def written(part: str | markup.Group) -> str:
        if isinstance(part, markup.Group) and part.command == "word":
            return rf"\text{{{as_latex(markup.spoken(part.arguments[0]))}}}"
        if isinstance(part, markup.Group):
            inside = _FORMS[part.command].format(*map(as_maths, part.arguments))
            is_boxed = part.command == "term" and part.arguments[0] == (markup.BOXED,)
            return rf"\boxed{{{inside}}}" if is_boxed else inside
        runs = enumerate(_WORDS.split(part))
        return "".join(
            rf"\text{{{as_latex(run)}}}" if index % 2 else _symbols(run) for index, run in runs
        )

    return "".join(map(written, formula))


def _symbols(run: str) -> str:
    """The + of +1 is a sign, and takes no space round it as the + of a sum does."""
    return re.sub(r"([-+])(?=\d)", r"{\1}", run.translate(_SIGNS))

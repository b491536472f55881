"""The table of rounds as a LaTeX tabular that needs no package."""

import re
from collections.abc import Sequence
from fractions import Fraction

from adaboost_gui.explain.views.table import cell_text
from adaboost_gui.explain.working import Cell, TableColumn

_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
_GREEK_NAMES = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
GREEK = dict(zip(_GREEK, _GREEK_NAMES.split(), strict=True))
_ESCAPES = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "&%$#{}"},
        "_": r"\_",
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        '"': r"\texttt{\char34}",
        "`": r"\texttt{\char18}",
        "-": "-{}",  # two in a row would join into a dash
        **{sign: f"${sign}$" for sign in "<>|"},
        "\u00a0": "~",
        "−": "$-$",
        "≤": r"$\le$",
        "≥": r"$\ge$",
        "≠": r"$\ne$",
        "½": "$1/2$",
        "∞": r"$\infty$",
        **{letter: f"$\\{name}$" for letter, name in GREEK.items()},
    }
)


def rounds_as_latex(columns: Sequence[TableColumn], numbers: range) -> bytes:
    rows = [[column.cell(m) for column in columns] for m in numbers]
    alignment = "".join("l" if isinstance(cell, str) else "r" for cell in rows[0])
    lines = [
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\hline",
        _line([column.heading for column in columns]),
        r"\hline",
        *map(_line, rows),
        r"\hline",
        r"\end{tabular}",
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _line(cells: Sequence[Cell]) -> str:
    return " & ".join(map(_latex, cells)) + r" \\"


def _latex(cell: Cell) -> str:
    if isinstance(cell, Fraction):
        return f"${cell}$"
    text = cell_text(cell)
    if not isinstance(cell, str) and "e" in text:
        digits, _, power = text.partition("e")
        return rf"${digits.replace('−', '-')} \times 10^{{{int(power)}}}$"
    return as_latex(text)


def as_latex(text: str) -> str:
    digits_of = str.maketrans(_SUBSCRIPTS, "0123456789")
    return re.sub(
        f"[{_SUBSCRIPTS}]+",
        lambda run: f"$_{{{run[0].translate(digits_of)}}}$",
        text.translate(_ESCAPES),
    )

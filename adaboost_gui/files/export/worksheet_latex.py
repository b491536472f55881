"""A worksheet as a whole LaTeX document."""

import re
from collections.abc import Sequence

from adaboost_gui.explain.blocks import Block, Drawing, Formulas, Table, Title, Words
from adaboost_gui.explain.formatting import markup
from adaboost_gui.explain.worksheet.paper import WIDTH
from adaboost_gui.files.export.formula_latex import as_maths
from adaboost_gui.files.export.latex import as_latex

_PREAMBLE = r"""\documentclass[10pt]{article}
\usepackage[a4paper, hmargin=20mm, top=16mm, headsep=3mm, bottom=28mm]{geometry}
\usepackage{amsmath, array, tikz}
\pagestyle{myheadings}
\raggedright
\setlength{\parskip}{4pt}
\setlength{\lineskip}{3pt}
\setlength{\tabcolsep}{0pt}
\newcolumntype{C}[1]{>{\centering\arraybackslash}p{\dimexpr#1-0.5pt}}
\tikzset{axis/.style={}, grid/.style={black!20}, stump/.style={dashed, thick}}"""
_CHINESE = r"\usepackage[scheme=plain]{ctex}"


def worksheet_as_latex(blocks: Sequence[Block]) -> bytes:
    body = "\n\n".join(map(_block, blocks, [*blocks[1:], None]))
    opening = [_PREAMBLE]
    if re.search(r"[^\x00-\u017f\u2000-\u206f]", body):  # more than pdfLaTeX can set
        opening = ["% !TeX program = xelatex", _PREAMBLE, _CHINESE]
    return "\n".join([*opening, r"\begin{document}", "", body, "", r"\end{document}", ""]).encode()


def _block(block: Block, following: Block | None) -> str:
    match block:
        case Title(text, aside):
            title = rf"{{\Large\bfseries {as_latex(text)}}}"
            name = re.sub(r"(\\_)+", r"\\rule[-1pt]{45mm}{0.4pt}", as_latex(block.name_line))
            page = rf"\clearpage\thispagestyle{{empty}}\markright{{{as_latex(aside)}}}"
            return "\n".join([page, rf"{title}\hfill {name}\hfill {as_latex(aside)}\par\medskip"])
        case Words(text, "heading"):
            return rf"\medskip\textbf{{{as_latex(text)}}}\par\nopagebreak"
        case Words(text):
            return as_latex(text) + (r"\par\nopagebreak" if isinstance(following, Table) else "")
        case Formulas(equations):
            return "\n\n".join("".join(map(_chunk, each.run_in)).strip() for each in equations)
        case Table():
            return _table(block)
        case Drawing():
            return _picture(block)
    raise TypeError(f"A worksheet cannot hold {type(block).__name__}.")


def _chunk(chunk: str) -> str:
    """Write a piece of a formula that a line may break before. TeX spaces the signs itself."""
    before = "%\n" + r"\allowbreak" if chunk[0] in "=≈+" else "\n"
    return rf"{before}$\displaystyle{{}}{as_maths(markup.parse(chunk))}$"


def _table(table: Table) -> str:
    lines = [
        r"{\small\begin{tabular}{|"
        + "".join(f"C{{{width:.1f}mm}}|" for width in table.widths)
        + r"}\hline"
    ]
    for row, height in zip(table.rows, table.heights, strict=True):
        strut = rf"\rule[{1 - height / 2:.1f}mm]{{0pt}}{{{height:.1f}mm}}"
        cells = (
            f"${as_maths(markup.parse(cell))}$".replace(r"\frac", r"\dfrac") if cell else ""
            for cell in row
        )
        lines.append(strut + " & ".join(cells) + r" \\ \hline")
    return "\n".join([*lines, r"\end{tabular}}"])


def _picture(drawing: Drawing) -> str:
    def at(x: float, y: float) -> str:
        return f"({x:.2f}, {y:.2f})"

    return "\n".join(
        [
            r"\begin{tikzpicture}[x=1mm, y=1mm, font=\small]",
            rf"\useasboundingbox (0, 0) rectangle {at(WIDTH - 1, drawing.height)};",
            *(
                rf"\draw[{kind}] {at(*start)} -- {at(*end)};"
                for start, end, kind in drawing.strokes
            ),
            *(
                rf"\draw[fill={'black' if filled else 'white'}] {at(x, y)} circle (1.3);"
                for x, y, filled in drawing.markers
            ),
            *(
                rf"\node at {at(x, y)} {{${as_maths(markup.parse(text))}$}};"
                for x, y, text in drawing.labels
            ),
            r"\end{tikzpicture}",
        ]
    )

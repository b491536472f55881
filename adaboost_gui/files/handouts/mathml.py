"""A formula as MathML, which a browser can set, search and speak."""

import re
from html import escape

from adaboost_gui.explain.formatting.markup import Formula, Group, parse, spoken
from adaboost_gui.explain.quantities import NEW_LINE

_FUNCTION = r"(?:ln|exp|max|sign|softmax|median)\b"
_WORD = rf"(?!{_FUNCTION})(?:[A-Za-z’]{{2,}}|[^\x00-\u2fff]+|A(?= [a-z]{{2}}))"
_TOKEN = re.compile(
    rf"(?P<mn>\d+(?:\.\d+)?|∞)|(?P<function>{_FUNCTION})"
    rf"|(?P<mtext> ?{_WORD}(?: {_WORD})* ?)|(?P<mi>[^\W\dΣ])|(?P<mo>\S)"
)
_MISTAKES = ("wrong", "like")  # the terms that are red


def as_mathml(chunks: tuple[str, ...]) -> str:
    """An element for each chunk, so that a line can break between them."""
    elements = (
        "<br>" if chunk == NEW_LINE else f"<math>{_row(parse(chunk), index > 0)}</math>"
        for index, chunk in enumerate(chunks)
    )
    return " ".join(elements)


def _row(formula: Formula, goes_on: bool = False) -> str:
    """A formula's elements. If it `goes_on` from another, a sign at its start joins the two."""
    elements: list[str] = []
    for part in formula:
        if isinstance(part, str):
            for token in _TOKEN.finditer(part):
                follows_a_value = not elements[-1].startswith("<mo") if elements else goes_on
                follows_a_value |= bool(elements) and elements[-1].endswith((")</mo>", "]</mo>"))
                elements.append(_token(token, follows_a_value))
        elif part.command in "_^":
            tag = "msub" if part.command == "_" else "msup"
            base = elements.pop() if elements else "<mrow></mrow>"
            elements.append(f"<{tag}>{base}{_one(part.arguments[0])}</{tag}>")
        else:
            elements.append(_group(part, goes_on and not elements))
    return "".join(elements)


def _token(token: re.Match[str], follows_a_value: bool) -> str:
    text = escape(token[0]).replace(" ", "\u00a0")
    if token.lastgroup == "function":
        return f'<mi class="f">{text}</mi>'
    if token.lastgroup != "mo":
        return f"<{token.lastgroup}>{text}</{token.lastgroup}>"
    if text in "+−":
        return f'<mo form="{"infix" if follows_a_value else "prefix"}">{text}</mo>'
    return f'<mo stretchy="false">{text}</mo>' if text in "()[]|Σ" else f"<mo>{text}</mo>"


def _group(group: Group, goes_on: bool) -> str:
    first = group.arguments[0]
    match group.command:
        case "word":
            return f"<mtext>{escape(spoken(first))}</mtext>"
        case "frac":
            return f"<mfrac>{_one(first)}{_one(group.arguments[1])}</mfrac>"
        case "sqrt":
            return f"<msqrt>{_row(first)}</msqrt>"
        case "sum":
            return f'<munder><mo movablelimits="false">∑</mo>{_one(first)}</munder>'
    red = ' class="problem"' if str(first[0]).startswith(_MISTAKES) else ""
    return f"<mrow{red}>{_row(group.arguments[1], goes_on)}</mrow>"


def _one(formula: Formula) -> str:
    """A formula as a single element."""
    row = _row(formula)
    return row if row.count("</") == 1 else f"<mrow>{row}</mrow>"

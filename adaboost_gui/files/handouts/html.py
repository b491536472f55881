"""Blocks as HTML. resources/web_page.css styles it."""

from collections.abc import Callable, Iterable
from html import escape

from adaboost_gui.explain.blocks import (
    Advice,
    Block,
    Chart,
    Formulas,
    Numbers,
    Ranking,
    Table,
    WeightBar,
    Words,
)
from adaboost_gui.explain.colours import SOFT_ACCENT, Colour
from adaboost_gui.explain.views.tree import Diagram, DiagramNode
from adaboost_gui.files.handouts.mathml import as_mathml
from adaboost_gui.language import tr

_MOST_ROWS = 40  # of a list
_LONG = 16  # letters of a cell that may wrap


def as_html(blocks: Iterable[Block], draw: Callable[[Chart], str] | None = None) -> str:
    """Write the blocks in order. Only a chart needs a picture, which `draw` gives."""
    return "".join(_block(each, draw) for each in blocks)


def _block(block: Block, draw: Callable[[Chart], str] | None) -> str:
    match block:
        case Words(text, role):
            return f'<p class="{role}">{escape(text)}</p>' if role else f"<p>{escape(text)}</p>"
        case Advice(text):
            return _block(Words(text, "notice"), draw)
        case Numbers(named):
            pairs = (f"<div><dt>{escape(name)}<dd>{escape(value)}</div>" for name, value in named)
            return f"<dl>{''.join(pairs)}</dl>" if named else ""
        case Formulas(equations):
            lines = ((escape(each.caption), as_mathml(each.chunks)) for each in equations)
            return "".join('<p class="formula"><small>{}</small>{}</p>'.format(*x) for x in lines)
        case Table():
            return table_as_html(block.excerpt(_MOST_ROWS))
        case Ranking():
            return table_as_html(block.as_table(_MOST_ROWS))
        case WeightBar():
            return _weight_bar(block)
        case Chart() if draw:
            return draw(block)
    raise TypeError(f"A web page cannot hold {type(block).__name__}.")


def css_colour(colour: Colour) -> str:
    name = colour.name if colour.member is None else f"{colour.name}{colour.member}"
    if colour.strength == 1:
        return f"var(--{name})"
    return f"color-mix(in srgb,var(--{name}) {colour.strength:.0%},var(--card))"


def table_as_html(table: Table) -> str:
    """The table, in a box that a keyboard can scroll."""

    def style(row: int, column: int) -> str:
        if (emphasis := table.emphasis.get((row, column))) is None:
            return ""
        if emphasis.ground == SOFT_ACCENT:
            return ' class="marked"'
        return f' style="background:{css_colour(emphasis.ground)}"'

    def cell(text: str) -> str:
        return f"<span>{escape(text)}</span>" if len(text) > _LONG else escape(text)

    head = "".join(f"<th>{escape(each)}" if each else "<td>" for each in table.headings)
    rows = [f"<tr>{head}"] if head else []
    for row, texts in enumerate(table.rows):
        rows.append("<tr>" + "".join(f"<td{style(row, j)}>{cell(t)}" for j, t in enumerate(texts)))
    box = f'class="table {table.name}" tabindex="0" role="group" aria-label="{escape(table.title)}"'
    return f"<div {box}><table>{''.join(rows)}</table></div>"


def tree_as_html(diagram: Diagram, marker: Callable[[int], str]) -> str:
    """A tree as nested lists. `marker` gives the picture of a class's marker."""

    def item(node: DiagramNode, answer: str) -> str:
        vote = ("" if node.label is None else marker(node.label)) + escape(node.vote)
        first, second = escape(node.rule), f"{vote} ({node.weight})"
        if not node.children:
            first, second = vote, node.weight
        if node.note:
            first, second = escape(node.note.first or node.rule), escape(node.note.second)
        is_leaf = bool(node.note.first) if node.note else not node.children
        kind = "pruned" if node.note and node.note.is_pruned else "leaf" if is_leaf else ""
        children = "".join(map(item, node.children, (tr("yes"), tr("no"))))
        box = f'<div class="{kind}"><b>{first}</b><small>{second}</small></div>'
        return f"<li><i>{answer}</i>{box}{children and f'<ul>{children}</ul>'}</li>"

    name = escape(diagram.names[0])
    tree = f'<div class="tree" tabindex="0" role="group" aria-label="{name}">'
    return f'<p class="muted">{name}</p>{tree}<ul>{item(diagram.root, "")}</ul></div>'


def _weight_bar(bar: WeightBar) -> str:
    whole = max(1.0, bar.wrong.sum() + bar.right.sum())  # before normalising, it may be above 1
    pieces = "".join(
        f'<i{red} style="width:{100 * weight / whole:.1f}%"></i>'
        for red, weights in ((' class="problem"', bar.wrong), ("", bar.right))
        for weight in weights.tolist()
    )
    ticks = f'<u style="left:{100 * bar.chance / whole:.1f}%">{bar.chance}</u>'
    ticks += f'<u style="left:{100 / whole:.1f}%">1</u>'
    wrong, right = map(escape, bar.texts)
    words = f'<p class="shares"><span class="problem">{wrong}</span> <span>{right}</span></p>'
    return f'{words}<div class="bar" aria-hidden="true">{pieces}{ticks}</div>'

"""Sets a worksheet on A4 pages, leaving enough at the foot to print on Letter too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter

from adaboost_gui.explain.blocks import Block, Drawing, Formulas, Table, Title, Words
from adaboost_gui.explain.formatting.markup import parse, words_in
from adaboost_gui.explain.worksheet.paper import WIDTH
from adaboost_gui.gui.drawing.devices import open_buffer
from adaboost_gui.gui.drawing.pieces import Piece, paragraph, together
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.drawing.table import table_piece
from adaboost_gui.gui.drawing.typeset import (
    Box,
    draw_centred,
    draw_in_black,
    serif,
    typeset,
    wrapped,
)
from adaboost_gui.gui.qt.theme import LIGHT
from adaboost_gui.language import Phrase
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import tracked

_DOTS = 10  # to a millimetre
_LEFT, _TOP, _HEIGHT = 200, 160, 2500
_TYPE, _SMALL = 38, 34  # about 11 and 10 points
_GAP = 19
_PAPER = replace(LIGHT, border="#777777")
_PENS = {"axis": ("black", 2, False), "grid": ("#cccccc", 1.5, False), "stump": ("black", 3, True)}


def worksheet_as_pdf(blocks: Sequence[Block]) -> bytes:
    buffer = open_buffer()
    pdf = QPdfWriter(buffer)
    pdf.setResolution(round(25.4 * _DOTS))
    pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pdf.setPageMargins(QMarginsF())
    pdf.setTitle(next(block.text for block in blocks if isinstance(block, Title)))
    _check_fonts(blocks)
    pages = list(pages_of(blocks))
    with QPainter(pdf) as painter:
        for index, page in enumerate(tracked(pages, Phrase("Drawing the pages"))):
            if index:
                pdf.newPage()
            draw_page(painter, page)
    return bytes(buffer.data().data())


def pages_of(blocks: Sequence[Block]) -> Iterator[list[Piece]]:
    """A heading, or words that lead to a table, go on the page of what follows them."""
    pieces = list(map(_piece, tracked(blocks, Phrase("Typesetting"))))
    page = list[Piece]()
    title = Title("", "")
    for index, (block, piece) in enumerate(zip(blocks, pieces, strict=True)):
        end = index
        while (
            isinstance(blocks[end], Words)
            and end + 1 < len(blocks)
            and not _begins_a_part(blocks[end + 1])
        ):
            end += 1
        full = sum(each.height + _GAP for each in page + pieces[index : end + 1]) > _HEIGHT
        if page and (full or isinstance(block, Title)):
            yield page
            page = [] if isinstance(block, Title) else [_words(title.aside, _SMALL, right=True)]
        title = block if isinstance(block, Title) else title
        page.append(piece)
    yield page


def draw_page(painter: QPainter, page: list[Piece]) -> None:
    """Draw a page on a device with ten dots to a millimetre."""
    top = float(_TOP)
    for piece in page:
        painter.save()
        painter.translate(_LEFT, top)
        piece.draw(painter)
        painter.restore()
        top += piece.height + _GAP


def _begins_a_part(block: Block) -> bool:
    return isinstance(block, Title) or (isinstance(block, Words) and block.role == "heading")


def _check_fonts(blocks: Sequence[Block]) -> None:
    words = "".join(block.text for block in blocks if isinstance(block, Words))
    cells = (
        cell for block in blocks if isinstance(block, Table) for row in block.rows for cell in row
    )
    words += "".join(text for cell in cells for text in words_in(cell))
    words += "".join(block.aside for block in blocks if isinstance(block, Title))
    metrics = serif(_TYPE)[1]
    if lacking := [
        letter for letter in dict.fromkeys(words) if not metrics.inFontUcs4(ord(letter))
    ]:
        raise InputError(
            "No installed font has “{}”. Install one, or write LaTeX instead.", lacking[0]
        )


def _piece(block: Block) -> Piece:
    match block:
        case Title(text, aside):
            beside = f"{block.name_line}      {aside}".strip()
            parts = _words(text, 56, bold=True), _words(beside, _TYPE, right=True, drop=16)
            return Piece(parts[0].height + _GAP / 2, together(parts).draw)
        case Words(text, "heading"):
            return _words(text, _TYPE, bold=True, drop=12)
        case Words(text):
            return _words(text, _TYPE)
        case Formulas(equations):
            box = Box()
            for each in equations:
                chunks = [typeset(parse(chunk), _TYPE) for chunk in each.run_in]
                for line in wrapped(chunks, WIDTH * _DOTS, gap=11):
                    box.place(line, 0, box.descent + line.ascent + 4)
            return Piece(box.descent, lambda painter: draw_in_black(painter, box, QPointF()))
        case Table():
            return table_piece(block, WIDTH * _DOTS, serif(_SMALL)[0], _PAPER, _DOTS)
        case Drawing():
            return Piece(block.height * _DOTS, partial(_draw_drawing, block))
    raise TypeError(f"A worksheet cannot hold {type(block).__name__}.")


def _words(text: str, size: int, bold: bool = False, right: bool = False, drop: int = 0) -> Piece:
    face = QFont(serif(size)[0])
    face.setBold(bold)
    return paragraph(text, face, "black", QRectF(0, drop, WIDTH * _DOTS, _HEIGHT), right)


def _draw_drawing(drawing: Drawing, painter: QPainter) -> None:
    def at(x: float, y: float) -> QPointF:
        return QPointF(x, drawing.height - y) * _DOTS

    for start, end, kind in drawing.strokes:
        painter.setPen(pen(*_PENS[kind]))
        painter.drawLine(at(*start), at(*end))
    painter.setPen(pen("black", 2.5))
    for x, y, filled in drawing.markers:
        painter.setBrush(QColor("black" if filled else "white"))
        painter.drawEllipse(at(x, y), 13, 13)
    for x, y, markup in drawing.labels:
        draw_centred(painter, markup, _SMALL, at(x, y))

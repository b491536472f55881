"""A run or a lesson as a PDF of 16:9 slides."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.blocks import Table, Words
from adaboost_gui.explain.style import Notation
from adaboost_gui.files.handouts.frames import Frame, Run, frames_of, title_of
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson
from adaboost_gui.gui.drawing.devices import open_buffer, pdf_writer
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.pieces import Piece, paragraph
from adaboost_gui.gui.drawing.strokes import draw_text, text_width
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.handouts.parts import WIDTH, Part, parts_of, strip_of
from adaboost_gui.gui.qt.theme import LIGHT, font
from adaboost_gui.language import tr

_SLIDE = QSizeF(928, 522)
_MARGIN, _GAP, _ROW = 24, 8, 22
_CHART = 210  # its height


def as_slides(source: Run | Lesson, notation: Notation) -> bytes:
    buffer = open_buffer()
    pdf = pdf_writer(buffer, _SLIDE)
    pdf.setTitle(title_of(source))
    with QPainter(pdf) as painter:
        for index, frame in enumerate(frames_of(source, notation)):
            if index:
                pdf.newPage()
            area = QRectF(QPointF(), _SLIDE).adjusted(_MARGIN, _MARGIN / 2, -_MARGIN, -_MARGIN / 2)
            area.setTop(_draw_head(painter, source, frame, area) + _GAP)
            _draw_views(painter, frame, area)
    return bytes(buffer.data().data())


def _draw_head(painter: QPainter, source: Run | Lesson, frame: Frame, area: QRectF) -> float:
    """Draw the title and a lesson's words, and return where they end."""
    slide = frame.slide
    number = frame.snapshot.position
    if slide is None or not isinstance(source, Lesson):
        title = tr("{}: round {:,}", title_of(source), number) if number else title_of(source)
        return _draw_column(painter, [_words(title, area.width(), "heading", 1.6)], area)
    title = source.worded(slide.title or source.title)
    top = _draw_column(painter, [_words(title, area.width(), "heading", 1.6)], area)
    share = 0.56 if slide.question else 1.0
    left = QRectF(area.left(), top, share * area.width(), 0.36 * area.height())
    bottom = _draw_column(
        painter, [_words(source.worded(slide.text), left.width(), "", 1.25)], left
    )
    if (question := slide.question) is None:
        return bottom
    right = QRectF(QPointF(left.right() + _MARGIN, top), QPointF(area.right(), left.bottom()))
    choices = [
        f"{letter}:\u00a0{source.worded(choice)}"
        for letter, choice in zip(CHOICE_LETTERS, question.choices, strict=False)
    ]
    if not slide.is_asking:
        choices[question.answer] += "\u00a0✓"
    asked = [
        _words(source.worded(question.prompt), right.width(), "accent", 1.25),
        _words("      ".join(choices), right.width(), "", 1.25),
    ]
    return max(bottom, _draw_column(painter, asked, right))


def _draw_views(painter: QPainter, frame: Frame, area: QRectF) -> None:
    pictures = canvas_figures(frame.pictures, frame.scene, LIGHT)
    page, strip = list(parts_of(frame, LIGHT)), strip_of(frame, LIGHT)
    if len(pictures) > 2 and page:  # runs that are compared need the whole width
        area.setHeight(0.62 * area.height())
        under = QRectF(area.bottomLeft(), QSizeF(area.width(), area.height() * 0.38 / 0.62))
        for chart in [each for each in page if isinstance(each, Figure)][:1]:
            _draw_figure(chart, under, painter)
    elif page:
        column = QRectF(area.right() - WIDTH, area.top(), WIDTH, area.height())
        _draw_column(painter, list(map(_piece, page)), column)
        area.setRight(column.left() - _GAP)
    if strip:
        height = min(strip.size.height(), 0.42 * area.height())
        area.setHeight(area.height() - height)
        _draw_figure(strip, QRectF(area.bottomLeft(), QSizeF(area.width(), height)), painter)
    area.setWidth(area.width() / len(pictures))
    for index, picture in enumerate(pictures):
        _draw_figure(picture, area.translated(index * area.width(), 0), painter)


def _draw_column(painter: QPainter, pieces: Sequence[Piece], area: QRectF) -> float:
    """Stack the pieces, smaller if they would not fit, and return where they end."""
    height = sum(each.height + _GAP for each in pieces)
    scale = min(1.0, area.height() / height)
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(scale, scale)
    for piece in pieces:
        piece.draw(painter)
        painter.translate(0, piece.height + _GAP)
    painter.restore()
    return area.top() + scale * height


def _piece(part: Part) -> Piece:
    if isinstance(part, Words):
        return _words(part.text, WIDTH, part.role, 1.2 if part.role == "accent" else 1.05)
    if isinstance(part, Table):
        return Piece(_ROW * (len(part.rows) + bool(part.headings)), partial(_draw_cells, part))
    height = (
        part.size.height() * WIDTH / part.size.width() if isinstance(part, FixedFigure) else _CHART
    )
    return Piece(height, partial(_draw_figure, part, QRectF(0, 0, WIDTH, height)))


def _draw_figure(figure: Figure, area: QRectF, painter: QPainter) -> None:
    painter.save()
    painter.translate(area.topLeft())
    figure.draw(painter, area.size())
    painter.restore()


def _words(text: str, width: float, role: str, scale: float) -> Piece:
    face = font(scale, bold=role in ("heading", "accent"))
    colour = LIGHT.accent_text if role == "accent" else LIGHT.ink
    return paragraph(text, face, colour, QRectF(0, 0, width, 10_000))


def _draw_cells(cells: Table, painter: QPainter) -> None:
    rows = [cells.headings, *cells.rows] if cells.headings else cells.rows
    widths = [max(map(text_width, column)) + 14 for column in zip(*rows, strict=True)]
    scale = min(1.0, WIDTH / max(sum(widths), 1))
    for row, texts in enumerate(rows):
        box = QRectF(0, row * _ROW, 0, _ROW)
        for column, (text, width) in enumerate(zip(texts, widths, strict=True)):
            box = QRectF(box.right(), box.top(), scale * width, _ROW)
            if (row - bool(cells.headings), column) in cells.emphasis:
                painter.fillRect(box, QColor(LIGHT.accent_soft))
            draw_text(painter, box.center(), text, LIGHT.ink, scale)

"""A run or a lesson as a PDF of 16:9 slides."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.blocks import Words
from adaboost_gui.explain.rules import unbroken
from adaboost_gui.explain.style import Notation
from adaboost_gui.files.handouts.sequence import Frame, Run, frames_of, title_of
from adaboost_gui.files.lessons.lesson import CHOICE_LETTERS, Lesson
from adaboost_gui.gui.drawing.devices import open_buffer, pdf_writer
from adaboost_gui.gui.drawing.table import table_piece
from adaboost_gui.gui.handouts.figures import canvas_figures, sum_figure, tree_figure
from adaboost_gui.gui.handouts.slide_column import draw_column, draw_figure
from adaboost_gui.gui.qt.theme import LIGHT, font
from adaboost_gui.language import tr

_SLIDE = QSizeF(928, 522)
_MARGIN, _GAP = 24, 8
_COLUMN = 350  # the width of the page's blocks
_NARROWEST_CANVAS = 330  # that its key fits in; a narrower one is drawn smaller
_SUM, _ROWS_UNDER = 92, 4  # the sum's height, and the rows of a table in its place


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
        return draw_column(painter, [Words(title, "heading")], area, 1.5)
    title = source.worded(slide.title or source.title)
    top = draw_column(painter, [Words(title, "heading")], area, 1.5)
    share = 0.58 if slide.question else 1.0
    left = QRectF(area.left(), top, share * area.width(), 0.3 * area.height())
    bottom = draw_column(painter, [Words(unbroken(source.worded(slide.text)))], left, 1.2)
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
        Words(unbroken(source.worded(question.prompt)), "accent"),
        Words("      ".join(choices)),
    ]
    return max(bottom, draw_column(painter, asked, right, 1.2))


def _draw_views(painter: QPainter, frame: Frame, area: QRectF) -> None:
    """Draw the page on the right, and on the left the canvases over the strip."""
    if frame.slide is None and frame.scene.page == "maths" and frame.snapshot.phase is None:
        frame = replace(frame, scene=replace(frame.scene, page="round"))  # its numbers and charts
    pictures, blocks = frame.pictures, frame.blocks
    is_only_words = all(isinstance(each, Words) for each in blocks)
    if is_only_words and frame.snapshot.phase is None:  # they need no column to themselves
        area.setTop(draw_column(painter, blocks, area.adjusted(0, 0, 0, -0.7 * area.height()), 1.1))
    else:
        width = _COLUMN if len(pictures) == 1 else 0.75 * _COLUMN
        column = QRectF(area.right() - width, area.top(), width, area.height())
        draw_column(painter, blocks, column, 1.4 if len(pictures) == 1 else 1)
        area.setRight(column.left() - _GAP)
    area.setHeight(area.height() - _draw_strip(painter, frame, area))

    across = 2 if len(pictures) == 4 else len(pictures)
    cell = QRectF(
        area.topLeft(), QSizeF(area.width() / across, area.height() * across / len(pictures))
    )
    zoom = min(1.0, cell.width() / _NARROWEST_CANVAS, cell.height() / 270)
    for index, figure in enumerate(canvas_figures(pictures, frame.scene, LIGHT)):
        shift = QPointF(index % across * cell.width(), index // across * cell.height())
        draw_figure(painter, figure, cell.translated(shift), zoom)


def _draw_strip(painter: QPainter, frame: Frame, area: QRectF) -> float:
    """Draw the sum, the tree or the table at the foot of the area, and return its height."""
    snapshot, scene = frame.snapshot, frame.scene
    figure = None
    if frame.parts.strip == "sum":
        figure = sum_figure(snapshot, scene, LIGHT, QSize(int(1.25 * area.width()), _SUM))
    elif frame.parts.strip == "tree":
        figure = tree_figure(snapshot, scene, LIGHT)
    elif frame.parts.strip == "table" and (table := frame.table):
        piece = table_piece(table.excerpt(_ROWS_UNDER), area.width(), font(0.92), LIGHT)
        painter.save()
        painter.translate(area.left(), area.bottom() - piece.height)
        piece.draw(painter)
        painter.restore()
        return piece.height
    if figure is None:
        return 0
    scale = min(
        1.0, area.width() / figure.size.width(), 0.45 * area.height() / figure.size.height()
    )
    height = scale * figure.size.height()
    draw_figure(painter, figure, QRectF(area.left(), area.bottom() - height, area.width(), height))
    return height

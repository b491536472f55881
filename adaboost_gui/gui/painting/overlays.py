"""Words over the canvas: how to begin, and the card for the point under the cursor."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from adaboost_gui.explain.formatting.numbers import exact, with_minus_sign
from adaboost_gui.explain.rules import learner_noun, one_line, size_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.inspection import point_name
from adaboost_gui.explain.views.picture import Picture
from adaboost_gui.gui.drawing.strokes import (
    draw_plate,
    draw_segments,
    draw_text,
    pen,
    text_width,
    uprights,
)
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.marker_styles import radii_of
from adaboost_gui.gui.qt.theme import faded, font
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats


def draw_invitation(painter: QPainter, context: PaintContext) -> None:
    theme, area = context.theme, context.projection.rect
    dataset = context.snapshot.dataset
    x, y = area.center().x(), area.height() * (0.2 if context.axes.is_number_line else 0.44)
    draw_text(painter, QPointF(x, y), tr("Click to add a point"), theme.ink, 1.9, bold=True)
    detail = tr("Right-click for the other class, then press Step.")
    if dataset.regression:
        detail = (
            tr("Its height is the number to predict.")
            if context.axes.target_is_up
            else tr("Set its target in the toolbar first.")
        )
    draw_text(painter, QPointF(x, y + 36), detail, theme.muted, 1.2)


def describe_point(picture: Picture, style: Style, row: int) -> str:
    snapshot, dataset = picture.snapshot, picture.snapshot.dataset
    lines = [point_name(dataset, row)]
    for name, value in zip(dataset.names, [*dataset.x[row], dataset.targets[row]], strict=False):
        lines.append(f"{one_line(name)} = {with_minus_sign(exact(value))}")
    amount = f"{size_name(snapshot)} {picture.weight_text(row, style, 6)}"
    if not dataset.held_out[row]:
        lines.append(amount)
    if dataset.flipped[row]:
        lines.append(tr("its label was flipped"))
    if picture.mistakes is not None and picture.mistakes[row]:
        own = tr("this {} gets it wrong", learner_noun(snapshot))
        lines.append(own if snapshot.kind.learners_classify else tr("the ensemble gets it wrong"))
    return "\n".join(lines)


def draw_weights(
    painter: QPainter,
    context: PaintContext,
    style: Style,
    centres: Floats,
    diameters: Floats,
    tags: list[QRectF],
) -> None:
    """Write each training point's weight on the first side of its marker that is free."""
    dataset, area, theme = context.snapshot.dataset, context.projection.rect, context.theme
    radii = radii_of(dataset, diameters)
    taken = [QRectF(x - r, y - r, 2 * r, 2 * r) for (x, y), r in zip(centres, radii, strict=True)]
    taken += tags
    on_a_line = context.axes.is_number_line
    rows = np.flatnonzero(dataset.in_training)
    for row in rows[np.argsort(centres[rows, 0], kind="stable")].tolist():
        text, centre = context.picture.weight_text(row, style), QPointF(*centres[row])
        if not area.contains(centre):
            continue
        plate = QRectF(0, 0, text_width(text, bold=True) + 6, 18)
        across, up = radii[row] + 5 + plate.width() / 2, radii[row] + 14
        sides = [(0, -up), (0, up), (across, 0), (-across, 0), (0, -up - 19)]
        if on_a_line:  # two even rows, taken in turn where one is too crowded
            sides = [(0, -radii.max() - 14), (0, -radii.max() - 33), *sides]
        places = [plate.translated(centre + QPointF(*side) - plate.center()) for side in sides]
        plate = min(
            places, key=lambda p: sum(map(p.intersects, taken)) + 2 * (not area.contains(p))
        )
        taken.append(plate.adjusted(-3, 0, 3, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.card, 0.8))
        painter.drawRoundedRect(plate, 4, 4)
        wrong = context.picture.mistakes is not None and context.picture.mistakes[row]
        draw_text(painter, plate.center(), text, theme.mistake if wrong else theme.ink, bold=True)


def draw_remark(painter: QPainter, context: PaintContext, text: str) -> None:
    plate = QRectF(6, context.projection.height - 28, text_width(text, 0.9) + 16, 22)
    draw_plate(painter, plate, context.theme.card, context.theme.border)
    draw_text(painter, plate.center(), text, context.theme.muted, 0.9)


def draw_probe(painter: QPainter, context: PaintContext, position: Floats) -> None:
    projection, stroke = context.projection, pen(context.theme.other, 2)
    position = position.take(context.axes.features)
    x = float(projection.pixels(0, position[0]))
    if len(position) == 1:
        draw_segments(painter, uprights(np.array(x), 0, projection.height), stroke)
        return
    centre = QPointF(x, float(projection.pixels(1, position[1])))
    painter.setPen(stroke)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, 8, 8)
    for arm in (QPointF(15, 0), QPointF(0, 15)):
        painter.drawLine(centre - arm, centre + arm)


def draw_card(
    painter: QPainter, context: PaintContext, beside: QPointF, gap: float, text: str
) -> None:
    area, align = context.projection.rect, Qt.AlignmentFlag.AlignLeft
    card = QFontMetricsF(font()).boundingRect(QRectF(), align, text).adjusted(-9, -6, 9, 6)
    card.moveBottomLeft(beside + QPointF(gap, -gap))
    if card.right() > area.right():
        card.moveLeft(max(0.0, beside.x() - gap - card.width()))
    if card.top() < 0:
        card.moveTop(beside.y() + gap)
    draw_plate(painter, card, context.theme.card, context.theme.border)
    painter.setFont(font())
    painter.setPen(QColor(context.theme.ink))
    painter.drawText(card.adjusted(9, 6, 0, 0), align, text)

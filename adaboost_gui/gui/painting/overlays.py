"""Words over the canvas: how to begin, and the card for the point under the cursor."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, qGray

from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import exact, short, with_minus_sign
from adaboost_gui.explain.rules import one_line, stated
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.moments import figures_of
from adaboost_gui.explain.views.canvas.picture import Layer, Picture
from adaboost_gui.explain.views.inspection import point_name, verdict_at
from adaboost_gui.gui.drawing.space import FreeSpace, text_size
from adaboost_gui.gui.drawing.strokes import (
    draw_plate,
    draw_segments,
    draw_text,
    lines_across,
    pen,
    text_width,
)
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.marker_styles import marker_styles
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.language import tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.rounds import Phase

_MOST_LISTED = 8  # features, on a point's card


def draw_invitation(painter: QPainter, context: PaintContext) -> None:
    theme = context.theme
    area = context.projection.rect
    dataset = context.snapshot.dataset
    x, y = area.center().x(), area.height() * (0.58 if context.axes.is_number_line else 0.44)
    draw_text(painter, QPointF(x, y), tr("Click to add a point"), theme.ink, 1.9, bold=True)
    detail = tr("Right-click for the other class, then press Step.")
    if dataset.regression:
        detail = (
            tr("Its height is the number to predict.")
            if context.axes.target_is_up
            else tr("Set its target in the toolbar first.")
        )
    draw_text(painter, QPointF(x, y + 36), detail, theme.muted, 1.2)


def describe_point(picture: Picture, axes: Axes, style: Style, row: int) -> str:
    snapshot = picture.snapshot
    dataset = snapshot.dataset
    lines = [point_name(dataset, row)]
    features = range(dataset.dimensions) if dataset.dimensions <= _MOST_LISTED else axes.named
    lines += [stated(dataset, j, dataset.x[row, j]) for j in features]
    if dataset.target is not None:
        lines.append(f"{one_line(dataset.target)} = {with_minus_sign(exact(dataset.targets[row]))}")
    if not dataset.held_out[row]:
        lines += _in_this_round(picture, style, row)
    if dataset.flipped[row]:
        lines.append(tr("its label was flipped"))
    if picture.mistakes is not None and picture.mistakes[row]:
        lines.append(tr("{} gets it wrong", picture.mistaken or tr("the ensemble")))
    if not dataset.is_plain and snapshot.round and snapshot.has_done(Phase.ADD):
        lines.append(verdict_at(snapshot, row))
    return "\n".join(lines)


def _in_this_round(picture: Picture, style: Style, row: int) -> Iterator[str]:
    """A training point's weight or residual, and its other numbers."""
    snapshot = picture.snapshot
    boosts = family_of(snapshot).boosts
    if boosts and not picture.is_sized_by_draws and picture.run is None:
        yield f"{family_of(snapshot).size_name(snapshot)} {picture.weight_text(row, style)}"
    for name, values in figures_of(picture, style).items():
        yield f"{name} = {short(values[row])}"
    if picture.draws is not None:
        yield tr("drawn ×{:,}", picture.draws[row])
    if boosts and snapshot.kind.has_weights and picture.weights_after == snapshot.number > 0:
        yield tr("this round: {}", picture.change_text(row, style))


def draw_numbers(
    painter: QPainter, context: PaintContext, space: FreeSpace, centres: Floats, diameters: Floats
) -> None:
    """Write each point's number on its marker, or beside one that is too small."""
    dataset = context.snapshot.dataset
    theme = context.theme
    styles, which = marker_styles(dataset, theme)
    for row, ((x, y), diameter) in enumerate(
        zip(centres.tolist(), diameters.tolist(), strict=True)
    ):
        text = str(row + 1)
        scale = min(diameter / (23 if row < 9 else 29), 1.1)
        if scale >= 0.65:
            is_pale = dataset.held_out[row] or qGray(QColor(styles.colours[which[row]]).rgb()) > 135
            colour = theme.ink if dataset.held_out[row] else "black" if is_pale else "white"
            draw_text(painter, QPointF(x, y), text, colour, scale, bold=True)
        elif box := space.claim_beside(text_size(text, 0.75), x, y, 0.9 * diameter + 3, below=True):
            draw_text(painter, box.center(), text, theme.muted, 0.75)


def draw_weights(
    painter: QPainter,
    context: PaintContext,
    style: Style,
    space: FreeSpace,
    centres: Floats,
    radii: Floats,
) -> None:
    """Write each training point's weight on the first side of its marker that is free."""
    picture = context.picture
    theme = context.theme
    rows = np.flatnonzero(picture.snapshot.dataset.in_training)
    write = picture.change_text if Layer.CHANGES in context.layers else picture.weight_text
    texts = {row: write(row, style) for row in rows.tolist()}
    usual = 1.0
    even = 0.0
    is_asked_for = picture.numbered or context.layers & {Layer.WEIGHTS, Layer.CHANGES}
    if picture.draws is not None and not is_asked_for:
        rows = rows[picture.draws[rows] > 1]  # the key explains the others
        texts = {row: f"×{picture.draws[row]}" for row in rows.tolist()}
    elif picture.snapshot.phase is Phase.RESIDUALS and (figures := figures_of(picture, style)):
        texts = {
            row: "\u2002".join(f"{name} {short(values[row])}" for name, values in figures.items())
            for row in texts
        }
    if context.axes.is_number_line and len(rows) > 1:  # one level row, in type that lets it fit
        gap = float(np.median(np.diff(np.sort(centres[rows, 0]))))
        widest = max(text_width(text, bold=True) for text in texts.values())
        usual = float(np.clip(round((gap - 10) / widest - 0.025, 2), 0.8, 1))
        even = float(radii.max())
    for row in rows[np.argsort(centres[rows, 0], kind="stable")].tolist():
        text = texts[row]
        x, y = centres[row].tolist()
        is_wrong = picture.mistaken and picture.mistakes is not None and picture.mistakes[row]
        for scale, radius in (
            (usual, max(even, radii[row])),
            (usual, radii[row]),
            (0.75, radii[row]),
        ):
            if box := space.claim_beside(text_size(text, scale, bold=True), x, y, radius):
                colour = theme.mistake if is_wrong else theme.ink
                draw_text(painter, box.center(), text, colour, scale, bold=True)
                break


def draw_remark(painter: QPainter, context: PaintContext, text: str) -> None:
    plate = QRectF(6, context.projection.height - 28, text_width(text, 0.9) + 16, 22)
    draw_plate(painter, plate, context.theme.card, context.theme.border)
    draw_text(painter, plate.center(), text, context.theme.muted, 0.9)


def draw_probe(painter: QPainter, context: PaintContext, position: Floats) -> None:
    projection = context.projection
    stroke = pen(context.theme.ink, 2)
    position = context.axes.places_of(position[None])[0]
    if len(position) == 1:
        draw_segments(painter, lines_across(projection, 0, position[0]), stroke)
        return
    centre = QPointF(*projection.points(position))
    painter.setPen(stroke)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, 8, 8)
    for arm in (QPointF(15, 0), QPointF(0, 15)):
        painter.drawLine(centre - arm, centre + arm)


def draw_card(
    painter: QPainter, context: PaintContext, beside: QPointF, gap: float, text: str
) -> None:
    area = context.projection.rect
    align = Qt.AlignmentFlag.AlignLeft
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

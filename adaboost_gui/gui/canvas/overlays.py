"""Words over the canvas: how to begin, and the card for the point under the cursor."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from adaboost_gui.explain.numbers import decimal, exact, with_minus_sign
from adaboost_gui.explain.rules import class_name, learner_noun, one_line
from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.drawing.strokes import draw_plate, draw_text
from adaboost_gui.gui.theme import font
from adaboost_gui.model.snapshot import Snapshot


def draw_invitation(painter: QPainter, frame: Frame) -> None:
    theme, view = frame.theme, frame.projection.rect
    x, y = (
        view.center().x(),
        view.height() * (0.44 if frame.snapshot.dataset.dimensions == 2 else 0.2),
    )
    draw_text(painter, QPointF(x, y), "Click to add a point", theme.ink, 1.9, bold=True)
    detail = "Right-click for the other class, then press Step."
    draw_text(painter, QPointF(x, y + 36), detail, theme.muted, 1.2)


def describe_point(snapshot: Snapshot, row: int) -> str:
    dataset = snapshot.dataset
    lines = [f"Point {row + 1}, class {class_name(dataset, int(dataset.y[row]))}"]
    for name, value in zip(dataset.features, dataset.x[row], strict=True):
        lines.append(f"{one_line(name)} = {with_minus_sign(exact(value))}")
    lines.append(f"weight {decimal(snapshot.weights[row], 6)}")
    if snapshot.mistakes[row]:
        lines.append(f"this {learner_noun(snapshot)} gets it wrong")
    return "\n".join(lines)


def draw_card(painter: QPainter, frame: Frame, beside: QPointF, gap: float, text: str) -> None:
    view, align = frame.projection.rect, Qt.AlignmentFlag.AlignLeft
    card = QFontMetricsF(font()).boundingRect(QRectF(), align, text).adjusted(-9, -6, 9, 6)
    card.moveBottomLeft(beside + QPointF(gap, -gap))
    if card.right() > view.right():
        card.moveLeft(max(0.0, beside.x() - gap - card.width()))
    if card.top() < 0:
        card.moveTop(beside.y() + gap)
    draw_plate(painter, card, frame.theme.card, frame.theme.border)
    painter.setFont(font())
    painter.setPen(QColor(frame.theme.ink))
    painter.drawText(card.adjusted(9, 6, 0, 0), align, text)

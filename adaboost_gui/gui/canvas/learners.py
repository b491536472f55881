"""Draws weak learners: this round's with the class that each side votes for, earlier ones faint."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from adaboost_gui.explain.rules import voted_name
from adaboost_gui.gui.canvas.frame import Frame
from adaboost_gui.gui.canvas.strokes import draw_plate, draw_segments, draw_text, pen, text_width
from adaboost_gui.gui.shapes import draw_marker
from adaboost_gui.gui.theme import faded, font
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.tree import Split, Tree

_BAND = 7.0
_TAG_HEIGHT = 24.0
_SHADES = 8


def pixel_boxes(frame: Frame, boxes: Floats) -> Floats:
    """Tree boxes as (n, top left or bottom right, x or y). In 1D they span the full height."""
    projection = frame.projection
    corners = np.empty((len(boxes), 2, 2))
    corners[:, :, 0] = projection.pixels(0, boxes[:, :, 0])
    if boxes.shape[2] == 2:
        corners[:, :, 1] = projection.pixels(1, boxes[:, ::-1, 1])
    else:
        corners[:, :, 1] = -_BAND, projection.height + _BAND
    return np.clip(corners, -_BAND, (projection.width + _BAND, projection.height + _BAND))


def draw_earlier(painter: QPainter, frame: Frame) -> None:
    earlier = frame.snapshot.ensemble.rounds[:-1]
    if not earlier:
        return
    boxes = [round_.tree.split_boxes for round_ in earlier]
    votes = np.repeat([round_.contribution for round_ in earlier], [len(each) for each in boxes])
    if len(votes) == 0 or votes.max() == 0:
        return
    # Rounds that cut at the same pixels add their votes, and are drawn once.
    segments = np.rint(pixel_boxes(frame, np.concatenate(boxes)))
    keys = (segments.reshape(-1, 4).astype(np.int64) + int(_BAND)) @ (1 << 15 * np.arange(4))
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    votes = np.bincount(which, votes)
    shades = np.rint(_SHADES * votes / votes.max())
    # The more lines there are, the fainter each must be for the points to stay in front.
    strongest = float(np.clip(1.3 / len(votes) ** 0.4, 0.14, 0.5))
    for shade in range(1, _SHADES + 1):
        share = shade / _SHADES
        stroke = pen(faded(frame.theme.accent_text, strongest * share), 2 if share > 0.6 else 1)
        draw_segments(painter, segments[first[np.maximum(shades, 1) == shade]], stroke)


def draw_learner(painter: QPainter, frame: Frame, tree: Tree) -> None:
    leaves = [QRectF(QPointF(*a), QPointF(*b)) for a, b in pixel_boxes(frame, tree.leaf_boxes)]
    band = _BAND if len(leaves) <= 4 else _BAND / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for leaf, vote in zip(leaves, tree.votes, strict=True):
        if min(leaf.width(), leaf.height()) > 2 * band:
            stroke = pen(faded(frame.colour_of(vote), 0.5), band)
            stroke.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
            painter.setPen(stroke)
            painter.drawRect(leaf.adjusted(band / 2, band / 2, -band / 2, -band / 2))
    painter.restore()
    width = 3 if len(leaves) <= 4 else 2
    stroke = pen(frame.theme.accent_text, width, dashed=True)
    draw_segments(painter, pixel_boxes(frame, tree.split_boxes), stroke)


def draw_tags(painter: QPainter, frame: Frame, tree: Tree) -> None:
    """Name the class that each leaf votes for: beside the line for a stump, else in a corner."""
    view = frame.projection.rect
    stump = tree.root if isinstance(tree.root, Split) and len(tree.votes) == 2 else None
    for number, (a, b) in enumerate(pixel_boxes(frame, tree.leaf_boxes)):
        inside = QRectF(QPointF(*a), QPointF(*b)).adjusted(_BAND, _BAND, -_BAND, -_BAND)
        room = inside.intersected(view).adjusted(3, 3, -3, -3)
        vote = tree.votes[number]
        name = voted_name(frame.snapshot.dataset, vote)
        name = QFontMetricsF(font(bold=True)).elidedText(name, Qt.TextElideMode.ElideRight, 110)
        tag = QRectF(room.left(), room.top(), text_width(name, bold=True) + 34, _TAG_HEIGHT)
        spare = 1 if len(tree.votes) <= 4 else 2.5  # a large tree's tags must not bury its points
        if tag.width() * spare > room.width() or tag.height() * spare > room.height():
            continue
        if stump and number == 0 and stump.feature == 0:
            tag.moveRight(room.right())
        elif stump and number == 1 and stump.feature == 1:
            tag.moveBottom(room.bottom())
        draw_plate(painter, tag, faded(frame.theme.card, 0.92), frame.theme.accent_text)
        label, middle = frame.snapshot.dataset.trained_classes[vote], tag.center().y()
        draw_marker(frame.theme, painter, label, QPointF(tag.left() + 14, middle), 10)
        draw_text(painter, QPointF(tag.center().x() + 9, middle), name, frame.theme.ink, bold=True)

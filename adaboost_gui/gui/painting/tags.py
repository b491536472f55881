"""Tags that say what each leaf votes for, placed where they cover the fewest points."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from adaboost_gui.explain.formatting.numbers import signed
from adaboost_gui.explain.rules import voted_name
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import draw_plate, draw_text, text_width
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.painting.learners import pixel_boxes
from adaboost_gui.gui.painting.tracing import places_in_leaves
from adaboost_gui.gui.qt.theme import faded, font
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.tree import Split, Tree

_HEIGHT = 24.0
_CLEARANCE = 4
_MOST_AVOIDED = 2000

Corner = tuple[int, int]  # of a leaf: 0 for left or top, 1 for right or bottom
Placement = dict[int, QRectF]  # by leaf


def draw_tags(
    painter: QPainter, context: PaintContext, centres: Floats, diameters: Floats
) -> list[QRectF]:
    (learner,), values = context.picture.learners, context.picture.values
    dataset = context.snapshot.dataset
    theme = context.theme
    metrics = QFontMetricsF(font(bold=True))
    if values is None:
        names = [voted_name(dataset, vote) for vote in learner.votes]
    else:
        adds = context.snapshot.kind.combiner.adds
        names = [signed(value, plus=adds) for value in values.tolist()]
    names = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, 110) for name in names]
    marker = 0 if dataset.regression else 18
    sizes = [QSizeF(text_width(name, bold=True) + 16 + marker, _HEIGHT) for name in names]

    sample = slice(None, None, 1 + len(centres) // _MOST_AVOIDED)
    (x, y), clearance = centres[sample].T, _CLEARANCE + 0.8 * diameters[sample]

    def covered(placed: Placement) -> int:
        near = np.zeros(len(x), dtype=np.bool_)
        for tag in placed.values():
            across, down = abs(x - tag.center().x()), abs(y - tag.center().y())
            near |= np.maximum(across - tag.width() / 2, down - tag.height() / 2) < clearance
        return int(near.sum())

    placed: Placement = {}
    if isinstance(learner, Tree):
        placed = min(_in_boxes(context, learner, sizes), key=covered)
    else:
        for leaf, places in places_in_leaves(learner, context).items():
            box = QRectF(QPointF(), sizes[leaf])
            placed |= min(
                ({leaf: box.translated(QPointF(*at) - box.center())} for at in places), key=covered
            )
    for leaf, tag in placed.items():
        middle = tag.center().y()
        draw_plate(painter, tag, faded(theme.card, 0.92), theme.accent_text)
        if marker:
            label = dataset.trained_classes[learner.votes[leaf]]
            draw_marker(theme, painter, label, QPointF(tag.left() + 14, middle), 10)
        draw_text(
            painter,
            QPointF(tag.center().x() + marker / 2, middle),
            names[leaf],
            theme.ink,
            bold=True,
        )
    return list(placed.values())


def _in_boxes(context: PaintContext, tree: Tree, sizes: list[QSizeF]) -> list[Placement]:
    spare = 1 if len(tree.votes) <= 4 else 2.5  # a large tree's tags must not bury its points
    rooms = {}
    for leaf, (a, b) in enumerate(pixel_boxes(context, tree.leaf_boxes)):
        inside = QRectF(QPointF(*a), QPointF(*b)).intersected(context.projection.rect)
        room, size = inside.adjusted(10, 10, -10, -10), sizes[leaf] * spare
        if size.width() <= room.width() and size.height() <= room.height():
            rooms[leaf] = room
    return [
        {leaf: _in_corner(room, sizes[leaf], corners[leaf]) for leaf, room in rooms.items()}
        for corners in _arrangements(tree, context.axes)
    ]


def _arrangements(tree: Tree, axes: Axes) -> list[tuple[Corner, ...]]:
    """Ways to give each leaf a corner. A stump's two tags face each other across its line."""
    rows = (0,) if axes.is_number_line else (0, 1)
    if not isinstance(tree.root, Split) or len(tree.votes) > 2:
        return [((column, row),) * len(tree.votes) for row in rows for column in (0, 1)]
    if tree.root.feature == axes.features[0]:
        return [((1, row), (0, row)) for row in rows]
    return [((column, 0), (column, 1)) for column in (0, 1)]


def _in_corner(room: QRectF, size: QSizeF, corner: Corner) -> QRectF:
    slack = room.size() - size
    offset = QPointF(corner[0] * slack.width(), corner[1] * slack.height())
    return QRectF(room.topLeft() + offset, size)

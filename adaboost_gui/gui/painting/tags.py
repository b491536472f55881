"""Tags that say what each leaf predicts. One that would cover something is left out."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.formatting.numbers import signed
from adaboost_gui.explain.rules import voted_name
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.space import FreeSpace
from adaboost_gui.gui.drawing.strokes import draw_plate, draw_text, elided, text_width
from adaboost_gui.gui.painting.backdrops.learners import leaves_in_view
from adaboost_gui.gui.painting.backdrops.tracing import places_in_leaves
from adaboost_gui.gui.painting.context import PaintContext
from adaboost_gui.gui.qt.theme import faded
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Split, Tree

_HEIGHT = 22.0
_ALONG = (0, 1, 0.5, 0.25, 0.75, 0.12, 0.88, 0.38, 0.62)  # shares of a leaf's side, the best first


def draw_tags(painter: QPainter, context: PaintContext, space: FreeSpace) -> None:
    (learner,) = context.picture.learners
    values = context.picture.values
    dataset = context.snapshot.dataset
    theme = context.theme
    if len(learner.votes) > (2 if context.is_crowded else 8) and isinstance(learner, Tree):
        return  # the tree's diagram has them
    if values is None:
        names = [voted_name(dataset, vote) for vote in learner.votes]
    else:
        names = [
            signed(value, plus=context.snapshot.kind.combiner.adds) for value in values.tolist()
        ]
    marker = 0 if dataset.regression else 16
    for leaf, places in _places(context, learner).items():
        name = elided(names[leaf], 110, bold=True)
        size = QSizeF(text_width(name, bold=True) + 14 + marker, _HEIGHT)
        if tag := space.claim(size, places(size)):
            middle = tag.center().y()
            draw_plate(painter, tag, faded(theme.card, 0.92), theme.accent_text)
            if marker:
                label = dataset.trained_classes[learner.votes[leaf]]
                draw_marker(theme, painter, label, QPointF(tag.left() + 12, middle), 10)
            draw_text(
                painter, QPointF(tag.center().x() + marker / 2, middle), name, theme.ink, bold=True
            )


_Places = Callable[[QSizeF], Iterable[tuple[float, float]]]  # where a tag of that size could go


def _places(context: PaintContext, learner: Learner) -> dict[int, _Places]:
    if not isinstance(learner, Tree):
        found = places_in_leaves(learner, context).items()
        return {leaf: partial(lambda at, size: at.tolist(), at) for leaf, at in found}
    view = context.projection.rect
    areas = [(leaf, area.intersected(view)) for leaf, area in leaves_in_view(context, learner)]
    areas.sort(key=lambda each: each[1].width() * each[1].height())  # so a leaf keeps its largest
    rooms = {leaf: area.adjusted(9, 6, -9, -6) for leaf, area in sorted(dict(areas).items())}
    along = (0,) if context.axes.is_number_line else _ALONG
    shares = {leaf: [(x, y) for y in along for x in (0, 1, 0.5)] for leaf in rooms}
    root = learner.root
    if isinstance(root, Split) and len(learner.votes) == len(rooms) == 2:  # they face each other
        is_across = root.feature == context.axes.features[0]
        first, second = sorted(rooms, key=lambda leaf: (rooms[leaf].left(), rooms[leaf].top()))
        for leaf, edges in ((first, (1, 0.8, 0.5)), (second, (0, 0.2, 0.5))):
            facing = [(x, y) for x in edges for y in along]
            shares[leaf] = facing if is_across else [(x, edges[0]) for x in along]
    return {leaf: partial(_in_room, room, shares[leaf]) for leaf, room in rooms.items()}


def _in_room(
    room: QRectF, shares: Sequence[tuple[float, float]], size: QSizeF
) -> list[tuple[float, float]]:
    slack = room.size() - size
    left, top = room.left() + size.width() / 2, room.top() + size.height() / 2
    return [
        (left + x * slack.width(), top + y * slack.height()) for x, y in shares if slack.isValid()
    ]

"""Paints a tree as a diagram, for the window and for exports alike."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from adaboost_gui.explain.views.tree import DiagramNode
from adaboost_gui.gui.drawing.figure import FixedFigure
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import draw_text, elided, pen, text_width
from adaboost_gui.gui.qt.theme import Theme, mixed
from adaboost_gui.language import tr

SCALE = 0.9  # of its text
ROW = 44  # the height that a row of nodes would like
_LINE, _GAP, _CAPTION = 15, 8, 22


class TreePainter:
    def __init__(self, root: DiagramNode, theme: Theme) -> None:
        self.root = root
        self._theme = theme
        self._widths: dict[DiagramNode, float] = {}
        self._spans: dict[DiagramNode, float] = {}  # of each node with all that is under it
        self.least_size = QSizeF(self._measure(root), root.height * (2 * _LINE + 8))

    def boxes(self, size: QSizeF) -> dict[DiagramNode, QRectF]:
        """Where each node is. A parent is over the middle of its children."""
        boxes = dict[DiagramNode, QRectF]()
        height = 2 * _LINE + 2
        widths = self._widths
        spans = self._spans
        pitch = min((size.height() - height - 6) / max(self.root.height - 1, 1), 1.5 * ROW)
        spare = size.width() - spans[self.root]
        stretch = min(1 + spare / spans[self.root], 1.8)

        def put(node: DiagramNode, left: float, depth: int) -> None:
            middle = left + stretch * spans[node] / 2
            if node.children:
                yes, no = node.children
                start = middle - stretch * (spans[yes] + spans[no]) / 2
                put(yes, start, depth + 1)
                put(no, start + stretch * spans[yes], depth + 1)
                between = (boxes[yes].center().x() + boxes[no].center().x()) / 2
                slack = (stretch * spans[node] - widths[node] - _GAP) / 2
                middle += min(max(between - middle, -slack), slack)
            boxes[node] = QRectF(middle - widths[node] / 2, 3 + depth * pitch, widths[node], height)

        put(self.root, (size.width() - stretch * spans[self.root]) / 2, 0)
        return boxes

    def figure(self, name: str) -> FixedFigure:
        size = self.least_size + QSizeF(90, 10 * self.root.height)
        size.setWidth(max(size.width(), text_width(name)))

        def draw(painter: QPainter) -> None:
            draw_text(painter, QPointF(size.width() / 2, 9), name, self._theme.muted, 0.95)
            painter.translate(0, _CAPTION)
            self.draw(painter, size, QRectF(QPointF(), size))

        return FixedFigure(tr("The tree"), (), self._theme, size + QSizeF(0, _CAPTION), draw)

    def draw(
        self,
        painter: QPainter,
        size: QSizeF,
        seen: QRectF,
        path: Collection[DiagramNode] = (),
        pointed: DiagramNode | None = None,
    ) -> None:
        """Draw the part that is `seen`, with a point's `path` and the `pointed` node lit."""
        theme = self._theme
        boxes = self.boxes(size)
        for node, box in boxes.items():
            for child in node.children:
                painter.setPen(
                    pen(theme.accent_text, 3) if child in path else pen(theme.faint, 1.2)
                )
                if child.note and child.note.is_pruned:
                    painter.setPen(pen(theme.faint, 1.2, dashed=True))
                _draw_branch(painter, box, boxes[child])
        for node, box in boxes.items():
            if box.adjusted(-2, -2, 2, 2).intersects(seen):
                draw = self._draw_note if node.note else self._draw_node
                draw(painter, node, box, node in path or node is pointed)
        top = boxes[self.root]
        for word, x in ((tr("yes"), top.left() - 18), (tr("no"), top.right() + 16)):
            if self.root.children:
                draw_text(painter, QPointF(x, top.center().y() - 9), word, theme.muted, SCALE)

    def _draw_node(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        theme = self._theme
        colour = theme.muted if node.label is None else theme.classes[node.label]
        ground = theme.card if node.children else mixed(colour, theme.card, 0.16)
        rim = pen(theme.border if node.children else colour, 1.2)
        painter.setPen(pen(theme.accent_text, 2.5) if is_lit else rim)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(box, 6, 6)
        first = box.center() - QPointF(0, _LINE / 2)
        second = box.center() + QPointF(0, _LINE / 2)
        if node.children:
            draw_text(painter, first, node.rule, theme.ink, SCALE, bold=True)
            vote = f"{_vote(node)} ({node.weight})"
            self._draw_vote(painter, second, vote, node.label, is_leaf=False)
        else:
            self._draw_vote(painter, first, _vote(node), node.label, is_leaf=True)
            draw_text(painter, second, node.weight, theme.muted, SCALE)

    def _draw_vote(
        self, painter: QPainter, centre: QPointF, text: str, label: int | None, is_leaf: bool
    ) -> None:
        theme = self._theme
        shift = QPointF(0 if label is None else 6, 0)
        draw_text(
            painter, centre + shift, text, theme.ink if is_leaf else theme.muted, SCALE, is_leaf
        )
        if label is not None:
            before = QPointF(text_width(text, SCALE, is_leaf) / 2 + 2, 0)
            draw_marker(theme, painter, label, centre - before, 9)

    def _draw_note(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        """Draw a node in the algorithm's own words. One that is pruned away is faint and dashed."""
        theme = self._theme
        note = node.note
        assert note is not None
        is_leaf = bool(note.first) and not note.is_pruned
        rim = pen(theme.muted if is_leaf else theme.border, 1.2, dashed=note.is_pruned)
        painter.setPen(pen(theme.accent_text, 2.5) if is_lit else rim)
        painter.setBrush(QColor(theme.accent_soft if is_leaf else theme.card))
        painter.drawRoundedRect(box, 6, 6)
        inks = (theme.faint, theme.faint) if note.is_pruned else (theme.ink, theme.muted)
        half = QPointF(0, _LINE / 2)
        draw_text(painter, box.center() - half, note.first or node.rule, inks[0], SCALE, bold=True)
        draw_text(painter, box.center() + half, note.second, inks[1], SCALE)

    def _measure(self, node: DiagramNode) -> float:
        self._widths[node] = _width(node)
        self._spans[node] = max(self._widths[node] + _GAP, sum(map(self._measure, node.children)))
        return self._spans[node]


def _vote(node: DiagramNode) -> str:
    return elided(node.vote, 90, SCALE, bold=True)


def _width(node: DiagramNode) -> float:
    if node.note:
        first = text_width(node.note.first or node.rule, SCALE, bold=True)
        return 12 + max(first, text_width(node.note.second, SCALE))
    vote = text_width(_vote(node), SCALE, bold=True) + (0 if node.label is None else 14)
    weight = text_width(node.weight, SCALE)
    if node.children:
        return 12 + max(text_width(node.rule, SCALE, bold=True), vote + weight + 12)
    return 12 + max(vote, weight)


def _draw_branch(painter: QPainter, parent: QRectF, child: QRectF) -> None:
    """Go out from the parent's side and down, or straight down if the child lies under it."""
    corner = QPointF(child.center().x(), parent.center().y())
    painter.drawPolyline([parent.center(), corner, QPointF(corner.x(), child.top())])

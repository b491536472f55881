"""This round's tree as a diagram. Pointing at a node lights its region on the canvas."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QScrollArea, QWidget

from adaboost_gui.explain.rules import outline
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.tree import DiagramNode, chosen_tree, diagram
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import (
    draw_text,
    draw_text_from,
    draw_text_to,
    elided,
    pen,
    text_width,
)
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import mixed
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.learners.tree import Tree
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import TrainedSnapshot

_SCALE, _LINE, _GAP = 0.9, 15, 8
_LEVEL = 44  # the height that a level would like


class TreeDiagram(QScrollArea):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.drawing = TreeDrawing(workspace, view)
        self.setWidget(self.drawing)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class TreeDrawing(QWidget):
    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("tree_diagram")
        describe(self, "This round’s tree as a diagram")
        self.setMouseTracking(True)
        self._workspace = workspace
        self._view = view
        self.root: DiagramNode | None = None
        self.names: list[str] = []
        self._widths: dict[DiagramNode, float] = {}
        self._spans: dict[DiagramNode, float] = {}  # of each node with all that is under it
        self._pointed: DiagramNode | None = None
        self._before: Highlight | None = None  # the open page's, to go back to
        Refresher(
            self,
            self._refresh,
            workspace.changed,
            view.changed,
            view.style_changed,
            view.look_changed,
        )
        for signal in (workspace.selection_changed, view.highlights.placed):
            signal.connect(self.update)

    def boxes(self) -> dict[DiagramNode, QRectF]:
        """Where each node is, before zooming. A parent is over the middle of its children."""
        if self.root is None:
            return {}
        zoom = self._view.zoom
        boxes = dict[DiagramNode, QRectF]()
        height = 2 * _LINE + 2
        widths = self._widths
        spans = self._spans
        pitch = min(
            (self.height() / zoom - height - 6) / max(self.root.levels - 1, 1), 1.5 * _LEVEL
        )
        spare = self.width() / zoom - spans[self.root]
        stretch = min(1 + spare / spans[self.root], 1.8)

        def place(node: DiagramNode, left: float, level: int) -> None:
            middle = left + stretch * spans[node] / 2
            if node.children:
                yes, no = node.children
                start = middle - stretch * (spans[yes] + spans[no]) / 2
                place(yes, start, level + 1)
                place(no, start + stretch * spans[yes], level + 1)
                between = (boxes[yes].center().x() + boxes[no].center().x()) / 2
                slack = (stretch * spans[node] - widths[node] - _GAP) / 2
                middle += min(max(between - middle, -slack), slack)
            boxes[node] = QRectF(middle - widths[node] / 2, 3 + level * pitch, widths[node], height)

        place(self.root, (self.width() / zoom - stretch * spans[self.root]) / 2, 0)
        return boxes

    def path(self) -> list[DiagramNode]:
        """The nodes that the selected point, or the probe, goes through."""
        if (position := self._view.inspected_point) is None:
            return []
        return [node for node in self.boxes() if node.holds(position)]

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position() / self._view.zoom
        self._point_at(next((node for node, box in self.boxes().items() if box.contains(at)), None))

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter, event.rect())

    def draw(self, painter: QPainter, exposed: QRect | None = None) -> None:
        """Draw the part that is `exposed` on the screen, or for an export, all of it."""
        theme = self._view.theme
        zoom = self._view.zoom
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        if self.root is None:
            centre = QRectF(self.rect()).center() / zoom
            draw_text(painter, centre, tr("Each Step grows a tree."), theme.muted)
            return
        boxes = self.boxes()
        path = self.path()
        seen = QTransform.fromScale(1 / zoom, 1 / zoom).mapRect(QRectF(exposed or self.rect()))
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
                draw(painter, node, box, node in path or node is self._pointed)
        top = boxes[self.root]
        for word, x in ((tr("yes"), top.left() - 18), (tr("no"), top.right() + 16)):
            if self.root.children:
                draw_text(painter, QPointF(x, top.center().y() - 9), word, theme.muted, _SCALE)
        if exposed:
            self._draw_captions(painter, top)

    def _draw_captions(self, painter: QPainter, root: QRectF) -> None:
        """Write the longest name that fits left of the root, and a hint if it fits on the right."""
        colour = self._view.theme.muted
        fitting = (each for each in self.names if text_width(each, _SCALE) < root.left() - 50)
        draw_text_from(painter, QPointF(6, 10), next(fitting, ""), colour, _SCALE)
        hint = tr("Click a point to see its path")
        right = self.width() / self._view.zoom - 6
        if right - text_width(hint, _SCALE) > root.right() + 40:
            draw_text_to(painter, QPointF(right, 10), hint, colour, _SCALE)

    def _draw_node(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        theme = self._view.theme
        colour = theme.muted if node.label is None else theme.classes[node.label]
        ground = theme.card if node.children else mixed(colour, theme.card, 0.16)
        rim = pen(theme.border if node.children else colour, 1.2)
        painter.setPen(pen(theme.accent_text, 2.5) if is_lit else rim)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(box, 6, 6)
        first = box.center() - QPointF(0, _LINE / 2)
        second = box.center() + QPointF(0, _LINE / 2)
        if node.children:
            draw_text(painter, first, node.rule, theme.ink, _SCALE, bold=True)
            vote = f"{_vote(node)} ({node.weight})"
            self._draw_vote(painter, second, vote, node.label, is_leaf=False)
        else:
            self._draw_vote(painter, first, _vote(node), node.label, is_leaf=True)
            draw_text(painter, second, node.weight, theme.muted, _SCALE)

    def _draw_vote(
        self, painter: QPainter, centre: QPointF, text: str, label: int | None, is_leaf: bool
    ) -> None:
        theme = self._view.theme
        shift = QPointF(0 if label is None else 6, 0)
        draw_text(
            painter, centre + shift, text, theme.ink if is_leaf else theme.muted, _SCALE, is_leaf
        )
        if label is not None:
            before = QPointF(text_width(text, _SCALE, is_leaf) / 2 + 2, 0)
            draw_marker(theme, painter, label, centre - before, 9)

    def _draw_note(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        """Draw a node in the algorithm's own words. One that is pruned away is faint and dashed."""
        theme = self._view.theme
        note = node.note
        assert note is not None
        is_leaf = bool(note.first) and not note.is_pruned
        rim = pen(theme.muted if is_leaf else theme.border, 1.2, dashed=note.is_pruned)
        painter.setPen(pen(theme.accent_text, 2.5) if is_lit else rim)
        painter.setBrush(QColor(theme.accent_soft if is_leaf else theme.card))
        painter.drawRoundedRect(box, 6, 6)
        inks = (theme.faint, theme.faint) if note.is_pruned else (theme.ink, theme.muted)
        half = QPointF(0, _LINE / 2)
        draw_text(painter, box.center() - half, note.first or node.rule, inks[0], _SCALE, bold=True)
        draw_text(painter, box.center() + half, note.second, inks[1], _SCALE)

    def _point_at(self, node: DiagramNode | None) -> None:
        highlights = self._view.highlights
        snapshot = self._workspace.snapshot
        if node is self._pointed:
            return
        if self._pointed is None:
            self._before = highlights.highlight
        self._pointed = node
        if node is None:
            highlights.show(self._before)
        else:
            highlights.show(Highlight(snapshot, node.caption, node.points, region=node.region))
        self.update()

    def _measure(self, node: DiagramNode) -> float:
        self._widths[node] = _width(node)
        self._spans[node] = max(self._widths[node] + _GAP, sum(map(self._measure, node.children)))
        return self._spans[node]

    def _refresh(self) -> None:
        snapshot = self._workspace.snapshot
        view = self._view
        self.root = self._pointed = None
        self._widths, self._spans = {}, {}
        is_worked = Phase.PRUNE in snapshot.kind.phases  # its diagram fills in phase by phase
        is_known = snapshot.has_done(Phase.CHOOSE if is_worked else snapshot.kind.phase_of_rule())
        round_ = snapshot.round if is_known else None
        if round_ and isinstance(snapshot, TrainedSnapshot) and isinstance(round_.learner, Tree):
            which, name = chosen_tree(snapshot, len(round_.members), view.label)
            self.root = diagram(snapshot, view.style, which)
            self.names = [tr("Round {:,}’s {}", snapshot.number, name)]
            if not is_worked:
                whole = Phrase("Round {:,}’s {}: each node’s vote and weight")
                self.names.insert(0, tr(whole, snapshot.number, name))
            self.setAccessibleDescription(outline(snapshot, round_))
        size = QSizeF(0, 0)
        if self.root:
            size = QSizeF(self._measure(self.root), self.root.levels * (2 * _LINE + 8))
        self.setMinimumSize((size * view.zoom).toSize())
        self.update()


def height_for_trees(depth: int) -> int:
    return min((depth + 1) * _LEVEL + 6, 230)


def _vote(node: DiagramNode) -> str:
    return elided(node.vote, 90, _SCALE, bold=True)


def _width(node: DiagramNode) -> float:
    if node.note:
        first = text_width(node.note.first or node.rule, _SCALE, bold=True)
        return 12 + max(first, text_width(node.note.second, _SCALE))
    vote = text_width(_vote(node), _SCALE, bold=True) + (0 if node.label is None else 14)
    weight = text_width(node.weight, _SCALE)
    if node.children:
        return 12 + max(text_width(node.rule, _SCALE, bold=True), vote + weight + 12)
    return 12 + max(vote, weight)


def _draw_branch(painter: QPainter, parent: QRectF, child: QRectF) -> None:
    """Go out from the parent's side and down, or straight down if the child lies under it."""
    corner = QPointF(child.center().x(), parent.center().y())
    painter.drawPolyline([parent.center(), corner, QPointF(corner.x(), child.top())])

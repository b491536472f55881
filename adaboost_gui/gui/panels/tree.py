"""This round's tree as a diagram. Pointing at a node lights its region on the canvas."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QScrollArea, QWidget

from adaboost_gui.explain.rules import outline
from adaboost_gui.explain.views.picture import Highlight
from adaboost_gui.explain.views.tree import DiagramNode, chosen_tree, diagram
from adaboost_gui.gui.drawing.shapes import draw_marker
from adaboost_gui.gui.drawing.strokes import draw_text, elided, pen, text_width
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
        self._workspace, self._view = workspace, view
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
        zoom, boxes = self._view.zoom, dict[DiagramNode, QRectF]()
        height, widths, spans = 2 * _LINE + 2, self._widths, self._spans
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
        selection, dataset = self._workspace.selection, self._workspace.dataset
        position = dataset.x[selection[0]] if len(selection) == 1 else self._view.highlights.probe
        if position is None or len(position) != dataset.dimensions:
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
        theme, zoom = self._view.theme, self._view.zoom
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(zoom, zoom)
        if self.root is None:
            centre = QRectF(self.rect()).center() / zoom
            draw_text(painter, centre, tr("Each Step grows a tree."), theme.muted)
            return
        boxes, path = self.boxes(), self.path()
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
                self._draw_node(painter, node, box, node in path or node is self._pointed)
        top = boxes[self.root]
        for word, x in ((tr("yes"), top.left() - 18), (tr("no"), top.right() + 16)):
            if self.root.children:
                draw_text(painter, QPointF(x, top.center().y() - 9), word, theme.muted, _SCALE)
        if exposed:  # the longest name that there is room for
            fitting = (each for each in self.names if text_width(each, _SCALE) < top.left() - 50)
            name = next(fitting, "")
            at = QPointF(6 + text_width(name, _SCALE) / 2, 10)
            draw_text(painter, at, name, theme.muted, _SCALE)
        hint, right = tr("Click a point to see its path"), self.width() / self._view.zoom - 6
        if exposed and right - (width := text_width(hint, _SCALE)) > top.right() + 40:
            draw_text(painter, QPointF(right - width / 2, 10), hint, theme.muted, _SCALE)

    def _draw_node(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        theme = self._view.theme
        colour = theme.muted if node.label is None else theme.classes[node.label]
        ground = theme.card if node.children else mixed(colour, theme.card, 0.16)
        painter.setPen(
            pen(theme.accent_text, 2.5)
            if is_lit
            else pen(theme.border if node.children else colour, 1.2)
        )
        if node.note:
            self._draw_note(painter, node, box, is_lit)
            return
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(box, 6, 6)
        x, first, second = (
            box.center().x(),
            box.center().y() - _LINE / 2,
            box.center().y() + _LINE / 2,
        )
        vote, y = (
            (f"{_vote(node)} ({node.weight})", second) if node.children else (_vote(node), first)
        )
        shift = 0 if node.label is None else 6
        draw_text(
            painter,
            QPointF(x + shift, y),
            vote,
            theme.muted if node.children else theme.ink,
            _SCALE,
            bold=not node.children,
        )
        if node.label is not None:
            left = x - text_width(vote, _SCALE, bold=not node.children) / 2 - 2
            draw_marker(theme, painter, node.label, QPointF(left, y), 9)
        if node.children:
            draw_text(painter, QPointF(x, first), node.rule, theme.ink, _SCALE, bold=True)
        else:
            draw_text(painter, QPointF(x, second), node.weight, theme.muted, _SCALE)

    def _draw_note(self, painter: QPainter, node: DiagramNode, box: QRectF, is_lit: bool) -> None:
        """Draw a node in the algorithm's own words. One that is pruned away is faint and dashed."""
        theme, note = self._view.theme, node.note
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
        highlights, snapshot = self._view.highlights, self._workspace.snapshot
        if node is self._pointed:
            return
        if self._pointed is None:
            self._before = highlights.highlight
        self._pointed = node
        highlights.show(
            Highlight(snapshot, node.caption, node.points, region=node.region)
            if node
            else self._before
        )
        self.update()

    def _measure(self, node: DiagramNode) -> float:
        self._widths[node] = _width(node)
        self._spans[node] = max(self._widths[node] + _GAP, sum(map(self._measure, node.children)))
        return self._spans[node]

    def _refresh(self) -> None:
        snapshot, view = self._workspace.snapshot, self._view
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
        size = (
            QSizeF(self._measure(self.root), self.root.levels * (2 * _LINE + 8))
            if self.root
            else QSizeF(0, 0)
        )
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
    x = child.center().x()
    painter.drawPolyline(
        [
            QPointF(parent.center().x(), parent.center().y()),
            QPointF(x, parent.center().y()),
            QPointF(x, child.top()),
        ]
    )

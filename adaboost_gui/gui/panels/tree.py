"""This round's tree as a diagram. Pointing at a node lights its region on the canvas."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QScrollArea, QWidget

from adaboost_gui.explain.rules import outline
from adaboost_gui.explain.views.canvas.picture import Highlight
from adaboost_gui.explain.views.tree import DiagramNode, round_diagram
from adaboost_gui.gui.drawing.strokes import (
    draw_text,
    draw_text_from,
    draw_text_to,
    text_width,
)
from adaboost_gui.gui.painting.tree import ROW, SCALE, TreePainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr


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
        self._names: list[str] = []
        self._painting: TreePainter | None = None
        self._pointed: DiagramNode | None = None
        self._before: Highlight | None = None  # the open page's, to go back to
        Refresher(self, self._refresh, workspace.changed, view.changed, view.look_changed)

    def boxes(self) -> dict[DiagramNode, QRectF]:
        """Where each node is, before zooming."""
        return self._painting.boxes(QSizeF(self.size()) / self._view.zoom) if self._painting else {}

    def path(self) -> list[DiagramNode]:
        """The nodes that the selected point, or the probe, goes through."""
        if (position := self._view.scene.inspected_point(self._workspace.dataset)) is None:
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
            view = self._view
            size = QSizeF(self.size()) / view.zoom
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(view.zoom, view.zoom)
            if self._painting is None:
                centre = QRectF(self.rect()).center() / view.zoom
                draw_text(painter, centre, tr("Each Step grows a tree."), view.theme.muted)
                return
            seen = QTransform.fromScale(1 / view.zoom, 1 / view.zoom).mapRect(QRectF(event.rect()))
            self._painting.draw(painter, size, seen, self.path(), self._pointed)
            self._draw_captions(painter, self.boxes()[self._painting.root])

    def _draw_captions(self, painter: QPainter, root: QRectF) -> None:
        """Write the longest name that fits left of the root, and a hint if it fits on the right."""
        colour = self._view.theme.muted
        fitting = (each for each in self._names if text_width(each, SCALE) < root.left() - 50)
        draw_text_from(painter, QPointF(6, 10), next(fitting, ""), colour, SCALE)
        hint = tr("Click a point to see its path")
        right = self.width() / self._view.zoom - 6
        if right - text_width(hint, SCALE) > root.right() + 40:
            draw_text_to(painter, QPointF(right, 10), hint, colour, SCALE)

    def _point_at(self, node: DiagramNode | None) -> None:
        view = self._view
        snapshot = self._workspace.snapshot
        if node is self._pointed:
            return
        if self._pointed is None:
            self._before = view.highlight
        self._pointed = node
        if node is None:
            view.point_out(self._before)
        else:
            view.point_out(Highlight(snapshot, node.caption, node.points, region=node.region))
        self.update()

    def _refresh(self) -> None:
        snapshot = self._workspace.snapshot
        view = self._view
        self.root = self._painting = self._pointed = None
        if snapshot.round and (
            found := round_diagram(snapshot, view.style, view.scene.label, True)
        ):
            self.root, self._names = found
            self._painting = TreePainter(found.root, view.theme)
            self.setAccessibleDescription(outline(snapshot, snapshot.round))
        size = self._painting.least_size if self._painting else QSizeF(0, 0)
        self.setMinimumSize((size * view.zoom).toSize())
        self.update()


def height_for_trees(depth: int) -> int:
    return min((depth + 1) * ROW + 6, 230)

"""The canvas widget: its axes, the range in view, and the mouse."""

import html
import math

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QSizePolicy

from adaboost_gui.explain.charts.ranges import Range
from adaboost_gui.explain.colours import MOST_CLASSES
from adaboost_gui.explain.scene import Pane
from adaboost_gui.gui.canvas.cursor import cursor_for
from adaboost_gui.gui.canvas.gestures import Gesture, begin
from adaboost_gui.gui.canvas.header import CanvasHeader
from adaboost_gui.gui.canvas.item import CanvasItem
from adaboost_gui.gui.canvas.projector import Projector
from adaboost_gui.gui.canvas.table import TableItem
from adaboost_gui.gui.drawing.plot import Plot
from adaboost_gui.gui.drawing.projection import Projection, can_show
from adaboost_gui.gui.painting.framing import Framing
from adaboost_gui.gui.painting.marker_styles import radii_of
from adaboost_gui.gui.painting.markers import MOST_DRAWN
from adaboost_gui.gui.painting.table import table_key
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Actions
from adaboost_gui.gui.state.view import Tool, ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.axes import Axes

_LEAST_GRIP = 6  # pixels within which even the smallest marker can be grabbed
_NOTCH = 0.85  # what one notch of the wheel leaves of the range
_PINCH = Qt.NativeGestureType.ZoomNativeGesture


class Canvas(Plot):
    framed = Signal(Framing)
    has_titles = True

    def __init__(
        self, workspace: Workspace, view: ViewState, actions: Actions, name: str = "canvas"
    ) -> None:
        self.header = CanvasHeader(view)
        self.pane = Pane()
        self.table = TableItem(workspace, view)
        super().__init__(name)
        self.scene().addItem(self.header)
        self.scene().addItem(self.table)
        self.workspace = workspace
        self.view = view
        self.projector = Projector(self)
        self.item = CanvasItem(self.box, workspace, view, self.projector)
        self.projector.moved.connect(self._follow_film)
        self.selection_menu = QMenu(self)
        self.selection_menu.addActions([actions[f"relabel_{k + 1}"] for k in range(MOST_CLASSES)])
        self.selection_menu.addSeparator()
        self.selection_menu.addActions([actions["mark_test"], actions["delete"]])
        self._gesture: Gesture | None = None
        self._features = self.axes.features
        self._lanes = self.axes.lanes
        self.framing = Framing.of(workspace.dataset, self.axes)
        self.box.sigResized.connect(self._follow_size)
        describe(self, "Canvas")
        self.setMinimumSize(200, 170)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.bottom.setHeight(36)
        for axis in (self.left, self.bottom):
            axis.label.setFont(font(1.05))

        for signal in (workspace.changed, view.changed, view.highlight_changed, view.look_changed):
            signal.connect(self._refresh)
        workspace.replaced.connect(self.fit_view)
        workspace.points_typed.connect(self._keep_in_view)
        workspace.selection_changed.connect(self._repaint)
        view.look_changed.connect(self._restyle)
        self._restyle()
        self._refresh()
        self.fit_view()

    @property
    def axes(self) -> Axes:
        return self.view.scene.axes_in_view(self.workspace.dataset)

    def show_pane(self, pane: Pane) -> None:
        self.pane = pane
        self._refresh()

    def projection(self) -> Projection:
        return self.item.projection()

    def centres(self) -> Floats:
        return self.item.centres()

    def point_at(self, pixel: QPointF) -> int | None:
        dataset = self.workspace.dataset
        if len(dataset) == 0:
            return None
        distances = np.hypot(*(self.centres() - (pixel.x(), pixel.y())).T)
        within = np.flatnonzero(
            distances <= np.maximum(radii_of(dataset, self.item.diameters), _LEAST_GRIP)
        )
        return int(within[distances[within].argmin()]) if len(within) else None

    def text_at(self, place: QPoint) -> str:
        """The words of the header, of an axis or of a table's heading, for the glossary."""
        at = self.mapToScene(place)
        if at.y() <= self.header.boundingRect().bottom():
            return self.header.text_at(at)
        if self.view.is_table:
            return self.table.painting.heading_at(at)
        axes = (each for each in (self.left, self.bottom) if each.geometry().contains(at))
        return next((html.unescape(each.labelText) for each in axes), "")

    def fit_view(self) -> None:
        self.frame(Framing.of(self.workspace.dataset, self.axes))

    def fit_everything(self) -> None:
        self.frame(Framing.of(self.workspace.dataset, self.axes, self.item.picture.combiner))

    def show_ranges(self, ranges: list[Range]) -> None:
        """Zoom or pan to those ranges."""
        if all(can_show(*each) for each in ranges):
            self.frame(self.framing._replace(ranges=tuple(ranges), holds_points=False))

    def frame(self, framing: Framing) -> None:
        self.framing = framing
        self._apply_framing()
        self.view.keep_ranges(() if framing.holds_points else framing.ranges)
        self.framed.emit(framing)

    def _apply_framing(self) -> None:
        size = max(1.0, self.box.width()), max(1.0, self.box.height())
        if self.item.painting.axes.dimensions > len(self.framing.ranges):
            return  # other points have been opened, and are about to be framed
        across, up = self.item.painting.ranges_at(self.framing, *size)
        if can_show(*across) and can_show(*up):
            self.box.setRange(xRange=across, yRange=up, padding=0)
            self.item.update()

    @contained
    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if not self.closed and hasattr(self, "box"):
            width, height = self.width() / self.zoom, self.height() / self.zoom
            top = self.header.fit(width)
            self.grid.setContentsMargins(2, top + 3, 10, 2)
            self.table.fit(QRectF(10, top, width - 20, height - top - 8))
        super().resizeEvent(event)

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.projector.finish()
        pixel = self.pixel_of(event)
        if self.view.is_table:
            is_extending = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.table.press(event.position() / self.zoom, event.button(), is_extending)
        elif self._gesture is None and self.projection().rect.contains(pixel):
            self._hover(None)
            self._gesture = begin(self, pixel, event.button(), event.modifiers())
        else:
            return
        wants_menu = event.button() == Qt.MouseButton.RightButton and self._gesture is None
        if wants_menu and self.view.tool is Tool.SELECT and len(self.workspace.selection):
            self.selection_menu.popup(event.globalPosition().toPoint())

    @contained
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = self.pixel_of(event)
        if self._gesture is not None and self._gesture.interrupted:
            self._end_gesture()
        if self._gesture is None:
            self._hover(self.point_at(pixel) if self.projection().rect.contains(pixel) else None)
            return
        self.view.follower.is_dragging = True
        self._gesture.move(pixel)
        self.item.rubber_band = self._gesture.box
        self.item.update()

    @contained
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end_gesture()
        self.view.follower.catch_up()

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.magnify(event.angleDelta().y() / 120, self.pixel_of(event))

    @contained
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == _PINCH:
            self.magnify(math.log(max(1 + event.value(), 0.1), 1 / _NOTCH), self.pixel_of(event))
            return True
        return bool(super().viewportEvent(event))

    def magnify(self, notches: float, pixel: QPointF | None = None) -> None:
        """Zoom about `pixel`, or else the middle."""
        if self._gesture is not None:
            return
        projection = self.projection()
        factor = _NOTCH**notches
        ranges = []
        pixel = projection.rect.center() if pixel is None else pixel
        for axis, (low, high) in enumerate(projection.ranges):
            fixed = projection.value(axis, pixel)
            ranges.append((fixed + (low - fixed) * factor, fixed + (high - fixed) * factor))
        self.show_ranges(ranges)
        self._hover(None)

    def _follow_size(self) -> None:
        self._apply_framing()
        self._describe()

    def _keep_markers_whole(self) -> None:
        """Widen the view if a marker has outgrown its room, but never under the mouse."""
        is_due = self.framing.holds_points and not self.view.is_editing and self._gesture is None
        is_due = is_due and len(self.workspace.dataset) <= MOST_DRAWN
        if is_due and self.item.painting.cuts_a_marker(self.projection()):
            self._apply_framing()

    def _keep_in_view(self) -> None:
        size = self.projection().width, self.projection().height
        if ((self.centres() < 0) | (self.centres() > size)).any():
            self.fit_view()

    def _end_gesture(self) -> None:
        self._gesture = self.item.rubber_band = None
        self.view.follower.is_dragging = False
        self.item.update()
        self._follow_lanes()

    def _follow_lanes(self) -> None:
        """Bring a lane into view if it is new or has had to move, but never during a drag."""
        if self._gesture is None and (lanes := self.axes.lanes) != self._lanes:
            earlier, self._lanes = self._lanes, lanes
            if any(new and new != old for new, old in zip(lanes, earlier, strict=True)):
                self.fit_view()

    def _hover(self, row: int | None) -> None:
        if row != self.item.hovered:
            self.item.hovered = row
            self._repaint()

    def _repaint(self) -> None:
        is_over_point = self.item.hovered is not None
        self.viewport().setCursor(cursor_for(self.view, is_over_point, self.devicePixelRatioF()))
        self.item.update()
        self.table.update()

    def _restyle(self) -> None:
        self.apply_look(self.view.theme, self.view.zoom)

    def _describe(self) -> None:
        picture = self.item.picture
        title, key = self.item.painting.heading(self.view.scene.presenting, *self.projection()[1:])
        if self.view.is_table:
            title = picture.title
            key = table_key(picture)
        self.header.display(title, key)
        self.setAccessibleDescription("; ".join([title, *(entry.text for entry in key)]))
        self._follow_film()

    def _follow_film(self) -> None:
        reel, share, key = self.projector.reel, self.projector.share, self.header.key
        passing = (reel.film.title_at(share), reel.film.key_at(share, key)) if reel else None
        self.header.show_passing(passing)
        self.item.update()

    def _refresh(self) -> None:
        if self.isHidden() and self.parent():
            return
        self.item.refresh(self.pane)
        self._repaint()
        self._describe()
        self._follow_scene()
        self._keep_markers_whole()
        painting = self.item.painting
        for axis, held in painting.backdrop.held.items():
            self.box.setRange(**{("xRange", "yRange")[axis]: held}, padding=0)
        self.dress(painting.axis_titles, painting.levels, painting.backdrop.left_ticks)

    def _follow_scene(self) -> None:
        """Show the plot or the table, and fit the view to any new pair of features."""
        is_table, features = self.view.is_table, self.axes.features
        self.centralWidget.setVisible(not is_table)
        self.table.setVisible(is_table)
        self.table.display(self.item.picture)
        if features != self._features:
            self._features = features
            self._end_gesture()
            self.fit_view()
        self._follow_lanes()

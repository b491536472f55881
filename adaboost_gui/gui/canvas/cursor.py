"""The mouse cursor over a canvas."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QPainter

from adaboost_gui.gui.canvas.gestures import BRUSH_RADIUS, ERASER_RADIUS
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.qt.icons import drawn_pixmap
from adaboost_gui.gui.state.view import EDITING_TOOLS, Tool, ViewState


def cursor_for(view: ViewState, is_over_point: bool, scale: float) -> QCursor:
    """The cursor of the tool in hand, on a screen with `scale` device pixels to a pixel."""
    tool = view.tool
    theme = view.theme
    if view.is_table or (view.locked and tool in EDITING_TOOLS):
        return QCursor(Qt.CursorShape.ArrowCursor)
    if radius := {Tool.BRUSH: BRUSH_RADIUS, Tool.ERASE: ERASER_RADIUS}.get(tool):
        radius = round(radius * view.zoom)

        def circle(painter: QPainter) -> None:
            painter.setPen(pen(theme.ink, 1.5))
            painter.drawEllipse(QPointF(radius + 1, radius + 1), radius, radius)

        return QCursor(drawn_pixmap(2 * radius + 2, scale, circle))
    shapes = Qt.CursorShape
    if tool is Tool.STUMP:
        return QCursor(shapes.SizeAllCursor)
    if tool is Tool.PAN or is_over_point:
        return QCursor(shapes.OpenHandCursor)
    return QCursor(shapes.ArrowCursor if tool is Tool.SELECT else shapes.CrossCursor)

"""The round's learner on its way from the canvas into the sum, in the film of a Step."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from adaboost_gui.explain.views.canvas.film import Motion
from adaboost_gui.gui.canvas.widget import Canvas
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.painting.film import eased
from adaboost_gui.gui.panels.sum_strip import SumStrip
from adaboost_gui.gui.qt.faults import contained

_AT_FIRST = 0.55  # of the canvas's height


class FallingTerm(QWidget):
    def __init__(self, over: QWidget, canvas: Canvas, strip: SumStrip) -> None:
        super().__init__(over)
        self.setObjectName("falling_term")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = over
        self._canvas = canvas
        self._strip = strip
        self._picture = QPixmap()
        self._opacity = 1.0
        canvas.projector.moved.connect(self._follow)
        self.hide()

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(self._opacity)
            painter.drawPixmap(self.rect(), self._picture)
            painter.setPen(pen(self._canvas.view.theme.accent_text, 4))
            painter.drawRect(self.rect())

    def _follow(self) -> None:
        projector = self._canvas.projector
        shots = projector.reel.film.shots if projector.reel else ()
        shot, share = projector.shot or (None, 1.0)
        drops = any(each.motion is Motion.DROP for each in shots)
        self._strip.wait(drops and shot is not shots[-1])
        if not (shot and shot.motion is Motion.DROP and self._strip.isVisible()):
            self.hide()
            return
        painting, number = self._strip.painting, shot.picture.snapshot.number
        end = painting.picture_box(number)
        end.translate(self._strip.viewport().mapTo(self._over, QPoint()))
        magnified = _AT_FIRST * self._canvas.height() / end.height()
        if self.isHidden():
            self._picture = painting.pixmap(
                number, end.size(), magnified * self.devicePixelRatioF()
            )
        middle = QPointF(self._canvas.mapTo(self._over, self._canvas.rect().center()))
        mix = eased(share)
        box = QRectF(QPointF(), end.size() * (magnified * (1 - mix) + mix))
        box.moveCenter(middle * (1 - mix) + end.center() * mix)
        self._opacity = min(1.0, 0.3 + 3 * share)
        self.setGeometry(box.toRect())
        self.show()
        self.raise_()

"""Paints the ensemble as a sum of pictures, for the window and for exports alike."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.sum import (
    Term,
    largest_step,
    term_of,
    term_picture,
    term_scale,
    total_of,
)
from adaboost_gui.gui.drawing.figure import FixedFigure
from adaboost_gui.gui.drawing.strokes import draw_text, draw_text_to, elided, pen, text_width
from adaboost_gui.gui.painting.thumbnails import draw_thumbnail
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_KEPT = 32  # thumbnails
_GAP = 48  # before the total


@dataclass(frozen=True)
class SumPainter:
    """The terms scroll, and only those in view are painted. The total stays at their right."""

    snapshot: Snapshot
    scene: Scene
    theme: Theme
    zoom: float
    size: QSize
    scrolled: int = 0  # pixels
    is_waiting: bool = False  # for the round's own picture, which a film has yet to drop in

    @cached_property
    def picture_size(self) -> tuple[int, int]:
        height = min(max(self.size.height() - self._caption_height - 4, 24), 200)
        return round(1.2 * height), height

    @cached_property
    def pitch(self) -> int:
        """The width that each term takes."""
        snapshot = self.snapshot
        scaled = snapshot.rounds and wording_of(snapshot).coefficient(snapshot.rounds[0])
        widest = "+ 0.0000 ×" if scaled else "f₀ + "
        return self.picture_size[0] + round(text_width(widest, 1.1 * self.zoom)) + 10

    @property
    def room(self) -> int:
        """The width left for the terms."""
        return max(1, self.size.width() - self.picture_size[0] - _GAP - 12)

    @property
    def fitting(self) -> int:
        """How many whole terms there is room for. Cut short, 0.42 might read as 42."""
        return max(1, self.room // self.pitch)

    def thumbnail(self, number: int) -> QRectF:
        """Where round `number`'s picture is."""
        width, height = self.picture_size
        return QRectF(number * self.pitch - self.scrolled - width - 2, 3, width, height)

    def picture_box(self, number: int) -> QRectF:
        """The part of its room that a round's picture fills, which shows the size of its α."""
        room = self.thumbnail(number)
        box = QRectF(QPointF(), (room.size() * term_scale(self.snapshot, number)).toSize())
        box.moveTopLeft(QPointF(room.left(), round(room.center().y() - box.height() / 2)))
        return box

    def total(self) -> QRectF:
        last = self.thumbnail(len(self.snapshot.rounds))
        return last.translated(min(0, self.room - last.right()) + last.width() + _GAP, 0)

    def figure(self) -> FixedFigure:
        """The terms up to the round shown, or the last of them that fit, with no room to spare."""
        terms = min(self.snapshot.number, self.fitting)
        size = QSize(self.size.width() - self.room + terms * self.pitch, self.size.height())
        cut = replace(self, size=size, scrolled=(self.snapshot.number - terms) * self.pitch)
        margin = 24 if cut.scrolled else 0  # for the dots that stand for the earlier terms

        def draw(painter: QPainter) -> None:
            middle = QPointF(margin / 2, cut.total().center().y())
            draw_text(painter, middle, "…" if margin else "", self.theme.ink)
            painter.translate(margin, 0)
            cut.draw(painter)

        return FixedFigure(tr("The sum"), (), self.theme, QSizeF(size) + QSizeF(margin, 0), draw)

    def draw(self, painter: QPainter, pixel_ratio: float | None = None) -> None:
        """Draw for an export, or with the screen's `pixel_ratio` for the window."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        snapshot, theme = self.snapshot, self.theme
        if total := total_of(snapshot):
            box = self.total()
            scale = 1.6 if snapshot.kind.combiner.adds else 0.85
            equals = QPointF(box.left() - _GAP / 2, box.center().y())
            draw_text(painter, equals, total.before, theme.ink, scale, bold=True)
            axes = self.scene.axes_in_view(snapshot.dataset)
            if not self.is_waiting:
                draw_thumbnail(painter, box, whole_round(snapshot), axes, theme)
            self._draw_frame(painter, box, total, False)
        first = self.scrolled // self.pitch + 1
        last = min(first + self.room // self.pitch + 1, len(snapshot.rounds))
        if pixel_ratio:
            painter.setClipRect(QRectF(0, 0, self.room + 12, self.size.height()))
        else:  # only whole terms, and no clip: in SVG, Qt cannot return to an outer one
            last = min(last, snapshot.number)
        for number in range(first, last + 1):
            painter.setOpacity(1 if number <= snapshot.number else 0.3)
            self._draw_term(painter, number, pixel_ratio)

    def _draw_term(self, painter: QPainter, number: int, pixel_ratio: float | None) -> None:
        snapshot = self.snapshot
        box = self.picture_box(number)
        term = term_of(snapshot, self.scene.style, number)
        at = QPointF(box.left() - 5, box.center().y())
        draw_text_to(painter, at, term.before, self.theme.ink, 1.1 * self.zoom)
        axes = self.scene.axes_of_round(snapshot, number)
        if self.is_waiting and number == snapshot.number:
            painter.setOpacity(0.3)
        elif pixel_ratio:
            scale = largest_step(snapshot) if snapshot.dataset.regression else 0
            look = number, axes, box.size(), self.theme, pixel_ratio, scale
            paint = partial(self.pixmap, number, box.size(), pixel_ratio)
            pixmap = snapshot.cache.latest(("term", number % _MOST_KEPT), look, paint)
            painter.drawPixmap(box.topLeft(), pixmap)
        else:
            draw_thumbnail(painter, box, term_picture(snapshot, number), axes, self.theme)
        self._draw_frame(painter, box, term, number == snapshot.number)

    def pixmap(self, number: int, size: QSizeF, pixel_ratio: float) -> QPixmap:
        box = QRectF(QPointF(), size)
        axes = self.scene.axes_of_round(self.snapshot, number)
        pixmap = QPixmap((box.size() * pixel_ratio).toSize())
        pixmap.setDevicePixelRatio(pixel_ratio)
        pixmap.fill(QColor(self.theme.card))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_thumbnail(painter, box, term_picture(self.snapshot, number), axes, self.theme)
        return pixmap

    def _draw_frame(self, painter: QPainter, box: QRectF, term: Term, is_current: bool) -> None:
        theme = self.theme
        scale, room = 0.92 * self.zoom, self.pitch - 8
        painter.setPen(pen(theme.accent_text, 2.5) if is_current else pen(theme.border, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        name = term.name if text_width(term.name, scale) <= room else term.brief_name
        under = QPointF(box.center().x(), self.total().bottom() + self._caption_height / 2 + 2)
        draw_text(painter, under, elided(name, room, scale, keep_end=True), theme.ink, scale)

    @property
    def _caption_height(self) -> int:
        return round(17 * self.zoom)

"""The ensemble as a sum of pictures: α₁·[stump] + α₂·[stump] + … = [ensemble]."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import subscript
from adaboost_gui.explain.rules import brief_condition, first_question, leaf_values, short_rule
from adaboost_gui.explain.views.canvas.moments import combiner_of, whole_round
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.gui.drawing.lanes import hatch_lanes
from adaboost_gui.gui.drawing.projection import Projection, ranges_for
from adaboost_gui.gui.drawing.strokes import (
    draw_segments,
    draw_text,
    draw_text_to,
    elided,
    horizontals,
    pen,
    steps,
    text_width,
)
from adaboost_gui.gui.painting.backdrops.curve import staircase
from adaboost_gui.gui.painting.backdrops.shading import shade
from adaboost_gui.gui.painting.context import PaintContext, fineness
from adaboost_gui.gui.painting.markers import MarkerLayer, MarkerPainter
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.qt.widgets import Refresher
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.rounds import Member, Phase
from adaboost_gui.model.run.snapshot import TrainedSnapshot

_MOST_POINTS = 100  # in a thumbnail

_MOST_KEPT = 32  # thumbnails
_GAP = 48  # before the total


class SumStrip(QAbstractScrollArea):
    """The terms scroll, and only those in view are painted. The total stays at their right."""

    def __init__(self, workspace: Workspace, view: ViewState) -> None:
        super().__init__()
        self.setObjectName("sum_strip")
        self._workspace = workspace
        self._view = view
        describe(self, "The rounds as a sum of pictures")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setSingleStep(30)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        signals = workspace.changed, view.look_changed, view.style_changed, view.viewpoint.changed
        Refresher(self, self._follow_round, *signals)

    def thumbnail(self, number: int) -> QRectF:
        """Where round `number`'s picture is."""
        width, height = self._picture_size()
        right = number * self._pitch() - self.horizontalScrollBar().value()
        return QRectF(right - width - 2, 3, width, height)

    def width_for(self, terms: int) -> int:
        """The width that shows so many terms and the total."""
        return terms * self._pitch() + self._picture_size()[0] + _GAP + 12

    def total(self) -> QRectF:
        last = self.thumbnail(len(self._workspace.snapshot.rounds))
        return last.translated(min(0, self._room() - last.right()) + last.width() + _GAP, 0)

    @contained
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_round()

    @contained
    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.horizontalScrollBar(), event)

    @contained
    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        number = int((x + self.horizontalScrollBar().value()) // self._pitch()) + 1
        if x <= self._room() and number <= len(self._workspace.snapshot.rounds):
            self._workspace.go_to(number)

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter, is_export: bool = False) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        snapshot = self._workspace.snapshot
        theme = self._view.theme
        zoom = self._view.zoom
        if not snapshot.rounds:
            centre = QRectF(self.viewport().rect()).center()
            draw_text(
                painter, centre, tr("Each Step adds a picture to the sum."), theme.muted, zoom
            )
            return
        if snapshot.round and snapshot.has_done(Phase.ADD):
            total = self.total()
            equals = QPointF(total.left() - _GAP / 2, total.center().y())
            sign, scale = ("=", 1.6) if self._adds() else (tr(snapshot.kind.combiner.word), 0.85)
            draw_text(painter, equals, sign, theme.ink, scale, bold=True)
            name = tr("the fit") if snapshot.dataset.regression else tr("the vote")
            self._draw_picture(
                painter, total, whole_round(snapshot), self._view.axes(snapshot.dataset)
            )
            self._draw_frame(painter, total, f"f{subscript(snapshot.number)}: {name}", False)
        first = self.horizontalScrollBar().value() // self._pitch() + 1
        last = min(first + self._room() // self._pitch() + 1, len(snapshot.rounds))
        if is_export:  # only whole terms, and no clip: in SVG, Qt cannot return to an outer one
            last = min(last, snapshot.number)
        else:
            painter.setClipRect(QRectF(0, 0, self._room() + 12, self.height()))
        for number in range(first, last + 1):
            painter.setOpacity(1 if number <= snapshot.number else 0.3)
            self._draw_term(painter, number, is_export)

    def _draw_term(self, painter: QPainter, number: int, is_export: bool) -> None:
        snapshot = self._workspace.snapshot
        box = self.thumbnail(number)
        round_ = snapshot.rounds[number - 1]
        wording = wording_of(snapshot)
        coefficient = wording.coefficient(round_)
        known = snapshot.reveals(number, Phase.VOTE)
        joined = "+ " if self._adds() and (number > 1 or snapshot.ensemble.start.any()) else ""
        text = f"f₀ {joined}" if number == 1 and joined else joined
        if coefficient.startswith("−") and known:
            text = "− "
            coefficient = coefficient[1:]
        if coefficient:
            text += ("{} ×" if self._adds() else "α {}").format(coefficient if known else "?")
        at = QPointF(box.left() - 5, box.center().y())
        draw_text_to(painter, at, text, self._view.theme.ink, self._text_scale)
        name = self._view.style.learner(snapshot) + subscript(number)
        name = name if coefficient else wording.scaled_learner(name, number)
        is_stump = len(round_.learner.votes) == 2 or isinstance(round_.learner, GivenTree)
        if round_.split and is_stump and len(round_.members) == 1:
            asked = first_question(snapshot, round_.learner)
            if text_width(f"{name}: {asked}", 0.92 * self._view.zoom) > self._pitch() - 8:
                asked = first_question(snapshot, round_.learner, brief_condition)
            name = f"{name}: {asked}"
        elif len(round_.learner.votes) == 1 and len(round_.members) == 1:
            name = f"{name}: {short_rule(snapshot, round_.learner, leaf_values(snapshot, round_))}"
        axes = self._view.viewpoint.axes_for(snapshot, number, always_follow=True)
        if is_export:
            self._draw_picture(painter, box, self._term(number), axes)
        else:
            look = number, axes, box.size(), self._view.theme, self.devicePixelRatioF()
            kept = "term", number % _MOST_KEPT
            pixmap = snapshot.cache.latest(kept, look, partial(self._thumbnail, number, axes))
            painter.drawPixmap(box.topLeft(), pixmap)
        self._draw_frame(painter, box, name, number == snapshot.number)

    def _term(self, number: int) -> Picture:
        """One learner, with the weights that it was fitted to."""
        snapshot = self._workspace.snapshot
        is_few = len(snapshot.dataset) <= _MOST_POINTS
        weights = snapshot.weights_after(number - 1) if is_few else snapshot.weights
        if is_few and snapshot.kind.averages and isinstance(snapshot, TrainedSnapshot):
            weights = snapshot.draws_in(number) / len(snapshot.algorithm.data)
        round_ = snapshot.rounds[number - 1]
        own = combiner_of(snapshot, round_)
        if round_.contribution < 0:  # the picture is the learner's, and the minus stands before it
            own = replace(own, members=[Member(round_.learner, -round_.leaf_scores)])
        return Picture(snapshot, weights, None, own, alone=True)

    def _thumbnail(self, number: int, axes: Axes) -> QPixmap:
        box = QRectF(0, 0, *self._picture_size())
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap((box.size() * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(self._view.theme.card))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_picture(painter, box, self._term(number), axes)
        return pixmap

    def _draw_picture(self, painter: QPainter, box: QRectF, picture: Picture, axes: Axes) -> None:
        dataset = picture.snapshot.dataset
        theme = self._view.theme
        whole = picture.snapshot.cache.latest(
            ("ranges", axes.features), dataset, partial(ranges_for, dataset, axes)
        )
        ranges = [*whole, (-1.0, 1.0)]
        curve = axes.target_is_up
        step = curve and picture.alone and self._adds()  # it is about 0, far from the points
        if step and picture.combiner:
            reach = max(
                float(np.abs(picture.combiner.members[0].leaf_scores).max()),
                float(np.ptp(dataset.targets)) / 4,
            )
            ranges[1] = -1.2 * reach or -1.0, 1.2 * reach or 1.0
        projection = Projection((ranges[0], ranges[1]), box.width(), box.height())
        context = PaintContext(picture, axes, projection, theme, frozenset(), *fineness(painter))
        painter.save()
        painter.translate(box.topLeft())
        painter.setClipRect(projection.rect, Qt.ClipOperation.IntersectClip)
        if not curve:
            shading = shade(context, 0, box.height(), even=True)
            shading.draw(painter, context)
            draw_segments(painter, shading.boundary, pen(theme.ink, 1), shading.smooth)
        hatch_lanes(painter, projection, axes.lanes, theme)
        if step:
            draw_segments(
                painter, horizontals(box.height() / 2, 0, box.width()), pen(theme.border, 1)
            )
        elif len(dataset) <= _MOST_POINTS:
            _draw_points(painter, context)
        if curve and picture.combiner:
            colour = theme.accent_text if picture.alone else theme.ink
            draw_segments(painter, steps(*staircase(picture.combiner, context)), pen(colour, 2))
        painter.restore()

    def _draw_frame(self, painter: QPainter, box: QRectF, name: str, is_current: bool) -> None:
        theme = self._view.theme
        scale = 0.92 * self._view.zoom
        painter.setPen(pen(theme.accent_text, 2.5) if is_current else pen(theme.border, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        under = QPointF(box.center().x(), box.bottom() + self._caption_height / 2 + 2)
        draw_text(
            painter, under, elided(name, self._pitch() - 8, scale, keep_end=True), theme.ink, scale
        )

    @property
    def _text_scale(self) -> float:
        return 1.1 * self._view.zoom

    @property
    def _caption_height(self) -> int:
        """The height of the line under a thumbnail."""
        return round(17 * self._view.zoom)

    def _adds(self) -> bool:
        return self._workspace.snapshot.kind.combiner.adds

    def _picture_size(self) -> tuple[int, int]:
        height = min(max(self.viewport().height() - self._caption_height - 4, 24), 200)
        return round(1.3 * height), height

    def _pitch(self) -> int:
        snapshot = self._workspace.snapshot
        scaled = snapshot.rounds and wording_of(snapshot).coefficient(snapshot.rounds[0])
        widest = "+ 0.00 ×" if scaled else "f₀ + "
        return self._picture_size()[0] + round(text_width(widest, self._text_scale)) + 10

    def _room(self) -> int:
        """The width left for the terms."""
        return max(1, self.viewport().width() - self._picture_size()[0] - _GAP - 12)

    def _follow_round(self) -> None:
        snapshot = self._workspace.snapshot
        bar = self.horizontalScrollBar()
        bar.setPageStep(self._room())
        fitting = max(1, self._room() // self._pitch())  # whole terms, so that 0.42 never reads 42
        bar.setMaximum(max(0, len(snapshot.rounds) - fitting) * self._pitch())
        bar.setEnabled(bar.maximum() > 0)
        hidden = min(
            max(bar.value() // self._pitch(), snapshot.number - fitting), snapshot.number - 1
        )
        bar.setValue(hidden * self._pitch())
        self.viewport().update()


def _draw_points(painter: QPainter, context: PaintContext) -> None:
    picture = context.picture
    dataset = context.snapshot.dataset
    weights = (
        picture.weights
        if picture.alone and context.snapshot.kind.has_weights
        else dataset.normalised_weights
    )
    places = np.column_stack([context.axes.spread(dataset), np.zeros(len(dataset))])[:, :2]
    centres = context.projection.points(places)
    sizes = np.clip(22 * np.sqrt(weights), 3, 15)
    MarkerPainter().draw(
        painter, context, MarkerLayer.POINT, np.flatnonzero(dataset.in_training), centres, sizes
    )

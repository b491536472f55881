"""How to begin: what the window shows in place of its panels while there are no points."""

from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from adaboost_gui.explain.charts.ranges import range_around
from adaboost_gui.files.examples import PLAIN_EXAMPLES, Example
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.drawing.shapes import marker_path
from adaboost_gui.gui.drawing.strokes import draw_plate, draw_text, elided
from adaboost_gui.gui.qt.boxes import hbox, vbox
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.widgets import Actions, label, push_button
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.exact import MOST_POINTS

_MOST_DRAWN = 300


class Welcome(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("welcome")
        about = Phrase(
            "Boosting adds up simple rules, one a round. Each new rule attends most to the "
            "points that the earlier ones got wrong."
        )
        lesson = push_button(
            "first_lesson",
            Phrase("Take the first lesson"),
            actions["lesson_by_hand"].trigger,
            "primary",
        )
        vbox(
            None,
            label(Phrase("Watch boosting learn"), "heading", wrap=True, size="title"),
            label(about, "muted", wrap=True, size="lead"),
            10,
            lesson,
            push_button("open_table", Phrase("Open a table…"), actions["open"].trigger),
            None,
            on=self,
            margins=22,
            spacing=10,
        )


class ExampleButton(QToolButton):
    """An example's name beside a thumbnail of its points."""

    def __init__(self, example: Example, action: QAction, view: ViewState) -> None:
        super().__init__()
        self._example = example
        self._view = view
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    @cached_property
    def _dataset(self) -> Dataset:
        return self._example.load().dataset

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._view.theme
        dataset = self._dataset
        zoom = self._view.zoom
        width, height = self.width() - 16, self.height() - 26 * zoom
        places = np.column_stack([Axes.of(dataset).places(dataset), np.zeros(len(dataset))])[:, :2]
        up = range_around(places[:, 1]) if places[:, 1].any() else (-1.0, 1.0)
        projection = Projection((range_around(places[:, 0]), up), width, height)
        centres = projection.points(places) + np.array([8, 3])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_hovered = self.underMouse()
            ground, rim = (
                (theme.accent_soft, theme.accent) if is_hovered else (theme.card, theme.border)
            )
            draw_plate(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), ground, rim)
            for row in range(0, len(dataset), 1 + len(dataset) // _MOST_DRAWN):
                size = 9 if len(dataset) <= MOST_POINTS else 3.5
                k = int(dataset.y[row])
                painter.fillPath(
                    marker_path(k, QPointF(*centres[row]), size), QColor(theme.classes[k])
                )
            name = elided(self.text(), width, zoom)
            draw_text(
                painter, QPointF(self.width() / 2, self.height() - 13 * zoom), name, theme.ink, zoom
            )


def example_gallery(actions: Actions, view: ViewState) -> QWidget:
    gallery = QWidget()
    buttons = [
        (ExampleButton(each, actions[f"example_{each.name}"], view), 1) for each in PLAIN_EXAMPLES
    ]
    words = label(Phrase("Or open an example"), "muted", wrap=True)
    words.setFixedWidth(84)
    hbox(words, *buttons, on=gallery, margins=(10, 2, 2, 2), spacing=8)
    return gallery

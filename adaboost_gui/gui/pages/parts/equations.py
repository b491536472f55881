"""Captioned equations that wrap to the page, and say which term the cursor is on."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontInfo,
    QFontMetricsF,
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from adaboost_gui.explain.formatting.markup import parse, spoken
from adaboost_gui.explain.working import Equation
from adaboost_gui.files.export.formula_latex import formulas_as_latex
from adaboost_gui.gui.drawing.strokes import pen
from adaboost_gui.gui.drawing.typeset import Box, typeset, wrapped
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.theme import font
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import tr

_CAPTION = "caption"  # in place of a term's name, for its colour


def copy_as_latex(equations: Sequence[Equation]) -> None:
    QGuiApplication.clipboard().setText(formulas_as_latex([each.chunks for each in equations]))


class EquationView(QWidget):
    pointed = Signal(str)  # a term's name, or nothing

    def __init__(self, name: str, view: ViewState) -> None:
        super().__init__()
        self.setObjectName(name)
        self._view = view
        self._term = ""
        self._equations: list[tuple[str, list[Box]]] = []
        self._shown: Sequence[Equation] = ()
        self._sheets: dict[int, Box] = {}  # by width
        describe(self, "Formulas")
        self.setMouseTracking(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def display(self, equations: Sequence[Equation], scale: float = 1.3) -> None:
        size = scale * self._view.zoom * QFontInfo(font()).pixelSize()
        self._equations = [
            (each.caption, [typeset(parse(chunk), size) for chunk in each.chunks])
            for each in equations
        ]
        self._sheets = {}
        self._term = ""
        self._shown = tuple(equations)
        said = (f"{each.caption}: {spoken(parse(' '.join(each.chunks)))}" for each in equations)
        self.setAccessibleDescription("\n".join(said))
        self.setVisible(bool(equations))
        self.updateGeometry()
        self.update()

    @property
    def sheet(self) -> Box:
        return self._sheet(self.width())

    def heightForWidth(self, width: int) -> int:
        return round(self._sheet(width).descent) + 3

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (
            name for rect, name in self.sheet.terms if _padded(rect).contains(event.position())
        )
        self._point_at(next(under, ""))

    @contained
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        tops = [at.y() for at, _, _, term in self.sheet.runs if term == _CAPTION]
        index = max(bisect(tops, event.pos().y() + 12 * self._view.zoom) - 1, 0)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy as LaTeX"), partial(copy_as_latex, self._shown[index : index + 1]))
        menu.addAction(tr("Copy all as LaTeX"), partial(copy_as_latex, self._shown))
        menu.popup(event.globalPos())

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._point_at("")

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        theme = self._view.theme
        sheet = self.sheet
        colours = {"wrong": theme.mistake, "like": theme.mistake, _CAPTION: theme.muted}

        def colour(term: str) -> str:
            return colours.get(term.partition(" ")[0], theme.ink)

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent_soft))
        for rect, term in sheet.terms:
            if term == self._term:
                painter.drawRoundedRect(_padded(rect), 4, 4)
        for at, text, text_font, term in sheet.runs:
            painter.setFont(text_font)
            painter.setPen(QColor(colour(term)))
            painter.drawText(at, text)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for line, term in sheet.rules:
            painter.setPen(pen(colour(term), round(self._view.zoom + 0.1)))
            painter.drawLine(line)

    def _point_at(self, term: str) -> None:
        if term != self._term:
            self._term = term
            self.pointed.emit(term)
            self.update()

    def _sheet(self, width: int) -> Box:
        if width not in self._sheets:
            sheet = Box()
            zoom = self._view.zoom
            small = font(0.88 * zoom)
            for caption, chunks in self._equations:
                ascent = QFontMetricsF(small).capHeight() + 9 * zoom
                lines = [Box(0, ascent, 4 * zoom - 2, [(QPointF(), caption, small, _CAPTION)])]
                for line in lines + wrapped(chunks, width - 2, 5 * zoom):
                    sheet.place(line, 0, sheet.descent + line.ascent + 2)
            self._sheets[width] = sheet
        return self._sheets[width]


def _padded(rect: QRectF) -> QRectF:
    return rect.adjusted(-2, -2, 2, 2)

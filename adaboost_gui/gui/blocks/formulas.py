"""Captioned equations that wrap to the page, and say which term the cursor is on."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetricsF,
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from adaboost_gui.explain.blocks import Formulas
from adaboost_gui.explain.formatting.markup import parse, spoken
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.files.export.formula_latex import formulas_as_latex
from adaboost_gui.gui.blocks.host import Host
from adaboost_gui.gui.drawing.formulas import CAPTION, FormulaSheet, padded
from adaboost_gui.gui.drawing.typeset import Box
from adaboost_gui.gui.qt.faults import contained
from adaboost_gui.gui.qt.translation import describe
from adaboost_gui.language import tr


def copy_as_latex(equations: Sequence[Equation]) -> None:
    QGuiApplication.clipboard().setText(formulas_as_latex([each.chunks for each in equations]))


class FormulasView(QWidget):
    def __init__(self, host: Host, block: Formulas) -> None:
        super().__init__()
        self.setObjectName(block.name)
        self._host = host
        self._block = block
        self._term = ""
        self._sheet = FormulaSheet((), 1, 1)
        describe(self, "Formulas")
        self.setMouseTracking(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def display(self, block: Formulas) -> None:
        self._block = block
        self._sheet = FormulaSheet(block.equations, block.scale, self._host.view.zoom)
        self._term = ""
        lines = (
            f"{each.caption}: {spoken(parse(' '.join(each.chunks)))}" for each in block.equations
        )
        self.setAccessibleDescription("\n".join(lines))
        self.updateGeometry()
        self.update()

    @property
    def sheet(self) -> Box:
        return self._sheet.at_width(self.width())

    def text_at(self, place: QPoint) -> str:
        """The symbol or the caption that is there, for the glossary."""
        boxes = (
            (QFontMetricsF(face).boundingRect(text).translated(at), text)
            for at, text, face, _ in self.sheet.runs
        )
        near = [(box.width(), text) for box, text in boxes if padded(box).contains(place)]
        return min(near, default=(0, ""))[1]

    def heightForWidth(self, width: int) -> int:
        return self._sheet.height(width)

    @contained
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (name for rect, name in self.sheet.terms if padded(rect).contains(event.position()))
        self._point_at(next(under, ""))

    @contained
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        tops = [at.y() for at, _, _, term in self.sheet.runs if term == CAPTION]
        index = max(bisect(tops, event.pos().y() + 12 * self._host.view.zoom) - 1, 0)
        equations = self._block.equations
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy as LaTeX"), partial(copy_as_latex, equations[index : index + 1]))
        menu.addAction(tr("Copy all as LaTeX"), partial(copy_as_latex, equations))
        menu.popup(event.globalPos())

    @contained
    def leaveEvent(self, event: QEvent) -> None:
        self._point_at("")

    @contained
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._sheet.draw(painter, self.width(), self._host.view.theme, self._term)

    def _point_at(self, term: str) -> None:
        if term == self._term:
            return
        self._term = term
        if term:
            self._host.preview(self._block.preview, term)
        else:
            self._host.end_preview()
        self.update()

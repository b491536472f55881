"""What a page or a strip of the window shows, as words, tables and figures that can go anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.views.table import round_columns, shown_text
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.charts.chart import Chart
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.strokes import draw_text, text_width
from adaboost_gui.gui.pages.parts.equations import EquationView
from adaboost_gui.gui.pages.parts.ranking import Ranking
from adaboost_gui.gui.pages.parts.weight_bar import WeightBar
from adaboost_gui.gui.panels.sum_strip import SumStrip
from adaboost_gui.gui.panels.tree import TreeDrawing
from adaboost_gui.gui.qt.grid import Grid
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.gui.state.workspace import Workspace
from adaboost_gui.language import tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

WIDTH = 350  # of a page's figures
_CAPTION = 22  # its height
_MOST_ROWS, _MOST_TERMS = 12, 8
_Widget = TypeVar("_Widget", bound=QWidget)


class Words(NamedTuple):
    text: str
    role: str = ""  # as in style.qss


class Cells(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: frozenset[tuple[int, int]] = frozenset()


Part = Words | Cells | Figure


def backstage() -> QWidget:
    """A holder whose widgets keep themselves up to date as if they were on the screen."""
    holder = QWidget()
    holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    holder.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    holder.show()
    return holder


def held(widget: _Widget, holder: QWidget) -> _Widget:
    widget.setParent(holder)
    widget.show()
    return widget


def parts_of(layout: QLayout, theme: Theme) -> Iterator[Part]:
    """Whatever is showing in a page's layout, in order, without its controls."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if (inner := item.layout()) is not None:
            parts = list(parts_of(inner, theme))
            words = [each.text for each in parts if isinstance(each, Words)]
            is_pair = len(parts) == len(words) == inner.count() - 1 == 2  # a number over its name
            yield from [Words(f"{words[1]}: {words[0]}")] if is_pair else parts
        elif (widget := item.widget()) is not None and not widget.isHidden():
            yield from _parts_in(widget, theme)


def _parts_in(widget: QWidget, theme: Theme) -> Iterator[Part]:
    if isinstance(widget, QLabel):
        if widget.text():
            yield Words(widget.text(), str(widget.property("role") or ""))
    elif isinstance(widget, Chart):
        yield widget.figure()
    elif isinstance(widget, EquationView | WeightBar):
        yield _as_figure(widget, WIDTH, theme)
    elif isinstance(widget, Grid):
        yield _cells_of(widget)
    elif isinstance(widget, Ranking):
        rows = map(widget.rows.row_of, widget.rows.features[: _MOST_ROWS // 2])
        yield Cells((), [(each.words, each.number) for each in rows])
    elif (layout := widget.layout()) is not None:
        yield from parts_of(layout, theme)


def _as_figure(widget: EquationView | WeightBar, width: int, theme: Theme) -> FixedFigure:
    widget.setFixedWidth(width)
    size = QSizeF(width, widget.height())
    if isinstance(widget, EquationView):
        size = QSizeF(max(width, widget.sheet.width), widget.heightForWidth(width))
    return FixedFigure(widget.accessibleDescription(), (), theme, size, widget.draw)


def _cells_of(grid: Grid) -> Cells:
    """The rows around the first that is marked."""
    columns = range(grid.columnCount())
    model = grid.model()
    cells = [[model.index(row, column) for column in columns] for row in range(grid.rowCount())]
    ground = Qt.ItemDataRole.BackgroundRole
    marked = [(each.row(), each.column()) for row in cells for each in row if each.data(ground)]
    first = max(min(marked[0][0] - _MOST_ROWS // 2, len(cells) - _MOST_ROWS), 0) if marked else 0
    return Cells(
        [model.headerData(column, Qt.Orientation.Horizontal) for column in columns],
        [[each.data() for each in row] for row in cells[first : first + _MOST_ROWS]],
        frozenset((row - first, column) for row, column in marked),
    )


def working_figure(snapshot: Snapshot, view: ViewState, holder: QWidget) -> FixedFigure | None:
    if not (snapshot.round and isinstance(snapshot, TrainedSnapshot)):
        return None
    widget = held(EquationView("", view), holder)
    widget.display(show_working(Working(snapshot, view.style)).equations)
    figure = _as_figure(widget, round(1.6 * WIDTH * view.zoom), view.theme)
    size = QSizeF(widget.sheet.width, figure.size.height())
    return replace(figure, title=tr("The working"), size=size)


def sum_figure(workspace: Workspace, view: ViewState, holder: QWidget) -> FixedFigure | None:
    """The sum, with its last few terms."""
    if (number := workspace.snapshot.number) == 0:
        return None
    strip = held(SumStrip(workspace, view), holder)
    height = round(110 * view.zoom)
    strip.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    strip.resize(strip.width(), height)
    strip.resize(strip.width_for(min(number, _MOST_TERMS)), height)
    draw = partial(strip.draw, is_export=True)
    return FixedFigure(tr("The sum"), (), view.theme, QSizeF(strip.size()), draw)


def tree_figure(workspace: Workspace, view: ViewState, holder: QWidget) -> FixedFigure | None:
    drawing = held(TreeDrawing(workspace, view), holder)
    if drawing.root is None:
        return None
    name = drawing.names[0]
    zoom = view.zoom
    size = QSizeF(drawing.minimumSize()) + QSizeF(90, 10 * drawing.root.levels) * zoom
    size.setWidth(max(size.width(), text_width(name, zoom)))
    drawing.resize(size.toSize())

    def draw(painter: QPainter) -> None:
        draw_text(painter, QPointF(size.width() / 2, 9 * zoom), name, view.theme.muted, 0.95 * zoom)
        painter.translate(0, _CAPTION * zoom)
        drawing.draw(painter)

    return FixedFigure(tr("The tree"), (), view.theme, size + QSizeF(0, _CAPTION * zoom), draw)


def rounds_table(snapshot: Snapshot, style: Style, numbers: Sequence[int]) -> Cells:
    """Those rounds' rows, as far as the round shown has got."""
    columns = round_columns(snapshot, style)

    reached = [m for m in numbers if 0 < m <= snapshot.number]
    rows = [[shown_text(snapshot, column, m) for column in columns] for m in reached]
    marked = frozenset((len(rows) - 1, column) for column in range(len(columns)))
    return Cells([column.heading for column in columns], rows, marked)

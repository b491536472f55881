"""The figures of a frame, which can be drawn on any device."""

from dataclasses import replace

from PySide6.QtCore import QSize

from adaboost_gui.explain.blocks import Chart
from adaboost_gui.explain.pages import content_of
from adaboost_gui.explain.scene import Scene, visible_parts
from adaboost_gui.explain.views.canvas.picture import Highlight, Picture
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.views.tree import round_diagram
from adaboost_gui.explain.working import Working
from adaboost_gui.gui.drawing.chart import chart_figure
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.formulas import FormulaSheet
from adaboost_gui.gui.painting.framing import Framing
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.painting.sum import SumPainter
from adaboost_gui.gui.painting.table import TableFigure
from adaboost_gui.gui.painting.tree import TreePainter
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import tr
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_SUM = QSize(1500, 110)  # room for eight terms
_WORKING = 560  # its width


def canvas_figures(pictures: list[Picture], scene: Scene, theme: Theme) -> list[Figure]:
    """The canvases, with all the points in view unless the scene has ranges of its own."""
    snapshot = pictures[0].snapshot
    if pictures[0].run is None and scene.is_table(snapshot.document):
        return [TableFigure.of(pictures[0], scene.style, theme)]
    dataset = snapshot.dataset
    framing = Framing.of(dataset, scene.axes_in_view(dataset), pictures[0].combiner)
    if scene.ranges:
        framing = framing._replace(ranges=scene.ranges, holds_points=False)
    return [PicturePainter(each, scene, theme).figure(framing) for each in pictures]


def sum_figure(
    snapshot: Snapshot, scene: Scene, theme: Theme, size: QSize = _SUM
) -> FixedFigure | None:
    """The sum, with as many of its last terms as fit that size."""
    return SumPainter(snapshot, scene, theme, 1, size).figure() if snapshot.number else None


def tree_figure(snapshot: Snapshot, scene: Scene, theme: Theme) -> FixedFigure | None:
    found = round_diagram(snapshot, scene.style, scene.label, is_live=False)
    return TreePainter(found.root, theme).figure(found.names[0]) if found else None


def figures_to_export(
    snapshot: Snapshot, scene: Scene, highlight: Highlight | None, theme: Theme
) -> list[Figure]:
    """The canvases, the charts beside them, and then the working, the sum and the tree."""
    parts = visible_parts(snapshot, scene)
    pictures = [pane.picture(snapshot, scene.style, highlight) for pane in parts.panes]
    still = replace(scene, is_live=False)
    blocks = content_of(snapshot, still).blocks if parts.page else []
    charts = [chart_figure(each, theme) for each in blocks if isinstance(each, Chart)]
    fixed = [sum_figure(snapshot, scene, theme), tree_figure(snapshot, scene, theme)]
    if snapshot.round and isinstance(snapshot, TrainedSnapshot):
        working = FormulaSheet(show_working(Working(snapshot, scene.style)).equations, 1.3, 1)
        fixed.insert(0, working.figure(tr("The working"), _WORKING, theme))
    others = [replace(each, margin=10) for each in fixed if each]
    return [*canvas_figures(pictures, scene, theme), *charts, *others]

"""One frame of a web page: its canvases, its strip, its page and its table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from adaboost_gui.explain.blocks import Block, Chart
from adaboost_gui.explain.charts.key import Glyph, KeyEntry
from adaboost_gui.explain.colours import Colour, class_colour
from adaboost_gui.explain.rules import unbroken
from adaboost_gui.explain.views.canvas.moments import whole_round
from adaboost_gui.explain.views.canvas.picture import MOST_UNCROWDED, Picture
from adaboost_gui.explain.views.canvas.point_table import fits_a_table
from adaboost_gui.explain.views.sum import Term, term_of, term_picture, total_of
from adaboost_gui.explain.views.tree import round_diagram
from adaboost_gui.files.handouts.descriptions import chart_in_words, crowd_in_words, points_as_table
from adaboost_gui.files.handouts.html import as_html, table_as_html, tree_as_html
from adaboost_gui.files.handouts.sequence import Frame
from adaboost_gui.gui.drawing.chart import chart_figure
from adaboost_gui.gui.drawing.figure import Figure, FixedFigure
from adaboost_gui.gui.drawing.key import draw_glyph
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.handouts.web_images import Gallery
from adaboost_gui.gui.painting.table import table_key
from adaboost_gui.gui.painting.thumbnails import draw_thumbnail
from adaboost_gui.gui.qt.theme import DARK, LIGHT, Theme
from adaboost_gui.language import tr
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.progress import unwatched

_ON_A_PHONE = QSizeF(360, 340)
_ON_A_LAPTOP = {1: QSizeF(720, 330), 2: QSizeF(360, 340)}  # by how many stand side by side
_ONE_OF_MANY = QSizeF(300, 280)
_CHART, _WIDE_CHART = QSizeF(360, 160), QSizeF(720, 200)
_THUMBNAIL, _GLYPH = QSizeF(96, 74), QSizeF(24, 24)
_MOST_TERMS = 5


class FrameWriter:
    def __init__(self) -> None:
        self.gallery = Gallery()
        self._glyph = cache(self._draw_glyph)

    def write(self, frame: Frame) -> str:
        pictures = frame.pictures
        is_wide = len(pictures) > 2
        blocks = frame.blocks
        if frame.slide is None and frame.snapshot.round and frame.scene.page == "maths":
            blocks.append(frame.chart)
        table = table_as_html(rounds) if (rounds := frame.table) else ""
        return (
            f'<div class="views{" wide" if is_wide else ""}">'
            f'<div class="canvases">{self._canvases(frame, pictures)}</div>'
            f'<div class="page">{as_html(blocks, partial(self._chart, is_wide))}</div>'
            f'<div class="strip">{self._strip(frame)}{table}</div></div>'
        )

    def _canvases(self, frame: Frame, pictures: list[Picture]) -> str:
        scene, snapshot = frame.scene, frame.snapshot
        if scene.is_table(snapshot.document):
            (picture,) = pictures
            table = table_as_html(points_as_table(picture, scene.style))
            return self._figure(picture.title, table_key(picture), table, [])
        figures = {theme: canvas_figures(pictures, scene, theme) for theme in (LIGHT, DARK)}
        sizes = [_ON_A_LAPTOP.get(len(pictures), _ONE_OF_MANY)]
        if frame.parts.strip == "tree":  # which should be in sight with it
            sizes[0] = sizes[0] - QSizeF(0, 90)
        sizes += [_ON_A_PHONE] if len(pictures) == 1 else []
        is_crowded = len(snapshot.dataset) > MOST_UNCROWDED
        markup = ""
        for picture, light, dark in zip(pictures, *figures.values(), strict=True):
            data: Sequence[Block] = crowd_in_words(picture, scene.axes_in_view(snapshot.dataset))
            if fits_a_table(snapshot.dataset):
                data = [points_as_table(picture, scene.style)]
            plot = self._plot({LIGHT: light, DARK: dark}.__getitem__, sizes, is_crowded)
            markup += self._figure(light.title, light.key, plot, data, dark.key)
        return markup

    def _chart(self, is_wide: bool, chart: Chart) -> str:
        sizes = [_WIDE_CHART, _CHART] if is_wide else [_CHART]
        plot = self._plot(partial(chart_figure, chart), sizes)
        return self._figure(chart.title, chart.key, plot, chart_in_words(chart))

    def _plot(
        self, figure: Callable[[Theme], Figure], sizes: list[QSizeF], is_crowded: bool = False
    ) -> str:
        """A plot without its title and key, at its one size or at a laptop's and a phone's."""

        def bare(theme: Theme) -> Figure:
            return replace(figure(theme), title="", key=())

        name = escape(figure(LIGHT).title)
        screens = ["any"] if len(sizes) == 1 else ["laptop", "phone"]
        return "".join(
            self.gallery.picture(
                bare, size, f'class="{screen}" role="img" aria-label="{name}"', is_crowded
            )
            for size, screen in zip(sizes, screens, strict=True)
        )

    def _figure(
        self,
        title: str,
        key: Sequence[KeyEntry],
        body: str,
        data: Sequence[Block],
        dark_key: Sequence[KeyEntry] = (),
    ) -> str:
        entries = "".join(
            f"<li>{self._glyph(light._replace(text=''), dark.colour)}{escape(light.text)}"
            for light, dark in zip(key, dark_key or key, strict=True)
        )
        details = f"<details><summary>{tr('The data')}</summary>{as_html(data)}</details>"
        return (
            f"<figure><figcaption>{escape(unbroken(title))}</figcaption>"
            f"{entries and f'<ul class=key>{entries}</ul>'}{body}{details if data else ''}</figure>"
        )

    def _draw_glyph(self, entry: KeyEntry, in_the_dark: Colour | str) -> str:
        def figure(theme: Theme) -> Figure:
            own = entry._replace(colour=in_the_dark) if theme is DARK else entry
            middle = QRectF(QPointF(), _GLYPH).center()
            return _Bare(
                "", (), theme, _GLYPH, lambda painter: draw_glyph(painter, own, middle, theme)
            )

        if entry.shape is Glyph.NONE:
            return ""
        return self.gallery.picture(figure, _GLYPH, 'class="glyph" aria-hidden="true"')

    def _strip(self, frame: Frame) -> str:
        scene = frame.scene
        if frame.parts.strip == "sum" and frame.snapshot.number:
            return self._sum(frame)
        diagram = round_diagram(frame.snapshot, scene.style, scene.label, is_live=False)
        if frame.parts.strip != "tree" or diagram is None:
            return ""
        return tree_as_html(
            diagram, lambda k: self._glyph(KeyEntry("", class_colour(k), k), class_colour(k))
        )

    def _sum(self, frame: Frame) -> str:
        """The sum's last few terms, and its total."""
        snapshot, scene = frame.snapshot, frame.scene
        first = max(snapshot.number - _MOST_TERMS, 0) + 1
        items = ["<li>…"] if first > 1 else []
        for number in range(first, snapshot.number + 1):
            term, axes = (
                term_of(snapshot, scene.style, number),
                scene.axes_of_round(snapshot, number),
            )
            items.append(self._term(term, term_picture(snapshot, number), axes))
        if total := total_of(snapshot):
            items.append(
                self._term(total, whole_round(snapshot), scene.axes_in_view(snapshot.dataset))
            )
        return f'<ol class="sum" aria-label="{tr("The sum")}">{"".join(items)}</ol>'

    def _term(self, term: Term, picture: Picture, axes: Axes) -> str:
        def figure(theme: Theme) -> Figure:
            box = QRectF(QPointF(), _THUMBNAIL)
            paint = partial(draw_thumbnail, box=box, picture=picture, axes=axes, theme=theme)
            return _Bare("", (), theme, _THUMBNAIL, paint)

        plot = self.gallery.picture(figure, _THUMBNAIL, 'aria-hidden="true"')
        return f"<li>{escape(term.before)} <span>{plot}<small>{escape(term.name)}</small></span>"


class _Bare(FixedFigure):
    """A figure with no background."""

    def draw(self, painter: QPainter, size: QSizeF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with unwatched():
            self.paint(painter)

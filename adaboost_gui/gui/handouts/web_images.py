"""The plots of a web page. Each is stored once, and serves both the light and the dark theme."""

import io
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont, QFontMetricsF

from adaboost_gui.gui.drawing.devices import as_svg
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.handouts.photos import as_photo
from adaboost_gui.gui.qt.theme import DARK, LIGHT, Theme

_PHOTO_SCALE = 1.5
_LARGEST_DRAWING = 400_000  # bytes, as Qt writes it
_LEAST_SHARED = 90  # letters of markup
_LEAST_TEXT = 12  # pixels
_NUMBER = re.compile(r"-?\d+\.\d+(?:e-?\d+)?")
_GEOMETRY = ("d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
# How a shape is painted, where that differs from these, which the style sheet sets for all.
_USUAL = {
    "fill": "none",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "square",
    "stroke-linejoin": "bevel",
    "stroke-dasharray": "none",
    "opacity": "1",
}


class _Shape(NamedTuple):
    tag: str
    geometry: dict[str, str]
    text: str
    style: str  # as CSS
    clip: str  # a path
    transform: str


class Gallery:
    """Keeps the pictures, and the styles that they share."""

    def __init__(self) -> None:
        self._pictures: dict[str, int] = {}
        self._styles: dict[tuple[str, str], int] = {}  # by how they look in light and in dark
        self._parts: dict[str, int] = {}
        self._clips: dict[str, int] = {}

    def picture(
        self, figure: Callable[[Theme], Figure], size: QSizeF, about: str, is_crowded: bool = False
    ) -> str:
        """An element that shows the figure. `about` holds any more attributes for it."""
        light, dark = figure(LIGHT), figure(DARK)
        content = None if is_crowded else self._drawing(light, dark, size)
        content = content or _photo(light, size, "light") + _photo(dark, size, "dark")
        number = self._pictures.setdefault(content, len(self._pictures))
        box = f"0 0 {size.width():g} {size.height():g}"
        return f'<svg viewBox="{box}" {about}><use href="#p{number}"/></svg>'

    def definitions(self) -> str:
        clips = (f'<clipPath id="c{k}"><path d="{d}"/></clipPath>' for d, k in self._clips.items())
        pictures = (f'<g id="p{k}">{content}</g>' for content, k in self._pictures.items())
        parts = (f'<g id="q{k}">{markup}</g>' for markup, k in self._parts.items())
        contents = "".join([*clips, *parts, *pictures])
        return f'<svg id="gallery" aria-hidden="true"><defs>{contents}</defs></svg>'

    def style_sheet(self) -> str:
        usual = ";".join(f"{name}:{value}" for name, value in _USUAL.items())
        light = "".join(f".s{k}{{{style}}}" for (style, _), k in self._styles.items())
        dark = "".join(
            f".s{k}{{{own}}}" for (style, own), k in self._styles.items() if own != style
        )
        return f"svg{{{usual}}}{light}@media screen and (prefers-color-scheme:dark){{{dark}}}"

    def _shared(self, markup: str) -> str:
        """A reference to the markup, which is stored once: an axis is the same in every round."""
        if len(markup) < _LEAST_SHARED:
            return markup
        return f'<use href="#q{self._parts.setdefault(markup, len(self._parts))}"/>'

    def _drawing(self, light: Figure, dark: Figure, size: QSizeF) -> str | None:
        """The figure as shapes; None if it is too intricate for that."""
        svg = as_svg(light, size)
        if len(svg) > _LARGEST_DRAWING or b"<image" in svg:
            return None
        pairs = zip(_shapes_in(svg), _shapes_in(as_svg(dark, size)), strict=True)
        markup = ""
        for (clip, transform), group in groupby(pairs, lambda pair: pair[0][-2:]):
            inner = ""
            for styles, alike in groupby(group, lambda pair: (pair[0].style, pair[1].style)):
                style = self._styles.setdefault(styles, len(self._styles))
                inner += self._shared("".join(_written([shape for shape, _ in alike], style)))
            inner = f'<g transform="{transform}">{inner}</g>' if transform else inner
            if clip:
                number = self._clips.setdefault(clip, len(self._clips))
                inner = f'<g clip-path="url(#c{number})">{inner}</g>'
            markup += inner
        return markup


def _photo(figure: Figure, size: QSizeF, theme: str) -> str:
    photo = as_photo(figure, (size * _PHOTO_SCALE).toSize(), _PHOTO_SCALE)
    photo.save(file := io.BytesIO(), "WEBP", quality=70, method=1)
    address = "data:image/webp;base64," + b64encode(file.getvalue()).decode()
    sides = f'width="{size.width():g}" height="{size.height():g}"'
    return f'<image class="{theme}" {sides} href="{address}"/>'


def _written(shapes: list[_Shape], style: int) -> Iterator[str]:
    """Shapes of one style as markup, with mere lines joined into one path."""
    if "fill:" not in shapes[0].style and all(each.tag == "path" for each in shapes):
        shapes = [
            shapes[0]._replace(geometry={"d": "".join(each.geometry["d"] for each in shapes)})
        ]
    for shape in shapes:
        geometry = " ".join(f'{name}="{value}"' for name, value in shape.geometry.items())
        end = f">{escape(shape.text)}</text>" if shape.tag == "text" else "/>"
        yield f'<{shape.tag} class="s{style}" {geometry}{end}'


def _shapes_in(svg: bytes) -> Iterator[_Shape]:
    """Read Qt's SVG, which sets the whole of the painter's state on a group round each shape."""
    root = ElementTree.fromstring(svg)
    clips = {
        f"url(#{each.get('id')})": _rounded(each[0].attrib["d"])
        for each in root.iterfind(".//{*}clipPath")
    }

    def shapes_under(parent: Element, inherited: dict[str, str]) -> Iterator[_Shape]:
        for element in parent:
            tag, state = element.tag.rpartition("}")[2], inherited | element.attrib
            if tag == "g":
                yield from shapes_under(element, state)
            elif tag not in ("title", "desc", "defs", "clipPath"):
                yield _shape(
                    tag, element.text or "", state, clips.get(state.get("clip-path", ""), "")
                )

    return shapes_under(root, {})


def _shape(tag: str, text: str, state: dict[str, str], clip: str) -> _Shape:
    if tag == "polyline":
        tag, state["d"] = "path", "M" + state["points"]
    geometry = {name: _rounded(state[name]) for name in _GEOMETRY if name in state}
    style = [
        f"{name}:{state[name]}"
        for name, usual in _USUAL.items()
        if state.get(name, usual) != usual and state.get(name.partition("-")[0]) != "none"
    ]
    if tag == "text":
        text = re.sub(r"[\x00-\x1f]", " ", text)
        # It keeps the width that it was laid out with, whatever font a device has.
        weight, size = int(state["font-weight"]), float(state["font-size"])
        font = QFont(state["font-family"].split(","), weight=weight)
        font.setPixelSize(round(size))
        geometry["textLength"] = f"{QFontMetricsF(font).horizontalAdvance(text):.0f}"
        geometry["lengthAdjust"] = "spacingAndGlyphs"
        style.append(f"font-weight:{weight};font-size:{max(round(size), _LEAST_TEXT)}px")
    transform = state.get("transform", "").replace("matrix(1,0,0,1,0,0)", "")
    return _Shape(tag, geometry, text, ";".join(style), clip, transform)


def _rounded(numbers: str) -> str:
    """The text with its numbers to a tenth of a pixel, and no spaces that a path can do without."""
    short = _NUMBER.sub(lambda found: f"{float(found[0]):.1f}".removesuffix(".0"), numbers)
    return re.sub(r" (?=[A-Z]|$)", "", short)

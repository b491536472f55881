"""A figure as a small image for a web page, which looks the same whatever fonts a device has."""

import io
import re
from base64 import b64encode
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QFont, QFontMetricsF

from adaboost_gui.gui.drawing.devices import as_svg
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.handouts.photos import as_photo

_PHOTO_SCALE = 1.5
_DECIMALS = re.compile(r"(?<=\.\d\d)\d+(?![\de])")
_GEOMETRY = ("d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
# Qt gives every group every one of these. They are set once, at the root.
_USUAL = {
    "fill": "none",
    "fill-opacity": "1",
    "fill-rule": "evenodd",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "square",
    "stroke-linejoin": "bevel",
    "opacity": "1",
    "vector-effect": "none",
    "transform": "matrix(1,0,0,1,0,0)",
}


def image_address(figure: Figure, size: QSizeF, is_intricate: bool = False) -> str:
    """A data address: of a drawing, or if that would be large, of pixels."""
    if not is_intricate:
        svg = _slimmed(ElementTree.fromstring(as_svg(figure, size)), size)
        return "data:image/svg+xml," + quote(svg, safe="/=<>'(),:;+")
    photo = as_photo(figure, (size * _PHOTO_SCALE).toSize(), _PHOTO_SCALE)
    photo.save(file := io.BytesIO(), "WEBP", quality=70, method=1)
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()


def _slimmed(root: Element, size: QSizeF) -> str:
    width, height = size.toTuple()
    top = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width:g} {height:g}")
    top.attrib |= {name: value for name, value in _USUAL.items() if name != "transform"}
    for child in root:
        if child.tag.endswith("}g"):
            child.attrib.clear()
        top.extend(_slim(child))
    return ElementTree.tostring(top, encoding="unicode")


def _slim(old: Element) -> list[Element]:
    """The element without what changes nothing. An empty group is nothing itself."""
    tag = old.tag.rpartition("}")[2]
    children = [each for child in old for each in _slim(child)]
    if tag in ("title", "desc") or (tag in ("g", "defs") and not children):
        return []
    new = Element(tag)
    for name, value in old.items():
        if tag == "g" and (name.startswith("font") or _USUAL.get(name) == value):
            continue
        if (name, value) != ("vector-effect", "none"):
            name = name.rpartition("}")[2] if name.endswith("href") else name
            new.set(name, _DECIMALS.sub("", value) if name in _GEOMETRY else value)
    if tag == "text":
        _fix_width(new, old.text or "")
    new.extend(children)
    return [new]


def _fix_width(text: Element, words: str) -> None:
    """Hold a text to the width that it was laid out with, in a font of the same sort."""
    families = text.get("font-family", "").split(",")
    size = float(text.get("font-size", "12"))
    font = QFont(families, weight=int(text.get("font-weight", "400")))
    font.setItalic(text.get("font-style") == "italic")
    font.setPixelSize(round(size))
    width = QFontMetricsF(font).horizontalAdvance(words)
    is_serif = "serif" in families
    text.text = re.sub(r"[\x00-\x1f]", " ", words)
    text.set(
        "font-family",
        "Times New Roman,Liberation Serif,serif" if is_serif else "Verdana,DejaVu Sans,sans-serif",
    )
    text.attrib |= {"textLength": f"{width:.1f}", "lengthAdjust": "spacingAndGlyphs"}

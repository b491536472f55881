"""The whole run as an animated GIF."""

import io
from collections.abc import Iterator
from time import monotonic

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from adaboost_gui.explain.views.moments import whole_round
from adaboost_gui.gui.drawing.figure import Figure
from adaboost_gui.gui.drawing.projection import Range, ranges_for
from adaboost_gui.gui.io.pictures import as_image
from adaboost_gui.gui.painting.markers import MarkerPainter
from adaboost_gui.gui.painting.painter import PicturePainter
from adaboost_gui.gui.painting.table import TableFigure
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase
from adaboost_gui.model.run.advance import advance
from adaboost_gui.model.run.snapshot import Snapshot
from adaboost_gui.progress import breathe, tracked

SIZE = QSize(960, 600)
MOST_FRAMES = 101
_SLICE = 0.05  # seconds of training between reports


def frame_rounds(last: int) -> list[int]:
    """Every round, or in a long run mostly early ones, where the picture changes most."""
    if last < MOST_FRAMES:
        return list(range(last + 1))
    steps = np.arange(MOST_FRAMES)
    spare = (last - steps[-1]) * (steps / steps[-1]) ** 3
    return [int(number) for number in steps + np.rint(spare)]


def run_as_gif(start: Snapshot, ranges: list[Range], view: ViewState) -> bytes:
    from PIL import Image  # slow to load, and seldom needed

    frames: list[Image.Image] = []
    markers = MarkerPainter()
    for snapshot in _snapshots(start):
        picture, axes = whole_round(snapshot), view.viewpoint.axes_for(snapshot, snapshot.number)
        figure: Figure = TableFigure.of(picture, view.style, view.theme)
        if not view.viewpoint.is_table:
            is_in_view = axes.features == view.axes(snapshot.dataset).features
            own = ranges if is_in_view else ranges_for(snapshot.dataset, axes)
            figure = PicturePainter(picture, view, markers, axes).figure(own)
        image = as_image(figure, SIZE).convertToFormat(QImage.Format.Format_RGB888)
        frame = Image.frombytes("RGB", SIZE.toTuple(), bytes(image.constBits()))
        frames.append(frame.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE))
    each = min(900, max(100, 12_000 // len(frames)))
    file, durations = io.BytesIO(), [each] * (len(frames) - 1) + [2500]
    rest = tracked(frames[1:], Phrase("Writing"))
    frames[0].save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _snapshots(snapshot: Snapshot) -> Iterator[Snapshot]:
    def advanced(number: int) -> Snapshot:
        breathe()
        deadline = monotonic() + _SLICE
        return advance(snapshot, snapshot.document, number, None, lambda: monotonic() > deadline)

    for number in tracked(frame_rounds(snapshot.last_round), Phrase("Drawing the rounds")):
        snapshot = advanced(number)
        while not snapshot.has_reached(number):
            snapshot = advanced(number)
        yield snapshot
        if snapshot.stop:
            return

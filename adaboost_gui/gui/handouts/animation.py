"""Some rounds of a run as an animated GIF."""

import io
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSize

from adaboost_gui.gui.drawing.projection import Range
from adaboost_gui.gui.handouts.photos import as_photo
from adaboost_gui.gui.handouts.stage import Run, staged
from adaboost_gui.gui.state.view import ViewState
from adaboost_gui.language import Phrase
from adaboost_gui.progress import tracked

SIZE = QSize(960, 600)
MOST_FRAMES = 101


def run_as_gif(run: Run, view: ViewState, ranges: list[Range]) -> bytes:
    """Draw the canvas as `view` has it, with its `ranges` wherever its features are in view."""
    from PIL import Image  # slow to load, and seldom needed

    frames: list[Image.Image] = []
    scene = replace(run.scene, panel="round", shown=run.scene.shown - {"split"})
    with staged(view.style, view.theme) as stage:
        numbers = stage.begin(replace(run, scene=scene), MOST_FRAMES)
        if (row := view.viewpoint.inspected) is not None:  # the slice goes through it
            stage.workspace.select(np.array([row]))
        for number in tracked(numbers, Phrase("Drawing the rounds")):
            stage.workspace.go_to(number)
            (figure,) = stage.pictures({view.viewpoint.features: ranges})
            frame = as_photo(figure, SIZE)
            frames.append(frame.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE))

    each = min(900, max(100, 12_000 // len(frames)))
    file = io.BytesIO()
    durations = [each] * (len(frames) - 1) + [2500]
    rest = tracked(frames[1:], Phrase("Writing"))
    frames[0].save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()

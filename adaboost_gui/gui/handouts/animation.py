"""Some rounds of a run as an animated GIF."""

import io
from dataclasses import replace

from PySide6.QtCore import QSize

from adaboost_gui.files.handouts.sequence import Run, rounds_of
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.handouts.photos import as_photo
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import Phrase
from adaboost_gui.progress import tracked

SIZE = QSize(960, 600)
MOST_FRAMES = 101


def run_as_gif(run: Run, theme: Theme) -> bytes:
    """Draw one canvas as the run's scene has it."""
    from PIL import Image  # slow to load, and seldom needed

    frames: list[Image.Image] = []
    scene = replace(run.scene, page="round", is_split=False)
    for frame in rounds_of(replace(run, scene=scene), MOST_FRAMES):
        pictures = [pane.picture(frame.snapshot, scene.style, None) for pane in frame.parts.panes]
        photo = as_photo(canvas_figures(pictures, frame.scene, theme)[0], SIZE)
        frames.append(photo.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE))

    each = min(900, max(100, 12_000 // len(frames)))
    file = io.BytesIO()
    durations = [each] * (len(frames) - 1) + [2500]
    rest = tracked(frames[1:], Phrase("Writing"))
    frames[0].save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()

"""Some rounds of a run as an animated GIF, the first few as the films that Step plays."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from adaboost_gui.explain.views.canvas.film import Film, film_between
from adaboost_gui.files.handouts.sequence import Run, rounds_of
from adaboost_gui.gui.drawing.figure import Figure, PlotFigure
from adaboost_gui.gui.drawing.projection import Projection
from adaboost_gui.gui.handouts.figures import canvas_figures
from adaboost_gui.gui.handouts.photos import as_photo
from adaboost_gui.gui.painting.context import fineness
from adaboost_gui.gui.painting.film import FilmPainter
from adaboost_gui.gui.qt.theme import Theme
from adaboost_gui.language import Phrase
from adaboost_gui.model.arrays import NO_ROWS
from adaboost_gui.progress import breathe, tracked

SIZE = QSize(960, 600)
MOST_ROUNDS = 101
_WHOLE_FILMS, _BRIEF_FILMS = 3, 10  # the first rounds have those, and the rest a picture each
_FRAME = 50  # milliseconds


def run_as_gif(run: Run, theme: Theme, has_films: bool) -> bytes:
    """Draw one canvas as the run's scene has it."""
    from PIL import Image  # slow to load, and seldom needed

    frames, durations = [], []
    for figure, milliseconds in _figures(run, theme, has_films):
        is_passing = milliseconds == _FRAME
        method = Image.Quantize.FASTOCTREE if is_passing else Image.Quantize.MEDIANCUT
        frames.append(as_photo(figure, SIZE).quantize(255, method, dither=Image.Dither.NONE))
        durations.append(milliseconds)
        breathe()
    durations[-1] = 2500
    file = io.BytesIO()
    rest = tracked(frames[1:], Phrase("Writing"))
    frames[0].save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _figures(run: Run, theme: Theme, has_films: bool) -> Iterator[tuple[Figure, int]]:
    """Each frame, with the milliseconds that it stays for."""
    scene = replace(run.scene, page="round", is_split=False)
    rest = min(900, max(100, 12_000 // min(run.last - run.first + 1, MOST_ROUNDS)))
    before = None
    for count, frame in enumerate(rounds_of(replace(run, scene=scene), MOST_ROUNDS)):
        picture = frame.parts.panes[0].picture(frame.snapshot, scene.style, None)
        (figure,) = canvas_figures([picture], frame.scene, theme)
        figure = replace(figure, most_key_lines=1)  # or a longer key would move the plot
        is_whole = count <= _WHOLE_FILMS
        film = None
        if before and has_films and count <= _BRIEF_FILMS:
            film = film_between(before, picture, scene.style, is_whole, float("inf"))
        if film and isinstance(figure, PlotFigure):
            reel = FilmPainter(film, frame.scene, theme)
            for share in _moments(film):
                passing = partial(_draw, reel, share)
                title, key = film.title_at(share), film.key_at(share, figure.key)
                yield replace(figure, title=title, key=key, contents=passing), _FRAME
        yield figure, 900 if has_films and is_whole else rest
        before = picture


def _moments(film: Film) -> list[float]:
    count = round(1000 * film.seconds / _FRAME)
    return [number / count for number in range(1, count)]


def _draw(reel: FilmPainter, share: float, painter: QPainter, projection: Projection) -> None:
    reel.draw(painter, projection, fineness(painter)[0], share, NO_ROWS)

"""Draws the window in some seventy states, to be looked at: `python docs/contact_sheet.py FOLDER`.

It writes each state and a sheet of them all, at a quarter of their size as the back row sees them.
`--theme dark` and `--language zh_CN` change the look, and `--only WORD` picks states by name.
`--manual` remakes the pictures of the READMEs and the manual instead.
"""

import argparse
import json
import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS
from adaboost_gui.gui.app import start_qt
from adaboost_gui.gui.window import MainWindow
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.generators import generate
from adaboost_gui.model.data.sampling import RandomShare, flip_labels, hold_out
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings

Step = str | Callable[[MainWindow], None]  # a command's name, or anything else to do


def opened(dataset: Dataset, number: int, **settings: Any) -> Step:
    document = Document(dataset, replace(Settings.default_for(dataset), **settings))
    document = document.with_rounds(max(number, document.settings.rounds))
    return lambda window: window.workspace.start_over("", document, number=number)


def changed(**settings: Any) -> Step:
    return lambda window: window.workspace.edit_settings(
        "", replace(window.workspace.document.settings, **settings)
    )


def selected(row: int) -> Step:
    return lambda window: window.workspace.select(np.array([row]))


def more(window: MainWindow) -> None:
    window.findChildren(QPushButton, "more")[0].click()


def six_classes() -> Dataset:
    random, y = np.random.default_rng(1), np.arange(120) % 6
    x = 3 * np.column_stack([np.cos(y), np.sin(y)]) + random.normal(0, 0.7, (120, 2))
    return Dataset.of(x.round(2), y, tuple("ABCDEF"))


def patients() -> Dataset:
    x = np.array([[1, 1], [0, 1], [1, 0], [1, 1], [0, 1], [0, 1], [1, 0], [1, 1]], dtype=float)
    return Dataset.of(
        x, np.array([1, 1, 1, 1, 0, 0, 0, 0]), ("No", "Yes"), ("Chest pain", "Blocked arteries")
    )


TOY, LINE = ("example_toy_2d", "run"), ("example_li_hang_8_1", "step", "step")
MOONS = generate("moons", 300, 0.3, 1)
CANCER, HEART = (
    ("example_breast_cancer", *["step"] * 3),
    ("example_heart_disease", "fractions", "step"),
)
NOISY = hold_out(generate("blobs", 300, 0.25, 1), RandomShare(30))
STATES: dict[str, tuple[Step, ...]] = {
    "empty": (),
    "empty 1d": ("new_1d",),
    "round 0": ("example_toy_2d",),
    "plane": TOY,
    "plane split": (*TOY, "split"),
    "line": (*LINE, "fractions", "show_changes"),
    "line split": (*LINE, "fractions", "split"),
    "phase": (*LINE, "fractions", *["next_phase"] * 5),
    "table": (*TOY, "view_table", more),
    "points": (*TOY, "type_points"),
    "one spot": (opened(patients(), 1), "fractions"),
    "six classes": (opened(six_classes(), 20, algorithm="samme"),),
    "crowded": ("example_two_gaussians", "run"),
    "tree 2": (*TOY[:1], changed(depth=2), "step", selected(3)),
    "tree 4": ("example_three_rings", changed(depth=4), "step", "step"),
    "regression": ("example_li_hang_8_2", "step", "step"),
    "regression tree": (opened(generate("sine", 200, 0.2, 1), 5, depth=3),),
    "regression plane": (opened(generate("hill", 200, 0.1, 1), 30),),
    "network": (opened(generate("moons", 100, 0.15, 1), 3, learner="mlp"),),
    **{f"page {name}": (*LINE, f"page_{name}") for name in ("maths", "stump", "alpha", "margins")},
    "page turn": (*TOY[:1], "raise_stump", "raise_stump", "reveal_best"),
    "page inspect": (*TOY, "page_inspect", selected(2)),
    "page residuals": ("example_li_hang_8_2", "step", "page_stump"),
    "page test": (opened(NOISY, 60), "page_test"),
    "page noise": (opened(flip_labels(NOISY, RandomShare(10)), 20),),
    "page compare": (opened(NOISY, 100), "pin", changed(depth=3)),
    "rivals": (opened(MOONS, 0), "rivals", "run"),
    "rivals presenting": (opened(MOONS, 0), "rivals", "run", "present"),
    "rivals regression": (opened(generate("sine", 100, 0.3, 1), 0), "rivals", "run"),
    "rivals wide": ("example_breast_cancer", "rivals", "run"),
    "given": ("example_mit_2012_quiz4", changed(pick="furthest"), "run", "page_stump", more),
    "given alpha": ("example_mit_2012_quiz4", changed(pick="furthest"), "run", "page_alpha"),
    "sample": (*TOY[:1], changed(resample=True), "step", "step", "split"),
    "sample bagging": (opened(MOONS, 12, algorithm="bagging", depth=None),),
    "sample forest": (
        "example_heart_disease",
        changed(algorithm="random-forest", depth=None),
        "step",
        "step",
        "page_maths",
    ),
    "xgboost": ("example_app_usage", "step", "page_maths", more),
    "xgboost prune": ("example_app_usage", "table_picture", *["next_phase"] * 3),
    "xgboost child": (*TOY[:1], changed(algorithm="xgboost", depth=2), "step"),
    "wide round 0": ("example_breast_cancer",),
    "wide": CANCER,
    "wide split": (*CANCER, "split", selected(7)),
    "wide why": (*CANCER, "page_stump"),
    "wide features": (*CANCER, "run", "page_features"),
    "wide iris": ("example_iris", changed(depth=2), "step", "step", "page_features"),
    "wide gaussians": ("example_ten_gaussians", "run", "page_features"),
    "wide exercise": ("example_li_hang_exercise_8_1", "fractions", "step", "step", "page_stump"),
    "words round 0": ("example_heart_disease",),
    "words": (*HEART, "step"),
    "words why": (*HEART, "page_stump"),
    "words phase": (*HEART, *["next_phase"] * 4),
    "words plot": (*HEART, "step", "table_picture"),
    "words presenting": (*HEART, "present"),
    "words regression": ("example_li_hang_8_2", "table_picture", "step", "step", "page_stump"),
    "presenting": (*TOY, "present"),
    "lesson at desk": ("lesson_by_hand", *["forward"] * 4, "answer_b"),
    "lesson answered": ("lesson_by_hand", "present", *["forward"] * 8, "answer_b"),
    **{f"lesson {name}": (f"lesson_{name}", "present") for name in SHIPPED_LESSONS},
}
MANUAL = {
    "scores.png": ("en", (*CANCER, *["step"] * 7)),
    "table.png": ("en", STATES["words why"]),
    "rivals.png": ("en", STATES["rivals"]),
    "tree.png": ("en", STATES["tree 4"]),
    "screenshot.zh-CN.png": ("zh_CN", STATES["lesson at desk"]),
}


@contextmanager
def window_after(steps: Iterable[Step], theme: str, language: str) -> Iterator[MainWindow]:
    with TemporaryDirectory() as folder:  # so that nothing remembered gets into the picture
        os.environ["ADABOOST_GUI_HOME"] = folder
        window = MainWindow()
        window.view.has_films = False
        window.resize(1366, 740)
        window.show()
        for step in (f"theme_{theme}", f"language_{language}", *steps):
            if isinstance(step, str):
                window.commands[step].trigger()
            else:
                step(window)
            QTest.qWait(1)
            while window.workspace.busy:
                QTest.qWait(10)
        QTest.qWait(60)
        yield window
        window.close_without_asking()


def picture(steps: Iterable[Step], theme: str, language: str, path: Path) -> None:
    with window_after(steps, theme, language) as window:
        window.grab().save(str(path))


def film(path: Path) -> None:
    """Record three Steps of the ten-point toy, for the top of the README."""
    frames, durations = list[Image.Image](), list[int]()

    def shoot(milliseconds: int) -> None:
        QTest.qWait(1)
        photo = Image.fromqpixmap(window.grab()).convert("RGB")
        frames.append(photo.quantize(128, dither=Image.Dither.NONE))
        durations.append(milliseconds)

    with window_after((TOY[0], lambda each: each.resize(1080, 680)), "light", "en") as window:
        window.view.has_films = True
        projector = window.canvas.projector
        shoot(900)
        for _ in range(3):
            QTest.qWait(1400)  # or it would be taken for a quick Step
            window.commands["step"].trigger()
            projector.clock.pause()
            for moment in range(0, projector.clock.duration(), 40):
                projector.clock.setCurrentTime(moment)
                shoot(60)
            projector.finish()
            shoot(1600)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)


def main(scratch: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--theme", default="light")
    parser.add_argument("--language", default="en")
    parser.add_argument("--only", default="")
    parser.add_argument("--manual", action="store_true")
    options = parser.parse_args()
    screen = scratch / "screen.json"  # presenting fills the screen, which off screen is square
    screen.write_text(
        json.dumps({"screens": [{"name": "hall", "width": 1366, "height": 768, "logicalDpi": 96}]})
    )
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
    start_qt()
    options.folder.mkdir(parents=True, exist_ok=True)
    if options.manual:
        for name, (language, steps) in MANUAL.items():
            picture(steps, "light", language, options.folder / name)
        film(options.folder / "film.gif")
        return
    names = [name for name in STATES if options.only in name]
    sheet = Image.new("RGB", (6 * 348, math.ceil(len(names) / 6) * 198), "grey")
    for index, name in enumerate(names):
        path = options.folder / f"{name.replace(' ', '_')}.png"
        picture(STATES[name], options.theme, options.language, path)
        sheet.paste(Image.open(path).reduce(4), (index % 6 * 348 + 3, index // 6 * 198 + 3))
    sheet.save(options.folder / "sheet.png")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))

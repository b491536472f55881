"""Writes exercise sheets to one file, and their answer keys to another beside it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.worksheet.blocks import Block
from adaboost_gui.explain.worksheet.exercise import Exercise
from adaboost_gui.explain.worksheet.key import answer_key
from adaboost_gui.explain.worksheet.sheet import exercise_sheet
from adaboost_gui.files.disk import write_atomically
from adaboost_gui.files.export.worksheet_latex import worksheet_as_latex
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.snapshot import Snapshot

Encoder = Callable[[Sequence[Block]], bytes]


def variant_names(seed: int, count: int) -> list[str]:
    return [tr("Seed {}, variant {}", seed, number) for number in range(1, count + 1)]


def write_worksheets(
    path: Path, runs: Sequence[Snapshot], names: Sequence[str], notation: Notation, as_pdf: Encoder
) -> Path:
    """Returns where the key went. PDF needs Qt, so the caller brings its encoder."""
    encode = {".pdf": as_pdf, ".tex": worksheet_as_latex}.get(path.suffix.lower())
    if encode is None:
        raise InputError(tr("Cannot write {}: a worksheet’s name must end in .pdf or .tex.", path))
    key = path.with_stem(f"{path.stem}-key")
    if key.exists() and not path.exists():  # then it is not the key of a sheet being replaced
        raise InputError(tr("The answer key would replace {}. Choose another name.", key))
    named = [(Exercise(run, notation), name) for run, name in zip(runs, names, strict=True)]
    sheets, keys = (
        encode([block for each in named for block in compose(*each)])
        for compose in (exercise_sheet, answer_key)
    )
    write_atomically(path, sheets)
    write_atomically(key, keys)
    return key

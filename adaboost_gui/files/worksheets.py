"""Writes exercise sheets to one file, and their answer keys to another beside it."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.worksheet.blocks import Block
from adaboost_gui.explain.worksheet.exercise import Exercise
from adaboost_gui.explain.worksheet.key import answer_key
from adaboost_gui.explain.worksheet.sheet import exercise_sheet
from adaboost_gui.files.disk import check_target, write_together
from adaboost_gui.files.export.worksheet_latex import worksheet_as_latex
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from adaboost_gui.progress import tracked

Encoder = Callable[[Sequence[Block]], bytes]


def fresh_seed() -> int:
    """A seed that a student cannot guess, and so cannot make the key from."""
    return secrets.randbelow(MAX_SEED + 1)


def key_path(path: Path, source: Path | None = None) -> Path:
    """Where the key of a sheet goes. It refuses a pair that could not both be written."""
    if path.suffix.lower() not in (".pdf", ".tex"):
        raise InputError("Cannot write {}: a worksheet’s name must end in .pdf or .tex.", path)
    key = path.with_stem(f"{path.stem}-key")
    for each in (path, key):
        check_target(each, [source])
    if key.exists() and not path.exists():  # then it is not the key of a sheet being replaced
        raise InputError("The answer key would replace {}. Choose another name.", key)
    return key


def sheet_name(seed: int | None, number: int) -> str:
    """What stands on a variant's sheet. The seed is left for the key."""
    return "" if seed is None else tr("Variant {}", number)


def write_worksheets(
    path: Path,
    runs: Sequence[TrainedSnapshot],
    seed: int | None,
    notation: Notation,
    as_pdf: Encoder,
) -> Path:
    """Write the sheets and their key, and return the key's path.

    `seed` is the one that made the runs, if any did. PDF needs Qt, so the caller brings `as_pdf`.
    """
    key, sheets, keys = key_path(path), list[Block](), list[Block]()
    for number, run in enumerate(tracked(runs, Phrase("Working the answers out")), 1):
        exercise = Exercise(run, notation)
        sheets += exercise_sheet(exercise, sheet_name(seed, number))
        keys += answer_key(
            exercise, "" if seed is None else tr("Seed {}, variant {}", seed, number)
        )
    encode = as_pdf if path.suffix.lower() == ".pdf" else worksheet_as_latex
    write_together({path: encode(sheets), key: encode(keys)})
    return key

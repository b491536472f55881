"""Writes exercise sheets, together or a file for each student, and their answers beside them."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.worksheet.blocks import Block
from adaboost_gui.explain.worksheet.class_key import answer_rows, compact_key
from adaboost_gui.explain.worksheet.exercise import Exercise
from adaboost_gui.explain.worksheet.key import answer_key
from adaboost_gui.explain.worksheet.sheet import exercise_sheet, working_page
from adaboost_gui.files.disk import check_target, write_together, write_with_folder
from adaboost_gui.files.export.tables import as_csv
from adaboost_gui.files.export.worksheet_latex import worksheet_as_latex
from adaboost_gui.language import Phrase, shortened, tr
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import guarded
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from adaboost_gui.progress import tracked

Encoder = Callable[[Sequence[Block]], bytes]
_LONGEST_NAME = 40  # letters, on a sheet and in its file's name


@dataclass(frozen=True)
class Homework:
    runs: Sequence[TrainedSnapshot]
    notation: Notation
    seed: int | None = None  # that made them, if they are variants
    names: Sequence[str] = ()  # of the students, one for each run
    with_working: bool = False  # in the key of several. The key of one always has it.

    @cached_property
    def exercises(self) -> list[Exercise]:
        return [Exercise(run, self.notation) for run in self.runs]

    def sheet(self, index: int) -> list[Block]:
        """The seed is left for the key."""
        exercise = self.exercises[index]
        if not self.names:
            return exercise_sheet(
                exercise, "" if self.seed is None else tr("Variant {}", index + 1)
            )
        name = shortened(self.names[index], _LONGEST_NAME)
        return [*exercise_sheet(exercise, name, is_named=True), *working_page(exercise, name)]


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


def write_worksheets(path: Path, homework: Homework, as_pdf: Encoder) -> str:
    """Write the sheets and their answers, and say where. The caller brings `as_pdf`, from Qt."""
    key = key_path(path)
    folder = path.with_suffix("")
    names = homework.names
    if names and folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(
            "{} exists, and may hold sheets that were handed out. Choose another name.", folder
        )
    table = key.with_suffix(".csv")
    if table.exists() and not key.exists():
        raise InputError("The answer key would replace {}. Choose another name.", table)
    encode = as_pdf if path.suffix.lower() == ".pdf" else worksheet_as_latex
    exercises = homework.exercises
    files = {key: encode(_key(homework))}
    is_class = homework.seed is not None and (len(exercises) > 1 or bool(names))
    if homework.seed is not None and (is_class or table.exists()):  # an old one would mislead
        files[table] = _as_csv(answer_rows(exercises, names, homework.seed))

    indices = tracked(range(len(exercises)), Phrase("Drawing the pages"))
    if not names:
        files[path] = encode([block for k in indices for block in homework.sheet(k)])
        write_together(files)
        keys = tr(", ").join(each.name for each in files if each != path)
        return tr("Wrote {}, and its answer key {}.", path, keys)
    for index in indices:
        files[folder / _file_name(index, names, path.suffix)] = encode(homework.sheet(index))
    write_with_folder(folder, files)
    students = tr("{}, from {} to {}", counted(len(names), "student"), names[0], names[-1])
    return tr(
        "Wrote sheets in {} for {}. The answers are in {} and {}.",
        folder,
        students,
        key.name,
        table.name,
    )


def _key(homework: Homework) -> list[Block]:
    seed = homework.seed
    names = homework.names
    blocks = list[Block]()
    exercises = homework.exercises
    if seed is None:
        return answer_key(exercises[0], "")
    if names or len(exercises) > 1:
        blocks = compact_key(exercises, names, tr("Seed {}", seed))
    if homework.with_working or not blocks:
        for number, each in enumerate(tracked(exercises, Phrase("Working the answers out")), 1):
            blocks += answer_key(each, tr("Seed {}, variant {}", seed, number))
    return blocks


def _file_name(index: int, names: Sequence[str], suffix: str) -> str:
    """Its number keeps namesakes apart. The rest is safe on every system."""
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", names[index])[:_LONGEST_NAME].rstrip(". ")
    return f"{index + 1:0{len(str(len(names)))}} {safe}{suffix}"


def _as_csv(rows: Sequence[dict[str, object]]) -> bytes:
    cells = ([guarded(str(cell)) for cell in row.values()] for row in rows)
    return as_csv(list(rows[0]), cells, len(rows))

"""Writes exercise sheets, together or a file for each student, and their answers beside them."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from adaboost_gui.explain.blocks import Block
from adaboost_gui.explain.formatting.numbers import counted
from adaboost_gui.explain.style import Notation
from adaboost_gui.explain.worksheet.class_key import answer_rows, compact_key
from adaboost_gui.explain.worksheet.exercise import Exercise
from adaboost_gui.explain.worksheet.key import answer_key
from adaboost_gui.explain.worksheet.sheet import exercise_sheet, working_page
from adaboost_gui.files.disk import check_target, write_together, write_with_folder
from adaboost_gui.files.export.tables import as_csv
from adaboost_gui.files.export.worksheet_latex import worksheet_as_latex
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import guarded
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from adaboost_gui.progress import tracked

Encoder = Callable[[Sequence[Block]], bytes]
_SUFFIXES = (".pdf", ".tex")
_LONGEST_NAME = 40  # letters, in a file's name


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
        variant = "" if self.seed is None else tr("Variant {}", index + 1)
        if not self.names:
            return exercise_sheet(exercise, variant)
        return [
            *exercise_sheet(exercise, variant, self.names[index]),
            *working_page(exercise, variant, self.names[index]),
        ]


def fresh_seed() -> int:
    """A seed that a student cannot guess, and so cannot make the key from."""
    return secrets.randbelow(MAX_SEED + 1)


def key_path(path: Path, source: Path | None = None, by_name: bool = False) -> Path:
    """Where the key of a sheet goes. It refuses a name that would part any sheets from their key.

    Args:
        path: Of the sheets.
        source: A file that must not be replaced.
        by_name: Whether the sheets go in a folder named after `path`, a file for each student.
    """
    if path.suffix.lower() not in _SUFFIXES:
        raise InputError("Cannot write {}: a worksheet’s name must end in .pdf or .tex.", path)
    key = path.with_stem(f"{path.stem}-key")
    table = key.with_suffix(".csv")
    folder = path.with_suffix("")
    for each in (path, key):
        check_target(each, [source])
    has_students = folder.is_dir() and any(folder.iterdir())
    if by_name and (has_students or folder.is_file()):
        raise InputError(
            "{} exists, and may hold sheets that were handed out. Choose another name.", folder
        )
    # A key may go only together with its own sheets.
    if key.exists() and (by_name or has_students or not path.exists()):
        raise InputError("The answer key would replace {}. Choose another name.", key)
    if table.exists() and not key.exists():
        raise InputError("The answer key would replace {}. Choose another name.", table)
    if path.stem.endswith("-key") and path.exists() and not key.exists():
        raise InputError("{} may be the key of other sheets. Choose another name.", path)
    return key


def write_worksheets(path: Path, homework: Homework, as_pdf: Encoder) -> str:
    """Write the sheets and their answers, and say where. The caller brings `as_pdf`, from Qt."""
    names = homework.names
    key = key_path(path, by_name=bool(names))
    folder = path.with_suffix("")
    table = key.with_suffix(".csv")
    encode = as_pdf if path.suffix.lower() == ".pdf" else worksheet_as_latex
    exercises = homework.exercises
    files = {key: encode(_key(homework))}
    is_class = homework.seed is not None and (len(exercises) > 1 or bool(names))
    others = (key.with_suffix(suffix) for suffix in _SUFFIXES if suffix != path.suffix.lower())
    if is_class and not table.exists() and (other := next(filter(Path.exists, others), None)):
        # Both sets would claim the one CSV file, and either could then replace it.
        raise InputError("{} is the key of other sheets. Choose another name.", other)
    if homework.seed is None and table.exists():
        raise InputError("{} is the key of other sheets. Choose another name.", table)
    if homework.seed is not None and (is_class or table.exists()):  # an old one would mislead
        files[table] = _as_csv(answer_rows(exercises, names, homework.seed))

    indices = tracked(range(len(exercises)), Phrase("Drawing the pages"))
    if not names:
        files[path] = encode([block for k in indices for block in homework.sheet(k)])
        write_together(files)
        keys = tr(", ").join(each.name for each in files if each != path)
        return tr("Wrote {}, and its answer key {}.", path, keys)
    sheets = {_file_name(k, names, path.suffix): encode(homework.sheet(k)) for k in indices}
    write_with_folder(folder, sheets, files)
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
    safe = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", names[index])
    if len(safe) > _LONGEST_NAME:  # the ID is at the end
        safe = f"{safe[: _LONGEST_NAME // 2]}…{safe[1 - _LONGEST_NAME // 2 :]}"
    safe = safe.rstrip(". ")
    return f"{index + 1:0{len(str(len(names)))}} {safe}{suffix}"


def _as_csv(rows: Sequence[dict[str, object]]) -> bytes:
    cells = ([guarded(str(cell)) for cell in row.values()] for row in rows)
    return as_csv(list(rows[0]), cells, len(rows))

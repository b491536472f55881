"""Mutated files give a clear error or a usable result. MUTANTS=20000 makes a long search of it."""

import json
import os
import random
import re
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

import pytest

from adaboost_gui import InputError, load_model, save_model
from adaboost_gui.files.lessons.reading import decode_lesson
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_path
from adaboost_gui.files.project import Project, decode_project, encode_project
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.formats.reading import text_sheet
from adaboost_gui.files.tables.layout import read_table, table_of
from adaboost_gui.files.tables.new_rows import read_new_rows
from adaboost_gui.files.tables.points import labelled_points
from adaboost_gui.files.tables.testing import with_test_file
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.files.tables.test_tables import FORMS
from tests.support import FAMILY, REFERENCE, ROOT, family_document, mixed_table

MUTANTS = int(os.environ.get("MUTANTS", "500"))
TOKENS = [
    *b"- , ; \" ' { } [ ] : # % . e null true [] {} 0 -1 2 1e308 -1e308 1e999 1e-320 nan".split(),
    *(b"\n", b"\r", b"\t", b" ", b"\0", b"\xff\xfe", b"9" * 30, b"4294967296", "−是²".encode()),
]


@lru_cache(maxsize=256)
def spans_in(content):
    """Where its numbers, strings, lists and lines are."""
    return [m.span() for m in re.finditer(rb'[-\d.e]+|"[^"]*"|\[[^][]*\]|[^\n]*\n', content)]


def mutated(content, chance):
    for _ in range(chance.choice([1, 1, 2, 5])):
        spans = spans_in(content)
        start = chance.randrange(len(content) + 1)
        start, end = (
            chance.choice(spans)
            if spans and chance.random() < 0.7
            else (start, start + chance.choice([0, 1, 9]))
        )
        fill = chance.choice(
            [chance.choice(TOKENS)] * 4 + [b"", content[start:end] * 2, chance.randbytes(1)]
        )
        content = content[:start] + fill + content[end:]
    return content


def points_in(path):
    table = read_table(REFERENCE / "tables" / path)
    return labelled_points(table, choose_columns(table)).dataset


def use_table(path):
    TrainedSnapshot.of(Document.of(points_in(path)).with_rounds(2))


def use_project(path):
    TrainedSnapshot.of(decode_project(path.read_bytes(), path).document.with_rounds(2))


def use_model(path):
    model = load_model(path)
    assert len(model.predict([[own[0] if own else 0.5 for own in model.levels]])) == 1
    if model.layout:
        read_new_rows(REFERENCE / "tables" / "people.csv", model)


def use_new_rows(path):
    table = table_of(text_sheet(FORMS["clean"], "clean"))
    with_test_file(labelled_points(table, choose_columns(table)).dataset, path)


def use_lesson(path):
    for slide in decode_lesson(path.read_bytes(), path).slides:
        if slide.bookmark.number:
            TrainedSnapshot.of(slide.bookmark.document.with_rounds(1))


def originals(kind, path):
    if kind == "lesson":
        return [shipped_path(name).read_bytes() for name in SHIPPED_LESSONS]
    if kind in ("table", "new_rows"):
        return [form if isinstance(form, bytes) else form.encode() for form in FORMS.values()]
    found = []
    for member in FAMILY:
        start = family_document(member, points=6, rounds=1)
        save_model(TrainedSnapshot.of(start).ensemble, path)
        found.append(path.read_bytes() if kind == "model" else encode_project(Project(start, 1)))
    words = Document(mixed_table(8), Settings(rounds=1, learner="line"))
    save_model(TrainedSnapshot.of(words).ensemble, path)
    found.append(path.read_bytes() if kind == "model" else encode_project(Project(words, 1)))
    people = Document(points_in("people.csv"), Settings(rounds=1))
    save_model(TrainedSnapshot.of(people).ensemble, path)
    found.append(path.read_bytes() if kind == "model" else encode_project(Project(people, 1)))
    return found + [each.read_bytes() for each in sorted(REFERENCE.glob(f"{kind}_version_*"))]


def fuzz(kind, path):
    chance, seeds, refused = random.Random(0), originals(kind, path), 0
    for _ in range(MUTANTS):
        path.write_bytes(mutated(chance.choice(seeds), chance))
        try:
            globals()[f"use_{kind}"](path)
        except InputError as error:
            refused += 1
            if len(str(error)) > 1000:
                raise
    print(refused)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
@pytest.mark.parametrize("kind", ["table", "project", "model", "lesson", "new_rows"])
def test_mutated_files(kind, tmp_path):
    """In a process of its own, so that a crash or a hang fails just this test."""
    path, command = (
        tmp_path / "mutant.json",
        [sys.executable, "-W", "error", "-m", "tests.files.test_fuzzing"],
    )
    result = subprocess.run(
        [*command, kind, path], cwd=ROOT, capture_output=True, text=True, timeout=60 + MUTANTS / 20
    )
    assert result.returncode == 0, (result.stderr[-1500:], path.read_bytes()[:1500])
    assert 0.1 * MUTANTS < int(result.stdout) < 0.98 * MUTANTS  # both outcomes were reached


def test_an_endless_tree_and_absurd_sizes_are_refused(tmp_path):
    """JSON cannot hold a cycle, so the nearest thing is a tree without end."""
    stored = json.loads((REFERENCE / "model_version_1.json").read_bytes())
    leaf = json.dumps(stored["rounds"][0]["learners"][0]["left"])
    stored["rounds"][0]["learners"] = ["TREE"]
    for depth, cause in ((201, "deeper than 200"), (100_000, "damaged")):
        opening = f'{{"type": "split", "feature": 0, "threshold": 1, "left": {leaf}, "right": '
        text = json.dumps(stored).replace('"TREE"', opening * depth + leaf + "}" * depth)
        (tmp_path / "m.json").write_text(text)
        with pytest.raises(InputError, match=cause):
            load_model(tmp_path / "m.json")


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9, 3 * 10**9))
    fuzz(sys.argv[1], Path(sys.argv[2]))

"""The `export` command: a project, a table or a lesson as a web page or as slides."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from adaboost_gui.cli.headless import add_wording_options, headless_qt
from adaboost_gui.cli.progress_bar import progress_bar
from adaboost_gui.cli.shared import (
    PROGRAM,
    TABLE_OPTIONS,
    add_table_options,
    add_training_options,
    document_in_file,
)
from adaboost_gui.explain.colours import check_classes
from adaboost_gui.explain.scene import Scene
from adaboost_gui.explain.style import NOTATIONS, Style
from adaboost_gui.files.disk import check_target, read_bytes, write_atomically
from adaboost_gui.files.handouts.sequence import Run
from adaboost_gui.files.lessons.lesson import Lesson
from adaboost_gui.files.lessons.reading import LESSON_SUFFIX, decode_lesson
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS, shipped_path
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.exact import has_fractions
from adaboost_gui.model.run.requests import ANY_TASK

_ROUNDS_OF_A_TABLE = 10


def parser() -> ArgumentParser:
    result = ArgumentParser(
        prog=f"{PROGRAM} export",
        description="Write a run or a lesson as one web page, or as slides.",
    )
    add = result.add_argument
    add("file", type=Path, metavar="FILE", help="a project, a table or a lesson")
    add("--output", type=Path, required=True, metavar="PAGE", help="ending in .html or .pdf")
    add("--rounds", type=int, metavar="N", help="to run (default: a project’s own, or 10)")
    add_table_options(result)
    add_training_options(result)
    add_wording_options(result)
    return result


def run(options: Namespace) -> None:
    with headless_qt(options.language):
        from adaboost_gui.gui.handouts.formats import handout_encoder

        encode = handout_encoder(options.output)  # these refuse before the work, not after
        check_target(options.output, [options.file])
        source: Run | Lesson
        if options.file.suffix.lower() == LESSON_SUFFIX:
            source = _lesson(options)
        else:
            document = _document(options)
            scene = Scene("compare", style=Style(fractions=has_fractions(document)))
            source = Run.of(document, scene, 0, document.most_rounds)
        with progress_bar():
            write_atomically(options.output, encode(source, NOTATIONS[options.notation]))
        print(tr("Wrote {}.", options.output))


def _lesson(options: Namespace) -> Lesson:
    for name in ("rounds", "encoding", *TABLE_OPTIONS):
        if getattr(options, name) is not None:
            raise InputError("A lesson sets its own scenes, so --{} does not go with it.", name)
    content = read_bytes(options.file)
    is_shipped = any(content == shipped_path(name).read_bytes() for name in SHIPPED_LESSONS)
    return replace(decode_lesson(content, options.file), shipped=is_shipped)


def _document(options: Namespace) -> Document:
    document, is_project = document_in_file(options, ANY_TASK)
    if options.rounds is not None or not is_project:
        rounds = _ROUNDS_OF_A_TABLE if options.rounds is None else options.rounds
        runs = [
            replace(each, rounds=rounds)
            if each.rounds == document.most_rounds
            else replace(each, rounds=min(rounds, each.rounds))
            for each in document.runs
        ]
        document = document.with_runs(runs, document.own_index)
    if document.obstacle:
        raise InputError(document.obstacle)
    check_classes(document.dataset, options.file.name)
    return document

"""The `worksheet` command, which needs Qt for PDF and for translations, but no display."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from adaboost_gui.cli.headless import add_wording_options, headless_qt
from adaboost_gui.cli.progress_bar import progress_bar
from adaboost_gui.cli.settings import add_rules, add_setting
from adaboost_gui.cli.shared import (
    PROGRAM,
    TABLE_OPTIONS,
    add_table_options,
    add_training_options,
    document_in_file,
)
from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.files.class_list import read_class_list
from adaboost_gui.files.disk import check_target
from adaboost_gui.files.worksheets import Homework, fresh_seed, key_path, write_worksheets
from adaboost_gui.model.analysis.exercises import (
    VARIANT_POINTS,
    VARIANT_ROUNDS,
    exercise_of,
    variants,
)
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import Task, requested_settings


def parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog=f"{PROGRAM} worksheet",
        description="Write exercise sheets, and beside them their answer key: from the points of "
        "FILE, or else as different variants from a seed.",
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a project or a table")
    add("--output", type=Path, required=True, metavar="SHEET", help="ending in .pdf or .tex")
    add_table_options(parser)
    add_training_options(parser)
    add_rules(parser)
    add_setting(parser, "pick")
    add("--rounds", type=int, metavar="N", help="to set on the points of FILE (default: 3)")
    add("--variants", type=int, metavar="N", help="how many (default: 1)")
    add("--seed", type=int, metavar="N", help="of the variants (default: a fresh one)")
    add("--dimensions", type=int, choices=(1, 2), help="of the variants (default: 1)")
    add("--points", type=int, metavar="N", help=f"in each variant (default: {VARIANT_POINTS})")
    add("--names", type=Path, metavar="CLASS_LIST", help="make a file for each of these students")
    add("--working", action="store_true", help="add each variant’s full working to the key")
    add_wording_options(parser)
    return parser


def run(options: Namespace) -> None:
    with headless_qt(options.language):
        from adaboost_gui.gui.io.worksheet_pdf import worksheet_as_pdf

        # These refuse before the work, not after.
        key = key_path(options.output, options.file, by_name=options.names is not None)
        check_target(key.with_suffix(".csv"), [options.file, options.names])
        with progress_bar():
            homework = _variants(options) if options.file is None else _of_file(options)
            message = write_worksheets(options.output, homework, worksheet_as_pdf)
        print(message)


def _given(options: Namespace, name: str, default: int) -> int:
    return default if getattr(options, name) is None else int(getattr(options, name))


def _variants(options: Namespace) -> Homework:
    for name in ("rounds", "rules", "pick", *TABLE_OPTIONS):
        if getattr(options, name) is not None:
            raise InputError("--{} needs a FILE.", name)
    if options.encoding is not None and options.names is None:
        raise InputError("--{} needs a FILE.", "encoding")
    if options.names is not None and options.variants is not None:
        raise InputError("--names makes a variant for each student, so leave --variants out.")
    names: list[str] = []
    if options.names:
        names, notes, _ = read_class_list(options.names, options.encoding)
        for note in notes:
            print(note.with_option(), file=sys.stderr)
    seed = _given(options, "seed", fresh_seed())
    count = _given(options, "variants", len(names) or 1)
    size = _given(options, "dimensions", 1), _given(options, "points", VARIANT_POINTS)
    return Homework(
        variants(seed, count, *size), NOTATIONS[options.notation], seed, names, options.working
    )


def _of_file(options: Namespace) -> Homework:
    for name in ("seed", "variants", "dimensions", "points", "names"):
        if getattr(options, name) is not None:
            raise InputError("--{} makes points up, so it does not go with a FILE.", name)
    document, _ = document_in_file(
        options, Task(regression=False, most_classes=2), keeps_gaps=False
    )
    if options.rules or options.pick:
        rules = parse_rules(options.rules or "", document.dataset) or document.settings.rules
        settings = requested_settings(document.dataset, rules=rules, pick=options.pick)
        document = Document(document.dataset, settings)
    run = exercise_of(document, _given(options, "rounds", VARIANT_ROUNDS))
    return Homework([run], NOTATIONS[options.notation])

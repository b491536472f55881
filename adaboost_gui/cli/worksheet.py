"""The `worksheet` command, which needs Qt for PDF and for translations, but no display."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from adaboost_gui.cli.progress_bar import progress_bar
from adaboost_gui.cli.settings import add_rules, add_setting
from adaboost_gui.cli.shared import PROGRAM, add_table_options, add_training_options, needing_qt
from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.documents import read_document
from adaboost_gui.files.project import looks_like_project
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.worksheets import fresh_seed, key_path, write_worksheets
from adaboost_gui.language import LANGUAGES, tr
from adaboost_gui.model.analysis.exercises import VARIANT_ROUNDS, exercise_of, variants
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import Task, requested_settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot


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
    add("--notation", choices=NOTATIONS, default="li_hang", help="default: %(default)s")
    add("--language", choices=LANGUAGES, help="default: the system’s")
    return parser


def run(options: Namespace) -> None:
    with needing_qt():
        from PySide6.QtGui import QGuiApplication

        from adaboost_gui.gui.io.worksheet_pdf import worksheet_as_pdf
        from adaboost_gui.gui.qt.translation import use_language

    # On Windows the offscreen platform sees no fonts, and the usual one needs no display.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    application = QGuiApplication.instance() or QGuiApplication(
        ["adaboost-gui", "-platform", platform]
    )
    use_language(options.language)
    try:
        key_path(options.output, options.file)  # refuse before the work, not after
        with progress_bar():
            runs, seed = _exercises(options)
            notation = NOTATIONS[options.notation]
            key = write_worksheets(options.output, runs, seed, notation, worksheet_as_pdf)
        print(tr("Wrote {}, and its answer key {}.", options.output, key))
    finally:
        use_language("en")
        del application


def _exercises(options: Namespace) -> tuple[list[TrainedSnapshot], int | None]:
    """The runs to set, and their seed if they are variants."""

    def given(name: str, default: int) -> int:
        return default if getattr(options, name) is None else int(getattr(options, name))

    if options.file is None:
        for name in ("rounds", "features", "label", "categories", "encoding", "rules", "pick"):
            if getattr(options, name) is not None:
                raise InputError("--{} needs a FILE.", name)
        seed = given("seed", fresh_seed())
        return variants(seed, given("variants", 1), given("dimensions", 1)), seed
    for name in ("seed", "variants", "dimensions"):
        if getattr(options, name) is not None:
            raise InputError("--{} makes points up, so it does not go with a FILE.", name)
    path = options.file
    names_columns = options.features or options.label or options.categories
    if names_columns and looks_like_project(path, read_bytes(path)):
        raise InputError("{} is a project, so it has no columns to choose.", path.name)
    two_classes = Task(regression=False, most_classes=2)
    choose = partial(
        choose_columns,
        features=options.features,
        label=options.label,
        task=two_classes,
        categories=options.categories or (),
    )
    document, notes = read_document(path, choose, options.encoding)
    for note in notes:
        print(note.with_option(), file=sys.stderr)
    if options.rules or options.pick:
        rules = parse_rules(options.rules or "", document.dataset) or document.settings.rules
        document = Document(
            document.dataset, requested_settings(document.dataset, rules=rules, pick=options.pick)
        )
    return [exercise_of(document, given("rounds", VARIANT_ROUNDS))], None

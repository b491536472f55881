"""What the commands have in common."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from adaboost_gui.files.disk import read_bytes
from adaboost_gui.files.documents import decode_document
from adaboost_gui.files.project import looks_like_project
from adaboost_gui.files.tables.columns import Choice, choose_columns
from adaboost_gui.files.tables.sheet import SEPARATORS, Overrides
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import Task

PROGRAM = "adaboost-gui"
# The options that only a table takes, but for --encoding.
TABLE_OPTIONS = ("features", "label", "categories", "sheet", "separator", "header", "sideways")
_ANSWERS = {"yes": True, "no": False}


def table_parser(command: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(prog=f"{PROGRAM} {command}", description=description)
    add_table_options(parser)
    return parser


def add_table_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--features",
        type=_names,
        metavar="A[,B…]",
        help="the features’ columns: header names, else numbers from 1",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a text table, such as gb18030 (default: a guess)"
    )
    add = parser.add_argument
    add("--sheet", metavar="NAME", help="of a workbook (default: the first with data)")
    add("--separator", choices=SEPARATORS, help="between the cells (default: a guess)")
    add("--header", choices=_ANSWERS, help="whether a row names the columns (default: a guess)")
    add("--sideways", choices=_ANSWERS, help="whether each feature is a row (default: a guess)")


def overrides_in(options: Namespace) -> Overrides:
    separator = SEPARATORS[options.separator][0] if options.separator else None
    header, sideways = _ANSWERS.get(options.header), _ANSWERS.get(options.sideways)
    return Overrides(options.encoding, separator, header, sideways)


def add_training_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--label", metavar="C", help="the column of the label, or of the target (default: a guess)")
    add(
        "--categories",
        type=_names,
        metavar="A[,B…]",
        help="features whose numbers are only codes for levels",
    )


def document_in_file(
    options: Namespace, task: Task, keeps_gaps: bool = True
) -> tuple[Document, bool]:
    """Read FILE, with any notes going to standard error, and say whether it is a project."""
    path = options.file
    content = read_bytes(path)
    is_project = looks_like_project(path, content)
    if is_project and any(getattr(options, name) for name in TABLE_OPTIONS):
        raise InputError("{} is a project, so it has no columns to choose.", path.name)

    def choose(table: Table) -> Choice:
        choice = choose_columns(
            table, options.features, options.label, task, options.categories or ()
        )
        return replace(choice, keeps_gaps=keeps_gaps)

    document, notes = decode_document(content, path, choose, options.sheet, overrides_in(options))
    for note in notes:
        print(note.with_option(), file=sys.stderr)
    return document, is_project


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


@contextmanager
def needing_qt() -> Iterator[None]:
    """Turn a failure to import Qt into a message."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"Qt cannot be loaded ({error}). “python run.py” in a checkout says what to install; "
            f"“{PROGRAM} fit TABLE” needs no window."
        ) from error

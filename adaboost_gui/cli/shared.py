"""What the commands have in common."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

from adaboost_gui.model.errors import InputError

PROGRAM = "adaboost-gui"


def table_parser(command: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(prog=f"{PROGRAM} {command}", description=description)
    add_table_options(parser)
    parser.add_argument(
        "--sheet", metavar="NAME", help="of a workbook (default: the first with data)"
    )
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


def add_training_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--label", metavar="C", help="the column of the label, or of the target (default: a guess)")
    add(
        "--categories",
        type=_names,
        metavar="A[,B…]",
        help="features whose numbers are only codes for levels",
    )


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

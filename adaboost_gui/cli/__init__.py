"""The command line. Qt is imported only when a window opens."""

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from adaboost_gui.cli import fit
from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.language import LANGUAGES
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.learners.criteria import CRITERIA
from adaboost_gui.model.run.requests import LOSSES, TASKS
from adaboost_gui.model.run.settings import LEARNERS, MAX_DEPTH, Settings

PROGRAM = "adaboost-gui"


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows pipes would otherwise choke on α
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments[:1] == ["fit"]:
            fit.fit(_fit_parser().parse_args(arguments[1:]))
        elif arguments[:1] == ["predict"]:
            fit.predict(_predict_parser().parse_args(arguments[1:]))
        elif arguments[:1] == ["worksheet"]:
            _make_worksheets(_worksheet_parser().parse_args(arguments[1:]))
        elif (
            len(arguments) > 1
            and not arguments[0].startswith("-")
            and not Path(arguments[0]).exists()
        ):
            raise InputError(
                f"There is no command “{arguments[0]}”. Choose fit, predict or worksheet."
            )
        else:
            options = _window_parser().parse_args(arguments)
            if not options.version:
                return _open_window(options.file)
            from importlib.metadata import version  # slow to load

            print(PROGRAM, version(PROGRAM))
        sys.stdout.flush()
    except InputError as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 1
    except OSError as error:  # files give an InputError, so this is from standard output
        if not isinstance(error, BrokenPipeError):  # as with `| head`, which is no fault
            print(f"{PROGRAM}: Cannot write the output: {error.strerror}.", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _open_window(file: Path | None) -> int:
    with _needing_qt():
        from adaboost_gui.gui.app import run
    return run(file)


def _make_worksheets(options: argparse.Namespace) -> None:
    with _needing_qt():
        from adaboost_gui.cli.worksheet import worksheet
    worksheet(options)


@contextmanager
def _needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"Qt cannot be loaded ({error}). “python run.py” in a checkout says what to install; "
            f"“{PROGRAM} fit TABLE” needs no window."
        ) from error


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        usage="%(prog)s [FILE]\n       %(prog)s fit TABLE [options]\n"
        "       %(prog)s predict MODEL TABLE\n"
        "       %(prog)s worksheet [FILE] --output SHEET [options]",
        description="Click points, press Step and watch AdaBoost learn. "
        "The commands need no display, and each has its own --help.",
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a project, a table or a lesson"
    )
    parser.add_argument("--version", action="store_true", help="print the version and stop")
    return parser


def _fit_parser() -> argparse.ArgumentParser:
    parser = _table_parser("fit", "Train on a table and print the table of rounds.")
    add, default = parser.add_argument, Settings()
    add("table", type=Path, metavar="TABLE")
    add("--label", metavar="C", help="the column of the label, or of the target (default: a guess)")
    add(
        "--algorithm",
        type=str.lower,
        choices=ALGORITHMS,
        help="default: adaboost, or for a continuous label boosting-tree",
    )
    add("--task", type=str.lower, choices=TASKS, help="where the label could be either")
    add("--learner", type=str.lower, choices=LEARNERS, help="default: tree")
    add(
        "--loss",
        type=str.lower,
        metavar="NAME",
        help=f"of adaboost.r2 or gbdt: {', '.join(LOSSES)}",
    )
    add("--seed", type=int, metavar="N", help=f"of the learner mlp (default: {default.seed})")
    add("--rounds", type=int, default=default.rounds, metavar="N", help="default: %(default)s")
    add(
        "--learning-rate",
        type=parse_number,
        metavar="V",
        help="above 0 and at most 2 (default: 1, and for gbdt 0.1)",
    )
    add(
        "--depth",
        type=int,
        default=default.depth,
        metavar="D",
        help=f"from 1, a stump and the default, to {MAX_DEPTH}",
    )
    add(
        "--criterion",
        type=str.lower,
        choices=CRITERIA,
        help="default: error for adaboost’s stumps, else gini",
    )
    add(
        "--thresholds",
        action="append",
        default=[],
        metavar="T[,T…]",
        help="candidate thresholds instead of the midpoints: once for all features, or once each",
    )
    add("--json", action="store_true", help="print one JSON object instead of the table")
    add("--output", type=Path, metavar="FILE", help="write the model as .json, .py or .onnx")
    return parser


def _predict_parser() -> argparse.ArgumentParser:
    parser = _table_parser("predict", "Print a model’s prediction for each row of a table.")
    parser.add_argument("model", type=Path, metavar="MODEL")
    parser.add_argument("table", type=Path, metavar="TABLE")
    return parser


def _worksheet_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"{PROGRAM} worksheet",
        description="Write exercise sheets, and beside them their answer key: from the points of "
        "FILE, or else as different variants from a seed.",
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a project or a table")
    add("--output", type=Path, required=True, metavar="SHEET", help="ending in .pdf or .tex")
    _add_table_options(parser)
    add("--label", metavar="C", help="the column of the label (default: a guess)")
    add("--rounds", type=int, metavar="N", help="to set on the points of FILE (default: 3)")
    add("--variants", type=int, metavar="N", help="how many (default: 1)")
    add("--seed", type=int, metavar="N", help="of the variants (default: a fresh one)")
    add("--dimensions", type=int, choices=(1, 2), help="of the variants (default: 1)")
    add("--notation", choices=NOTATIONS, default="li_hang", help="default: %(default)s")
    add("--language", choices=LANGUAGES, help="default: the system’s")
    return parser


def _table_parser(command: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"{PROGRAM} {command}", description=description)
    _add_table_options(parser)
    parser.add_argument(
        "--sheet", metavar="NAME", help="of a workbook (default: the first with data)"
    )
    return parser


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--features",
        type=lambda text: [name.strip() for name in text.split(",")],
        metavar="A[,B]",
        help="the features’ columns: header names, else numbers from 1",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a text table, such as gb18030 (default: a guess)"
    )

"""The command line. Qt is imported only when a window opens."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from adaboost_gui.cli.shared import PROGRAM, needing_qt
from adaboost_gui.model.analysis.warm_up import compile_now
from adaboost_gui.model.compiled import has_numba
from adaboost_gui.model.errors import InputError

# Each is a file here, with a `parser` and a `run`. Only the one that is asked for is loaded.
_COMMANDS = ("fit", "predict", "worksheet", "export")
_NO_NUMBA = "Numba is not installed, so the tree learner runs uncompiled."


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    # A program that is started with no console has no streams.
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows pipes would otherwise choke on α
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if arguments and arguments[0] in _COMMANDS:
            command = import_module(f"{__name__}.{arguments[0]}")
            command.run(command.parser().parse_args(arguments[1:]))
        elif (
            len(arguments) > 1
            and not arguments[0].startswith("-")
            and not Path(arguments[0]).exists()
        ):
            raise InputError(
                f"There is no command “{arguments[0]}”. Choose from {', '.join(_COMMANDS)}."
            )
        else:
            options = _window_parser().parse_args(arguments)
            if options.self_check:
                with needing_qt():
                    from adaboost_gui.gui.self_check import check_commands
                return check_commands()
            if options.compile:
                compile_now()
                print("The tree learner is compiled." if has_numba() else _NO_NUMBA)
                return 0
            if not options.version:
                with needing_qt():
                    from adaboost_gui.gui.app import run
                return run(options.file)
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


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        usage="%(prog)s [FILE]\n       %(prog)s fit TABLE [options]\n"
        "       %(prog)s predict MODEL TABLE\n"
        "       %(prog)s worksheet [FILE] --output SHEET [options]\n"
        "       %(prog)s export FILE --output PAGE [options]",
        description="Click points, press Step and watch AdaBoost learn. "
        "The commands need no display, and each has its own --help.",
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a project, a table or a lesson; - reads a project from standard input",
    )
    parser.add_argument("--version", action="store_true", help="print the version and stop")
    parser.add_argument(
        "--self-check", action="store_true", help="run each of the window’s commands, and stop"
    )
    parser.add_argument(
        "--compile", action="store_true", help="compile the tree learner for later runs, and stop"
    )
    return parser

"""The `worksheet` command, which needs Qt for PDF and for translations, but no display."""

import sys
from argparse import Namespace

from PySide6.QtGui import QGuiApplication

from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.files.documents import read_document
from adaboost_gui.files.worksheets import variant_names, write_worksheets
from adaboost_gui.gui.filing.worksheet_pdf import worksheet_as_pdf
from adaboost_gui.gui.translation import use_language
from adaboost_gui.language import tr
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.exercises import VARIANT_ROUNDS, exercise_of, variants
from adaboost_gui.model.snapshot import Snapshot


def worksheet(options: Namespace) -> None:
    application = QGuiApplication.instance() or QGuiApplication(
        ["adaboost-gui", "-platform", "offscreen"]
    )
    use_language(options.language)
    try:
        runs, names = _exercises(options)
        key = write_worksheets(
            options.output, runs, names, NOTATIONS[options.notation], worksheet_as_pdf
        )
        print(tr("Wrote {}, and its answer key {}.", options.output, key))
    finally:
        use_language("en")
        del application


def _exercises(options: Namespace) -> tuple[list[Snapshot], list[str]]:
    def given(name: str, default: int) -> int:
        return default if getattr(options, name) is None else int(getattr(options, name))

    if options.file is None:
        for name in ("rounds", "features", "label"):
            if getattr(options, name) is not None:
                raise InputError(tr("--{} needs a FILE.", name))
        seed, count = given("seed", 1), given("variants", 1)
        return variants(seed, count, given("dimensions", 1)), variant_names(seed, count)
    for name in ("seed", "variants", "dimensions"):
        if getattr(options, name) is not None:
            raise InputError(tr("--{} makes points up, so it does not go with a FILE.", name))
    document, notes = read_document(options.file, options.features, options.label)
    for note in notes:
        print(note, file=sys.stderr)
    return [exercise_of(document, given("rounds", VARIANT_ROUNDS))], [""]

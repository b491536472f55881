"""The `fit` command."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from adaboost_gui.cli.shared import table_parser
from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted, decimal, exact
from adaboost_gui.explain.formatting.numerals import parse_number, parse_numbers
from adaboost_gui.explain.rules import error_name, one_line
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.setbacks import cure_words, describe_setback
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.explain.views.table import for_terminal, round_columns
from adaboost_gui.files.disk import check_target
from adaboost_gui.files.export.models import encoder_for, save_model
from adaboost_gui.files.model_json import round_figures
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.layout import read_table
from adaboost_gui.files.tables.points import Imported, labelled_points
from adaboost_gui.model.analysis.setbacks import setback_at
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import TASKS, requested_settings, requested_task
from adaboost_gui.model.run.settings import SETTINGS, Setting, Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot

_PARSERS: dict[type, tuple[Callable[[str], object], str]] = {
    int: (int, "N"),
    float: (parse_number, "V"),
    str: (str.lower, "NAME"),
}


def parser() -> ArgumentParser:
    result = table_parser("fit", "Train on a table and print the table of rounds.")
    add = result.add_argument
    add("table", type=Path, metavar="TABLE")
    add("--label", metavar="C", help="the column of the label, or of the target (default: a guess)")
    add("--task", type=str.lower, choices=TASKS, help="where the label could be either")
    for name, setting in SETTINGS.items():
        parse, metavar = _PARSERS[setting.type]
        add("--" + name.replace("_", "-"), type=parse, metavar=metavar, help=_help(name, setting))
    add(
        "--thresholds",
        action="append",
        default=[],
        metavar="T[,T…]",
        help="candidate thresholds instead of the midpoints: once for all features, or once each",
    )
    add("--json", action="store_true", help="print one JSON object instead of the table")
    add("--output", type=Path, metavar="FILE", help="write the model as .json, .py or .onnx")
    return result


def _help(name: str, setting: Setting) -> str:
    least, most = setting.limits
    values = ", ".join(setting.choices) or f"{least} to {most:,}"
    default = getattr(Settings, name) or "the algorithm’s own"
    if name == "algorithm":
        default = "adaboost, or for a continuous label boosting-tree"
    return f"{setting.tip}: {values} (default: {default})"


def run(options: Namespace) -> None:
    output: Path | None = options.output
    if output is not None:
        encoder_for(output)  # these refuse before training, not after
        check_target(output, [options.table])
    table = read_table(options.table, options.sheet, encoding=options.encoding)
    task = requested_task(options.algorithm, options.loss, options.task)
    choice = choose_columns(table, options.features, options.label, task)
    imported = labelled_points(table, choice)
    thresholds = tuple(map(parse_numbers, options.thresholds))
    if len(thresholds) == 1:
        thresholds *= imported.dataset.dimensions
    asked = {name: getattr(options, name) for name in SETTINGS}
    settings = requested_settings(imported.dataset, thresholds=thresholds, **asked)
    snapshot = TrainedSnapshot.of(Document(imported.dataset, settings))
    if output is not None:
        save_model(snapshot.ensemble, output)
    if options.json:
        print(_json_report(snapshot, imported, table.title(choice.label)))
    else:
        print(_text_report(snapshot, imported))


def _advice(snapshot: TrainedSnapshot) -> str:
    """Why the run goes nowhere, if it does, and the option that would help."""
    if (setback := setback_at(snapshot, ever=True)) is None:
        return ""
    settings, cure = snapshot.document.settings, setback.cure
    if cure is None:
        return describe_setback(snapshot, setback)
    options = f"--depth {cure.depth}"
    if cure.rate != settings.rate:
        options = f"--learning-rate {exact(cure.rate)}"
    elif cure.thresholds != settings.thresholds:
        options = "leave out --thresholds"
    elif cure.learner != settings.learner:
        options = f"--learner {cure.learner} {options}"
    return f"{describe_setback(snapshot, setback)} {cure_words(settings, cure)}: {options}."


def _json_report(snapshot: TrainedSnapshot, imported: Imported, label: str) -> str:
    model = snapshot.ensemble
    report = {
        "algorithm": model.algorithm,
        "points": len(snapshot.dataset),
        "skipped": imported.skipped,
        "notes": [note.with_option() for note in imported.notes],
        "features": model.features,
        "label": label,
        "classes": model.classes,
        "stop": model.stop,
        "advice": _advice(snapshot) or None,
        "training_error": snapshot.algorithm.evaluate(snapshot.state).error,
        "rounds": [
            {"feature": r.feature, "threshold": r.threshold, **round_figures(r)}
            for r in model.rounds
        ],
    }
    return json.dumps(report, allow_nan=False)


def _text_report(snapshot: TrainedSnapshot, imported: Imported) -> str:
    dataset, wording = snapshot.dataset, wording_of(snapshot)
    error, mistakes, _ = snapshot.algorithm.evaluate(snapshot.state)
    answer = (
        f"Target: {dataset.target}" if dataset.target else f"Classes: {', '.join(dataset.classes)}"
    )
    lines = [
        one_line(
            f"{wording.title} on {counted(len(dataset), 'point')}. "
            f"Features: {', '.join(dataset.features)}. {answer}."
        ),
        *(note.with_option() for note in imported.notes),
    ]
    if snapshot.round and not snapshot.kind.has_alpha:
        lines.append(f"There is no α; {wording.vote_symbol} is the {wording.vote_meaning}.")
    lines += ["", for_terminal(round_columns(snapshot, Style()), range(1, snapshot.number + 1)), ""]
    if snapshot.stop:
        lines.append(stop_reason(snapshot))
    if advice := _advice(snapshot):
        lines.append(advice)
    trained = int(dataset.in_training.sum())
    right = f": {trained - mistakes:,} of {trained:,} right ({decimal(1 - error, 6)})"
    lines.append(f"{error_name(dataset)} {decimal(error, 6)}{'' if dataset.regression else right}.")
    return "\n".join(lines)

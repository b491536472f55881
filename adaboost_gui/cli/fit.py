"""The `fit` command."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from adaboost_gui.cli.progress_bar import progress_bar
from adaboost_gui.cli.settings import add_rules, add_setting, option_for
from adaboost_gui.cli.shared import add_training_options, overrides_in, table_parser
from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.bagging import why_no_out_of_bag
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import counted, exact, fixed
from adaboost_gui.explain.formatting.numerals import parse_numbers
from adaboost_gui.explain.given_rules import parse_rules
from adaboost_gui.explain.rules import error_name, one_line, round_rule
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
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.testing import with_test_file
from adaboost_gui.language import listed
from adaboost_gui.model.analysis.importance import has_importance, importance
from adaboost_gui.model.analysis.setbacks import setback_at
from adaboost_gui.model.learners.tree import level_asked, side_of_gaps
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.requests import (
    TASKS,
    for_every_number,
    requested_settings,
    requested_task,
)
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.snapshot import TrainedSnapshot


def parser() -> ArgumentParser:
    result = table_parser("fit", "Train on a table and print the table of rounds.")
    add = result.add_argument
    add("table", type=Path, metavar="TABLE")
    add_training_options(result)
    add("--test", type=Path, metavar="TABLE", help="test points, whose error is given by round")
    add("--task", type=str.lower, choices=TASKS, help="where the label could be either")
    for name in SETTINGS:
        add_setting(result, name)
    add_rules(result)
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


def run(options: Namespace) -> None:
    output: Path | None = options.output
    if output is not None:
        encoder_for(output)  # these refuse before training, not after
        check_target(output, [options.table, options.test])
    with progress_bar():
        table = read_table(options.table, options.sheet, overrides_in(options))
        task = requested_task(options.algorithm, options.loss, options.task)
        choice = choose_columns(
            table, options.features, options.label, task, options.categories or ()
        )
        imported = labelled_points(table, choice)
        dataset = imported.dataset
        if options.test is not None:
            test = with_test_file(dataset, options.test, overrides_in(options))
            notes = (Note(f"{options.test.name}: {note}", note.option) for note in test.notes)
            dataset = test.dataset
            imported = replace(imported, notes=(*imported.notes, *notes))
        thresholds = tuple(map(parse_numbers, options.thresholds))
        if len(thresholds) == 1:
            thresholds = for_every_number(thresholds[0], dataset.levels)
        asked = {name: getattr(options, name) for name in SETTINGS}
        rules = parse_rules(options.rules or "", dataset)
        settings = requested_settings(dataset, rules=rules, thresholds=thresholds, **asked)
        snapshot = TrainedSnapshot.of(Document(dataset, settings))
        if output is not None:
            save_model(snapshot.ensemble, output)
    if options.json:
        print(_json_report(snapshot, imported, table.title(choice.label)))
    else:
        print(_text_report(snapshot, imported))


def _notes(snapshot: TrainedSnapshot, imported: Imported) -> list[str]:
    notes = [*(note.with_option() for note in imported.notes), why_no_out_of_bag(snapshot)]
    return list(filter(None, notes))


def _shares(snapshot: TrainedSnapshot) -> dict[str, float] | None:
    if not has_importance(snapshot):
        return None
    return dict(zip(snapshot.dataset.features, importance(snapshot).tolist(), strict=True))


def _advice(snapshot: TrainedSnapshot) -> str:
    """Why the run goes nowhere, if it does, and the option that would help."""
    if (setback := setback_at(snapshot, ever=True)) is None:
        return ""
    settings = snapshot.document.settings
    cure = setback.cure
    if cure is None:
        return describe_setback(snapshot, setback)
    changed = [
        name
        for name in SETTINGS
        if cure.value(name) != settings.value(name) and name != "criterion"
    ]
    values = (
        exact(value) if isinstance(value, float) else value for value in map(cure.value, changed)
    )
    options = " ".join(
        f"{option_for(name)} {value}" for name, value in zip(changed, values, strict=True)
    )
    if cure.thresholds != settings.thresholds:
        options = "leave out --thresholds"
    elif settings.learner == "rules" and cure.learner != "rules":
        options = f"--depth {cure.depth}, without --rules"
    return f"{describe_setback(snapshot, setback)} {cure_words(settings, cure)}: {options}."


def _json_report(snapshot: TrainedSnapshot, imported: Imported, label: str) -> str:
    model = snapshot.ensemble
    evaluation = snapshot.algorithm.evaluate(snapshot.state)
    report = {
        "algorithm": model.algorithm,
        "points": len(imported.dataset),
        "test_points": int(snapshot.dataset.held_out.sum()),
        "skipped": imported.skipped,
        "notes": _notes(snapshot, imported),
        "features": model.features,
        "levels": model.known_levels,
        "label": label,
        "classes": model.classes,
        "stop": model.stop,
        "advice": _advice(snapshot) or None,
        "training_error": evaluation.error,
        "test_error": evaluation.test_error,
        "out_of_bag_error": snapshot.round and snapshot.round.out_of_bag_error,
        "importance": _shares(snapshot),
        "rounds": [
            {
                "rule": round_rule(snapshot, r),
                "feature": r.feature,
                "threshold": r.threshold,
                "level": r.split and level_asked(r.split, model.levels),
                "gaps": r.split and side_of_gaps(r.split),
                **round_figures(r),
                "test_error": r.test_error,
            }
            for r in model.rounds
        ],
    }
    return json.dumps(report, allow_nan=False)


def _text_report(snapshot: TrainedSnapshot, imported: Imported) -> str:
    dataset = snapshot.dataset
    wording = wording_of(snapshot)
    error, mistakes, test_error = snapshot.algorithm.evaluate(snapshot.state)
    answer = (
        f"Target: {dataset.target}" if dataset.target else f"Classes: {', '.join(dataset.classes)}"
    )
    lines = [
        one_line(
            f"{wording.title} on {counted(len(imported.dataset), 'point')}. "
            f"Features: {listed(dataset.features)}. {answer}."
        ),
        *_notes(snapshot, imported),
    ]
    if snapshot.round and family_of(snapshot).boosts and not snapshot.kind.has_alpha:
        lines.append(f"There is no α; {wording.vote_symbol} is the {wording.vote_meaning}.")
    lines += ["", for_terminal(round_columns(snapshot, Style()), range(1, snapshot.number + 1)), ""]
    if snapshot.stop:
        lines.append(stop_reason(snapshot))
    if advice := _advice(snapshot):
        lines.append(advice)
    if dataset.dimensions > 2 and (shares := _shares(snapshot)) and any(shares.values()):
        used = sorted(filter(shares.get, shares), key=shares.__getitem__, reverse=True)
        ranked = listed([f"{name} {fixed(shares[name], 3)}" for name in used])
        lines.append(one_line(f"Importance: {ranked}"))
    trained = dataset.training_size
    right = f": {trained - mistakes:,} of {trained:,} right ({fixed(1 - error, 6)})"
    lines.append(f"{error_name(dataset)} {fixed(error, 6)}{'' if dataset.regression else right}.")
    if test_error is not None:
        tested = counted(int(dataset.held_out.sum()), "test point")
        lines.append(f"Test error {fixed(test_error, 6)}, on {tested}.")
    return "\n".join(lines)

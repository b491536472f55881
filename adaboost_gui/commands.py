"""What `fit` and `predict` do, once their arguments are parsed."""

import json
import sys
from argparse import Namespace
from pathlib import Path

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import counted, decimal, parse_numbers
from adaboost_gui.explain.rules import error_name, one_line
from adaboost_gui.explain.story import stop_reason
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.table import for_terminal, round_columns
from adaboost_gui.files.export.models import encoder_for, save_model
from adaboost_gui.files.model_json import load_model, round_figures
from adaboost_gui.files.tables.columns import choose_columns, prediction_columns
from adaboost_gui.files.tables.layout import read_table
from adaboost_gui.files.tables.points import Imported, labelled_points
from adaboost_gui.model.algorithms.base import Standing
from adaboost_gui.model.document import Document
from adaboost_gui.model.requests import requested_settings, wants_regression
from adaboost_gui.model.snapshot import Snapshot


def fit(options: Namespace) -> None:
    output: Path | None = options.output
    if output is not None:
        encoder_for(output)  # a wrong ending is refused before training, not after
    table = read_table(options.table, options.sheet)
    choice = choose_columns(
        table, options.features, options.label, wants_regression(options.algorithm, options.loss)
    )
    imported = labelled_points(table, choice)
    thresholds = tuple(map(parse_numbers, options.thresholds))
    if len(thresholds) == 1:
        thresholds *= imported.dataset.dimensions
    names = "algorithm", "rounds", "learning_rate", "depth", "criterion", "learner", "loss", "seed"
    asked = {name: getattr(options, name) for name in names}
    settings = requested_settings(imported.dataset, thresholds=thresholds, **asked)
    snapshot = Snapshot.trained(Document(imported.dataset, settings))
    if output is not None:
        save_model(snapshot.ensemble, output)
    if options.json:
        print(_json_report(snapshot, imported, table.title(choice.label)))
    else:
        print(_text_report(snapshot, imported))


def predict(options: Namespace) -> None:
    model = load_model(options.model)
    table = read_table(options.table, options.sheet, model.features)
    columns = prediction_columns(table, model.features, options.features)
    notes = list(table.notes)
    by_name = table.header and all(
        n.lower() in table.title(j).lower() for n, j in zip(model.features, columns, strict=True)
    )
    if not (options.features or by_name) and (table.header or table.width > len(columns)):
        notes.append(
            one_line(f"Took column(s) {table.titles(columns)} for {', '.join(model.features)}.")
        )
    for note in notes:
        print(note, file=sys.stderr)
    x = table.numbers(columns)
    complete = np.asarray(np.isfinite(x).all(axis=1))
    answers = iter(model.predict(x[complete]).tolist())
    for has_features in complete:
        print(" ".join(str(next(answers)).splitlines()) if has_features else "")


def _standing(snapshot: Snapshot) -> Standing:
    assert snapshot.history is not None
    assert snapshot.state is not None
    return snapshot.history.algorithm.standing(snapshot.state)


def _json_report(snapshot: Snapshot, imported: Imported, label: str) -> str:
    model = snapshot.ensemble
    report = {
        "algorithm": model.algorithm,
        "points": len(snapshot.dataset),
        "skipped": imported.skipped,
        "notes": imported.notes,
        "features": model.features,
        "label": label,
        "classes": model.classes,
        "stop": model.stop,
        "training_error": _standing(snapshot).error,
        "rounds": [
            {"feature": r.feature, "threshold": r.threshold, **round_figures(r)}
            for r in model.rounds
        ],
    }
    return json.dumps(report, allow_nan=False)


def _text_report(snapshot: Snapshot, imported: Imported) -> str:
    dataset, wording = snapshot.dataset, wording_of(snapshot)
    error, mistakes, _ = _standing(snapshot)
    answer = (
        f"Target: {dataset.target}" if dataset.target else f"Classes: {', '.join(dataset.classes)}"
    )
    lines = [
        one_line(
            f"{wording.title} on {counted(len(dataset), 'point')}. "
            f"Features: {', '.join(dataset.features)}. {answer}."
        ),
        *imported.notes,
    ]
    if snapshot.round and snapshot.round.alpha is None:
        lines.append(f"There is no α; {wording.vote_symbol} is the {wording.vote_meaning}.")
    lines += ["", for_terminal(round_columns(snapshot, Style()), range(1, snapshot.number + 1)), ""]
    if snapshot.stop:
        lines.append(stop_reason(snapshot))
    trained = int(dataset.in_training.sum())
    right = f": {trained - mistakes:,} of {trained:,} right ({decimal(1 - error, 6)})"
    lines.append(f"{error_name(dataset)} {decimal(error, 6)}{'' if dataset.regression else right}.")
    return "\n".join(lines)

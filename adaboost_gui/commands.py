"""What `fit` and `predict` do, once their arguments are parsed."""

import json
from argparse import Namespace
from pathlib import Path

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import counted, decimal, parse_numbers
from adaboost_gui.explain.rules import one_line
from adaboost_gui.explain.story import stop_reason
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.table import for_terminal, round_columns
from adaboost_gui.files.export.models import encoder_for, save_model
from adaboost_gui.files.model_json import load_model, round_figures
from adaboost_gui.files.tables.columns import choose_columns, prediction_columns
from adaboost_gui.files.tables.layout import read_table
from adaboost_gui.files.tables.points import Imported, labelled_points
from adaboost_gui.model.document import Document
from adaboost_gui.model.settings import Settings
from adaboost_gui.model.snapshot import Snapshot


def fit(options: Namespace) -> None:
    output: Path | None = options.output
    if output is not None:
        encoder_for(output)  # a wrong ending is refused before training, not after
    table = read_table(options.table, options.sheet)
    choice = choose_columns(table, options.features, options.label)
    imported = labelled_points(table, choice)
    thresholds = tuple(map(parse_numbers, options.thresholds))
    if len(thresholds) == 1:
        thresholds *= imported.dataset.dimensions
    settings = Settings(
        options.algorithm,
        options.rounds,
        options.learning_rate,
        options.depth,
        options.criterion,
        thresholds,
    )
    snapshot = Snapshot.trained(Document(imported.dataset, settings))
    if output is not None:
        save_model(snapshot.ensemble, output)
    if options.json:
        print(_json_report(snapshot, imported, table.title(choice.label)))
    else:
        print(_text_report(snapshot, imported))


def predict(options: Namespace) -> None:
    model, table = load_model(options.model), read_table(options.table, options.sheet)
    x = table.numbers(prediction_columns(table, model.features, options.features))
    complete = np.asarray(np.isfinite(x).all(axis=1))
    labels = iter(model.predict(x[complete]).tolist())
    for has_features in complete:
        print(" ".join(str(next(labels)).splitlines()) if has_features else "")


def _training_result(snapshot: Snapshot) -> tuple[float, int]:
    """The ensemble's error and its number of mistakes."""
    if snapshot.round:
        return snapshot.round.training_error, snapshot.round.training_mistakes
    dataset = snapshot.dataset
    wrong = dataset.in_training & (dataset.ranks != 0)  # with no votes, the first class wins
    return float(snapshot.weights[wrong].sum()), int(wrong.sum())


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
        "training_error": _training_result(snapshot)[0],
        "rounds": [
            {"feature": r.feature, "threshold": r.threshold, **round_figures(r)}
            for r in model.rounds
        ],
    }
    return json.dumps(report, allow_nan=False)


def _text_report(snapshot: Snapshot, imported: Imported) -> str:
    dataset, wording = snapshot.dataset, wording_of(snapshot)
    (error, mistakes), trained = _training_result(snapshot), int(dataset.in_training.sum())
    lines = [
        f"{wording.title} on {counted(len(dataset), 'point')}. "
        f"Features: {', '.join(map(one_line, dataset.features))}. "
        f"Classes: {', '.join(map(one_line, dataset.classes))}."
    ]
    lines += imported.notes
    if snapshot.round and snapshot.round.alpha is None:
        lines.append(f"There is no α; {wording.vote_symbol} is the {wording.vote_meaning}.")
    lines += ["", for_terminal(round_columns(snapshot, Style()), range(1, snapshot.number + 1)), ""]
    if snapshot.stop:
        lines.append(stop_reason(snapshot))
    lines.append(
        f"Training error {decimal(error, 6)}: {trained - mistakes:,} of {trained:,} "
        f"right ({decimal(1 - error, 6)})."
    )
    return "\n".join(lines)

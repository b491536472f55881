"""The `predict` command."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from adaboost_gui.cli.shared import table_parser
from adaboost_gui.explain.rules import one_line
from adaboost_gui.files.model_json import load_model
from adaboost_gui.files.tables.columns import prediction_columns
from adaboost_gui.files.tables.layout import read_table


def parser() -> ArgumentParser:
    result = table_parser("predict", "Print a model’s prediction for each row of a table.")
    result.add_argument("model", type=Path, metavar="MODEL")
    result.add_argument("table", type=Path, metavar="TABLE")
    return result


def run(options: Namespace) -> None:
    model = load_model(options.model)
    table = read_table(options.table, options.sheet, model.features, options.encoding)
    columns = prediction_columns(table, model.features, options.features)
    notes = [note.with_option() for note in table.notes]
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

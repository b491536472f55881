"""The `predict` command."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from adaboost_gui.cli.shared import overrides_in, table_parser
from adaboost_gui.files.model_json import load_model
from adaboost_gui.files.tables.matching import label_among_features
from adaboost_gui.files.tables.new_rows import read_new_rows
from adaboost_gui.files.tables.points import feature_values, unseen_notes

_NO_GAPS = "{:,} row(s) lack a number and get an empty line. To answer them, train the model again."


def parser() -> ArgumentParser:
    result = table_parser("predict", "Print a model’s prediction for each row of a table.")
    result.add_argument("model", type=Path, metavar="MODEL")
    result.add_argument("table", type=Path, metavar="TABLE")
    return result


def run(options: Namespace) -> None:
    model = load_model(options.model)
    match = read_new_rows(
        options.table, model, options.features, options.sheet, overrides_in(options)
    )
    doubts = label_among_features(match, model)
    x, levels = feature_values(match.table, match.columns, model.levels)
    for note in (*match.table.notes, *doubts, *unseen_notes(model.features, model.levels, levels)):
        print(note.with_option(), file=sys.stderr)
    complete = np.asarray(np.isfinite(x).all(axis=1) | model.takes_gaps)
    if not complete.all():
        print(_NO_GAPS.format(int((~complete).sum())), file=sys.stderr)
    predictions = model.answers(model.combiner.scores(x[complete])).tolist()
    if model.classes:  # a name may hold a line break
        names = {name: " ".join(str(name).splitlines()) for name in set(predictions)}
        predictions = list(map(names.__getitem__, predictions))
    answers = iter(predictions)
    sys.stdout.write("".join([f"{next(answers)}\n" if has else "\n" for has in complete.tolist()]))

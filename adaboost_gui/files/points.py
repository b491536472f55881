"""Chooses a table's columns, and turns them into points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from adaboost_gui.files.table import Table
from adaboost_gui.model.dataset import Dataset, default_features
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.labels import encode_labels, label_values

_MISSING_LABEL = {"", "?", "NA", "N/A", "NaN", "nan"}


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    skipped: int  # rows with a missing value in a chosen column


def labelled_points(
    table: Table, features: Sequence[str] | None = None, label: str | None = None
) -> Imported:
    """By default the last column is the label and the others are the features."""
    feature_columns, label_column = _training_columns(table, features, label)
    x = table.numbers(feature_columns)
    labels = [row[label_column] for row in table.rows]
    # Among words, NA may be a class: North America, say.
    numeric = label_values(set(labels) - _MISSING_LABEL) is not None
    missing = _MISSING_LABEL if numeric else {"", "?"}
    labelled = np.array([text not in missing for text in labels], dtype=np.bool_)
    usable = np.flatnonzero(labelled & ~np.isnan(x).any(axis=1))
    if len(usable) == 0:
        raise InputError(f"{table.name} has no row with both its features and a label.")

    classes, y = encode_labels([labels[row] for row in usable])
    names = tuple(
        (table.header and table.header[column]) or default
        for column, default in zip(feature_columns, default_features(x.shape[1]), strict=True)
    )
    dataset = Dataset.of(x[usable], y, classes, names)
    return Imported(dataset, len(labels) - len(usable))


def _training_columns(
    table: Table, features: Sequence[str] | None, label: str | None
) -> tuple[list[int], int]:
    if table.width < 2:
        raise InputError(
            f"{table.name} has one column, but needs a feature and a label, separated by commas."
        )
    chosen = [table.find(name) for name in features or ()]
    spare = [column for column in range(table.width) if column not in chosen]
    if label is None and not spare:
        raise InputError(f"{table.name} has no column left for the label.")
    label_column = spare[-1] if label is None else table.find(label)
    chosen = chosen or [column for column in spare if column != label_column]
    if len({*chosen, label_column}) <= len(chosen):
        raise InputError("The features and the label must all be different columns.")
    if len(chosen) > 2:
        raise InputError(
            f"A model takes one or two features, but {table.name} offers {len(chosen)}: "
            f"{table.titles(chosen)}. Remove some, or choose with “fit --features A,B”."
        )
    return chosen, label_column


def prediction_columns(
    table: Table, needed: Sequence[str], features: Sequence[str] | None = None
) -> list[int]:
    """The columns that hold a model's features: as named, else by the header, else the first."""
    if features is not None:
        if len(features) != len(needed):
            raise InputError(f"The model needs {len(needed)} feature(s): {', '.join(needed)}.")
        return [table.find(name) for name in features]
    found = [name for name in needed if name in (table.header or ())]
    if len(found) == len(needed):
        return [table.find(name) for name in needed]
    # With a label column too, only a table that has no header is safe to read by position.
    widths = (len(needed),) if table.header else (len(needed), len(needed) + 1)
    if not found and table.width in widths:
        return list(range(len(needed)))
    raise InputError(
        f"The model needs {', '.join(needed)}, but the columns of {table.name} are "
        f"{table.titles()}. Choose with --features."
    )

"""Turns a table's chosen columns into labelled points."""

import re
from dataclasses import dataclass, replace

import numpy as np

from adaboost_gui.explain.numbers import counted
from adaboost_gui.files.tables.cells import is_missing, unguarded
from adaboost_gui.files.tables.columns import Choice, own_label_column
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import tr
from adaboost_gui.model.dataset import MAX_CLASSES, Dataset, default_features
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.labels import encode_labels, label_values

_NO_WORD = {"", "?", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "<NA>"}


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    skipped: int  # rows with a missing value in a chosen column
    notes: tuple[str, ...]  # what the user should know of how it was read


def labelled_points(table: Table, choice: Choice) -> Imported:
    if len({*choice.features, choice.label}) <= len(choice.features):
        raise InputError(tr("The features and the label must all be different columns."))
    cells, x = table.columns[choice.label], table.numbers(choice.features)
    if choice.regression:
        targets = table.numbers([choice.label])[:, 0]
        answered = ~np.isnan(targets)
    else:
        names = _class_names(table, choice.label)
        answered = np.array([cell in names for cell in cells], dtype=np.bool_)
    complete = answered & ~np.isnan(x).any(axis=1)
    usable = np.flatnonzero(complete)
    if len(usable) == 0:
        raise InputError(tr("{} has no row with both its features and a label.", table.name))

    header = table.header or [""] * table.width
    defaults = zip(choice.features, default_features(x.shape[1]), strict=True)
    features = tuple(header[column] or default for column, default in defaults)
    if choice.regression:
        dataset = Dataset.of_targets(
            x[usable], targets[usable], header[choice.label] or "y", features
        )
    else:
        classes, y = encode_labels([names[cells[row]] for row in usable.tolist()])
        dataset = Dataset.of(x[usable], y, classes, features)
    if own := own_label_column(table):
        weights, held_out = table.numbers([own + 1, own + 2])[usable].T
        dataset = replace(dataset, weights=np.nan_to_num(weights, nan=1.0), held_out=held_out == 1)

    lacking = [r for r in np.flatnonzero(~complete).tolist() if any(c[r] for c in table.columns)]
    notes = list(table.notes)
    if choice.guessed:
        notes.append(
            tr(
                "Took {} for the features and {} for the label, out of {} columns.",
                table.titles(choice.features),
                table.title(choice.label),
                table.width,
            )
        )
    if choice.regression:
        notes.append(
            tr(
                "Column {} is a number to predict, so this is regression.",
                table.title(choice.label),
            )
        )
    if len({name.lower() for name in dataset.classes}) < len(dataset.classes):
        notes.append(tr("Some classes differ only in capital letters, and are kept apart."))
    if lacking:
        notes.append(
            tr(
                "Skipped {} with a missing value, the first at {}.",
                counted(len(lacking), "row"),
                table.place(lacking[0]),
            )
        )
    return Imported(dataset, len(lacking), tuple(notes))


def _class_names(table: Table, column: int) -> dict[str, str]:
    """The class that each of the column's cells names; those that name none are left out."""
    spellings = set(table.columns[column])
    if len(spellings) <= 10 * MAX_CLASSES:  # a class may have several spellings
        numbers = {cell: _plain_number(cell) for cell in spellings if not is_missing(cell)}
        names = numbers if label_values(numbers.values()) else _words(spellings)
        if len(set(names.values())) <= MAX_CLASSES:
            return names
    raise InputError(
        tr(
            "{}, column {}: {:,} different labels, and the limit is {} classes. Are these "
            "measurements rather than classes?",
            table.name,
            table.title(column),
            len(spellings),
            MAX_CLASSES,
        )
    )


def _words(spellings: set[str]) -> dict[str, str]:
    # Among codes such as EU and AS, NA is North America.
    codes = all(re.fullmatch("[A-Z]{2}", cell) for cell in spellings - _NO_WORD)
    missing = _NO_WORD - {"NA"} if codes else _NO_WORD
    return {cell: unguarded(cell) for cell in spellings - missing}


def _plain_number(cell: str) -> str:
    """−1,0 and -1.0e+00 are both the class -1."""
    text = re.sub("[−–]", "-", cell).replace(",", ".")
    values = label_values([text])
    if values and re.search("[.eE]", text) and abs(values[0].adjusted()) < 20:
        return format(values[0].normalize() + 0, "f")
    return text

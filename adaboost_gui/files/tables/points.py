"""Turns a table's chosen columns into labelled points."""

import re
from dataclasses import dataclass, replace

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted, exact
from adaboost_gui.explain.formatting.numerals import CURRENCY
from adaboost_gui.files.tables.cells import (
    UNCALCULATED,
    as_printed,
    is_missing,
    is_number,
    unguarded,
)
from adaboost_gui.files.tables.columns import Choice, own_label_column
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import tr
from adaboost_gui.model.data.dataset import Dataset, default_features
from adaboost_gui.model.data.labels import MAX_CLASSES, encode_labels
from adaboost_gui.model.errors import InputError


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    skipped: int  # rows with a missing value in a chosen column
    notes: tuple[Note, ...]  # what the user should know of how it was read


def labelled_points(table: Table, choice: Choice) -> Imported:
    if len({*choice.features, choice.label}) <= len(choice.features):
        raise InputError("The features and the label must all be different columns.")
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
        raise InputError("{} has no row with both its features and a label.", table.name)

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
    elif table.weights is not None:
        given = replace(table, header=(tr("weight"),), columns=[table.weights])
        dataset = replace(dataset, weights=given.numbers([0])[usable, 0])

    lacking = [r for r in np.flatnonzero(~complete).tolist() if any(c[r] for c in table.columns)]
    notes = [*table.notes, *choice.notes]
    if len({name.lower() for name in dataset.classes}) < len(dataset.classes):
        notes.append(Note(tr("Some classes differ only in capital letters, and are kept apart.")))
    if lacking:
        rows, first = counted(len(lacking), "row"), table.place(lacking[0])
        notes.append(Note(tr("Skipped {} with a missing value, the first at {}.", rows, first)))
    return Imported(dataset, len(lacking), tuple(notes))


def _class_names(table: Table, column: int) -> dict[str, str]:
    """The class that each of the column's cells names; those that name none are left out."""
    spellings = set(table.columns[column])
    if UNCALCULATED in spellings:
        raise table.unreadable(column, UNCALCULATED)
    if len(spellings) <= 10 * MAX_CLASSES:  # a class may have several spellings
        if column == own_label_column(table):  # the window wrote exactly the user's names
            names = {cell: unguarded(cell) for cell in spellings if cell}
        else:
            names = _numbered_classes(table, column, spellings) or _worded_classes(spellings)
        if len(set(names.values())) <= MAX_CLASSES:
            return names
    raise InputError(
        "{}, column {}: {:,} different labels, and the limit is {} classes. Are these "
        "measurements rather than classes?",
        table.name,
        table.title(column),
        len(spellings),
        MAX_CLASSES,
    )


def _numbered_classes(table: Table, column: int, spellings: set[str]) -> dict[str, str]:
    """Name each class by its value, if all are numbers: −1,0 and -1.0e+00 are both -1."""
    cells = [cell for cell in spellings if not is_missing(cell.upper())]
    if not all(map(is_number, cells)):
        return {}
    values = dict(zip(table.columns[column], table.numbers([column])[:, 0].tolist(), strict=True))
    kept = re.compile(rf"^[-+]?[0-9]+$|%|{CURRENCY.pattern}")
    return {cell: cell if kept.search(cell) else exact(values[cell]) for cell in cells}


def _worded_classes(spellings: set[str]) -> dict[str, str]:
    names = {cell: as_printed(unguarded(cell)) for cell in spellings if not is_missing(cell)}
    # Among codes such as EU and AS, NA is North America.
    if "NA" in spellings and names and all(re.fullmatch("[A-Z]{2}", cell) for cell in names):
        names["NA"] = "NA"
    return {cell: name for cell, name in names.items() if name}

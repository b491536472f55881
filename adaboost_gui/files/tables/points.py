"""Turns a table's chosen columns into labelled points."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted, exact, listed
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
from adaboost_gui.files.tables.table import Table, distinct
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset, default_features
from adaboost_gui.model.data.labels import MAX_CLASSES, encode_labels, label_value, label_values
from adaboost_gui.model.data.levels import GAP, Levels, sorted_levels
from adaboost_gui.model.errors import InputError
from adaboost_gui.progress import breathe, tracked


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    skipped: int  # rows with a missing value in a chosen column
    notes: tuple[Note, ...]  # what the user should know of how it was read


def labelled_points(table: Table, choice: Choice, known: Levels = ()) -> Imported:
    """Read the points. The `known` levels of each feature, if any are given, keep their numbers."""
    if not choice.features:
        raise InputError("Choose at least one feature.")
    if len({*choice.features, choice.label}) <= len(choice.features):
        raise InputError("The features and the label must all be different columns.")
    known = known or tuple(() if j in choice.categories else None for j in choice.features)
    cells = table.columns[choice.label]
    x, levels = feature_values(table, choice.features, known)
    if choice.regression:
        targets = table.numbers([choice.label])[:, 0]
        answered = ~np.isnan(targets)
    else:
        names = _class_names(table, choice.label)
        spelt = {cell: index for index, cell in enumerate(names)}
        spellings = np.fromiter(map(spelt.get, cells, repeat(-1)), np.intp, len(cells))
        answered = spellings >= 0
    breathe()
    gaps = np.isnan(x)
    complete = answered & ~gaps.any(axis=1)
    usable = np.flatnonzero(complete)
    blame = ""
    if x.shape[1] > 2 and gaps.any():
        worst = choice.features[int(gaps.sum(axis=0).argmax())]
        blame = tr("Column {} has the most gaps.", table.title(worst))
    if len(usable) == 0:
        lacking = tr("{} has no row with both its features and a label.", table.name)
        raise InputError(sentences(lacking, blame))

    x = x[usable]
    levels = _without_unused(x, levels, known)
    header = table.header or [""] * table.width
    defaults = zip(choice.features, default_features(x.shape[1]), strict=True)
    features = distinct(header[column] or default for column, default in defaults)
    if choice.regression:
        target = header[choice.label] or "y"
        dataset = Dataset.of_targets(x, targets[usable], target, features, levels=levels)
    else:
        used = np.flatnonzero(np.bincount(spellings[usable]))
        named = list(names.values())
        classes, y = encode_labels([named[index] for index in used.tolist()])
        dataset = Dataset.of(
            x, y[used.searchsorted(spellings[usable])], classes, features, levels=levels
        )
        dataset = replace(dataset, label=header[choice.label])
    dataset = _with_own_weights(dataset, table, usable)

    skipped = [r for r in np.flatnonzero(~complete).tolist() if any(c[r] for c in table.columns)]
    notes = [*table.notes, *choice.notes]
    if len({name.lower() for name in dataset.classes}) < len(dataset.classes):
        notes.append(Note(tr("Some classes differ only in capital letters, and are kept apart.")))
    if alike := [
        name for name, own in zip(features, levels, strict=True) if _look_alike(own or ())
    ]:
        apart = Phrase("Some levels of {} are spelt nearly alike, and are kept apart.")
        notes.append(Note(tr(apart, listed(alike))))
    if gapped := [
        name
        for name, own, was in zip(features, levels, known, strict=True)
        if own and GAP in own and not was
    ]:
        notes.append(
            Note(tr("In {}, the gaps are a level of their own, “missing”.", listed(gapped)))
        )
    if skipped:
        rows = counted(len(skipped), "row")
        first = table.place(skipped[0])
        said = tr("Skipped {} with a missing value, the first at {}.", rows, first)
        notes.append(Note(sentences(said, blame)))
    return Imported(dataset, len(skipped), tuple(notes))


def feature_values(table: Table, columns: Sequence[int], known: Levels) -> tuple[Floats, Levels]:
    """Read columns as numbers, with NaN for a gap, or as levels where `known` is not None.

    Returns:
        The values, shaped (rows, columns), and the known levels followed by any others.
    """
    values = []
    levels = list[tuple[str, ...] | None]()
    for column, own in tracked(zip(columns, known, strict=True), Phrase("Reading")):
        if own is None:
            values.append(table.numbers([column])[:, 0])
        else:
            names = _level_names(table, column, own)
            own = (*own, *sorted_levels(set(names.values()) - set(own)))
            number_of = {name: number for number, name in enumerate(own)}
            numbers = {cell: number_of[name] for cell, name in names.items()}
            values.append(np.array([numbers[cell] for cell in table.columns[column]], np.float64))
        levels.append(own)
    return np.column_stack(values), tuple(levels)


def _level_names(table: Table, column: int, known: Sequence[str]) -> dict[str, str]:
    """The level that each of the column's cells names. They are matched as classes are."""
    spellings = set(table.columns[column])
    if UNCALCULATED in spellings:
        raise table.unreadable(column, UNCALCULATED)
    if own_label_column(table):  # the window wrote exactly the user's names
        return {cell: unguarded(cell) for cell in spellings}
    names = _worded_classes(spellings)
    if names and label_values(names.values()) is not None:  # 1 and 1.0 are one level
        shortest, indices = encode_labels(list(names.values()))
        names = {cell: shortest[index] for cell, index in zip(names, indices.tolist(), strict=True)}
    by_spelling = {as_printed(name): name for name in known}
    by_value = {value: name for name in known if (value := label_value(name)) is not None}

    def level_of(cell: str) -> str:
        if cell in by_spelling:
            return by_spelling[cell]
        name = names.get(cell, GAP)
        value = label_value(name)
        return by_spelling.get(name) or (name if value is None else by_value.get(value, name))

    return {cell: level_of(cell) for cell in spellings}


def _without_unused(x: Floats, levels: Levels, known: Levels) -> Levels:
    """Drop the new levels that only skipped rows had, and number those in `x` afresh."""
    kept = list(levels)
    for feature, own in enumerate(levels):
        if own:
            used = np.union1d(np.arange(len(known[feature] or ())), x[:, feature])
            x[:, feature] = used.searchsorted(x[:, feature])
            kept[feature] = tuple(own[int(number)] for number in used)
    return tuple(kept)


def _look_alike(names: Sequence[str]) -> bool:
    plain = {unicodedata.normalize("NFKC", name).lower().rstrip(".") for name in names}
    return len(plain) < len(names)


def _with_own_weights(dataset: Dataset, table: Table, rows: Ints) -> Dataset:
    """Give the points the weights and the test marks that the file has for those rows, if any."""
    if own := own_label_column(table):
        weights, held_out = table.numbers([own + 1, own + 2])[rows].T
        return replace(dataset, weights=np.nan_to_num(weights, nan=1.0), held_out=held_out == 1)
    if table.weights is not None:
        given = replace(table, header=(tr("weight"),), columns=[table.weights])
        return replace(dataset, weights=given.numbers([0])[rows, 0])
    return dataset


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

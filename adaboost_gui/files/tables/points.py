"""Turns a table's chosen columns into labelled points."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.formatting.numbers import counted, exact
from adaboost_gui.files.tables.columns import Choice, own_label_column
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table, distinct
from adaboost_gui.language import Phrase, listed, tr
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset, default_features
from adaboost_gui.model.data.labels import MAX_CLASSES, encode_labels
from adaboost_gui.model.data.levels import Levels, sorted_levels
from adaboost_gui.model.data.spelling import GAP
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import UNCALCULATED, is_missing, is_number, unguarded
from adaboost_gui.model.reading.names import about_unseen, names_in, read_levels
from adaboost_gui.model.reading.numbers import Unreadable
from adaboost_gui.model.reading.numerals import CURRENCY
from adaboost_gui.progress import breathe, tracked


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    skipped: int  # rows that lack their label
    notes: tuple[Note, ...]  # what the user should know of how it was read


class Rows(NamedTuple):
    """The rows that have an answer."""

    indices: Ints  # in the table
    x: Floats
    levels: Levels
    answers: Floats | list[str]  # targets, or the names of classes
    skipped: int
    notes: list[Note]


def labelled_points(table: Table, choice: Choice) -> Imported:
    if not choice.features:
        raise InputError("Choose at least one feature.")
    if len({*choice.features, choice.label}) <= len(choice.features):
        raise InputError("The features and the label must all be different columns.")
    unknown = tuple(() if j in choice.categories else None for j in choice.features)
    rows = read_rows(
        table,
        choice.features,
        choice.label,
        unknown,
        None if choice.regression else (),
        choice.keeps_gaps,
    )

    header = table.header or [""] * table.width
    defaults = zip(choice.features, default_features(len(choice.features)), strict=True)
    features = distinct(header[column] or default for column, default in defaults)
    if isinstance(rows.answers, np.ndarray):
        target = header[choice.label] or "y"
        dataset = Dataset.of_targets(rows.x, rows.answers, target, features, levels=rows.levels)
    else:
        classes, y = encode_labels(rows.answers)
        dataset = Dataset.of(rows.x, y, classes, features, levels=rows.levels)
        dataset = replace(dataset, label=header[choice.label])
    dataset = replace(dataset, layout=table.layout(choice.features, choice.label))
    dataset = _with_own_weights(dataset, table, rows.indices)
    notes = *table.notes, *choice.notes, *_notes_on_names(dataset, table), *rows.notes
    return Imported(dataset, rows.skipped, notes)


def read_rows(
    table: Table,
    features: Sequence[int],
    label: int,
    known: Levels,
    classes: Sequence[str] | None,
    keeps_gaps: bool,
) -> Rows:
    """Read labelled rows, where some levels and `classes` may be known. A target has no classes."""
    x, levels = feature_values(table, features, known)
    if classes is None:
        targets = table.numbers([label])[:, 0]
        answered = ~np.isnan(targets)
    else:
        names = list(map(_class_names(table, label, classes).__getitem__, table.columns[label]))
        answered = np.fromiter(map(bool, names), np.bool_, len(names))
    breathe()
    gaps = np.isnan(x)
    complete = answered if keeps_gaps else answered & ~gaps.any(axis=1)
    usable = np.flatnonzero(complete)
    if len(usable) == 0 or gaps[usable].all():
        raise InputError("{} has no row with both its features and a label.", table.name)

    notes = []
    skipped = [r for r in np.flatnonzero(~complete).tolist() if any(c[r] for c in table.columns)]
    if skipped:
        message = Phrase("Skipped {} with a missing value, the first at {}.")
        if keeps_gaps:
            message = Phrase("Skipped {} with no label, the first at {}.")
        notes.append(Note(tr(message, counted(len(skipped), "row"), table.location(skipped[0]))))
    if (gaps := gaps[usable]).any():
        count = counted(int(gaps.any(axis=1).sum()), "row")
        columns = table.titles([features[j] for j in np.flatnonzero(gaps.any(axis=0)).tolist()])
        notes.append(Note(tr("Kept {} with a missing number in {}.", count, columns)))
    x = x[usable]
    answers = targets[usable] if classes is None else list(compress(names, complete.tolist()))
    return Rows(usable, x, _without_unused(x, levels, known), answers, len(skipped), notes)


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
            cells = _words(table, column)
            if own_label_column(table) and not own:  # the window wrote exactly the user's names
                own = sorted_levels(cells)
            numbers, own = read_levels(cells, own, table.kept)
            values.append(numbers)
        levels.append(own)
    return np.column_stack(values), tuple(levels)


def unseen_notes(features: Sequence[str], known: Levels, found: Levels) -> list[Note]:
    return [
        Note(about_unseen(name, every[len(own) :]))
        for name, own, every in zip(features, known, found, strict=True)
        if own and every and len(every) > len(own)
    ]


def _words(table: Table, column: int) -> Sequence[str]:
    cells = table.columns[column]
    if UNCALCULATED in cells:
        raise table.unreadable(column, Unreadable(UNCALCULATED))
    return list(map(unguarded, cells)) if own_label_column(table) else cells


def _notes_on_names(dataset: Dataset, table: Table) -> Iterator[Note]:
    levels = {name: own for name, own in zip(dataset.features, dataset.levels, strict=True) if own}
    if len({name.lower() for name in dataset.classes}) < len(dataset.classes):
        yield Note(tr("Some classes differ only in capital letters, and are kept apart."))
    if alike := [name for name, own in levels.items() if _look_alike(own)]:
        apart = Phrase("Some levels of {} are spelt nearly alike, and are kept apart.")
        yield Note(tr(apart, listed(alike)))
    if gapped := [name for name, own in levels.items() if GAP in own]:
        yield Note(tr("In {}, the gaps are a level of their own, “missing”.", listed(gapped)))
    has_na = any("NA" in own for own in (dataset.classes, *levels.values()))
    if has_na and table.kept and not table.declared_levels:
        yield Note(tr("NA is read as a name, because the file writes its gaps another way."))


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


def _class_names(table: Table, column: int, known: Sequence[str]) -> dict[str, str]:
    """The class that each of the column's cells names, or GAP."""
    spellings = set(table.columns[column])
    if UNCALCULATED in spellings:
        raise table.unreadable(column, Unreadable(UNCALCULATED))
    if len(spellings) <= 10 * MAX_CLASSES:  # a class may have several spellings
        if column == own_label_column(table):  # the window wrote exactly the user's names
            names = {cell: unguarded(cell) for cell in spellings}
        else:
            names = names_in(spellings, table.kept | set(known))
            names |= _numbered_classes(table, column, names)
        if len(set(names.values()) - {GAP}) <= MAX_CLASSES:
            return names
    raise InputError(
        "{}, column {}: {:,} different labels, and the limit is {} classes. Are these "
        "measurements rather than classes?",
        table.name,
        table.title(column),
        len(spellings),
        MAX_CLASSES,
    )


def _numbered_classes(table: Table, column: int, names: dict[str, str]) -> dict[str, str]:
    """Name each class by its value, if all are numbers: −1,0 and -1.0e+00 are both -1."""
    gaps = {cell: GAP for cell in names if is_missing(cell.upper())}
    cells = names.keys() - gaps.keys()
    if not cells or not all(map(is_number, cells)):
        return {}
    values = dict(zip(table.columns[column], table.numbers([column])[:, 0].tolist(), strict=True))
    kept = re.compile(rf"^[-+]?[0-9]+$|%|{CURRENCY.pattern}")
    return gaps | {cell: cell if kept.search(cell) else exact(values[cell]) for cell in cells}

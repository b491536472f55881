"""Finds a model's features in another table: one to predict, or one of test points."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from adaboost_gui.explain.formatting.numbers import listed, shortened
from adaboost_gui.explain.rules import level_name, one_line
from adaboost_gui.files.tables.cells import as_printed
from adaboost_gui.files.tables.columns import OWN_LABEL, Choice, choose_columns, own_label_column
from adaboost_gui.files.tables.points import Imported, labelled_points
from adaboost_gui.files.tables.profile import Profile
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table, distinct, sample_of
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.labels import find_class
from adaboost_gui.model.data.levels import Levels
from adaboost_gui.model.errors import InputError


def matched(
    table: Table, needed: Sequence[str], levels: Levels, named: Sequence[str] | None = None
) -> tuple[Table, list[int]]:
    """Find the `needed` features: as `named`, else by the header, else by their places.

    Returns:
        The table, with a note if it went by places, and the features' columns.
    """
    if named is not None:
        if len(named) != len(needed):
            raise InputError("The model needs {} feature(s): {}.", len(needed), listed(needed))
        return table, [table.find(name) for name in named]
    found = _by_name(table, needed)
    if None not in found:
        return table, [column for column in found if column is not None]
    is_unnamed = found.count(None) == len(found)
    if is_unnamed and _begins_with_levels(table, levels):
        table = _headless(table)
    columns = _by_place(table, len(needed)) if is_unnamed else None
    if columns is None:
        lacking = [name for name, column in zip(needed, found, strict=True) if column is None]
        raise InputError(
            "The model needs {}, but the columns of {} are {}. Rename them, or for "
            "“predict” choose with --features.",
            listed([shortened(name) for name in (needed if len(needed) <= 2 else lacking)]),
            table.name,
            table.titles(),
        )
    if table.header or table.width > len(columns):
        took = tr("Took column(s) {} for {}.", table.titles(columns), listed(needed))
        table = replace(table, notes=(*table.notes, Note(one_line(took))))
    return table, columns


def _by_name(table: Table, needed: Sequence[str]) -> list[int | None]:
    """Match names, best first: exactly, in any case, then with "Height (cm)" for "height"."""
    printed = list(map(as_printed, table.header or ()))
    wanted = list(map(as_printed, needed))
    if any(name != printed[j] and name in wanted for j, name in enumerate(distinct(printed))):
        printed = list(distinct(printed))  # the model was trained on these same repeated names
    lower = [name.lower() for name in printed]
    bare = [re.sub(r"\s*[(\[].*", "", name) for name in lower]

    def column_of(name: str) -> int | None:
        if printed.count(name) == 1:
            return printed.index(name)
        if name.lower() in lower:
            return table.find(name)
        return bare.index(name.lower()) if bare.count(name.lower()) == 1 else None

    return list(map(column_of, wanted))


def _begins_with_levels(table: Table, levels: Levels) -> bool:
    """Whether a first row of words, which was taken for a header, holds the model's levels."""
    pairs = zip(table.header or (), levels, strict=False)
    return not table.sideways and any(own and cell and cell in own for cell, own in pairs)


def _headless(table: Table) -> Table:
    columns = [
        (name, *cells) for name, cells in zip(table.header or (), table.columns, strict=True)
    ]
    first = table.lines[0] - 1 if table.lines else 1
    return replace(table, header=None, columns=columns, lines=[first, *table.lines])


def _by_place(table: Table, count: int) -> list[int] | None:
    """Every column if there are just so many, or with no header, where `fit` would find them."""
    if table.width == count:
        return list(range(count))
    if table.header is not None or table.width < count:
        return None
    if len(features := choose_columns(table).features) == count:
        return list(features)
    first = int(Profile(table, 0).is_id)
    return list(range(first, first + count)) if table.width == count + 1 else None


def with_test_points(dataset: Dataset, table: Table, choice: Choice | None = None) -> Imported:
    """Add a table's points as test points. Unless `choice` says where, its columns are found."""
    if choice is None:
        table, columns = matched(table, dataset.features, dataset.levels)
        choice = Choice(tuple(columns), _label_column(table, dataset, columns), dataset.regression)
    test = labelled_points(table, replace(choice, notes=()), dataset.levels)
    points = test.dataset
    notes = list(test.notes)
    result = dataset
    if unknown := [name for name in points.classes if find_class(name, dataset.classes) is None]:
        if len(unknown) == len(points.classes):
            raise InputError(
                "{} has the classes {}, but the training points have {}.",
                table.name,
                listed(points.classes),
                listed(dataset.classes),
            )
        said = tr("No training point is of class {}, so those count as wrong.", listed(unknown))
        notes.append(Note(said))
        result = replace(result, classes=(*dataset.classes, *unknown))
    notes += unseen_notes(dataset.features, dataset.levels, points.levels)
    classes = np.array([find_class(name, result.classes) for name in points.classes] or [0])
    result = replace(result, levels=points.levels)
    result = result.with_points(points.x, classes[points.y], points.targets)
    result = result.with_held_out(np.arange(len(dataset), len(result)), True)
    return Imported(result, test.skipped, tuple(notes))


def _label_column(table: Table, dataset: Dataset, features: Sequence[int]) -> int:
    name = dataset.target or dataset.label
    (named,) = _by_name(table, [name or OWN_LABEL])
    column = own_label_column(table) if named is None else named
    if column is not None and column not in features:
        return column
    spare = [j for j in range(table.width) if j not in features and not Profile(table, j).is_id]
    if dataset.regression:  # any number would pass for a target, so a wrong name rules it out
        spare = [] if table.header else spare
    elif len(spare) > 1:
        spare = [j for j in spare if _holds_classes(table.columns[j], dataset.classes)]
    if len(spare) != 1:
        raise InputError(
            "{} needs a column for the label, headed “{}”.", table.name, name or OWN_LABEL
        )
    return spare[0]


def _holds_classes(cells: Sequence[str], classes: Sequence[str]) -> bool:
    sample = sample_of(cells)
    return 2 * sum(find_class(cell, classes) is not None for cell in sample) > len(sample)


def unseen_notes(features: Sequence[str], known: Levels, found: Levels) -> list[Note]:
    """Name the levels that a table has and a model lacks, which may be slips."""
    notes = []
    for name, own, every in zip(features, known, found, strict=True):
        if own and every and (unseen := every[len(own) :]):
            names = listed([shortened(level_name(level)) for level in unseen])
            said = Phrase("Training never saw {} in {}. There, every “is it …?” gets a no.")
            notes.append(Note(tr(said, names, shortened(name))))
    return notes

"""Adds the rows of a second table to a dataset, as test points."""

from pathlib import Path

import numpy as np

from adaboost_gui.files.tables.columns import OWN_LABEL, own_label_column
from adaboost_gui.files.tables.matching import Match, by_name
from adaboost_gui.files.tables.new_rows import read_new_rows
from adaboost_gui.files.tables.points import Imported, read_rows, unseen_notes
from adaboost_gui.files.tables.profile import LABEL_NAME, Profile
from adaboost_gui.files.tables.sheet import NO_OVERRIDES, Note, Overrides
from adaboost_gui.language import listed, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.spelling import finder
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import sample_of
from adaboost_gui.model.reading.names import known_classes


def with_test_file(
    dataset: Dataset, path: Path, overrides: Overrides = NO_OVERRIDES, keeps_gaps: bool = True
) -> Imported:
    match = read_new_rows(path, dataset, overrides=overrides)
    table = match.table
    label = _label_column(match, dataset)
    rows = read_rows(
        table,
        match.columns,
        label,
        dataset.levels,
        None if dataset.regression else dataset.classes,
        keeps_gaps,
    )
    notes = [*table.notes, *rows.notes]
    own_name = dataset.target or dataset.label
    is_guess = table.header and not LABEL_NAME.fullmatch(table.header[label])
    if own_name and is_guess and by_name(table.header or (), [own_name]) != [label]:
        notes.append(
            Note(tr("Took column(s) {} for {}.", table.titles([label]), listed([own_name])))
        )
    if isinstance(rows.answers, np.ndarray):
        result = dataset.with_test_file(rows.x, rows.levels, rows.answers)
    else:
        names, doubt = known_classes(set(rows.answers), dataset.classes, table.name)
        notes += [Note(doubt)] if doubt else []
        result = dataset.with_test_file(rows.x, rows.levels, [names[each] for each in rows.answers])
    notes += unseen_notes(dataset.features, dataset.levels, rows.levels)
    return Imported(result, rows.skipped, tuple(notes))


def _label_column(match: Match, dataset: Dataset) -> int:
    table, features, is_by_place = match
    layout = dataset.layout
    name = dataset.target or dataset.label
    (column,) = by_name(table.header or (), [name or OWN_LABEL])
    if layout and layout.width == table.width and (is_by_place or layout.header == table.header):
        column = layout.label
    if column is None:
        column = own_label_column(table)
    if column is not None and column not in features:
        return column
    spare = [j for j in range(table.width) if j not in features and not Profile(table, j).is_id]
    if dataset.regression:  # any number would pass for a target, so a wrong name rules it out
        spare = [] if table.header else spare
    elif len(spare) > 1:
        find = finder(dataset.classes)
        samples = {j: sample_of(table.columns[j]) for j in spare}
        spare = [
            j for j, cells in samples.items() if 2 * [*map(find, cells)].count(None) < len(cells)
        ]
    if len(spare) != 1:
        raise InputError(
            "{} needs a column for the label, headed “{}”.", table.name, name or OWN_LABEL
        )
    return spare[0]

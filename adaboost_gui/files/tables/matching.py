"""Finds a model's features among the columns of another table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from adaboost_gui.explain.rules import one_line
from adaboost_gui.files.tables.columns import choose_columns
from adaboost_gui.files.tables.profile import LABEL_NAME, Profile
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table, distinct
from adaboost_gui.language import listed, shortened, tr
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.spelling import as_printed, finder, label_value, text_of
from adaboost_gui.model.data.table_layout import TableLayout
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.errors import InputError

Trained = Dataset | Ensemble  # either has features, levels, classes and a layout


class Match(NamedTuple):
    table: Table  # with a note, if the features were found by their places
    columns: list[int]
    is_by_place: bool = False


def matched(table: Table, model: Trained, named: Sequence[str] | None = None) -> Match:
    """Find the model's features: as `named`, else by the header, else by their places."""
    needed = model.features
    if named is not None:
        if len(named) != len(needed):
            raise InputError("The model needs {} feature(s): {}.", len(needed), listed(needed))
        return Match(table, [table.find(name) for name in named])
    found = by_name(table.header or (), needed, model.layout)
    if None not in found:
        return Match(table, [column for column in found if column is not None])
    columns = _unnamed_columns(table, model) if set(found) == {None} else None
    if columns is None:
        lacking = [name for name, column in zip(needed, found, strict=True) if column is None]
        raise InputError(
            "The model needs {}, but the columns of {} are {}. Rename them, or for "
            "“predict” choose with --features.",
            listed([shortened(name) for name in (needed if len(needed) <= 2 else lacking)]),
            table.name,
            table.titles(),
        )
    notes = []
    if table.header or table.width > len(columns):
        took = tr("Took column(s) {} for {}.", table.titles(columns), listed(needed))
        notes.append(Note(one_line(took)))
    if model.layout is None and table.width > len(columns):
        others = table.titles([j for j in range(table.width) if j not in columns])
        guess = tr(
            "The model has no record of its table, so the label was taken to be in column(s) {}.",
            others,
        )
        notes.append(Note(guess, "--features"))
    return Match(replace(table, notes=(*table.notes, *notes)), columns, is_by_place=True)


def by_name(
    header: Sequence[str], needed: Sequence[str], layout: TableLayout | None = None
) -> list[int | None]:
    """Match names, best first: exactly, in any case, then with "Height (cm)" for "height"."""
    printed = list(map(as_printed, header))
    wanted = list(map(as_printed, needed))
    if any(name != printed[j] and name in wanted for j, name in enumerate(distinct(printed))):
        printed = list(distinct(printed))  # the model was trained on these same repeated names
    # A column that training had under this very name, such as its label, is no other feature.
    recorded = list(map(as_printed, layout.header or ())) if layout else []
    lower = [None if name in recorded else name.lower() for name in printed]
    bare = [name and re.sub(r"\s*[(\[].*", "", name) for name in lower]

    def column_of(name: str) -> int | None:
        for spelling, names in ((name, printed), (name.lower(), lower), (name.lower(), bare)):
            if spelling in names:
                return names.index(spelling) if names.count(spelling) == 1 else None
        return None

    found = list(map(column_of, wanted))
    if None in found and layout and recorded == list(map(as_printed, header)) != []:
        is_for_features = len(needed) == len(layout.features)  # which may have been renamed since
        return list(layout.features) if is_for_features else found
    return found


def by_place(model: Trained, width: int, name: str) -> list[int] | None:
    """The features' columns in a table like the model's own, with or without its label."""
    in_order = list(range(len(model.features)))
    layout = model.layout
    if layout and width == layout.width:
        return list(layout.features)
    if layout and width == layout.width - 1:
        columns = [j - (j > layout.label) for j in layout.features]
        if width == len(in_order) and columns != in_order:
            raise InputError(
                "The columns of {} could be in the model’s order or in its table’s. Give it a "
                "header, or for “predict” choose with --features.",
                name,
            )
        return columns
    return in_order if width == len(in_order) else None


def _unnamed_columns(table: Table, model: Trained) -> list[int] | None:
    count = len(model.features)
    layout = model.layout
    columns = by_place(model, table.width, table.name)
    if table.header is not None:
        own_names = layout.header or () if layout else ()
        names = [table.header[j] for j in columns or ()]
        is_other = any(
            name in own_names or LABEL_NAME.fullmatch(name) for name in filter(None, names)
        )
        is_wider = table.width > count and own_names
        return None if is_other or is_wider else columns
    if columns is not None or layout is not None or table.width < count:
        return columns
    # With no record to go by, they are where `fit` would find them.
    if len(features := choose_columns(table).features) == count:
        return list(features)
    first = int(Profile(table, 0).is_id)
    return list(range(first, first + count)) if table.width == count + 1 else None


def label_among_features(match: Match, model: Ensemble) -> list[Note]:
    """Refuse a column that was found by its place, if it holds classes and its feature did not.

    Where there was no other column to take, it may only be so by chance, and gets a note.
    """
    table = match.table
    layout = model.layout
    is_sure = layout and layout.width in (table.width, len(model.features) + 1)
    if not match.is_by_place or is_sure or not model.classes:
        return []
    classes = list(map(text_of, model.classes))
    find = finder(classes)
    values = [float(value) for value in map(label_value, classes) if value is not None]
    for feature, column in enumerate(match.columns):
        cells = set(table.columns[column]) - {""}
        if len(cells) < 2 or any(find(cell) is None for cell in cells):
            continue
        if levels := model.levels[feature]:
            is_unlike = None in map(finder(levels), cells)
        else:
            cuts = [
                each.threshold
                for each in model.splits
                if each.feature == feature and not each.asks_if_missing
            ]
            is_unlike = any(not min(values, default=0) <= t < max(values, default=0) for t in cuts)
            # With no cut to go by, it is enough that the table could be the features and the label.
            is_unlike |= not cuts and column == len(match.columns) == table.width - 1
        if is_unlike:
            doubt = tr(
                "In {}, {} holds only the model’s classes, so it may be the label and not “{}”.",
                table.name,
                table.name_of(column),
                shortened(model.features[feature]),
            )
            if table.width > len(match.columns):
                raise InputError(Note(doubt, "--features").with_option())
            return [Note(doubt, "--features")]
    return []

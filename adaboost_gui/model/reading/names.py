"""Names a column's levels or classes, and finds known ones in another column."""

import re
from collections.abc import Hashable, Iterable, Sequence, Set

import numpy as np

from adaboost_gui.language import Phrase, listed, shortened, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.data.labels import Label, encode_labels, label_values
from adaboost_gui.model.data.levels import sorted_levels
from adaboost_gui.model.data.spelling import GAP, TRUTHS, as_printed, finder, text_of
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.reading.cells import gaps_among, is_missing, unguarded
from adaboost_gui.model.reading.column_type import ColumnType


def names_in(spellings: Iterable[str], kept: Set[str] = frozenset()) -> dict[str, str]:
    """The level or class that each spelling names, or GAP. Those in `kept` stay as they are."""
    printed = {cell: as_printed(cell) for cell in spellings}
    gaps = gaps_among(set(printed.values()), kept)
    names = {cell: GAP if text in gaps else unguarded(text) for cell, text in printed.items()}
    named = sorted(set(names.values()) - {GAP})
    if label_values(named) is not None:  # 1 and 1.0 are one level
        shortest, indices = encode_labels([re.sub(r"(?<=\d)\.0+$", "", name) for name in named])
        same = {name: shortest[index] for name, index in zip(named, indices.tolist(), strict=True)}
    else:  # and so are TRUE and True
        truths = {name.lower(): name for name in named if name.lower() in TRUTHS}
        same = {name: truths.get(name.lower(), name) for name in named}
    return {cell: name if name in kept else same.get(name, name) for cell, name in names.items()}


def names_like_gaps(columns: Sequence[Sequence[str]], has_padding: bool = True) -> frozenset[str]:
    """NA, if these columns of a table write their gaps another way. It is then a name."""
    with_na = [cells for cells in columns if "NA" in cells]
    if not with_na or any(ColumnType(cells).numeric for cells in with_na):
        return frozenset()
    # A file's empty row is only padding, and a column that is mostly empty holds remarks.
    filled = [cells for cells in columns if 2 * cells.count("") <= len(cells)]
    rows = filter(any, zip(*filled, strict=True)) if has_padding else filled
    gaps = set(filter(is_missing, {cell for row in rows for cell in row}))
    return frozenset({"NA"} if gaps - {"NA"} else ())


def read_levels(
    cells: Sequence[Hashable], known: Sequence[str] = (), kept: Set[str] = frozenset()
) -> tuple[Floats, tuple[str, ...]]:
    """Each cell's level as its number, and the levels: the `known` ones, and then any others."""
    find = finder(known)
    numbers = {cell: find(cell) for cell in set(cells)}
    unknown = [cell for cell, number in numbers.items() if number is None]
    names = names_in(map(text_of, unknown), kept)
    levels = (*known, *sorted_levels(set(names.values()) - set(known)))
    number_of = {name: number for number, name in enumerate(levels)}
    numbers |= {cell: number_of[names[text_of(cell)]] for cell in unknown}
    return np.fromiter(map(numbers.__getitem__, cells), np.float64, len(cells)), levels


def about_unseen(feature: str, unseen: Sequence[str]) -> str:
    """Name the levels that new rows have and a model lacks, which may be slips."""
    names = [tr("missing") if name == GAP else shortened(name) for name in unseen]
    message = Phrase("Training never saw {} in {}. There, every “is it …?” gets a no.")
    return tr(message, listed(names), shortened(feature))


def known_classes(
    labels: Iterable[Label], classes: Sequence[str], source: str
) -> tuple[dict[Label, str], str]:
    """The class that each of a test's labels spells, and a remark on any that training lacks."""
    find = finder(classes)
    found = {label: find(label) for label in labels}
    unknown = sorted(text_of(label) for label, index in found.items() if index is None)
    if unknown and len(unknown) == len(found):
        message = Phrase("{} has the classes {}, but the training points have {}.")
        raise InputError(message, source, listed(unknown), listed(classes))
    names = {label: text_of(label) if k is None else classes[k] for label, k in found.items()}
    doubt = tr("No training point is of class {}, so those count as wrong.", listed(unknown))
    return names, doubt if unknown else ""

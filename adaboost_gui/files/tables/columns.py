"""Chooses which columns are the features and which is the label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from adaboost_gui.files.tables.cells import is_missing, is_word, readings
from adaboost_gui.files.tables.table import Table, sample_of, shortened
from adaboost_gui.model.dataset import MAX_CLASSES
from adaboost_gui.model.errors import InputError

# What follows the features in the table of points that the window exports.
OWN_COLUMNS = ("class", "initial weight", "test point", "weight", "prediction")

_LABEL_NAME = re.compile(
    r"(?i)(class|label|target|species|category|outcome)(es|s)?|类别?|标签|分类"
)
_ID_NAME = re.compile(
    r"(?i:|#|id|idx|index|n[or]\.?|row|row[ _.]?(names?|number)|unnamed: \d+|.*[ _.]id)"
    r"|.*[a-z]I[dD]|编号|序号|学号"
)
_COORDINATE_NAME = re.compile(r"(?i)[xy]_?[\d₁₂]?")


@dataclass(frozen=True)
class Choice:
    features: tuple[int, ...]
    label: int
    guessed: bool = False  # there were other columns to choose from


class _Profile:
    """What a column looks like it is."""

    def __init__(self, table: Table, column: int) -> None:
        cells, self.name = table.columns[column], table.header[column] if table.header else None
        sample = [cell for cell in sample_of(cells) if not is_missing(cell)]
        numbers = [min(found.values()) for found in map(readings, sample) if found]
        # Half is enough: a slip must lead to a message, and not to another column.
        self.numeric = len(numbers) > 0 and len(numbers) >= sum(map(is_word, sample))
        self.empty, self.kinds = not any(cells), len(set(numbers if self.numeric else sample))
        whole = all(number.is_integer() for number in numbers)
        self.is_id = self._is_id(cells, column, whole and self.kinds == len(sample))
        repeats = self.kinds < len(sample) or len(sample) <= 4
        filled = 2 * len(sample) >= len(sample_of(cells))
        classlike = 2 <= self.kinds <= MAX_CLASSES and repeats and (whole or not self.numeric)
        self.measured = self.numeric and not whole and 2 * self.kinds > len(sample)
        self.could_label = classlike and filled and not self.is_id

    def _is_id(self, cells: Sequence[str], column: int, distinct: bool) -> bool:
        if self.name is not None and _ID_NAME.fullmatch(self.name):
            return distinct or self.name != ""
        if column > 0 or not distinct or _COORDINATE_NAME.fullmatch(self.name or ""):
            return False
        counted = [cell for cell in cells[:1000] if cell]
        if len(counted) < 3 or not all(cell.isdecimal() and len(cell) < 19 for cell in counted):
            return False
        first = int(counted[0])
        convincing = first in (0, 1) or len(counted) >= 8
        return convincing and [int(cell) - first for cell in counted] == list(range(len(counted)))


def choose_columns(
    table: Table, features: Sequence[str] | None = None, label: str | None = None
) -> Choice:
    """Whatever is not named is guessed."""
    if table.width < 2:
        raise InputError(f"{table.name} has one column, but needs a feature and a label.")
    if len(table) == 0:
        raise InputError(f"{table.name} has no row under its header.")
    if is_own_export(table) and features is None and label is None:
        count = table.width - len(OWN_COLUMNS)
        return Choice(tuple(range(count)), count)
    chosen = [table.find(name) for name in features or ()]
    if len(chosen) > 2:
        raise InputError(f"A model takes one or two features, not {len(chosen)}.")
    profiles = {j: _Profile(table, j) for j in range(table.width) if j not in chosen}
    spare = {j: profile for j, profile in profiles.items() if not profile.empty}
    if label is None and not spare:
        raise InputError(f"{table.name} has no column left for the label.")
    label_column = _likeliest_label(spare) if label is None else table.find(label)
    empty = [j for j, profile in profiles.items() if profile.empty]
    aside = f" Column {table.title(empty[0])} is empty." if empty else ""
    if label is None and spare[label_column].measured:
        raise InputError(
            f"{table.name} has no column that looks like classes: {table.title(label_column)} "
            f"holds measurements.{aside} Choose the label’s column yourself."
        )
    spare.pop(label_column, None)
    chosen = chosen or _likeliest_features(spare)
    if not chosen:
        raise InputError(f"{table.name} has no column left for a feature.{aside}")
    guessed = bool(spare.keys() - chosen) and not (features and label)
    return Choice(tuple(chosen), label_column, guessed)


def is_own_export(table: Table) -> bool:
    header = table.header or ()
    return header[-len(OWN_COLUMNS) :] == OWN_COLUMNS and table.width - len(OWN_COLUMNS) in (1, 2)


def _likeliest_label(spare: dict[int, _Profile]) -> int:
    def merit(column: int) -> tuple[int, ...]:
        profile = spare[column]
        named, text = bool(_LABEL_NAME.fullmatch(profile.name or "")), not profile.numeric
        sole_number = profile.numeric and sum(each.numeric for each in spare.values()) == 1
        if not profile.could_label or (sole_number and column != max(spare)):
            return named, False, not profile.is_id, text and profile.kinds == 1, column
        last, y = column == max(spare), (profile.name or "").lower() == "y"
        plainly = last and (text or profile.kinds == 2)
        return named, True, plainly, text, y and profile.kinds == 2, last, -profile.kinds

    return max(spare, key=merit)


def _likeliest_features(spare: dict[int, _Profile]) -> list[int]:
    numeric = [j for j, profile in spare.items() if profile.numeric]
    real = [j for j in numeric if not spare[j].is_id]
    if len(real) > 2:
        real.sort(key=lambda j: spare[j].kinds == 1)  # a constant tells nothing
    # With no numbers at all, reading the first column gives a message that names a cell.
    words = [j for j, profile in spare.items() if not profile.is_id and not profile.numeric]
    named_id = [j for j in numeric if _ID_NAME.fullmatch(spare[j].name or "x")]
    return sorted(real[:2]) or (words[:1] if named_id and words else numeric[:1] or list(spare)[:1])


def prediction_columns(
    table: Table, needed: Sequence[str], features: Sequence[str] | None = None
) -> list[int]:
    """The columns that hold a model's features: as named, else by the header, else the first."""
    if features is not None:
        if len(features) != len(needed):
            raise InputError(f"The model needs {len(needed)} feature(s): {', '.join(needed)}.")
        return [table.find(name) for name in features]
    header = [name.lower() for name in table.header or ()]
    found = [name for name in needed if name.lower() in header]
    if len(found) == len(needed):
        return [table.find(name) for name in needed]
    if not found and table.width == len(needed):
        return list(range(len(needed)))
    # With no header, the features are where `fit` would find them.
    if table.header is None and table.width > len(needed):
        choice = choose_columns(table)
        if len(choice.features) == len(needed):
            return list(choice.features)
        if table.width == len(needed) + 1:
            return list(range(len(needed)))
    raise InputError(
        f"The model needs {', '.join(map(shortened, needed))}, but the columns of {table.name} are "
        f"{table.titles()}. Choose with --features."
    )

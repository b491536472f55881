"""Chooses which columns are the features and which is the label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from adaboost_gui.files.tables.cells import is_missing, is_word, readings
from adaboost_gui.files.tables.table import Table, sample_of, shortened
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.dataset import MAX_CLASSES
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.labels import looks_continuous

# What follows the features and the label or target in the points that the window exports.
OWN_COLUMNS = ("initial weight", "test point", "prediction")
OWN_LABEL = "class"

_LABEL_NAME = re.compile(
    r"(?i)(class|label|target|species|category|outcome)(es|s)?|类别?|标签|分类"
)
_ID_NAME = re.compile(
    r"(?i:|#|id|idx|index|n[or]\.?|row|row[ _.]?(names?|number)|unnamed: \d+|.*[ _.]id)"
    r"|.*[a-z]I[dD]|编号|序号|学号"
)
_PERHAPS_ID_NAME = re.compile(r"(?i).*([ _.]n[or]\.?|number)")
_COORDINATE_NAME = re.compile(r"(?i)[xy]_?[\d₁₂]?")


@dataclass(frozen=True)
class Choice:
    features: tuple[int, ...]
    label: int
    regression: bool = False  # the label is a number to predict, not a class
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
        self.repeats = self.kinds < len(sample)
        filled = 2 * len(sample) >= len(sample_of(cells))
        self.continuous = self.numeric and looks_continuous(numbers)
        tiny = len(sample) <= 4 and (column == table.width - 1 or not self.numeric)
        classlike = 2 <= self.kinds <= MAX_CLASSES and (self.repeats or tiny)
        classlike &= not self.continuous and (whole or not self.numeric)
        self.could_label = classlike and filled and not self.is_id

    def _is_id(self, cells: Sequence[str], column: int, distinct: bool) -> bool:
        if self.name is not None and _ID_NAME.fullmatch(self.name):
            return distinct or self.name != ""
        if column == 0 and distinct and _PERHAPS_ID_NAME.fullmatch(self.name or ""):
            return True
        if column > 0 or not distinct or _COORDINATE_NAME.fullmatch(self.name or ""):
            return False
        counted = [cell for cell in cells[:1000] if cell]
        if len(counted) < 3 or not all(cell.isdecimal() and len(cell) < 19 for cell in counted):
            return False
        first = int(counted[0])
        convincing = first in (0, 1) or len(counted) >= 8
        return convincing and [int(cell) - first for cell in counted] == list(range(len(counted)))


def choose_columns(
    table: Table,
    features: Sequence[str] | None = None,
    label: str | None = None,
    regression: bool | None = None,
) -> Choice:
    """Whatever is not given is guessed."""
    if table.width < 2:
        raise InputError(tr("{} has one column, but needs a feature and a label.", table.name))
    if len(table) == 0:
        raise InputError(tr("{} has no row under its header.", table.name))
    if (own := own_label_column(table)) and features is None and label is None:
        numbers = table.title(own) != OWN_LABEL
        return Choice(tuple(range(own)), own, numbers if regression is None else regression)
    chosen = [table.find(name) for name in features or ()]
    if len(chosen) > 2:
        raise InputError(tr("A model takes one or two features, not {}.", len(chosen)))
    profiles = {j: _Profile(table, j) for j in range(table.width)}
    spare = {j: profile for j, profile in profiles.items() if not profile.empty and j not in chosen}
    empty = [j for j, profile in profiles.items() if profile.empty]
    if label is None and (
        not spare or (empty and empty[-1] == table.width - 1 and not _has_label(spare))
    ):
        aside = tr("Column {} is empty.", table.title(empty[-1])) if empty else ""
        raise InputError(sentences(tr("{} has no column left for the label.", table.name), aside))

    label_column = _likeliest_label(spare, regression) if label is None else table.find(label)
    continuous = profiles[label_column].continuous
    if continuous and regression is False and label is None:
        raise InputError(
            tr(
                "{} has no column that looks like classes: {} holds measurements. Choose the "
                "label’s column, or an algorithm for regression.",
                table.name,
                table.title(label_column),
            )
        )
    spare.pop(label_column, None)
    chosen = chosen or _likeliest_features(spare)
    if not chosen:
        raise InputError(tr("{} has no column left for a feature.", table.name))
    rival = label is None and (label_column < max(chosen) or _has_label(spare))
    guessed = (rival or bool(spare.keys() - chosen)) and not (features and label)
    return Choice(
        tuple(chosen), label_column, continuous if regression is None else regression, guessed
    )


def is_continuous(table: Table, column: int) -> bool:
    return _Profile(table, column).continuous


def own_label_column(table: Table) -> int | None:
    """In a table that the window exported; its last column is the weights or the residuals."""
    header, column = table.header or (), table.width - len(OWN_COLUMNS) - 2
    return column if column in (1, 2) and header[column + 1 : -1] == OWN_COLUMNS else None


def _has_label(spare: dict[int, _Profile]) -> bool:
    return any(each.could_label and each.repeats and each.kinds <= 3 for each in spare.values())


def _likeliest_label(spare: dict[int, _Profile], regression: bool | None) -> int:
    names = [(profile.name or "").lower() for profile in spare.values()]
    numeric = sum(profile.numeric for profile in spare.values())

    def merit(column: int) -> tuple[int, ...]:
        profile, last = spare[column], column == max(spare)
        named, text = bool(_LABEL_NAME.fullmatch(profile.name or "")), not profile.numeric
        y = (profile.name or "").lower() == "y" and "z" not in names
        if regression:
            return profile.numeric, named, y, not profile.is_id, profile.continuous, column
        if not profile.could_label or (profile.numeric and numeric == 1 and not last):
            target = y and last and profile.continuous and regression is None
            return named, target, target, not profile.is_id, text and profile.kinds == 1, column
        pair = profile.kinds == 2
        few = profile.repeats and profile.kinds <= 6
        return (
            named,
            True,
            last and text,
            y and pair and "x" not in names,
            last and pair,
            text,
            last and few,
            -profile.kinds,
            column,
        )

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
            raise InputError(
                tr("The model needs {} feature(s): {}.", len(needed), ", ".join(needed))
            )
        return [table.find(name) for name in features]
    # "Height (cm)" is the model's "height", unless some column has exactly that name.
    exact = [name.lower() for name in table.header or ()]
    bare = [re.sub(r"\s*[(\[].*", "", name) for name in exact]
    found = [name for name in needed if name.lower() in exact or bare.count(name.lower()) == 1]
    if len(found) == len(needed):
        return [
            table.find(name) if name.lower() in exact else bare.index(name.lower())
            for name in needed
        ]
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
        tr(
            "The model needs {}, but the columns of {} are {}. Choose with --features.",
            ", ".join(map(shortened, needed)),
            table.name,
            table.titles(),
        )
    )

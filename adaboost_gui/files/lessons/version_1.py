"""The columns that a table has in a lesson of version 1, whose words were written about them.

This rule is part of that version of the format, so it never changes.
"""

import re

from adaboost_gui.files.tables.columns import Choice, choose_columns, own_label_column, took_note
from adaboost_gui.files.tables.profile import counts_up
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.data.labels import MAX_CLASSES, looks_continuous
from adaboost_gui.model.reading.cells import is_word, lacks_number, sample_of
from adaboost_gui.model.reading.numerals import readings

_LABEL = re.compile(r"(class|label|target|species|category|outcome)(es|s)?|类别?|标签|分类")
_ID = re.compile(
    r"(?i:|#|id|idx|index|n[or]\.?|row|row[ _.]?(names?|number)|unnamed: \d+|.*[ _.]id)"
    r"|.*[a-z]I[dD]|编号|序号|学号"
)
_COUNTER = re.compile(r".*([ _.]n[or]\.?|number)")
_COORDINATE = re.compile(r"[xy]_?[\d₁₂]?")


class _Column:
    def __init__(self, table: Table, index: int) -> None:
        cells = sample_of(table.columns[index])
        present = [cell for cell in cells if not lacks_number(cell)]
        numbers = [min(found.values()) for found in map(readings, present) if found]
        whole = all(number.is_integer() for number in numbers)
        self.index = index
        self.name = table.header[index].lower() if table.header else ""
        self.numeric = len(numbers) > 0 and len(numbers) >= sum(map(is_word, present))
        self.kinds = len(set(numbers if self.numeric else present))
        self.repeats = self.kinds < len(present)
        self.continuous = self.numeric and looks_continuous(set(numbers), len(numbers))

        distinct = whole and not self.repeats
        if table.header and _ID.fullmatch(table.header[index]):
            self.is_id = distinct or self.name != ""
        else:
            counts = bool(_COUNTER.fullmatch(self.name)) or counts_up(table.columns[index])
            self.is_id = index == 0 and distinct and counts and not _COORDINATE.fullmatch(self.name)
        tiny = len(present) <= 4 and (index == table.width - 1 or not self.numeric)
        self.could_be_classes = (
            2 <= self.kinds <= MAX_CLASSES
            and (self.repeats or tiny)
            and (whole or not self.numeric)
            and 2 * len(present) >= len(cells)
            and not (self.continuous or self.is_id)
        )


def columns_in_version_1(table: Table) -> Choice:
    """Choose so that a column that counts the rows is an ID, and classes go before a target."""
    columns = [_Column(table, j) for j in range(table.width) if any(table.columns[j])]
    if own_label_column(table) or len(columns) < 2:
        return choose_columns(table)
    label = max(columns, key=lambda each: _preference(each, columns))
    others = [each for each in columns if each is not label]
    numeric = [each for each in others if each.numeric]
    real = sorted((each for each in numeric if not each.is_id), key=lambda each: each.kinds == 1)
    features = tuple(sorted(each.index for each in real[:2] or numeric[:1] or others[:1]))
    guessed = len(features) < len(others) or label.index < max(features)
    notes = (took_note(table, features, label.index),) if guessed else ()
    return Choice(features, label.index, label.continuous, notes)


def _preference(column: _Column, columns: list[_Column]) -> tuple[int, ...]:
    names = [each.name for each in columns]
    is_last = column is columns[-1]
    is_text = not column.numeric
    is_pair = column.kinds == 2
    is_named = bool(_LABEL.fullmatch(column.name))
    is_y = column.name == "y" and "z" not in names
    only_feature = [each for each in columns if each.numeric] == [column] and not is_last
    if only_feature or not column.could_be_classes:
        is_target = is_y and is_last and column.continuous
        is_constant = is_text and column.kinds == 1
        return is_named, is_target, is_target, not column.is_id, is_constant, column.index
    return (
        is_named,
        True,
        is_last and is_text,
        is_y and is_pair and "x" not in names,
        is_last and is_pair,
        is_text,
        is_last and column.repeats and column.kinds <= 6,
        -column.kinds,
        column.index,
    )

"""What a column of a table looks like it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from adaboost_gui.explain.formatting.numerals import CURRENCY, readings
from adaboost_gui.files.tables.cells import (
    UNCALCULATED,
    as_printed,
    is_missing,
    lacks_number,
)
from adaboost_gui.files.tables.table import Table, sample_of
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.labels import MAX_CLASSES, looks_continuous
from adaboost_gui.progress import tracked

_LABEL_NAME = re.compile(
    r"(?i)(class|label|target|species|category|outcome)(es|s)?|类别?|标签|分类"
)
_ID_NAME = re.compile(r"(?i:id|.*[ _.]id)|.*[a-z]I[dD]|编号|序号|学号")
# These are IDs only where no value repeats.
_COUNTER_NAME = re.compile(
    r"(?i)|#|idx|index|(.*[ _.])?n[or]\.?|.*number|row([ _.]?names?)?|unnamed: \d+"
    r"|student|pupil|patient|subject|sample|case|obs|observation|record|serial|样本"
)
_WITH_UNIT = re.compile(r"[-+−]?\d[\d., ]*[^\W\d]{1,8}[\d²³]?|[A-Z]{3} [-+−]?\d[\d., ]*")
_SERIAL = 100_000  # with no header, whole numbers this long and irregular are serial numbers
_MOST_CODES = 10  # more different values than this are measurements or names, unless they repeat
_FEW = 6  # so few words may all differ and still be classes


class Profile:
    def __init__(self, table: Table, column: int) -> None:
        cells = table.columns[column]
        self.column = column
        self.name = table.header[column] if table.header else None
        declared = table.declared[column] if table.declared else frozenset()
        # A sample can miss a rare class, so a column of few values is counted in full.
        sample = sample_of(cells)
        seen = Counter(cells if len(set(sample)) <= MAX_CLASSES else sample)
        present = {cell: times for cell, times in seen.items() if not is_missing(cell)}
        numbers = {cell: min(found.values()) for cell in present if (found := readings(cell))}
        words = [cell for cell in present if cell not in numbers and not lacks_number(cell)]

        # Neither a slip nor a unit makes it text: they must lead to a message, not another column.
        spoiled = UNCALCULATED in present or (
            2 * len(words) > sum(present.values()) and all(map(_WITH_UNIT.fullmatch, words))
        )
        count = sum(present[cell] for cell in numbers)
        self.numeric = spoiled or (count > 0 and count >= sum(present[cell] for cell in words))
        self.values = set(numbers.values())
        if self.numeric and not spoiled:
            self.count = count
            self.kinds = len(self.values)
        else:
            self.count = sum(present.values())
            self.kinds = len(set(map(as_printed, present)))
        self.repeats = self.kinds < self.count
        self.whole = not spoiled and all(value.is_integer() for value in self.values)
        self.is_empty = not any(seen)
        self._has_gaps = 2 * self.count < seen.total() - 1
        self.is_informative = (self.kinds > 1 or spoiled) and not self._has_gaps

        self.is_declared = bool(declared & {"continuous", "discrete"})
        self.continuous = self.numeric and "continuous" in declared
        if self.numeric and not self.is_declared:
            is_money = any(map(CURRENCY.search, numbers))
            self.continuous = spoiled or is_money or looks_continuous(self.values, self.count)

        # Beside a column called x, y is a coordinate.
        is_y = (self.name or "").lower() == "y" and "x" not in map(str.lower, table.header or ())
        self.is_marked_label = "class" in declared
        self.is_named_label = is_y or bool(_LABEL_NAME.fullmatch(self.name or ""))
        is_label = self.is_marked_label or self.is_named_label
        self.is_id = not is_label and self.whole and self._is_id(cells)

        # Among a few numbers, a word that repeats is one more level, as in 2, 3, 4, more.
        has_levels = len(present) <= _MOST_CODES and all(present[cell] > 1 for cell in words)
        self.is_category = "discrete" in declared or not (self.numeric or self.is_empty)
        if words and has_levels and not (spoiled or self.continuous):
            self.is_category = True
        self._has_prose = any(" " in cell for cell in words)

    @property
    def flaw(self) -> str:
        """Why it is of no use as a feature, if it is not."""
        seldom_repeats = self.kinds > _MOST_CODES and 2 * self.kinds > self.count
        if (
            not self.numeric
            and self.kinds > 1
            and (seldom_repeats or not self.repeats or self.is_id)
        ):
            is_named = _ID_NAME.fullmatch(self.name or "") is not None
            return tr("free text") if self._has_prose and not is_named else tr("an ID")
        if self.is_id:
            return tr("an ID")
        if self._has_gaps or self.count == 0:
            return tr("mostly empty")
        return "" if self.is_informative else tr("constant")

    @property
    def holds_words(self) -> bool:
        """Whether it holds words that repeat, as classes do."""
        return not self.numeric and self.repeats

    def _is_id(self, cells: Sequence[str]) -> bool:
        if self.name is not None and _ID_NAME.fullmatch(self.name):
            return True
        if not self.numeric:  # people's names, dates and remarks
            return self.kinds > MAX_CLASSES or (not self.repeats and self.count > _FEW)
        if self.name is not None:
            return not self.repeats and _COUNTER_NAME.fullmatch(self.name) is not None
        if self.column > 0:
            return False
        irregular = [value for value in self.values if value >= _SERIAL and value % 10]
        return counts_up(cells) or 2 * len(irregular) > self.count


def counts_up(cells: Sequence[str]) -> bool:
    """Whether a column numbers its rows, as 1, 2, 3 does."""
    filled = [cell for cell in cells[:1000] if cell]
    if len(filled) < 3 or not all(cell.isdecimal() and len(cell) < 19 for cell in filled):
        return False
    first = int(filled[0])
    in_step = [int(cell) - first for cell in filled] == list(range(len(filled)))
    return in_step and (first in (0, 1) or len(filled) >= 8)


def profiles_of(table: Table) -> list[Profile]:
    """A profile of each column. They are kept for as long as the table is."""
    if table not in _PROFILES:
        _PROFILES[table] = [
            Profile(table, column) for column in tracked(range(table.width), Phrase("Reading"))
        ]
    return _PROFILES[table]


_PROFILES: WeakKeyDictionary[Table, list[Profile]] = WeakKeyDictionary()

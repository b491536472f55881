"""What a column of a table looks like it holds."""

import re
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.data.labels import MAX_CLASSES, looks_scattered
from adaboost_gui.model.data.levels import MAX_LEVELS
from adaboost_gui.model.reading.cells import is_missing
from adaboost_gui.model.reading.column_type import MOST_CODES, ColumnType
from adaboost_gui.progress import tracked

LABEL_NAME = re.compile(r"(?i)(class|label|target|species|category|outcome)(es|s)?|类别?|标签|分类")
_ID_NAME = re.compile(r"(?i:id|.*[ _.]id)|.*[a-z]I[dD]|编号|序号|学号")
# These are IDs only where no value repeats.
_COUNTER_NAME = re.compile(
    r"(?i)|#|idx|index|(.*[ _.])?n[or]\.?|.*number|row([ _.]?names?)?|unnamed: \d+"
    r"|student|pupil|patient|subject|sample|case|obs|observation|record|serial|样本"
)
_SERIAL = 100_000  # with no header, whole numbers this long and irregular are serial numbers
_MANY_TIMES = 3  # values that come so often, on average, name groups of rows and not rows
_FEW = 6  # so few words may all differ and still be classes


class Profile(ColumnType):
    """A column's type, with what its name and its repeats say of its part in the table."""

    def __init__(self, table: Table, column: int) -> None:
        cells = table.columns[column]
        declared = table.declared[column] if table.declared else frozenset()
        super().__init__(cells, declared, table.kept)
        self.column = column
        self.name = table.header[column] if table.header else None
        self.repeats = self.kinds < self.count

        # Beside a column called x, y is a coordinate.
        is_y = (self.name or "").lower() == "y" and "x" not in map(str.lower, table.header or ())
        self.is_marked_label = "class" in declared
        self.is_named_label = is_y or bool(LABEL_NAME.fullmatch(self.name or ""))
        self.lacks_name = "unnamed" in declared
        is_label = self.is_marked_label or self.is_named_label
        self.is_id = not is_label and self.whole and self._is_id(cells)

        # A sample cannot tell how often each of many values comes.
        different = set(cells) if self.is_id else set()
        filled = len(cells) - sum(map(cells.count, filter(is_missing, different)))
        self.names_groups = self.is_id and _MANY_TIMES * len(different) <= filled
        self._has_too_many_levels = self.is_category and len(different) > MAX_LEVELS

    @property
    def flaw(self) -> str:
        """Why it is of no use as a feature, if it is not."""
        seldom_repeats = self.kinds > MOST_CODES and 2 * self.kinds > self.count
        is_unique = not self.numeric and self.kinds > 1 and (seldom_repeats or not self.repeats)
        if (is_unique or self.is_id) and not self.names_groups:
            is_named = _ID_NAME.fullmatch(self.name or "") is not None
            return tr("free text") if self.has_prose and not is_named else tr("an ID")
        if self._has_too_many_levels:
            return tr("over {:,} levels", MAX_LEVELS)
        if self.is_mostly_empty or self.count == 0:
            return tr("mostly empty")
        return "" if self.is_informative else tr("constant")

    def is_target(self, fewest: int = 4) -> bool:
        """Whether as a label it is a number to predict. Under `fewest` numbers may be classes."""
        is_open = self.numeric and not (self.is_declared or self.is_category)
        return self.continuous or (is_open and looks_scattered(self.values, self.count, fewest))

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

"""Decides whether a column holds numbers or the levels of a category."""

import re
from collections import Counter
from collections.abc import Sequence, Set

from adaboost_gui.model.data.labels import MAX_CLASSES, looks_continuous
from adaboost_gui.model.data.spelling import as_printed
from adaboost_gui.model.reading.cells import UNCALCULATED, gaps_among, lacks_number, sample_of
from adaboost_gui.model.reading.numerals import CURRENCY, readings

MOST_CODES = 10  # more different values than this are measurements or names, unless they repeat
_WITH_UNIT = re.compile(r"[-+−]?\d[\d., ]*[^\W\d]{1,8}[\d²³]?|[A-Z]{3} [-+−]?\d[\d., ]*")
_MARKED_NUMBER = re.compile(r"[(<>≤≥~≈]=? ?[-−]?[\d.,]+\)?")  # such as (500) or <5
_LETTERED_CODE = re.compile(r"[^\W\d].*\d\d")


class ColumnType:
    """What a column's cells hold.

    Args:
        cells: The column.
        declared: What its file says of it, such as continuous or discrete.
        kept: Names that only look like gaps.
    """

    def __init__(
        self, cells: Sequence[str], declared: Set[str] = frozenset(), kept: Set[str] = frozenset()
    ) -> None:
        # A sample can miss a rare class, so a column of few values is counted in full.
        sample = sample_of(cells)
        seen = Counter(cells if len(set(sample)) <= MAX_CLASSES else sample)
        gaps = gaps_among(set(seen), kept)
        present = {cell: times for cell, times in seen.items() if cell not in gaps}
        numbers = {cell: min(found.values()) for cell in present if (found := readings(cell))}
        words = {c: n for c, n in present.items() if c not in numbers and not lacks_number(c)}
        number_count = sum(present[cell] for cell in numbers)

        # Neither a slip nor a unit makes it text: they must lead to a message, not to a category.
        has_units = all(map(_WITH_UNIT.fullmatch, words))
        spoiled = UNCALCULATED in present or (has_units and 2 * len(words) > sum(present.values()))
        self.values = set(numbers.values())
        self.whole = not spoiled and all(value.is_integer() for value in self.values)
        are_codes = self.whole and not has_units and _are_codes(words, number_count)
        self.mostly_numbers = number_count > 0 and number_count >= sum(words.values())
        self.numeric = spoiled or (self.mostly_numbers and not are_codes)

        # How many cells have a value, and how many different values those are.
        if self.numeric and not spoiled:
            self.count = number_count
            self.kinds = len(self.values)
        else:
            self.count = sum(present.values())
            self.kinds = len(set(map(as_printed, present)))
        self.is_empty = not any(seen)
        self.is_mostly_empty = 2 * self.count < seen.total() - 1
        self.is_informative = (self.kinds > 1 or spoiled) and not self.is_mostly_empty
        # Numbers with many gaps are still a feature. A few beside the table are someone's notes.
        is_enough = self.count >= max(10, seen.total() / 10) and self.kinds > 1
        self.is_sparse_number = self.is_mostly_empty and self.numeric and not words and is_enough
        self.has_prose = not self.mostly_numbers and any(" " in cell for cell in words)

        self.is_declared = bool(declared & {"continuous", "discrete"})
        self.continuous = self.numeric and "continuous" in declared
        if self.numeric and not self.is_declared:
            is_money = any(map(CURRENCY.search, numbers))
            self.continuous = spoiled or is_money or looks_continuous(self.values, self.count)

        # Among a few numbers, a word that repeats is one more level, as in 2, 3, 4, more.
        has_levels = words and len(present) <= MOST_CODES and max(words.values()) > 1
        self.is_category = (
            "discrete" in declared
            or not (self.numeric or self.is_empty)
            or bool(has_levels and not (spoiled or self.continuous))
        )


def _are_codes(words: dict[str, int], number_count: int) -> bool:
    """Whether the words among whole numbers are too many to be slips, as in 70037 and QX 400."""
    words = {word: n for word, n in words.items() if not _MARKED_NUMBER.fullmatch(word)}
    lettered = sum(_LETTERED_CODE.match(word) is not None for word in words)
    return lettered >= 2 or (len(words) >= 3 and 10 * sum(words.values()) >= number_count)

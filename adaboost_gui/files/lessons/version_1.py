"""The columns that a table has in a lesson of version 1, whose words were written about them."""

import re

from adaboost_gui.files.tables.columns import Choice, choose_columns, own_label_column, took_note
from adaboost_gui.files.tables.profile import Profile, counts_up
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.labels import looks_continuous

_COORDINATE = re.compile(r"(?i)[xy]_?[\d₁₂]?")


def columns_in_version_1(table: Table) -> Choice:
    """A first column that counts the rows is an ID, and classes anywhere go before a target."""
    usual = choose_columns(table)
    if own_label_column(table):
        return usual
    columns = [each for j in range(table.width) if not (each := Profile(table, j)).is_empty]
    names = [(each.name or "").lower() for each in columns]
    numeric = [each for each in columns if each.numeric]

    def is_id(each: Profile) -> bool:
        if each.column == 0 and not _COORDINATE.fullmatch(each.name or ""):
            return counts_up(table.columns[0]) or (each.is_id and each.name is not None)
        return each.is_id

    def preference(each: Profile) -> tuple[int, ...]:
        is_last, is_text, is_pair = each is columns[-1], not each.numeric, each.kinds == 2
        is_y = (each.name or "").lower() == "y"
        is_named = each.is_named_label and not is_y
        is_tiny = each.count <= 4 and (is_last or is_text)
        could_be_classes = (
            (each.repeats or is_tiny)
            and each.is_informative
            and each.whole
            and not (each.numeric and looks_continuous(each.values, each.count))
            and (is_last or numeric != [each])
        )
        if is_id(each) or not could_be_classes:
            is_target = is_y and is_last and each.continuous and "z" not in names
            return is_named, is_target, is_target, not is_id(each), False, each.column
        return (
            is_named,
            True,
            is_last and is_text,
            is_y and is_pair and "x" not in names and "z" not in names,
            is_last and is_pair,
            is_text,
            is_last and each.repeats and each.kinds <= 6,
            -each.kinds,
            each.column,
        )

    label = max(columns, key=preference)
    real = [each for each in numeric if each is not label and not is_id(each)]
    real.sort(key=lambda each: each.kinds == 1)
    features = tuple(sorted(each.column for each in real[:2])) or usual.features
    regression = label.numeric and looks_continuous(label.values, label.count)
    if (features, label.column, regression) == (usual.features, usual.label, usual.regression):
        return usual
    return Choice(features, label.column, regression, (took_note(table, features, label.column),))

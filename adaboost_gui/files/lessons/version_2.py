"""The columns that a table has in a lesson of version 2, whose words were written about them."""

from collections.abc import Sequence
from dataclasses import replace

from adaboost_gui.files.tables.columns import Choice, choose_columns, own_label_column
from adaboost_gui.files.tables.profile import profiles_of
from adaboost_gui.files.tables.table import Table
from adaboost_gui.model.run.requests import Task


def columns_in_version_2(
    table: Table,
    features: Sequence[str] | None,
    label: str | None,
    task: Task,
    categories: Sequence[str],
) -> Choice:
    """Choose as today, but for some guesses that were made otherwise."""
    choice = choose_columns(table, features, label, task, categories)
    if own_label_column(table):
        return choice
    profiles = profiles_of(table)

    # A first column of words went before a last one of numbers, whatever lay between.
    taken = choice.features if features else ()
    usable = [
        each
        for each in profiles
        if each.is_informative and not each.is_id and each.column not in taken
    ]
    last = profiles[choice.label]
    is_guess = label is None and not (last.is_named_label or last.is_marked_label)
    if is_guess and usable and last is usable[-1] and last.numeric and last.kinds > 2:
        first = usable[0]
        if first.holds_words and not task.regression and first.kinds <= task.most_classes:
            choice = choose_columns(table, features, str(first.column + 1), task, categories)

    # An ID was left out even if it repeated, and so were numbers that are mostly gaps. A few
    # whole numbers were classes.
    named = set(map(table.find, categories))
    left_out = {each.column for each in profiles if each.names_groups or each.is_sparse_number}
    kept = tuple(j for j in choice.features if features or j in named or j not in left_out)
    regression = profiles[choice.label].continuous if task.regression is None else task.regression
    return replace(choice, features=kept or choice.features, regression=regression)

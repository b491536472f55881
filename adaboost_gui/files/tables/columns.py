"""Chooses which columns are the features and which is the label."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from adaboost_gui.files.tables.profile import Profile, profiles_of
from adaboost_gui.files.tables.sheet import Note
from adaboost_gui.files.tables.table import Table
from adaboost_gui.language import listed, sentences, tr
from adaboost_gui.model.data.labels import could_be_either
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.requests import ANY_TASK, Task

# What follows the features and the label or target in the points that the window exports.
OWN_COLUMNS = ("initial weight", "test point", "prediction")
OWN_LABEL = "class"


@dataclass(frozen=True)
class Choice:
    features: tuple[int, ...]
    label: int
    regression: bool = False  # the label is a number to predict, not a class
    notes: tuple[Note, ...] = ()  # on what was guessed
    categories: frozenset[int] = frozenset()  # the features whose values are levels
    keeps_gaps: bool = True  # if not, a row that lacks a number is skipped


def choose_columns(
    table: Table,
    features: Sequence[str] | None = None,
    label: str | None = None,
    task: Task = ANY_TASK,
    categories: Sequence[str] = (),
) -> Choice:
    """Find the columns that are named, and guess the rest so that they suit `task`.

    Columns of words are categories, and so are those named in `categories`.
    """
    if table.width < 2:
        raise InputError("{} has one column, but needs a feature and a label.", table.name)
    if len(table) == 0:
        raise InputError("{} has no row under its header.", table.name)
    if (own := own_label_column(table)) and features is None and label is None:
        regression = table.title(own) != OWN_LABEL if task.regression is None else task.regression
        found = _categories(table, profiles_of(table)[:own], categories)
        return Choice(tuple(range(own)), own, regression, categories=found)
    chosen = [table.find(name) for name in features or ()]

    profiles = profiles_of(table)
    spare = [each for each in profiles if each.column not in chosen]
    if label is None:
        target, rival = _guess_label(table, _usable(spare, least=1 if chosen else 2), task)
    else:
        target = profiles[table.find(label)]
        rival = None
    spare = [each for each in spare if each is not target and not each.is_empty]
    named = {table.find(name) for name in categories}
    # A last column that is mostly empty may be the label, with few rows filled in.
    is_open = label is None and not (target.is_named_label or target.is_marked_label)
    could_be_feature = (
        each for each in spare if not (each.is_id or (is_open and each is profiles[-1]))
    )
    sparse = {each.column for each in could_be_feature if each.is_sparse_number}
    chosen = chosen or _guess_features(spare, named | sparse)
    flawed = [] if features else [each for each in spare if each.column not in chosen]
    if not chosen:
        lacking = tr("{} has no column left for a feature.", table.name)
        raise InputError(sentences(lacking, _left_out(table, flawed)))

    notes = []
    left_out = any(each.column not in chosen for each in spare)
    if (left_out or target.column < max(chosen)) and not (features and label):
        notes.append(took_note(table, chosen, target.column))
    if label is None and (rival or not (target.is_named_label or target.is_marked_label)):
        guess = tr("The label was guessed to be {}.", table.name_of(target.column))
        other = tr("It could also be {}.", table.name_of(rival.column)) if rival else ""
        notes.append(Note(sentences(guess, other), "--label"))
    # With its labels blank or all alike, a table would otherwise pass for another one.
    last = profiles[-1]
    if label is None and not (last.is_informative or last is target or last.column in chosen):
        aside = tr("Left out {}, which is constant or mostly empty.", table.title(last.column))
        notes.append(Note(aside, "--label"))
        flawed = [each for each in flawed if each is not last]
    if flawed:
        notes.append(Note(_left_out(table, flawed), "--features"))
    found = _categories(table, [profiles[j] for j in chosen], categories)
    if coded := [j for j in sorted(found - named) if profiles[j].mostly_numbers]:
        notes.append(Note(tr("Read {} as levels, and not as numbers.", table.titles(coded))))
    regression = bool(task.regression)
    if task.regression is None:
        regression = target.is_target(fewest=3 if task.must_be_clear else 4)
        notes += _task_notes(target, table.title(target.column), task, regression)
    return Choice(tuple(chosen), target.column, regression, tuple(notes), found)


def took_note(table: Table, features: Sequence[int], label: int) -> Note:
    return Note(
        tr(
            "Took {} for the features and {} for the label, out of {} columns.",
            table.titles(features) if len(features) <= 6 else tr("{:,} columns", len(features)),
            table.name_of(label),
            table.width,
        )
    )


def own_label_column(table: Table) -> int | None:
    """The label's column, if the window exported this table."""
    header = table.header or ()
    column = table.width - len(OWN_COLUMNS) - 2
    return column if column > 0 and header[column + 1 : -1] == OWN_COLUMNS else None


def _usable(profiles: list[Profile], least: int) -> list[Profile]:
    """Set IDs and constant or mostly empty columns aside, while `least` columns remain."""
    named = [each for each in profiles if each.is_named_label or each.is_marked_label]
    filled = [each for each in profiles if not each.is_empty or each in named]
    real = [each for each in filled if not each.is_id]
    informative = [each for each in real if each.is_informative or each in named]
    return next((some for some in (informative, real, filled) if len(some) >= least), profiles)


def _guess_label(table: Table, usable: list[Profile], task: Task) -> tuple[Profile, Profile | None]:
    """The likeliest label that suits the task, and its runner-up unless the file settles it."""
    if not usable:
        raise InputError("{} has no column left for the label.", table.name)
    usual, rival = _by_name_or_end(usable)
    title = table.title(usual.column)
    if usual.is_empty:
        lacking = tr("{} has no column left for the label.", table.name)
        raise InputError(sentences(lacking, tr("Column {} is empty.", title)))
    suitable = [each for each in usable if _suits(each, task, is_usual=each is usual)]
    if usual in suitable:
        others = [each for each in suitable if each is not usual]
        if rival not in others and others and not (usual.is_named_label or usual.is_marked_label):
            ends = (each for each in (others[-1], others[0]) if each.continuous or each.holds_words)
            rival = next(ends, others[-1])
        return usual, rival if rival in others else None
    if suitable:
        label, rival = _by_name_or_end(suitable)
        return label, rival or usual
    if usual.continuous and task.most_classes == 2:
        raise InputError(
            "{} has no column of exactly two classes: {} holds measurements.", table.name, title
        )
    if usual.continuous and task.regression is False:
        raise InputError(
            "{} has no column that looks like classes: {} holds measurements. Choose the "
            "label’s column, or an algorithm for regression.",
            table.name,
            title,
        )
    return usual, None  # reading or training it says what is wrong


def _suits(profile: Profile, task: Task, is_usual: bool) -> bool:
    if task.regression is None:
        return True
    if task.regression:
        return profile.numeric and (is_usual or profile.kinds > 2)
    if profile.kinds > task.most_classes:
        return False
    if is_usual:  # whole numbers that repeat can be classes, however many there are
        return not profile.continuous or (profile.whole and 2 * profile.kinds <= profile.count)
    return profile.holds_words or (not profile.continuous and 2 * profile.kinds <= profile.count)


def _by_name_or_end(columns: list[Profile]) -> tuple[Profile, Profile | None]:
    """The rule for the label, and its runner-up if that is plausible."""
    named = [each for each in columns if each.is_marked_label]
    named = named or [each for each in columns if each.is_named_label]
    if named:
        return named[-1], named[0] if len(named) > 1 else None
    first, last = columns[0], columns[-1]
    # The files of the UCI repository have no header, and often begin with a class of 1, 2 or 3.
    coded = first.repeats and first.whole and first.kinds <= (3 if first.name is None else 2)
    if first is last or not (first.holds_words or coded):
        words = [each for each in columns if each.holds_words]
        return last, words[0] if last.continuous and len(words) == 1 else None
    if first.lacks_name and first.holds_words:
        return first, last
    is_one_of_several = first.holds_words and any(each.holds_words for each in columns[1:-1])
    if not last.numeric or last.kinds == 2 or is_one_of_several:
        return last, first
    if first.holds_words or (len(columns) > 2 and (last.continuous or not last.repeats)):
        return first, last
    return last, first if len(columns) > 2 else None


def _guess_features(spare: list[Profile], named: Set[int]) -> list[int]:
    """Every usable column; failing those, the least flawed."""
    real = [each for each in spare if not each.is_id]
    chosen = [each for each in spare if not each.flaw or each.column in named]
    chosen = chosen or [each for each in real if each.numeric] or real[:1]
    return [each.column for each in chosen or [each for each in spare if each.numeric][:1]]


def _left_out(table: Table, flawed: list[Profile]) -> str:
    names = [tr("{} ({})", table.name_of(each.column), each.flaw) for each in flawed]
    return tr("Left out {}.", listed(names)) if names else ""


def _categories(table: Table, features: list[Profile], named: Sequence[str]) -> frozenset[int]:
    asked = {table.find(name) for name in named}
    if strays := asked - {each.column for each in features}:
        raise InputError(
            "Column {} is no feature, so it cannot be a category.", table.title(min(strays))
        )
    return frozenset(asked | {each.column for each in features if each.is_category})


def _task_notes(label: Profile, title: str, task: Task, regression: bool) -> list[Note]:
    """Say which task was taken, unless the label plainly holds classes."""
    doubtful = label.numeric and label.whole and not label.is_declared
    if doubtful and task.must_be_clear and could_be_either(label.values, label.count):
        raise InputError(
            "Column {} has {} different whole numbers, which could be classes or a number to "
            "predict. Say which, with --task.",
            title,
            label.kinds,
        )
    if regression:
        message = tr("Column {} is a number to predict, so this is regression.", title)
        return [
            Note(message, "--task" if doubtful and (label.repeats or not label.continuous) else "")
        ]
    if doubtful and label.kinds > 3:
        message = tr(
            "Column {} is read as {} classes, not as a number to predict.", title, label.kinds
        )
        return [Note(message, "--task")]
    return []

"""The answers of a whole class, a line for each student."""

from collections.abc import Sequence

from adaboost_gui.explain.blocks import Block, Title, Words
from adaboost_gui.explain.formatting.markup import indexed, word
from adaboost_gui.explain.formatting.numbers import exact, signed
from adaboost_gui.explain.worksheet.exercise import Exercise, sign
from adaboost_gui.explain.worksheet.paper import WIDTH, ruled
from adaboost_gui.language import shortened, tr
from adaboost_gui.model.learners.tree import Split

_LINES = 40  # to a page
_LONGEST_NAME = 18


def compact_key(exercises: Sequence[Exercise], names: Sequence[str], aside: str) -> list[Block]:
    """Each variant's stumps, errors and votes, and the class of its new point."""
    first = exercises[0]
    lines = []
    head = [tr("No."), tr("Name")]
    for m in first.numbers:
        head += first.learner(m), first.error(m), indexed("α", m)
    for index, exercise in enumerate(exercises):
        line = [
            str(index + 1),
            word(shortened(names[index], _LONGEST_NAME)) if names else word(" "),
        ]
        for m in exercise.numbers:
            split, vote = _stump(exercise, m)
            rule = exercise.question(split.feature, exercise.threshold(*split[:2]))
            error = exercise.working(m).error.shown
            line += f"{rule}: {sign(vote)[0]}", str(error), exercise.alpha(m)
        lines.append([*line, signed(exercise.asked.f, plus=True)])
    widths = [8, 28, *[18.5, 10, 11.5] * len(first.numbers), 13.5]
    about = tr(
        "A stump gives the sign that is shown where its condition holds, and the other sign "
        "elsewhere. f(x) is at the new point. The weights are in the CSV."
    )
    blocks: list[Block] = []
    for start in range(0, len(lines), _LINES):
        table = ruled([[*head, "f(x)"], *lines[start : start + _LINES]], widths)
        blocks += [Title(tr("AdaBoost by hand: answers"), aside), Words(about), table]
    if any(len(name) > _LONGEST_NAME for name in names):
        roster = [[str(number), word(name)] for number, name in enumerate(names, 1)]
        for start in range(0, len(roster), _LINES):
            table = ruled([head[:2], *roster[start : start + _LINES]], [8, WIDTH - 8])
            blocks += [Title(tr("Who has which variant"), aside), table]
    return blocks


def answer_rows(
    exercises: Sequence[Exercise], names: Sequence[str], seed: int
) -> list[dict[str, object]]:
    """The same for a spreadsheet. It would take 3/10 for a date, so an error is a decimal."""
    rows = []
    for index, exercise in enumerate(exercises):
        row: dict[str, object] = {
            "variant": index + 1,
            "name": names[index] if names else "",
            "seed": seed,
        }
        for m in exercise.numbers:
            split, vote = _stump(exercise, m)
            work = exercise.working(m)
            row |= {
                f"feature_{m}": split.feature + 1,
                f"threshold_{m}": exact(split.threshold),
                f"left_vote_{m}": 2 * vote - 1,
                f"error_{m}": exact(float(work.error.shown)),
                f"alpha_{m}": exact(work.alpha.value),
                f"weights_{m}": " ".join(map(str, exercise.exact.weights[m])),
            }
        asked = exercise.asked
        row |= {f"new_x{j}": exact(x) for j, x in enumerate(asked.point, 1)}
        rows.append(row | {"new_f": exact(asked.f), "new_class": 2 * asked.vote - 1})
    return rows


def _stump(exercise: Exercise, m: int) -> tuple[Split, int]:
    """A variant's stump always has a split. Its vote is that of the left side."""
    tree = exercise.tree(m)
    assert isinstance(tree.root, Split)
    return tree.root, tree.votes[0]

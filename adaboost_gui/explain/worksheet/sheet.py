"""The exercise sheet. The answer key begins with the same sheet, filled in."""

from collections.abc import Iterator

from adaboost_gui.explain.blocks import Block, Drawing, Stroke, Title, Words
from adaboost_gui.explain.formatting.markup import frac, indexed, number
from adaboost_gui.explain.formatting.numbers import exact, signed, with_minus_sign
from adaboost_gui.explain.rules import level_name, one_line, unbroken, voted_name
from adaboost_gui.explain.worksheet.drawing import drawing_of
from adaboost_gui.explain.worksheet.exercise import Exercise, sign
from adaboost_gui.explain.worksheet.paper import formula, ruled, sideways
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.data.dataset import Dataset, default_features

_SQUARE, _PAPER, _PAPER_WIDTH = 5, 215, 165


def exercise_sheet(exercise: Exercise, aside: str, student: str = "") -> list[Block]:
    m = exercise.notation.round
    e = exercise.error(m)
    alpha = f"α_{{{m}}} = {frac(1, 2)} ln {frac(f'1 − {e}', e)}"
    blocks = [
        Title(tr("AdaBoost by hand"), aside, signed=not student),
        *([Words(student, "heading")] if student else []),
        Words(unbroken(sentences(*_task(exercise)))),
        *setting(exercise, solved=False),
    ]
    if exercise.rules:
        rules = (f"{exercise.given(rule)};" for rule in exercise.rules)
        blocks.append(formula(tr("The rules:"), *rules))
    weight = exercise.notation.weight
    update = f"{weight(m)} exp(−α_{{{m}}} y_{{i}} {exercise.learner(m)}(x_{{i}}))"
    error = f"{e} = " + tr("the weight of the stump’s mistakes,")
    blocks.append(
        formula(error, f"  {alpha},", f"  {weight(f'{m}+1')} = {frac(update, indexed('Z', m))}")
    )
    return blocks + answers(exercise, solved=False)


def setting(exercise: Exercise, solved: bool) -> list[Block]:
    """The plot and the data."""
    coordinates = [
        [axis, *(exercise.value(j, value) for value in exercise.dataset.x[:, j].tolist())]
        for j, axis in enumerate(exercise.axes)
    ]
    rows = [exercise.point_numbers(), *coordinates, exercise.labels()]
    plot = [drawing_of(exercise, with_stumps=solved)] if exercise.dataset.is_plain else []
    return [*plot, *sideways(rows)]


def answers(exercise: Exercise, solved: bool) -> list[Block]:
    def filled(row: list[str]) -> list[str]:
        return row if solved else [row[0]] + [""] * (len(row) - 1)

    m = exercise.notation.round
    rounds = [[m, tr("Stump {}", f"{exercise.learner(m)}(x)"), exercise.error(m), indexed("α", m)]]
    weights = [exercise.point_numbers(), exercise.weights(1)]
    for n in exercise.numbers:
        error = number(exercise.working(n).error.shown)
        rounds.append(filled([str(n), exercise.rule(n), error, exercise.alpha(n)]))
        if not exercise.run.rounds[n - 1].perfect:
            weights.append(filled(exercise.weights(n + 1)))
    blank = "= " + "…" * 26
    asked = exercise.asked
    place = (f"{exercise.axes[j]} = {exercise.value(j, x)}," for j, x in enumerate(asked.point))
    f, vote = (signed(asked.f), sign(asked.vote)) if solved else ("…" * 5, "…" * 3)
    return [
        Words(tr("1. Find each round’s stump, its error and its vote"), "heading"),
        ruled(rounds, (17, 83, 40, 30)),
        Words(tr("2. Give the weights after each round, as fractions"), "heading"),
        *sideways(weights),
        Words(
            tr("3. Write the ensemble down, as a sum of α times stump, and classify the new point"),
            "heading",
        ),
        formula("f(x)", *(exercise.ensemble() if solved else [blank])),
        formula(tr("The new point:"), *place, f"   f(x) = {f},", f"   sign f(x) = {vote}"),
    ]


def working_page(exercise: Exercise, aside: str, student: str) -> list[Block]:
    """Squared paper, in a part for each round."""
    height = _SQUARE * (_PAPER // len(exercise.numbers) // _SQUARE - 2)
    strokes = [Stroke((x, 0), (x, height), "grid") for x in range(0, _PAPER_WIDTH + 1, _SQUARE)]
    strokes += [Stroke((0, y), (_PAPER_WIDTH, y), "grid") for y in range(0, height + 1, _SQUARE)]
    blocks: list[Block] = [Title(tr("Working"), aside), Words(student, "heading")]
    for m in exercise.numbers:
        blocks += [Words(tr("Round {:,}", m), "heading"), Drawing(height, strokes, [], [])]
    return blocks


def _task(exercise: Exercise) -> Iterator[str]:
    """The sentences that set the exercise."""
    dataset = exercise.dataset
    last = exercise.run.number
    if exercise.rules:
        yield tr("Run AdaBoost with the rules below up to round {}, from the weights D₁.", last)
    else:
        yield tr("Run AdaBoost with stumps up to round {}, from the weights D₁.", last)
    if dataset.is_plain:
        yield tr("Filled points have y = +1, and hollow ones y = −1.")
    for symbol, name in _own_names(dataset):
        yield tr("{} stands for “{}”.", symbol, name)
    yield from _about_rules(exercise) if exercise.rules else _about_stumps(exercise)
    yield tr("Z makes the new weights sum to 1.")
    if abs(exercise.asked.f) <= TIE * exercise.run.ensemble.total_vote:
        yield tr("The sign of 0 is −1.")


def _about_rules(exercise: Exercise) -> Iterator[str]:
    yield tr("A rule predicts +1 where it holds, and −1 elsewhere.")
    if exercise.run.document.settings.pick == "least":
        yield tr("Take the one with the least error.")
    else:
        yield tr("Take the one whose error is furthest from 1/2.")
    yield tr("The first in the list wins a tie.")


def _symbols(dataset: Dataset) -> list[str]:
    if not dataset.is_plain:
        return list(map(one_line, dataset.features))
    return ["x"] if dataset.dimensions == 1 else ["x₁", "x₂"]


def _own_names(dataset: Dataset) -> Iterator[tuple[str, str]]:
    if dataset.is_plain and dataset.features != default_features(dataset.dimensions):
        yield from zip(_symbols(dataset), map(one_line, dataset.features), strict=True)
    if [voted_name(dataset, vote) for vote in (0, 1)] != [sign(0), sign(1)]:
        yield from ((f"y = {sign(vote)}", voted_name(dataset, vote)) for vote in (1, 0))


def _about_stumps(exercise: Exercise) -> Iterator[str]:
    """State the conventions that this exercise needs."""
    run = exercise.run
    given = run.document.settings.thresholds
    numbers = [j for j, levels in enumerate(exercise.dataset.levels) if levels is None]
    yield tr("Take the stump with the least weighted error.")
    if numbers:
        yield tr("A stump predicts one class up to its threshold, and the other above it.")
    if any(exercise.dataset.levels):
        yield tr("On a feature of words, a stump sets one word against the rest.")
    if not all(given and given[j] for j in numbers):
        yield tr("Thresholds lie midway between neighbouring values.")
    for symbol, own in zip(_symbols(exercise.dataset), given, strict=False):
        if own:
            listed = ", ".join(with_minus_sign(exact(threshold)) for threshold in own)
            yield tr("For {}, try only the thresholds {}.", symbol, listed)
    if not all(each.split for each in run.rounds):
        yield tr("A stump may also predict the same class for every point.")
    if any(map(exercise.has_tie, exercise.numbers)):
        yield tr(
            "Of equal stumps take the first feature, then the lowest threshold, and a constant "
            "rule last."
        )
        for name, levels in zip(exercise.dataset.features, exercise.dataset.levels, strict=True):
            if levels and len(levels) > 2:
                yield tr(
                    "The order for {} is {}.", one_line(name), ", ".join(map(level_name, levels))
                )

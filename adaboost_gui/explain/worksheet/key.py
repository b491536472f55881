"""The answer key: the sheet filled in, and then all the working in exact fractions."""

import math

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.blocks import Block, Formulas, Title, Words
from adaboost_gui.explain.formatting.markup import BOXED, frac, term
from adaboost_gui.explain.formatting.numbers import counted, signed, subscript
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.explain.worksheet.exercise import Exercise, sign
from adaboost_gui.explain.worksheet.paper import formula, ruled, sideways
from adaboost_gui.explain.worksheet.sheet import answers, setting
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.arrays import snapped_to_zero
from adaboost_gui.model.learners.given import GivenTree
from adaboost_gui.model.learners.tree import Tree, constant_rule, stump
from adaboost_gui.model.rounds import Phase, Stop


def answer_key(exercise: Exercise, name: str) -> list[Block]:
    blocks = [
        Title(tr("AdaBoost by hand: answers"), name),
        *setting(exercise, solved=True),
        *answers(exercise, solved=True),
        *_verdicts(exercise),
    ]
    for m in exercise.numbers:
        blocks += [
            Words(tr("Round {:,}", m), "heading"),
            *_choice(exercise, m),
            *_arithmetic(exercise, m),
        ]
    return blocks


def _verdicts(exercise: Exercise) -> list[Block]:
    run = exercise.run
    model = run.ensemble
    f = snapped_to_zero(model.f(run.scores), model.total_vote)
    if run.stop is Stop.PERFECT:
        f = np.copysign(np.inf, f)
    rows = [
        exercise.point_numbers(),
        ["f(x)", *map(signed, f.tolist())],
        ["sign f(x)", *map(sign, model.winners(run.scores).tolist())],
        exercise.labels(),
    ]
    mistakes = counted(run.rounds[-1].training_mistakes, "mistake")
    tie = tr("Where f is 0, it predicts −1.") if (f == 0).any() else ""
    return [
        *sideways(rows),
        Words(sentences(tr("The ensemble makes {}.", mistakes), tie, stop_reason(run))),
    ]


def _choice(exercise: Exercise, m: int) -> list[Block]:
    """Every candidate's error, over one denominator so that they are easy to compare."""
    weights = exercise.exact.weights[m - 1]
    chosen = exercise.tree(m)
    dimensions = exercise.dataset.dimensions
    common = math.lcm(*(weight.denominator for weight in weights))

    def error(tree: Tree) -> str:
        share = sum(weights[row] for row in np.flatnonzero(exercise.run.mistakes_of(tree)))
        cell = frac(share * common, common)
        is_chosen = (
            tree.rule == chosen.rule
            if isinstance(tree, GivenTree) and isinstance(chosen, GivenTree)
            else (tree.root[:2], tree.votes) == (chosen.root[:2], chosen.votes)
        )
        return term(BOXED, cell) if is_chosen else cell

    if exercise.rules:
        trees = [rule.tree(exercise.dataset.levels) for rule in exercise.rules]
        rows = [[tr("Rule"), tr("Wrong points"), exercise.error(m)]]
        for tree in trees:
            wrong = ", ".join(
                str(row + 1) for row in np.flatnonzero(exercise.run.mistakes_of(tree))
            )
            rows.append([exercise.given(tree.rule), wrong or "–", error(tree)])
        opening = tr(
            "The error of every rule on D{}. The one that is taken is boxed.", subscript(m)
        )
        tables = (
            ruled([rows[0], *rows[k : k + 20]], (50, 95, 25)) for k in range(1, len(rows), 20)
        )
        return [
            Words(opening),
            *tables,
            formula(f"{exercise.learner(m)}(x):", exercise.rule(m)),
        ]

    opening = tr("The error of every stump on D{}. The first of the least is boxed.", subscript(m))
    if not exercise.has_tie(m):
        opening = tr("The error of every stump on D{}. The least is boxed.", subscript(m))
    blocks: list[Block] = [Words(opening)]
    for feature, levels in enumerate(exercise.dataset.levels):
        cuts = exercise.history.columns[feature].thresholds.tolist()
        is_level = levels is not None
        rows = [[exercise.question(feature), *(exercise.threshold(feature, cut) for cut in cuts)]]
        for vote in (1, 0):
            errors = (
                error(stump(feature, cut, (vote, 1 - vote), dimensions, is_level)) for cut in cuts
            )
            rows.append([tr("{}, else {}", sign(vote), sign(1 - vote)), *errors])
        if cuts:
            blocks += sideways(rows, name_width=24)
    plus, minus = (error(constant_rule(vote, dimensions)) for vote in (1, 0))
    constants = tr("Always +1 has error {},", plus), tr("and always −1 has {}.", minus)
    return [*blocks, formula(*constants), formula(f"{exercise.learner(m)}(x):", exercise.rule(m))]


def _arithmetic(exercise: Exercise, m: int) -> list[Block]:
    """The equations of the Maths page, and the weights before and after."""
    work = exercise.working(m)
    if work.round.perfect:
        return [formula(f"{exercise.error(m)} = 0,", f"{work.alpha.symbol} = ∞")]
    wording = wording_of(work.snapshot)
    phases = Phase.MISTAKES, Phase.VOTE, Phase.NORMALISE
    equations = [each for phase in phases for each in wording.told(work, phase).equations]
    predictions = exercise.tree(m).predict(exercise.dataset.x).tolist()
    votes = [f"{exercise.learner(m)}(x)", *map(sign, predictions)]
    weights = exercise.weights(m), exercise.weights(m + 1)
    table = sideways([exercise.point_numbers(), exercise.labels(), votes, *weights])
    return [*(Formulas([each]) for each in equations), *table]

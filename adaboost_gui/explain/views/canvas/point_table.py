"""A picture as a table, as textbooks print it: a row a point, with its weight and its verdicts."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import (
    decimal,
    exact,
    fixed,
    short,
    signed,
    subscript,
    with_minus_sign,
)
from adaboost_gui.explain.quantities import shown_vote
from adaboost_gui.explain.rules import class_name, learner_noun, one_line, value_text, voted_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.moments import figures_of
from adaboost_gui.explain.views.canvas.picture import Picture
from adaboost_gui.language import tr
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.arrays import Floats, snapped_to_zero
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.snapshot import Snapshot


class PointCell(NamedTuple):
    text: str = ""
    label: int | None = None  # the class whose marker goes before the text
    bar: float | None = None  # its length, from 0 to 1
    is_right: bool | None = None  # for a tick or a cross after the text
    is_lit: bool = False


class PointColumn(NamedTuple):
    heading: str  # in one line or two
    cells: list[PointCell]  # none, until the round has got that far
    widest: str = ""  # what to keep room for, so that a Step moves no column
    feature: int | None = None
    is_lit: bool = False
    has_bars: bool = False


def fits_a_table(dataset: Dataset) -> bool:
    return 0 < len(dataset) <= MOST_POINTS


def is_mostly_words(dataset: Dataset) -> bool:
    return 2 * sum(own is not None for own in dataset.levels) > dataset.dimensions


def point_table(picture: Picture, style: Style) -> list[PointColumn]:
    """The data, then the round from left to right: weights, verdicts, new weights, f."""
    dataset = picture.snapshot.dataset
    numbers = PointColumn("i", [PointCell(str(row + 1)) for row in range(len(dataset))])
    before, after = _weights(picture, style)
    own = [_figures(dataset, name, values) for name, values in figures_of(picture, style).items()]
    round_ = [*(own or [before]), *_draws(picture), _learner(picture), after]
    if not family_of(picture.snapshot).boosts:  # no weight ever changes
        round_ = round_[1:-1]
    return [numbers, *_features(picture), _answers(dataset), *round_, _ensemble(picture)]


def _figures(dataset: Dataset, name: str, values: Floats) -> PointColumn:
    pairs = zip(values.tolist(), dataset.in_training, strict=True)
    cells = [PointCell(short(value) if is_used else "") for value, is_used in pairs]
    return PointColumn(name, cells)


def _draws(picture: Picture) -> list[PointColumn]:
    snapshot = picture.snapshot
    if Phase.DRAW not in snapshot.document.phases:
        return []
    draws = snapshot.draws if snapshot.has_done(Phase.DRAW) else None
    counts = [] if draws is None else draws.tolist()
    cells = [
        PointCell(f"×{count}", bar=count / max(4, *counts)) if count else PointCell("–")
        for count in counts
    ]
    return [PointColumn(tr("drawn"), cells, "×0", has_bars=True)]


def _features(picture: Picture) -> list[PointColumn]:
    """Light the columns that the learner asks about, and the cells that first answer yes."""
    dataset = picture.snapshot.dataset
    trees = [each for each in picture.learners or [picture.rival] if isinstance(each, Tree)]
    asked = {j for tree in trees for j in tree.features}
    root = trees[0].root if len(trees) == 1 else None
    columns = []
    for j, name in enumerate(dataset.features):
        split = root if isinstance(root, Split) and root.feature == j else None
        cells = [
            PointCell(
                value_text(dataset, j, value), is_lit=bool(split and not split.goes_right(value))
            )
            for value in dataset.x[:, j].tolist()
        ]
        columns.append(PointColumn(_wrapped(name), cells, feature=j, is_lit=j in asked))
    return columns


def _wrapped(name: str) -> str:
    """Break a long name in two, after the space or underscore nearest its middle."""
    name = one_line(name)
    breaks = [index + 1 for index, letter in enumerate(name[:-1]) if letter in " _"]
    if len(name) < 10 or not breaks:
        return name
    index = min(breaks, key=lambda each: abs(2 * each - len(name)))
    return f"{name[:index].rstrip()}\n{name[index:]}"


def _answers(dataset: Dataset) -> PointColumn:
    if dataset.target is not None:
        cells = [PointCell(with_minus_sign(exact(target))) for target in dataset.targets.tolist()]
        return PointColumn(_wrapped(dataset.target), cells)
    cells = [PointCell(class_name(dataset, label), label) for label in dataset.y.tolist()]
    return PointColumn(_wrapped(dataset.label) or tr("class"), cells)


def _weights(picture: Picture, style: Style) -> tuple[PointColumn, PointColumn]:
    """The weights that the learner saw, and those that it leaves; or else the residuals."""
    snapshot = picture.snapshot
    dataset = snapshot.dataset
    if picture.is_sized_by_draws:  # those have a column of their own
        weights = snapshot.weights_after(picture.weights_after or 0)
        picture = replace(picture, weights=weights, is_sized_by_draws=False)
    seen = snapshot.previous_number
    if picture.is_preview and picture.weights_after is not None:
        seen = picture.weights_after
    old = replace(picture, weights=snapshot.weights_after(seen), weights_after=seen)
    is_new = picture.weights_after != seen and not (snapshot.round and snapshot.round.perfect)

    # The scale stays the same from round to round, for as long as the bars fit it.
    usual = (3 if snapshot.kind.has_weights else 2) * SizeScale.of(snapshot).unit
    full = float(max(usual, np.abs(old.weights).max(), np.abs(picture.weights).max())) or 1.0

    def cells(shown: Picture) -> list[PointCell]:
        return [
            PointCell(tr("test"))
            if dataset.held_out[row]
            else PointCell(shown.weight_text(row, style), bar=abs(weight) / full)
            for row, weight in enumerate(shown.weights.tolist())
        ]

    first = f"{tr('weight')}\nD{subscript(seen + 1)}"
    second = f"{tr('new weight')}\nD{subscript(seen + 2)}"
    if not snapshot.kind.has_weights:
        first, second = tr("residual"), tr("new residual")
    elif picture.weights_after is None:
        second = tr("weight tried") if picture.is_trial else _wrapped(tr("not yet normalised"))
    widest = "0.00000" if snapshot.kind.has_weights else _widest_number(dataset)
    return (
        PointColumn(first, cells(old), widest, has_bars=True),
        PointColumn(second, cells(picture) if is_new else [], widest, has_bars=True),
    )


def _learner(picture: Picture) -> PointColumn:
    """What the learner says of each point: a class, with α in the heading, or its leaf's vote."""
    snapshot = picture.snapshot
    dataset = snapshot.dataset
    round_ = snapshot.round
    is_own = not (picture.is_preview or picture.is_trial)
    kind = snapshot.kind
    name = learner_noun(snapshot)
    heading = tr("{} predicts", tr("{} {:,}", name, max(snapshot.number, 1)) if is_own else name)
    boosts = family_of(snapshot).boosts
    has_real_votes = boosts and not kind.has_alpha
    has_numbers = dataset.regression or (
        has_real_votes and (dataset.outputs == 2 or kind.family is Family.RESIDUAL)
    )
    numbers = [""] * len(dataset)
    if round_ and is_own and picture.learners and (snapshot.has_done(Phase.VOTE) or not boosts):
        scores = round_.scores(dataset.x)
        if kind.has_alpha:
            heading += f"\nα = {decimal(shown_vote(round_))}"
        if has_numbers:  # where each class has a tree, a point's own is shown
            own = (
                snapshot.ensemble.f(scores)
                if len(scores) <= 2
                else scores[dataset.ranks, np.arange(len(dataset))]
            )
            numbers = _signed(snapshot, own, abs(round_.contribution))
    cells = [PointCell(number) for number in numbers] if any(numbers) else []
    if picture.learners and kind.learners_classify:
        wrong = picture.mistakes if picture.mistaken else None  # at rest they are the ensemble's
        cells = []
        for row, vote in enumerate(picture.learners[0].predict(dataset.x).tolist()):
            is_right = None if wrong is None or not dataset.in_training[row] else not wrong[row]
            cells.append(_verdict(dataset, vote, numbers[row], is_right))
    return PointColumn(
        heading, cells, _widest_number(dataset) if has_numbers else _widest_name(dataset)
    )


def _ensemble(picture: Picture) -> PointColumn:
    snapshot = picture.snapshot
    dataset = snapshot.dataset
    model = snapshot.ensemble
    is_own = not (picture.is_preview or picture.is_trial)
    has_f = dataset.outputs <= 2
    cells = []
    if snapshot.round and snapshot.has_done(Phase.ADD) and is_own:
        scores = model.combiner.scores(dataset.x)
        numbers = (
            _signed(snapshot, model.f(scores), model.total_vote) if has_f else [""] * len(dataset)
        )
        cells = [PointCell(number) for number in numbers]
        if not dataset.regression:
            winners = enumerate(model.winners(scores).tolist())
            cells = [
                _verdict(dataset, k, numbers[row], bool(k == dataset.ranks[row]))
                for row, k in winners
            ]
    heading = f"{tr('ensemble')}\nf{subscript(max(snapshot.number, 1))}"
    return PointColumn(heading, cells, _widest_number(dataset) if has_f else _widest_name(dataset))


def _verdict(dataset: Dataset, vote: int, number: str, is_right: bool | None) -> PointCell:
    """A class's marker, with the number behind the verdict if there is one, and else its name."""
    return PointCell(
        number or voted_name(dataset, vote), dataset.trained_classes[vote], is_right=is_right
    )


def _signed(snapshot: Snapshot, values: Floats, total_vote: float) -> list[str]:
    if snapshot.dataset.regression:
        return list(map(signed, values.tolist()))
    values = snapped_to_zero(values, total_vote)
    if snapshot.round and snapshot.round.perfect:
        values = np.copysign(math.inf, values)
    return [signed(value, plus=True) for value in values.tolist()]


def _widest_number(dataset: Dataset) -> str:
    return fixed(-max(float(np.abs(dataset.targets).max()), 1.0), 5)


def _widest_name(dataset: Dataset) -> str:
    return max((class_name(dataset, k) for k in range(len(dataset.classes))), key=len)

"""How the ensemble's answer at one place adds up from its rounds."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adaboost_gui.explain.formatting.numbers import decimal, signed
from adaboost_gui.explain.rules import class_name, one_line, stated, value_text, voted_name
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.analysis.diagnostics import votes_at
from adaboost_gui.model.arrays import Floats, snapped_to_zero
from adaboost_gui.model.combiners import WeightedMedian
from adaboost_gui.model.data.axes import Axes
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.snapshot import Snapshot

_MOST_TERMS = 12


@dataclass(frozen=True)
class Breakdown:
    votes: Floats  # signed, for rounds 1 … m; infinite for a perfect learner
    sums: Floats
    sides: tuple[int, int] | None  # the model's classes that negative and positive votes favour
    answer: str
    start: float = 0.0

    @property
    def written_out(self) -> str:
        """The sum term by term, if it is short enough to check with a pencil."""
        first, *rest = ([self.start] if self.start else []) + self.votes.tolist()
        if not 0 < len(rest) < _MOST_TERMS:
            return ""
        terms = (f"{'−' if vote < 0 else '+'}\u00a0{decimal(abs(vote))}" for vote in rest)
        return f"{signed(first)} {' '.join(terms)} =\u00a0{signed(self.sums[-1])}"


def point_name(dataset: Dataset, row: int) -> str:
    name = tr("Test point {}", row + 1) if dataset.held_out[row] else tr("Point {}", row + 1)
    if dataset.regression:
        return name
    return tr("{}, class {}", name, class_name(dataset, int(dataset.y[row])))


def place_name(dataset: Dataset, position: Floats, axes: Axes) -> str:
    """A position: all of it if that is short, and otherwise its features in view."""
    if dataset.is_plain and len(position) == 2:
        return f"({', '.join(value_text(dataset, j, position[j]) for j in range(2))})"
    is_short = len(position) <= 4
    features = range(len(position)) if is_short else axes.named
    parts = [
        f"{one_line(dataset.features[j])} = {value_text(dataset, j, position[j])}"
        if math.isnan(position[j])  # so that it reads well after "at"
        else stated(dataset, j, position[j])
        for j in features
    ]
    return tr(", ").join(parts if is_short else [*parts, "…"])


def verdict_at(snapshot: Snapshot, row: int) -> str:
    model = snapshot.ensemble
    dataset = snapshot.dataset
    scores = model.combiner.scores(dataset.x[row, None])
    if dataset.regression:
        return tr("the ensemble predicts {}", signed(float(scores[0, 0])))
    return tr("the ensemble predicts {}", voted_name(dataset, int(model.winners(scores)[0])))


def break_down(snapshot: Snapshot, position: Floats, own: int | None = None) -> Breakdown:
    """List the votes at a spot: past two classes, for `own` or the winner over its best rival."""
    assert snapshot.round is not None
    ensemble = snapshot.ensemble
    dataset = snapshot.dataset
    by_class = votes_at(snapshot, position)[: snapshot.number].T / ensemble.combiner.divisor
    scores = ensemble.combiner.scores(position[None])
    if dataset.regression:
        start = float(ensemble.start[0])
        answer = tr("The ensemble predicts {}.", signed(float(scores[0, 0])))
        return Breakdown(by_class[0], start + np.cumsum(by_class[0]), None, answer, start)
    winner = int(ensemble.winners(scores)[0])
    if len(scores) == 2:
        sides = (0, 1)
        votes = ensemble.f(by_class)
        start = float(ensemble.f(ensemble.start))
    else:
        favoured = winner if own is None else own
        others = np.where(np.arange(len(scores))[:, None] == favoured, -np.inf, scores)
        sides = int(ensemble.winners(others)[0]), favoured
        votes = by_class[favoured] - by_class[sides[0]]
        start = float(ensemble.start[favoured] - ensemble.start[sides[0]])
    if snapshot.round.perfect and votes[-1]:
        votes[-1] = math.copysign(math.inf, votes[-1])
    sums = snapped_to_zero(start + np.cumsum(votes), snapshot.round.total_vote)

    rival, name = (voted_name(dataset, side) for side in sides)
    score = tr("f = {}.", signed(sums[-1], plus=True))
    gap = decimal(abs(sums[-1]))
    if len(scores) > 2 and sums[-1] < 0:
        score = tr("Class {} trails class {} by {}.", name, rival, gap)
    elif len(scores) > 2:
        score = tr("Class {} leads class {} by {}.", name, rival, gap)
    probability = decimal(float(ensemble.probabilities(scores)[winner, 0]))
    says = voted_name(dataset, winner)
    if sums[-1] == 0 and winner in sides:
        says = tr("{} (a tie goes to the first)", says)
    answer = sentences(
        score, tr("The ensemble predicts {}, with probability {}.", says, probability)
    )
    return Breakdown(votes, sums, sides, answer, start)


@dataclass(frozen=True)
class Median:
    answers: Floats  # the trees', ascending
    shares: Floats  # of the total vote, for each answer together with those below it
    value: float
    answer: str


def median_at(snapshot: Snapshot, position: Floats) -> Median | None:
    """How the votes reach half at `position`; None unless the ensemble is a weighted median."""
    combiner = snapshot.ensemble.combiner
    if not isinstance(combiner, WeightedMedian) or snapshot.round is None:
        return None
    votes: NDArray[Any] = combiner.votes
    predictions = votes_at(snapshot, position)[: snapshot.number, 0]
    order = np.argsort(predictions, kind="stable")
    value = float(combiner.scores(position[None])[0, 0])
    if snapshot.round.perfect:
        votes = np.arange(len(votes)) == len(votes) - 1
    number = int((predictions == value).argmax()) + 1
    answer = tr(
        "The ensemble predicts {}, round {:,}’s answer: counting up from the lowest, that is "
        "where the votes reach half.",
        signed(value),
        number,
    )
    return Median(predictions[order], np.cumsum(votes[order]) / votes.sum(), value, answer)

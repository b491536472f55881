"""How the ensemble's answer at one place adds up from its rounds."""

import math
from dataclasses import dataclass

import numpy as np

from adaboost_gui.explain.numbers import decimal, exact, signed, with_minus_sign
from adaboost_gui.explain.rules import one_line, voted_name
from adaboost_gui.model.arrays import TIE, Floats
from adaboost_gui.model.dataset import Dataset
from adaboost_gui.model.diagnostics import votes_at
from adaboost_gui.model.snapshot import Snapshot

_MOST_TERMS = 12


@dataclass(frozen=True)
class Breakdown:
    votes: Floats  # signed, for rounds 1 … m; infinite for a perfect learner
    sums: Floats
    sides: tuple[int, int]  # the model's classes that negative and positive votes favour
    answer: str

    @property
    def written_out(self) -> str:
        """The sum term by term, if it is short enough to check with a pencil."""
        if not 1 < len(self.votes) <= _MOST_TERMS:
            return ""
        first, *rest = self.votes.tolist()
        terms = (f"{'−' if vote < 0 else '+'}\u00a0{decimal(abs(vote))}" for vote in rest)
        return f"{signed(first)} {' '.join(terms)} =\u00a0{signed(self.sums[-1])}"


def place_name(dataset: Dataset, position: Floats) -> str:
    numbers = ", ".join(with_minus_sign(exact(value)) for value in position)
    return f"({numbers})" if len(position) > 1 else f"{one_line(dataset.features[0])} = {numbers}"


def break_down(snapshot: Snapshot, position: Floats, own: int | None = None) -> Breakdown:
    """With more than two classes, the votes are for `own`, or the winner, over its best rival."""
    assert snapshot.round is not None
    ensemble, dataset = snapshot.ensemble, snapshot.dataset
    by_class = votes_at(snapshot, position)[: snapshot.number].T
    scores = by_class.sum(axis=1, keepdims=True)
    winner = int(ensemble.winners(scores)[0])
    if len(scores) == 2:
        sides, votes = (0, 1), ensemble.f(by_class)
    else:
        favoured = winner if own is None else own
        others = np.where(np.arange(len(scores))[:, None] == favoured, -np.inf, scores)
        sides = int(ensemble.winners(others)[0]), favoured
        votes = by_class[favoured] - by_class[sides[0]]
    if snapshot.round.perfect and votes[-1]:
        votes[-1] = math.copysign(math.inf, votes[-1])
    sums = np.cumsum(votes)
    sums[np.abs(sums) <= TIE * snapshot.round.total_vote] = 0.0

    rival, name = (voted_name(dataset, side) for side in sides)
    score = f"f = {signed(sums[-1], plus=True)}"
    if len(scores) > 2:
        verb = "trails" if sums[-1] < 0 else "leads"
        score = f"Class {name} {verb} class {rival} by {decimal(abs(sums[-1]))}"
    probability = decimal(float(ensemble.probabilities(scores)[winner, 0]))
    tie = " (a tie goes to the first)" if sums[-1] == 0 and winner in sides else ""
    says = voted_name(dataset, winner) + tie
    answer = f"{score}. The ensemble says {says}, with probability {probability}."
    return Breakdown(votes, sums, sides, answer)
